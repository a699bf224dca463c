#include "cli/geometry.h"
#include "cli/hit.h"
#include "cli/memory.h"
#include "cli/picture/picture.h"

#include <stdlib.h>

enum { PANEL = 520, GAP = 20, HEADER = 64, FOOTER = 52, WIDTH = 2 * PANEL + 3 * GAP, LABEL_SIZE = 12 };
static const double MAX_ZOOM = 64;

static hm_rect with_margin(hm_rect area) { return grown(area, 0.08 * fmax(area.width, area.height) + 0.5); }

/// An empty sprite has no bounds, but its art is still worth seeing.
static hm_rect extent_of(const placed_sprite *side) {
    const hm_mask *mask = side->look.shape.mask;
    if (hm_mask_count(mask))
        return hm_collider_bounds(&side->collider);
    hm_vec2 middle = hm_collider_to_world(&side->collider, vec2(hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0));
    return rect_around(middle, length_of(difference(middle, hm_collider_to_world(&side->collider, vec2(0, 0)))) + 1);
}

static void paint_mask(const hm_canvas *panel, const hm_collider *collider, const hm_mask *mask, uint32_t color,
                       double opacity) {
    paint_solid(panel, collider, mask, collider, mask, with_alpha(color, opacity), color);
}

static void paint_overlap(const hm_canvas *panel, const encounter *pair) {
    if (!pair->touches)
        return;
    paint_solid(panel, &pair->a.collider, pair->a.look.shape.mask, &pair->b.collider, pair->b.look.shape.mask,
                with_alpha(COLOR_RED, 0.85), COLOR_RED);
    paint_dot(panel, to_pixels(panel, pair->contact.point), 7, COLOR_TEXT);
}

static void paint_label(const hm_canvas *panel, const char *label) {
    hm_canvas strip = picture_panel(panel, 0, 0, PANEL, 3 * LABEL_SIZE);
    paint_text(&strip, vec2(LABEL_SIZE, 2 * LABEL_SIZE), LABEL_SIZE, PANEL - 2 * LABEL_SIZE, COLOR_TEXT, label);
}

static void paint_art(hm_canvas *panel, const encounter *pair, hm_rect area, const char *label) {
    picture_frame(panel, with_margin(area), MAX_ZOOM);
    paint_sprite(panel, &pair->b.look, &pair->b.collider,
                 with_alpha(COLOR_AMBER, pair->b.look.picture.pixels ? 1 : 0.4));
    paint_sprite(panel, &pair->a.look, &pair->a.collider,
                 with_alpha(COLOR_BLUE, pair->a.look.picture.pixels ? 1 : 0.4));
    paint_overlap(panel, pair);
    paint_label(panel, label);
}

static void paint_masks(hm_canvas *panel, const encounter *pair, hm_rect area, const char *label) {
    picture_frame(panel, with_margin(area), MAX_ZOOM);
    paint_mask(panel, &pair->b.collider, pair->b.look.shape.mask, COLOR_AMBER, 0.22);
    paint_mask(panel, &pair->a.collider, pair->a.look.shape.mask, COLOR_BLUE, 0.22);
    paint_overlap(panel, pair);
    hm_vec2 freed = along(pair->contact.point, pair->contact.normal, pair->contact.depth);
    if (pair->touches)
        paint_arrow(panel, to_pixels(panel, pair->contact.point), to_pixels(panel, freed), 3, COLOR_GREEN);
    paint_label(panel, label);
}

static void paint_panels(const hm_canvas *picture, const encounter *pair) {
    hm_canvas left = picture_panel(picture, GAP, HEADER, PANEL, PANEL);
    hm_canvas right = picture_panel(picture, 2 * GAP + PANEL, HEADER, PANEL, PANEL);
    hm_rect a = extent_of(&pair->a), b = extent_of(&pair->b), both = joined(a, b);
    hm_rect smaller = a.width + a.height < b.width + b.height ? a : b;
    bool is_lost_in_both = 8 * (smaller.width + smaller.height) < both.width + both.height;
    if (pair->touches) {
        double reach = fmax((smaller.width + smaller.height) / 8, fmax(1.5 * sqrt(pair->area), pair->contact.depth));
        paint_art(&left, pair, both, "Art");
        paint_masks(&right, pair, rect_around(pair->contact.point, reach), "Masks, close up");
    } else if (is_lost_in_both) {
        paint_art(&left, pair, a, pair->a.look.name);
        paint_art(&right, pair, b, pair->b.look.name);
    } else {
        paint_art(&left, pair, both, "Art");
        paint_masks(&right, pair, both, "Masks");
    }
}

static char *headline_of(const encounter *pair) {
    if (pair->touches)
        return format_text("They touch: %.2f square px overlap, and the way out is %.2f px", pair->area,
                           pair->contact.depth);
    if (isfinite(pair->distance))
        return format_text("They do not touch: the gap is %.2f px", pair->distance);
    return format_text("They do not touch: one has nothing solid");
}

bool save_encounter(const encounter *pair, const char *path) {
    hm_canvas picture = picture_create(WIDTH, HEADER + PANEL + FOOTER);
    char *headline = headline_of(pair);
    paint_text(&picture, vec2(GAP, 42), 18, WIDTH - 2 * GAP, COLOR_TEXT, headline);
    free(headline);
    paint_panels(&picture, pair);

    hm_vec2 at = vec2(GAP, picture.height - GAP);
    if (pair->touches) {
        at = paint_key(&picture, at, LABEL_SIZE, COLOR_RED, "overlap");
        at = paint_key(&picture, at, LABEL_SIZE, COLOR_TEXT, "contact point");
        at = paint_key(&picture, at, LABEL_SIZE, COLOR_GREEN, "way out");
    }
    at = paint_key(&picture, at, LABEL_SIZE, COLOR_BLUE, pair->a.look.name);
    paint_key(&picture, at, LABEL_SIZE, COLOR_AMBER, pair->b.look.name);
    bool saved = picture_save(&picture, path);
    free(picture.pixels);
    return saved;
}
