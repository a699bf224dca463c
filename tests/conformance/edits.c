// Edits in place, and what is derived from a mask.
#include "conformance/section.h"

#include <math.h>

static void note_change(section *s, hm_status status, const hm_change *change) {
    expect(s, status == HM_OK, "a valid edit works");
    s->hash = test_hash_texel_rect(test_hash_word(s->hash, (uint64_t)change->count), change->bounds);
}

static void judge_stroke(section *s, const hm_mask *before, const hm_mask *after, const test_body *brush, bool solid) {
    const int reach = 14;
    hm_vec2 center = brush->transform.origin;
    for (int y = (int)center.y - reach; y <= (int)center.y + reach; y += 2) {
        for (int x = (int)center.x - reach; x <= (int)center.x + reach; x += 3) {
            test_body texel = {hm_shape_box(1, 1), {{1, 0}, {0, 1}, {x + 0.5, y + 0.5}}};
            if (hm_mask_get(before, x, y) == solid)
                expect(s, hm_mask_get(after, x, y) == solid, "a stroke changes texels one way");
            else
                judge(s, test_check_overlap(brush, &texel, hm_mask_get(after, x, y) == solid));
        }
    }
}

static void stroke(section *s, hm_mask *ground, bool solid, bool is_judged) {
    hm_vec2 center = test_random_vec2(&s->random, 40, 260);
    center.x *= 4;
    test_body body;
    hm_collider brush = random_collider(s, MASK_COUNT, center, &body);
    hm_mask *before = is_judged ? hm_mask_create_copy(ground, NULL, NULL) : NULL;
    hm_change change;
    note_change(s, (solid ? hm_mask_add : hm_mask_carve)(ground, NULL, &brush, NULL, &change), &change);
    if (is_judged)
        judge_stroke(s, before, ground, &body, solid);
    hm_mask_destroy(before);

    // The edited tree answers these.
    hm_collider placed = hm_place(hm_shape_mask(ground, 0, 0), 0, 0, 0);
    expect(s, solid || !hm_overlap(&placed, &brush), "a carved mask is clear of its brush");
    note_real(s, hm_distance(&placed, &brush, 20));
    hm_pieces *islands = hm_pieces_create_islands(ground, change.bounds, NULL, NULL, NULL);
    for (int i = 0; i < islands->count; i++)
        s->hash = test_hash_texel_rect(s->hash, islands->items[i].bounds);
    hm_pieces_destroy(islands);
}

static void combine(section *s, hm_combine_mode mode) {
    const hm_mask *before = s->masks[test_random_int(&s->random, SMALL_MASK_COUNT, MASK_COUNT - 1)];
    const hm_mask *other = s->masks[test_random_int(&s->random, 0, MASK_COUNT - 1)];
    int dx = test_random_int(&s->random, -20, 40);
    int dy = test_random_int(&s->random, -10, 10);
    hm_mask *mask = hm_mask_create_copy(before, NULL, NULL);
    hm_change change;
    note_change(s, hm_mask_combine(mask, other, dx, dy, mode, &change), &change);
    bool is_right = true;
    for (int y = 0; y < hm_mask_height(mask); y++) {
        for (int x = 0; x < hm_mask_width(mask); x++) {
            bool a = hm_mask_get(before, x, y), b = hm_mask_get(other, x - dx, y - dy);
            bool is_covered = x >= dx && y >= dy && x < dx + hm_mask_width(other) && y < dy + hm_mask_height(other);
            const bool expected[] = {a || b, a && b, a != b, a && !b, is_covered ? b : a};
            is_right &= hm_mask_get(mask, x, y) == expected[mode];
        }
    }
    expect(s, is_right, "masks combine texel by texel");
    s->hash = test_hash_mask(s->hash, mask);
    hm_mask_destroy(mask);
}

void run_edits(section *s) {
    hm_mask *ground = hm_mask_create_copy(s->terrain, NULL, NULL);
    for (int round = 0; round < 300; round++)
        stroke(s, ground, round % 3 == 0, round % 8 == 0);
    for (int round = 0; round < 40; round++) {
        hm_pose pose = random_pose(s, (hm_vec2){0, 0}, 100);
        hm_collider placed = hm_place_pose(hm_shape_mask(ground, 550, 200), &pose);
        hm_collider brush = random_collider(s, MASK_COUNT, (hm_vec2){0, 0}, &(test_body){0});
        hm_change change;
        note_change(s, hm_mask_carve(ground, &placed, &brush, NULL, &change), &change);
        combine(s, (hm_combine_mode)(round % (HM_COMBINE_REPLACE + 1)));
    }
    s->hash = test_hash_mask(s->hash, ground);
    hm_mask_destroy(ground);
}

