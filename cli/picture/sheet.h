// A contact sheet: each mask over its art, with its name.
#pragma once
#include "cli/survey.h"

#include <hitmask/draw.h>

/// Starts as all zero.
typedef struct sheet {
    hm_canvas *cards;
    int card_count, left_out, card_side;
} sheet;

/// expected_count, a guess at how many cards there will be, chooses their size when the first is added.
void sheet_add(sheet *page, const sprite *subject, const survey *facts, int expected_count);
bool sheet_save(const sheet *page, const char *path);
void sheet_release(sheet *page);
