#include "cli/picture/sheet.h"
#include "cli/geometry.h"
#include "cli/picture/picture.h"
#include "cli/report.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CARDS = 1024, GAP = 12, CAPTION = 44, FOOTER = 36, MIN_WIDTH = 600, CHECK = 8, TEXT_SIZE = 10 };
static const double MAX_ZOOM = 32;

/// Mid gray, so that black art shows as well as white.
static void paint_checks(const hm_canvas *view) {
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++)
            paint_pixel(view, x, y, (x / CHECK + y / CHECK) % 2 ? 0x39425aff : 0x323a50ff, 1);
}

static void paint_subject(hm_canvas *view, const sprite *subject, const survey *facts) {
    const hm_mask *mask = subject->shape.mask;
    hm_rect whole = {subject->origin.x, subject->origin.y, facts->width, facts->height};
    hm_rect circle = subject->is_layer ? whole : rect_around(facts->circle_center, facts->circle_radius);
    hm_rect area = joined(whole, circle);
    picture_frame(view, grown(area, 0.02 * fmax(area.width, area.height)), MAX_ZOOM);
    hm_collider placed = hm_place(hm_shape_mask(mask, 0, 0), whole.x, whole.y, 0);
    paint_checks(view);
    if (subject->picture.pixels)
        paint_sprite(view, subject, &placed, COLOR_TEXT);
    if (facts->solid == 0)
        return;
    hm_canvas_draw_rect(view, facts->bounds, with_alpha(COLOR_BLUE, 0.7));
    if (!subject->is_layer)
        paint_ring(view, to_pixels(view, facts->circle_center), facts->circle_radius * view->zoom, 1,
                   with_alpha(COLOR_AMBER, 0.7));
    if (view->zoom < 1)
        hm_canvas_draw_collider(view, &placed, with_alpha(COLOR_GREEN, 0.6));
    else
        paint_solid(view, &placed, mask, &placed, mask, with_alpha(COLOR_GREEN, 0.3), COLOR_GREEN);
}

void sheet_add(sheet *page, const sprite *subject, const survey *facts, int expected_count) {
    if (page->card_count == MAX_CARDS) {
        page->left_out++;
        return;
    }
    if (!page->card_side)
        page->card_side = (int)clamped(800 / sqrt(expected_count), 160, 720);
    int side = page->card_side;
    hm_canvas card = picture_create(side, side + CAPTION), view = picture_panel(&card, 0, 0, side, side);
    paint_subject(&view, subject, facts);
    // A caption has room for one message at most, so the count tells of the others.
    char count[32] = "";
    if (facts->warning_count > 1)
        (void)snprintf(count, sizeof count, "%d warnings: ", facts->warning_count);
    char *note = format_text("%d x %d%s%s%s", facts->width, facts->height, facts->warning_count ? ", " : "", count,
                             facts->warning_count ? facts->warnings[0].message : "");
    paint_text(&card, vec2(2, side + 18), TEXT_SIZE, side - 2, COLOR_TEXT, subject->name);
    paint_text(&card, vec2(2, side + 36), TEXT_SIZE, side - 2, facts->warning_count ? COLOR_RED : COLOR_FAINT, note);
    free(note);
    page->cards = grow_array(page->cards, page->card_count, sizeof *page->cards);
    page->cards[page->card_count++] = card;
}

bool sheet_save(const sheet *page, const char *path) {
    if (page->card_count == 0)
        return complain("%s: not written, because there is no mask to draw", path);
    if (page->left_out)
        complain("warning: %s shows the first %d masks, and leaves out %d", path, MAX_CARDS, page->left_out);
    int columns = (int)fmin(page->card_count, ceil(sqrt(1.3 * page->card_count)));
    int rows = (page->card_count + columns - 1) / columns;
    int across = page->card_side + GAP, down = across + CAPTION;
    hm_canvas picture = picture_create((int)fmax(MIN_WIDTH, GAP + columns * across), GAP + rows * down + FOOTER);
    for (int i = 0; i < page->card_count; i++) {
        const hm_canvas *card = &page->cards[i];
        hm_canvas place =
            picture_panel(&picture, GAP + i % columns * across, GAP + i / columns * down, card->width, card->height);
        for (int y = 0; y < card->height; y++)
            memcpy((char *)place.pixels + y * place.stride, (char *)card->pixels + y * card->stride, card->stride);
    }
    hm_vec2 at = paint_key(&picture, vec2(GAP, picture.height - 16), TEXT_SIZE, COLOR_GREEN, "solid");
    at = paint_key(&picture, at, TEXT_SIZE, COLOR_BLUE, "bounding box");
    paint_key(&picture, at, TEXT_SIZE, COLOR_AMBER, "bounding circle");
    bool saved = picture_save(&picture, path);
    free(picture.pixels);
    return saved;
}

void sheet_release(sheet *page) {
    for (int i = 0; i < page->card_count; i++)
        free(page->cards[i].pixels);
    free(page->cards);
}
