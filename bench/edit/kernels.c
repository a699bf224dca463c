// Each call of ours also brings the mask's tree, bounds and count up to date, and pygame keeps none of those.
// In a batch that is done once, at its end, which is timed too.
#include "edit.h"
#include "pygame.h"
#include "support/random.h"

#include <stdio.h>

enum { OFFSET_COUNT = 256 };

typedef enum operation {
    COPY,
    FILL_AND_CLEAR,
    INVERT,
    COUNT,
    DRAW_AND_ERASE,
    OVERLAP,
    OVERLAP_MASK,
    SCALE,
    CONVOLVE
} operation;

typedef struct trial {
    operation kind;
    bool is_batched;
    int repeats, side, other_side;
    hm_texel offsets[OFFSET_COUNT];
    const hm_mask *mask, *other;
    hm_mask *canvas;
    const pygame_functions *pygame;
    pygame_mask *their_mask, *their_other, *their_canvas;
} trial;

static int64_t run_ours_once(trial *t, int turn, hm_texel at) {
    switch (t->kind) {
    case COPY:
        return bench_count_and_destroy(hm_mask_create_copy(t->mask, NULL, NULL));
    case FILL_AND_CLEAR:
        return turn % 2 ? hm_mask_fill(t->canvas) : hm_mask_clear(t->canvas);
    case INVERT:
        return hm_mask_invert(t->canvas);
    case COUNT:
        return hm_mask_count(t->mask);
    case DRAW_AND_ERASE:
        return hm_mask_combine(t->canvas, t->other, at.x, at.y, turn % 2 ? HM_COMBINE_OR : HM_COMBINE_SUBTRACT, NULL);
    case OVERLAP:
        return hm_mask_overlap_texel(t->mask, t->other, at.x, at.y, &at);
    case OVERLAP_MASK:
        return bench_count_and_destroy(hm_mask_create_overlap(t->mask, t->other, at.x, at.y, NULL, NULL));
    case SCALE:
        return bench_count_and_destroy(hm_mask_create_scaled(t->mask, 2 * t->side, 2 * t->side, NULL, NULL));
    default:
        return bench_count_and_destroy(hm_mask_create_convolved(t->mask, t->other, NULL, NULL));
    }
}

static pygame_mask *make_theirs(const trial *t, hm_texel at) {
    if (t->kind == COPY)
        return t->pygame->copy(t->their_mask);
    if (t->kind == SCALE)
        return t->pygame->scale(t->their_mask, 2 * t->side, 2 * t->side);
    int side = t->kind == CONVOLVE ? t->side + t->other_side - 1 : t->side;
    pygame_mask *made = t->pygame->create(side, side);
    if (t->kind == CONVOLVE)
        t->pygame->convolve(t->their_mask, t->their_other, made, 0, 0);
    else
        t->pygame->overlap_mask(t->their_mask, t->their_other, made, at.x, at.y);
    return made;
}

static int64_t run_theirs_once(trial *t, int turn, hm_texel at) {
    const pygame_functions *pygame = t->pygame;
    switch (t->kind) {
    case FILL_AND_CLEAR:
        (turn % 2 ? pygame->fill : pygame->clear)(t->their_canvas);
        return 0;
    case INVERT:
        pygame->invert(t->their_canvas);
        return 0;
    case COUNT:
        return pygame->count(t->their_mask);
    case DRAW_AND_ERASE:
        (turn % 2 ? pygame->draw : pygame->erase)(t->their_canvas, t->their_other, at.x, at.y);
        return 0;
    case OVERLAP:
        return pygame->overlap_pos(t->their_mask, t->their_other, at.x, at.y, &at.x, &at.y);
    default: {
        // Counting costs pygame a pass of its own, so only the first result is compared.
        pygame_mask *made = make_theirs(t, at);
        int64_t count = turn ? 0 : pygame->count(made);
        pygame->free(made);
        return count;
    }
    }
}

static int64_t repeat(trial *t, int64_t (*once)(trial *, int, hm_texel)) {
    int64_t answer = 0;
    for (int turn = 0; turn < t->repeats; turn++) {
        int64_t result = once(t, turn, t->offsets[turn % OFFSET_COUNT]);
        answer += !turn || t->kind == OVERLAP ? result : 0;
    }
    return answer;
}

static int64_t run_ours(void *context) {
    trial *t = context;
    if (t->is_batched)
        hm_mask_begin_edits(t->canvas);
    int64_t answer = repeat(t, run_ours_once);
    if (t->is_batched)
        hm_mask_end_edits(t->canvas);
    return answer + hm_mask_count(t->canvas);
}

static int64_t run_theirs(void *context) {
    trial *t = context;
    return repeat(t, run_theirs_once) + t->pygame->count(t->their_canvas);
}

static void reset(void *context) {
    trial *t = context;
    hm_mask_combine(t->canvas, t->mask, 0, 0, HM_COMBINE_REPLACE, NULL);
    if (t->pygame) {
        t->pygame->clear(t->their_canvas);
        t->pygame->draw(t->their_canvas, t->their_mask, 0, 0);
    }
}

void bench_kernels(const hm_mask *mask, const hm_mask *other) {
    static const char *const TITLES[] = {"copy",    "fill and clear", "invert", "count",   "draw and erase",
                                         "overlap", "overlap_mask",   "scale",  "convolve"};
    trial t = {.side = hm_mask_width(mask),
               .other_side = hm_mask_width(other),
               .mask = mask,
               .other = other,
               .canvas = hm_mask_create_copy(mask, NULL, NULL),
               .pygame = bench_pygame(),
               .their_mask = bench_pygame_mask(mask),
               .their_other = bench_pygame_mask(other),
               .their_canvas = bench_pygame_mask(mask)};
    test_random random = {2};
    for (int i = 0; i < OFFSET_COUNT; i++) {
        t.offsets[i].x = test_random_int(&random, 1 - t.other_side, t.side - 1);
        t.offsets[i].y = test_random_int(&random, 1 - t.other_side, t.side - 1);
    }
    for (int kind = COPY; kind <= CONVOLVE; kind++) {
        t.kind = (operation)kind;
        t.repeats = 1 + bench_count((kind == CONVOLVE ? 400000 / t.side
                                     : kind == SCALE  ? 2000000
                                                      : 40000000) /
                                    t.side / t.side);
        bench_row row = {TITLES[kind], t.repeats, &t,
                         run_ours,     "pygame",  t.pygame ? run_theirs : NULL,
                         reset,        .goal = 1, .rounds = kind == CONVOLVE ? 3 : 0};
        t.is_batched = false;
        bench_sized(row, mask);
        if (kind == FILL_AND_CLEAR || kind == INVERT || kind == DRAW_AND_ERASE) {
            char name[64];
            snprintf(name, sizeof name, "%s in a batch", row.name);
            row.name = name, t.is_batched = true;
            bench_sized(row, mask);
        }
    }
    hm_mask_destroy(t.canvas);
    if (t.pygame)
        t.pygame->free(t.their_mask), t.pygame->free(t.their_other), t.pygame->free(t.their_canvas);
}
