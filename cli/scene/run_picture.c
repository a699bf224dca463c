#include "cli/files.h"
#include "cli/geometry.h"
#include "cli/picture/picture.h"
#include "cli/scene/run.h"

#include <stdlib.h>

enum { GAP = 20, HEADER = 68, FOOTER = 56, MIN_WIDTH = 640, LEGEND_SIZE = 13, MAX_PATHS = 160, MAX_DOTS = 4096 };
enum { CARD_WIDTH = 440, CARD_HEIGHT = 520, CARD_TOP = 78, CARD_BOTTOM = 56, CARD_COLUMNS = 3 };
static const double MAX_ZOOM = 8;

static void paint_bodies(const hm_canvas *view, const stage *set, double time, double opacity, bool only_moving) {
    hm_draw_def def = hm_default_draw_def();
    for (const scene_body *body = set->script.bodies; body < set->script.bodies + set->script.body_count; body++) {
        if (only_moving && is_rigid(body) && length_of(body->motion.shift) == 0)
            continue;
        const sprite *look = body_look(set, body);
        hm_collider placed = place_at_time(look->shape, body, time);
        paint_sprite(view, look, &placed, with_alpha(def.layer_colors[body->layer], opacity));
    }
}

/// The stride that takes at most limit of the shots, evenly.
static int stride_for(const stage *set, int limit) { return (set->shot_count + limit - 1) / limit; }

static void paint_shot_paths(const hm_canvas *view, const stage *set) {
    for (int i = 0; i < set->shot_count; i += stride_for(set, MAX_PATHS)) {
        const shot *bullet = &set->shots[i];
        hm_vec2 end = shot_position(bullet, fmin(bullet->hit_time, bullet->last_step));
        paint_stroke(view, to_pixels(view, bullet->origin), to_pixels(view, end), 1,
                     isinf(bullet->hit_time) ? with_alpha(COLOR_BLUE, 0.4) : with_alpha(COLOR_GREEN, 0.3));
    }
}

/// A part's path is a curve, drawn in pieces. Of one that winds too often, only the end is drawn.
static void paint_body_path(const hm_canvas *view, const scene_body *body, int step) {
    enum { PIECES_PER_RADIAN = 8, MIN_PIECES = 16, MAX_PIECES = 256 };
    double turn = 0;
    for (const scene_body *above = body->parent; above; above = above->parent)
        turn += fabs(above->motion.turn) * step;
    double wanted = body->parent ? ceil(MIN_PIECES + turn * PIECES_PER_RADIAN) : 1;
    uint32_t color = with_alpha(COLOR_TEXT, 0.5);
    int pieces = (int)fmin(wanted, MAX_PIECES);
    hm_vec2 from = to_pixels(view, position_at_time(body, step * (1 - pieces / wanted)));
    for (int left = pieces - 1; left >= 0; left--) {
        hm_vec2 to = to_pixels(view, position_at_time(body, step * (1 - left / wanted)));
        if (left > 0)
            paint_stroke(view, from, to, 1.5, color);
        else
            paint_arrow(view, from, to, 1.5, color);
        from = to;
    }
}

static void paint_history(hm_canvas *view, const play *game, int max_dots) {
    const stage *set = game->set;
    picture_frame(view, set->view, MAX_ZOOM);
    paint_shot_paths(view, set);
    paint_bodies(view, set, 0, 0.25, true);
    for (const scene_body *body = set->script.bodies; body < set->script.bodies + set->script.body_count; body++)
        paint_body_path(view, body, game->step);
    paint_bodies(view, set, game->step, 1, false);
    for (int i = 0; i < set->shot_count; i += stride_for(set, max_dots))
        if (!isinf(set->shots[i].hit_time))
            paint_dot(view, to_pixels(view, shot_position(&set->shots[i], set->shots[i].hit_time)), 4, COLOR_GREEN);
    for (int i = 0; i < game->contact_count; i++)
        paint_ring(view, to_pixels(view, game->contacts[i]), 6, 2.5, COLOR_RED);
}

static const char *title_of(const stage *set) {
    return set->script.title ? set->script.title : hm_base_name(set->path);
}

/// A picture with a header and a footer around room for the view, at most so large.
static hm_canvas create_page(const stage *set, double max_width, double max_height) {
    double zoom = fmin(MAX_ZOOM, fmin(max_width / set->view.width, max_height / set->view.height));
    return picture_create((int)fmax(MIN_WIDTH, set->view.width * zoom) + 2 * GAP,
                          (int)fmax(120, set->view.height * zoom) + HEADER + FOOTER);
}

