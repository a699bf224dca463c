#include "view/hud.h"

#include "game/boss.h"

#include <stdio.h>
#include <string.h>

enum { PANEL = 0x080A18, DIM = 0x7D93BD, FAINT = 0x2B3560, LIGHT = 0xE4EEFF, ALERT = 0xFF5468 };
enum { TOP_BAR = 14, BOTTOM_BAR = 25 };

static const uint32_t VERDICT_COLORS[VERDICT_COUNT] = {LIGHT, ALERT, COLOR_GOLD};
static const char *const VERDICT_NAMES[VERDICT_COUNT] = {"hits", "missed", "invented"};

/// The key, the button on a gamepad, and what they do.
static const char *const KEYS[][3] = {
    {"arrows", "stick", "fly"}, {"space", "a", "fire"},     {"1-5", "lb/rb", "method"},
    {"tab", "x", "overlay"},    {"b", "y", "storm"},        {"p", "start", "pause"},
    {"r", "back", "restart"},   {"click", "click", "name"}, {"esc", "esc", "quit"},
};

static int paint_pips(const painter *p, int x, const char *name, int count, int most, uint32_t color) {
    x = paint_text(p, x, 4, DIM, "%s ", name);
    for (int i = 0; i < most; i++, x += 7)
        paint_box(p, (SDL_Rect){x, 4, 5, 7}, i < count ? color : FAINT, 1);
    return x + 10;
}

static void paint_top_bar(const hud *h, const painter *p, const game *g) {
    int hull = g->entities.slots[SHIP_SLOT].health;
    paint_box(p, (SDL_Rect){0, 0, VIEW_WIDTH, TOP_BAR}, PANEL, 0.8);
    int x = paint_pips(p, 6, "hull", hull, KINDS[KIND_SHIP].health, hull > 2 ? COLOR_GREEN : ALERT);
    x = paint_pips(p, x, "laser", g->power, MAX_POWER, COLOR_CYAN);

    const entity *boss = boss_of(g);
    double share = boss ? (double)boss->health / KINDS[KIND_BOSS].health : g->camera.x / (g->cave.size.x - VIEW_WIDTH);
    x = paint_text(p, x + 14, 4, boss ? ALERT : DIM, "%s ", boss ? "boss" : "cave");
    paint_box(p, (SDL_Rect){x, 6, 230, 3}, FAINT, 1);
    paint_box(p, (SDL_Rect){x, 6, (int)(230 * clamp(share, 0, 1)), 3}, boss ? ALERT : DIM, 1);
    if (h->frame_rate > 0)
        paint_text(p, 500, 4, DIM, "%3.0f fps", h->frame_rate);
    paint_text(p, paint_text(p, 562, 4, DIM, "score "), 4, COLOR_GOLD, "%06d", g->score);
}

static void paint_cost(const painter *p, int y, double seconds) {
    double percent = seconds * TICK_RATE * 100;
    int decimals = percent < 9.9 ? 2 : percent < 99 ? 1 : 0;
    int x = paint_text(p, paint_text(p, 469, y, DIM, "cost"), y, COLOR_CYAN, "%6.3f ms", seconds * 1e3);
    paint_text(p, x, y, DIM, " %4.*f%% of frame", decimals, percent);
}

static int paint_count(const painter *p, int x, int y, const tally *score, verdict v) {
    x = paint_text(p, x + 5, y, DIM, "%s", VERDICT_NAMES[v]);
    return paint_text(p, x + 4, y, VERDICT_COLORS[v], "%d", score->counts[v]);
}

static void paint_bottom_bar(const hud *h, const painter *p, const game *g) {
    int x = 7, y = VIEW_HEIGHT - BOTTOM_BAR + 4;
    paint_box(p, (SDL_Rect){0, VIEW_HEIGHT - BOTTOM_BAR, VIEW_WIDTH, BOTTOM_BAR}, PANEL, 0.8);
    for (method m = 0; m < METHOD_COUNT; m++) {
        if (m == h->method)
            paint_box(p, (SDL_Rect){x - 3, y - 2, ((int)strlen(METHOD_NAMES[m]) + 3) * GLYPH_WIDTH, 11}, 0x1480B0, 1);
        x = paint_text(p, x, y, m == h->method ? COLOR_WHITE : DIM, "%d %s", (int)m + 1, METHOD_NAMES[m]) + 7;
    }
    const tally *score = &g->referee.tallies[h->method];
    x = paint_count(p, x, y, score, VERDICT_REAL);
    if (h->method == METHOD_REFERENCE)
        paint_text(p, x + 5, y, DIM, "(the reference)");
    else
        paint_count(p, paint_count(p, x, y, score, VERDICT_MISSED), y, score, VERDICT_INVENTED);
    paint_cost(p, y, score->cost.recent);

    x = 7;
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        x = paint_text(p, x, y + 11, LIGHT, "%s", KEYS[i][h->gamepad]);
        x = paint_text(p, x + 4, y + 11, DIM, "%s", KEYS[i][2]) + (h->gamepad ? 10 : 16);
    }
}

static void paint_storm_line(const painter *p, const storm *s) {
    int y = VIEW_HEIGHT - BOTTOM_BAR - 8;
    paint_box(p, (SDL_Rect){0, y - 4, VIEW_WIDTH, 12}, PANEL, 0.8);
    int x = paint_text(p, 7, y, COLOR_GOLD, "storm of %d bullets", STORM_BULLETS);
    paint_text(p, x, y, DIM, ", each swept against the pixels: %d hits this tick", s->hit_count);
    paint_cost(p, y, s->cost.recent);
}

