// Puts hits that were found zone by zone back in the order of their bullets.
#pragma once
#include "world/results.h"

/// Sorts in place by bullet, then by time, then by id. Every index is from first up to, but not including, end.
void hm_sort_hits(hm_hit *hits, int count, int first, int end);