static hm_canvas view_of_page(const hm_canvas *picture) {
    return picture_panel(picture, GAP, HEADER, picture->width - 2 * GAP, picture->height - HEADER - FOOTER);
}

static hm_vec2 legend_start(const hm_canvas *picture) { return vec2(GAP, picture->height - 21); }

/// Frees the note.
static void paint_header(const hm_canvas *picture, const stage *set, char *note) {
    double x = GAP + paint_text(picture, vec2(GAP, 44), 21, 0.65 * picture->width, COLOR_TEXT, title_of(set));
    paint_text(picture, vec2(x, 44), 15, picture->width - x, COLOR_FAINT, note);
    free(note);
}

static hm_canvas draw_history_page(const play *game) {
    hm_canvas picture = create_page(game->set, 1280, 800), view = view_of_page(&picture);
    paint_header(&picture, game->set, format_text("after step %d", game->step));
    paint_history(&view, game, MAX_DOTS);
    hm_vec2 at = paint_key(&picture, legend_start(&picture), LEGEND_SIZE, COLOR_GREEN, "shot hit");
    at = paint_key(&picture, at, LEGEND_SIZE, COLOR_BLUE, "shot passed");
    at = paint_key(&picture, at, LEGEND_SIZE, COLOR_RED, "bodies met");
    paint_key(&picture, at, LEGEND_SIZE, COLOR_TEXT, "body's path");
    return picture;
}

static hm_canvas start_card(const hm_canvas *picture, int index, const char *title, const char *explanation) {
    hm_canvas card = picture_panel(picture, GAP + index % CARD_COLUMNS * (CARD_WIDTH + GAP),
                                   HEADER + index / CARD_COLUMNS * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT);
    paint_text(&card, vec2(GAP, 38), 18, CARD_WIDTH - GAP, COLOR_TEXT, title);
    paint_text(&card, vec2(GAP, 63), 12, CARD_WIDTH - GAP, COLOR_FAINT, explanation);
    return card;
}

static hm_canvas view_of_card(const hm_canvas *card) {
    return picture_panel(card, 0, CARD_TOP, CARD_WIDTH, CARD_HEIGHT - CARD_TOP - CARD_BOTTOM);
}

/// Returns where the next count belongs.
static double paint_count(const hm_canvas *card, double x, int count, const char *what, uint32_t color) {
    char *text = format_text("%d %s", count, what);
    x = paint_text(card, vec2(x, CARD_HEIGHT - GAP), 18, CARD_WIDTH - x, count ? color : COLOR_FAINT, text);
    free(text);
    return x + 1.4 * GAP;
}

static void paint_stand_ins(const hm_canvas *view, const stage *set, const comparison *compared, technique by) {
    for (const scene_body *body = set->script.bodies; body < set->script.bodies + set->script.body_count; body++) {
        hm_collider placed = place_at_time(compared->targets[body->sprite].shapes[by], body, compared->shown_time);
        hm_canvas_draw_collider(view, &placed, with_alpha(COLOR_BLUE, 0.13));
    }
}

/// Around each body as it is shown, and around its circle unless that is far larger, as a long terrain's is.
static hm_rect bounds_as_shown(const stage *set, const comparison *compared) {
    hm_rect tight = {0}, loose = {0};
    for (const scene_body *body = set->script.bodies; body < set->script.bodies + set->script.body_count; body++) {
        hm_collider box = place_at_time(compared->targets[body->sprite].shapes[BY_BOX], body, compared->shown_time);
        hm_collider circle =
            place_at_time(compared->targets[body->sprite].shapes[BY_CIRCLE], body, compared->shown_time);
        tight = joined(tight, hm_collider_bounds(&box));
        loose = joined(loose, hm_collider_bounds(&circle));
    }
    hm_rect area = loose.width * loose.height > 2 * tight.width * tight.height ? tight : joined(tight, loose);
    return grown(area, 0.015 * fmax(area.width, area.height));
}

static void paint_verdicts(const hm_canvas *view, const comparison *compared, technique by) {
    // Mistakes go on top.
    for (int mistakes = 0; mistakes < 2; mistakes++) {
        for (const ruling *one = compared->samples; one < compared->samples + compared->sample_count; one++) {
            bool is_true = one->truth.hits, claims = one->by[by].hits;
            if ((is_true || claims) && (is_true != claims) == mistakes)
                paint_dot(view, to_pixels(view, is_true ? one->truth.point : one->by[by].point), mistakes ? 7 : 3.5,
                          is_true ? (claims ? COLOR_GREEN : COLOR_RED) : COLOR_AMBER);
        }
    }
}