/// Shows where the chosen method has just been wrong. Only the latest few are named, to keep them legible.
static void paint_mistakes(const painter *p, const referee *r) {
    int named_y[3], named = 0;
    for (int i = MAX_MARKS - 1; i >= 0; i--) {
        const mark *m = &r->marks[(r->next_mark + i) % MAX_MARKS];
        if (m->ticks_left == 0 || m->verdict == VERDICT_REAL)
            continue;
        SDL_Point at = to_screen(p, m->point);
        paint_ring(p, m->point, 5, VERDICT_COLORS[m->verdict], 2.0 * m->ticks_left / MARK_TICKS);
        bool has_room = named < (int)SDL_arraysize(named_y);
        for (int j = 0; j < named; j++)
            has_room = has_room && abs(named_y[j] - at.y) > GLYPH_HEIGHT;
        if (has_room) {
            const char *name = VERDICT_NAMES[m->verdict];
            paint_text(p, at.x - 8 - (int)strlen(name) * GLYPH_WIDTH, at.y - 3, VERDICT_COLORS[m->verdict], "%s", name);
            named_y[named++] = at.y;
        }
    }
}

static void paint_label(const hud *h, const painter *p) {
    int width = (int)strlen(h->label) * GLYPH_WIDTH + 7;
    int x = (int)clamp(h->label_at.x + 7, 0, VIEW_WIDTH - width), y = (int)clamp(h->label_at.y - 19, 0, VIEW_HEIGHT);
    paint_ring(p, add(p->camera, vec(h->label_at.x, h->label_at.y)), 3, COLOR_WHITE, 1);
    paint_box(p, (SDL_Rect){x, y, width, 13}, PANEL, 0.9);
    paint_text(p, x + 4, y + 3, COLOR_WHITE, "%s", h->label);
}

/// A headline over a table of how each method has done.
static void paint_report(const painter *p, const game *g, const char *headline, uint32_t color, const char *hint) {
    enum { LEFT = 176, TOP = 96 };
    paint_box(p, (SDL_Rect){LEFT - 20, TOP, VIEW_WIDTH - 2 * (LEFT - 20), 150}, PANEL, 0.88);
    paint_centered(p, TOP + 12, 3, color, headline);
    paint_text(p, LEFT, TOP + 48, DIM, "method      hits   missed   invented   ms a tick");
    for (method m = 0; m < METHOD_COUNT; m++) {
        const tally *score = &g->referee.tallies[m];
        int y = TOP + 62 + 11 * (int)m;
        if (score->cost.laps == 0)
            paint_text(p, LEFT, y, DIM, "%-8s   not tried: press %d", METHOD_NAMES[m], (int)m + 1);
        else if (m == METHOD_REFERENCE)
            paint_text(p, LEFT, y, LIGHT, "%-8s %7d %19s %11.3f", METHOD_NAMES[m], score->counts[VERDICT_REAL],
                       "(the reference)", stopwatch_mean(&score->cost) * 1e3);
        else
            paint_text(p, LEFT, y, LIGHT, "%-8s %7d %8d %10d %11.3f", METHOD_NAMES[m], score->counts[VERDICT_REAL],
                       score->counts[VERDICT_MISSED], score->counts[VERDICT_INVENTED],
                       stopwatch_mean(&score->cost) * 1e3);
    }
    paint_centered(p, TOP + 130, 1, COLOR_GOLD, hint);
}

static void paint_title(const hud *h, const painter *p, const game *g) {
    const char *hint = h->gamepad ? "press a to play" : "press space to play";
    if (h->overlay || g->storm.active) { // There is something better to look at.
        paint_centered(p, TOP_BAR + 8, 1, COLOR_GOLD, hint);
        return;
    }
    paint_box(p, (SDL_Rect){0, 44, VIEW_WIDTH, 92}, PANEL, 0.6);
    paint_sprite(p, assets_sprite(p->assets, ART_LOGO, 0), add(p->camera, vec(VIEW_WIDTH / 2.0, 76)), 0, PLAIN);
    paint_centered(p, 106, 1, LIGHT, "every pixel counts. shoot through the rock, and beat what lives at the end.");
    paint_centered(p, 121, 1, g->tick % 50 < 35 ? COLOR_GOLD : LIGHT, hint);
}

static void paint_banner(const hud *h, const painter *p, const game *g) {
    const char *again = h->gamepad ? "press back to play again" : "press r to play again";
    const entity *boss = boss_of(g);
    if (h->paused && (h->overlay || h->label[0])) // The player has stopped to look at something.
        paint_centered(p, TOP_BAR + 8, 2, LIGHT, "paused");
    else if (h->paused)
        paint_report(p, g, "paused", LIGHT, h->gamepad ? "press start to go on" : "press p to go on");
    else if (h->title)
        paint_title(h, p, g);
    else if (g->outcome == OUTCOME_WON && g->ticks_since_end > 3 * TICK_RATE)
        paint_report(p, g, "cave cleared!", COLOR_GREEN, again);
    else if (g->outcome == OUTCOME_LOST && g->ticks_since_end > TICK_RATE)
        paint_report(p, g, "ship lost", ALERT, again);
    else if (boss && boss->age < 2 * TICK_RATE && boss->age % 30 < 20)
        paint_centered(p, 70, 3, ALERT, "something stirs");
}

void hud_paint(const hud *h, const painter *p, const game *g) {
    paint_mistakes(p, &g->referee);
    paint_top_bar(h, p, g);
    paint_bottom_bar(h, p, g);
    if (g->storm.active)
        paint_storm_line(p, &g->storm);
    paint_banner(h, p, g);
    if (h->label[0])
        paint_label(h, p);
}
