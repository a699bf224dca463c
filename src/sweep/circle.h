// A small circle against a mask, as a ray that hits whatever comes within its radius. It has the tolerances of the
// general sweep, and leaves to that the hits whose time or normal depends on more than one leaf.
#pragma once
#include "sweep/ray.h"

typedef enum hm_verdict { HM_MISSES, HM_HITS, HM_UNDECIDED } hm_verdict;

/// hm_trace_leaf for a ray with a radius.
void hm_trace_circle_leaf(hm_ray *ray, hm_box leaf, hm_interval interval);

/// hm_sweep of a rounded box against a mask, for trajectories that are snapped and within the limit on turns.
/// Undecided, with impact untouched, for any but a small circle. link is as for hm_trace.
hm_verdict hm_trace_circle(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                           const hm_trajectory *b_path, const hm_link *link, hm_impact *impact);