static void paint_technique(const hm_canvas *picture, const stage *set, const comparison *compared, technique by) {
    hm_canvas card = start_card(picture, 1 + (int)by, TECHNIQUES[by].title, TECHNIQUES[by].explanation);
    hm_canvas view = view_of_card(&card);
    picture_frame(&view, bounds_as_shown(set, compared), MAX_ZOOM);
    if (by == BY_BOX || by == BY_CIRCLE)
        paint_stand_ins(&view, set, compared, by);
    paint_bodies(&view, set, compared->shown_time, 0.75, false);
    paint_verdicts(&view, compared, by);
    score total = compared->scores[by];
    paint_count(&card, paint_count(&card, GAP, total.missed, "missed", COLOR_RED), total.false_hits, "false",
                COLOR_AMBER);
    if (total.missed + total.false_hits > 0)
        return;
    hm_vec2 corners[] = {{1, 1}, {CARD_WIDTH - 1, 1}, {CARD_WIDTH - 1, CARD_HEIGHT - 1}, {1, CARD_HEIGHT - 1}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        paint_stroke(&card, corners[i], corners[(i + 1) % COUNT_OF(corners)], 2, COLOR_GREEN);
}

static hm_canvas draw_comparison_page(const play *game, const comparison *compared) {
    hm_canvas picture =
        picture_create(GAP + CARD_COLUMNS * (CARD_WIDTH + GAP), HEADER + 2 * CARD_HEIGHT + GAP + FOOTER);
    paint_header(&picture, game->set, format_text("the same shots judged five ways; each dot is a shot"));
    hm_canvas card = start_card(&picture, 0, "The scene", "paths of shots that hit, and that pass");
    hm_canvas view = view_of_card(&card);
    paint_history(&view, game, MAX_PATHS);
    paint_count(&card, paint_count(&card, GAP, game->set->shot_count, "shots", COLOR_TEXT), compared->true_hits,
                "truly hit", COLOR_GREEN);
    for (technique by = BY_BOX; by < TECHNIQUE_COUNT; by++)
        paint_technique(&picture, game->set, compared, by);
    hm_vec2 at = paint_key(&picture, legend_start(&picture), LEGEND_SIZE, COLOR_GREEN, "a hit, found");
    at = paint_key(&picture, at, LEGEND_SIZE, COLOR_RED, "a hit, missed: the shot went through");
    at = paint_key(&picture, at, LEGEND_SIZE, COLOR_AMBER, "a false hit: the shot touched nothing");
    paint_key(&picture, at, LEGEND_SIZE, COLOR_BLUE, "a clean pass");
    return picture;
}

bool save_overview(const play *game, const comparison *compared, const char *path) {
    hm_canvas picture = compared ? draw_comparison_page(game, compared) : draw_history_page(game);
    bool saved = picture_save(&picture, path);
    free(picture.pixels);
    return saved;
}

hm_canvas create_step_picture(const stage *set) { return create_page(set, 960, 540); }

static void paint_flying_shots(const hm_canvas *view, const play *game) {
    for (int i = 0; i < game->set->script.emitter_count; i++) {
        double width = fmax(3, 2 * game->set->script.emitters[i].radius * view->zoom);
        for (int j = 0; j < game->volleys[i].count; j++) {
            const shot *bullet = &game->set->shots[game->volleys[i].shots[j]];
            hm_vec2 head = to_pixels(view, shot_position(bullet, fmin(bullet->hit_time, game->step)));
            paint_stroke(view, to_pixels(view, shot_position(bullet, game->step - 1)), head, 1,
                         with_alpha(COLOR_TEXT, 0.4));
            paint_stroke(view, head, head, width, COLOR_TEXT);
        }
    }
}

void paint_step(const hm_canvas *picture, const play *game, const judge *referee) {
    const scene *script = &game->set->script;
    hm_canvas_clear(picture, COLOR_PAGE);
    paint_header(picture, game->set, format_text("step %d", game->step));
    hm_canvas view = view_of_page(picture);
    picture_frame(&view, game->set->view, MAX_ZOOM);
    paint_bodies(&view, game->set, game->step, 1, false);
    referee->draw(referee, &view);
    paint_flying_shots(&view, game);
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind == EVENT_HIT)
            paint_ring(&view, to_pixels(&view, game->events[i].impact.point), 6, 2, COLOR_TEXT);
    hm_draw_def def = hm_default_draw_def();
    hm_vec2 at = legend_start(picture);
    for (int i = 0; i < script->layer_count && at.x < picture->width; i++)
        at = paint_key(picture, at, LEGEND_SIZE, with_alpha(def.layer_colors[i], 1), script->layers[i]);
    paint_key(picture, at, LEGEND_SIZE, def.contact_color, "contact");
}