/// Hashes and destroys a new mask, and returns its count.
static int64_t note_mask(section *s, hm_mask *mask) {
    expect(s, mask, "a valid mask is made");
    s->hash = test_hash_mask(s->hash, mask);
    int64_t count = hm_mask_count(mask);
    hm_mask_destroy(mask);
    return count;
}

/// Returns the area that the loops enclose.
static double note_outlines(section *s, const hm_mask *mask, double tolerance) {
    hm_outlines *outlines = hm_outlines_create(mask, &(hm_outlines_def){.tolerance = tolerance}, NULL);
    double area = 0;
    for (int i = 0; i < outlines->count; i++) {
        const hm_polygon *loop = outlines->items + i;
        note_int(s, loop->parent);
        for (int k = 0; k < loop->count; k++) {
            hm_vec2 from = note_vec2(s, loop->points[k]), to = loop->points[(k + 1) % loop->count];
            area += (from.x * to.y - from.y * to.x) / 2;
        }
    }
    hm_outlines_destroy(outlines);
    return area;
}

static void measure(section *s, const hm_mask *mask) {
    note_vec2(s, hm_mask_centroid(mask)), note_real(s, hm_mask_orientation(mask));
    hm_shape shape = hm_shape_mask(mask, 1.5, 2), circle = hm_shape_bounding_circle(shape);
    note_vec2(s, circle.pivot), note_real(s, circle.radius), note_real(s, hm_shape_spin_circle(shape).radius);
    expect(s, note_outlines(s, mask, 0) == (double)hm_mask_count(mask), "exact outlines enclose the solid texels");
    note_outlines(s, mask, 1.3);
    hm_pieces *pieces = hm_pieces_create(mask, NULL, NULL);
    int64_t count = 0;
    for (int i = 0; i < pieces->count; i++) {
        count += note_int(s, pieces->items[i].count);
        s->hash = test_hash_texel_rect(s->hash, pieces->items[i].bounds);
    }
    expect(s, count == hm_mask_count(mask), "pieces share out the solid texels");
    hm_pieces_destroy(pieces);
}

static void read_pixels(section *s, hm_format format) {
    enum { WIDTH = 77, HEIGHT = 9 };
    const int pixel_sizes[] = {4, 4, 4, 4, 3, 1}, alpha_places[] = {3, 3, 0, 0, -1, 0};
    uint8_t pixels[WIDTH * HEIGHT * 4];
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)test_random_bits(&s->random);
    hm_mask *mask = hm_mask_create(&(hm_image){pixels, WIDTH, HEIGHT, 0, format}, NULL, NULL);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool is_solid = format == HM_RGB8 || pixels[i * pixel_sizes[format] + alpha_places[format]] >= 128;
        expect(s, hm_mask_get(mask, i % WIDTH, i / WIDTH) == is_solid, "solid means alpha from 128");
    }
    note_mask(s, mask);
}

void run_derived_masks(section *s) {
    for (int i = 0; i < MASK_COUNT; i++) {
        const hm_mask *mask = s->masks[i];
        int64_t count = hm_mask_count(mask);
        double radius = test_random_real(&s->random, 0.5, 6);
        expect(s, note_mask(s, hm_mask_create_grown(mask, radius, NULL, NULL)) >= count, "growing only adds");
        expect(s, note_mask(s, hm_mask_create_shrunk(mask, radius / 2, NULL, NULL)) <= count, "shrinking only takes");
        expect(s, note_mask(s, hm_mask_create_flipped(mask, (hm_flip)(i % 8), NULL, NULL)) == count, "flips keep all");
        note_mask(s, hm_mask_create_scaled(mask, 3 * i + 1, 37, NULL, NULL));
        note_mask(s, hm_mask_create_convolved(mask, s->masks[i % 5], NULL, NULL));
        hm_pose pose = random_pose(s, (hm_vec2){0, 0}, 9);
        hm_collider placed = hm_place_pose(hm_shape_mask(mask, 0, 0), &pose);
        int64_t covered = note_mask(s, hm_mask_create_from_collider(&placed, HM_SAMPLE_ANY, NULL, NULL, NULL));
        int64_t centers = note_mask(s, hm_mask_create_from_collider(&placed, HM_SAMPLE_CENTER, NULL, NULL, NULL));
        expect(s, covered >= centers && (double)covered >= 0.99 * (double)count * fabs(pose.scale.x * pose.scale.y),
               "resampling covers the collider");
        measure(s, mask);
        read_pixels(s, (hm_format)(i % (HM_ALPHA8 + 1)));
    }
}
