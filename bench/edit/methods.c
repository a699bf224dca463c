// pygame's times here include Python's cost for a call, which matters only for set_at.
#include "edit.h"
#include "python.h"

#include <stdlib.h>

typedef struct trial {
    const struct method *method;
    int repeats;
    const hm_mask *mask;
    hm_mask *canvas;
    hm_texel first; ///< The first solid texel.
    hm_image image;
    void *picture;
} trial;

static int64_t toggle(const trial *t) {
    hm_mask_set(t->canvas, t->first.x, t->first.y, false);
    hm_mask_set(t->canvas, t->first.x, t->first.y, true);
    return hm_mask_count(t->canvas);
}

static int64_t find_centroid(const trial *t) {
    hm_vec2 centroid = hm_mask_centroid(t->mask);
    return (int)(centroid.x - 0.5) + (int)(centroid.y - 0.5);
}

static int64_t find_angle(const trial *t) { return hm_mask_orientation(t->mask) > 2; }

static int64_t find_outline(const trial *t) {
    hm_outlines *outlines = hm_outlines_create(t->mask, NULL, NULL);
    bench_require(outlines != NULL, "finding outlines");
    int64_t top = (int64_t)outlines->items[0].points[0].y;
    hm_outlines_destroy(outlines);
    return top;
}

/// The number of pieces, or with makes_masks the texels in their masks.
static int64_t find_pieces(const trial *t, const hm_texel_rect *area, bool makes_masks) {
    hm_pieces *pieces = hm_pieces_create(t->mask, &(hm_pieces_def){.area = area}, NULL);
    bench_require(pieces != NULL, "finding pieces");
    int64_t answer = 0;
    for (int i = 0; i < pieces->count; i++)
        answer += makes_masks ? bench_count_and_destroy(hm_mask_create_from_piece(pieces, i, NULL, NULL)) : 1;
    hm_pieces_destroy(pieces);
    return answer;
}

static int64_t cut_one_piece(const trial *t) {
    return find_pieces(t, &(hm_texel_rect){t->first.x, t->first.y, 1, 1}, true);
}
static int64_t cut_all_pieces(const trial *t) { return find_pieces(t, NULL, true); }
static int64_t bound_pieces(const trial *t) { return find_pieces(t, NULL, false); }
static int64_t write_pixels(const trial *t) { return hm_mask_to_pixels(t->mask, NULL, t->picture, 0); }
static int64_t read_alpha(const trial *t) { return bench_count_and_destroy(hm_mask_create(&t->image, NULL, NULL)); }

static int64_t read_colors(const trial *t) {
    const hm_mask_def any_alpha = {.min_alpha = 0};
    return bench_count_and_destroy(
        hm_mask_create_from_colors(&t->image, &(hm_color_range){0xf2f2f2, 0xffffff, NULL}, &any_alpha, NULL));
}

static const struct method {
    const char *name;
    int64_t (*ours)(const trial *t);
} METHODS[] = {
    {"set_at", toggle},
    {"centroid", find_centroid},
    {"angle", find_angle},
    {"outline", find_outline},
    {"connected_component", cut_one_piece},
    {"connected_components", cut_all_pieces},
    {"get_bounding_rects", bound_pieces},
    {"to_surface", write_pixels},
    {"from_surface", read_alpha},
    {"from_threshold", read_colors},
};

static int64_t run_ours(void *context) {
    const trial *t = context;
    int64_t answer = 0;
    for (int i = 0; i < t->repeats; i++)
        answer = t->method->ours(t);
    return answer;
}

static int64_t run_ours_in_batch(void *context) {
    const trial *t = context;
    hm_mask_begin_edits(t->canvas);
    run_ours(context);
    hm_mask_end_edits(t->canvas);
    return hm_mask_count(t->canvas);
}

static int64_t run_theirs(void *context) {
    const trial *t = context;
    return python_call(t->method->name, t->repeats);
}

void bench_methods(const hm_mask *mask) {
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    void *pixels = bench_allocate((int64_t)width * height, 4);
    hm_mask_to_pixels(mask, NULL, pixels, 0);
    trial t = {.mask = mask,
               .canvas = hm_mask_create_copy(mask, NULL, NULL),
               .first = {0, hm_mask_bounds(mask).y},
               .image = {.pixels = pixels, .width = width, .height = height},
               .picture = bench_allocate((int64_t)width * height, 4)};
    while (!hm_mask_get(mask, t.first.x, t.first.y))
        t.first.x++;
    bool has_peer = python_load(&t.image);
    for (t.method = METHODS; t.method < METHODS + sizeof METHODS / sizeof *METHODS; t.method++) {
        bool is_toggle = t.method->ours == toggle;
        t.repeats = bench_count(is_toggle ? 20000 : 5000000 / (width * height));
        bench_row row = {t.method->name,     t.repeats * (is_toggle ? 2 : 1), &t,        run_ours,
                         "pygame in Python", has_peer ? run_theirs : NULL,    .goal = 1, .rounds = 5};
        bench_sized(row, mask);
        if (is_toggle) {
            row.name = "set_at in a batch", row.ours = run_ours_in_batch;
            bench_sized(row, mask);
        }
    }
    hm_mask_destroy(t.canvas);
    free(t.picture);
    free(pixels);
}
