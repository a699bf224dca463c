// Stands in for the two players' thumbs, prints what happens, and checks that everything does.
#include "platformer.h"

#include <stdio.h>

enum { MAX_TICKS = 60 * TICKS_PER_SECOND };

static const char *const DEEDS[DEED_COUNT] = {
    [BUMPS_HERO] = "walks into the other hero",    [STANDS_ON_HERO] = "stands on the other hero",
    [CRAWLS] = "crawls under the low ceiling",     [IS_SPIKED] = "touches the spikes, and starts again",
    [IS_CRUSHED] = "is crushed, and starts again", [RIDES_LIFT] = "rides the lift",
    [DROPS_THROUGH] = "drops through a plank",     [JUMPS_THROUGH] = "jumps up through a plank",
    [JUMPS_OFF_WALL] = "jumps off a wall",         [TAKES_GEM] = "takes the gem",
};

// A hero holds keys until the one thing that its cue names.
typedef struct cue {
    int hero;
    unsigned keys;
    enum deed deed; // It happens.
    double x;       // The hero is to the right of this.
    double y;       // The hero is above this.
    int wall_side;  // The hero touches a wall on this side.
    int phase;      // The crusher is this many ticks into its period.
} cue;

static const cue SCRIPT[] = {
    {RED, RIGHT, .deed = BUMPS_HERO},
    {RED, JUMP, .y = 220},
    {RED, RIGHT, .x = 88},
    {RED, 0, .deed = STANDS_ON_HERO},
    {BLUE, RIGHT | DOWN, .x = 140},
    {BLUE, RIGHT, .deed = IS_SPIKED},

    {RED, RIGHT | DOWN, .x = 200},
    {RED, RIGHT | JUMP, .deed = LANDS},
    {RED, 0, .phase = 120},
    {RED, RIGHT, .x = 440},
    {RED, 0, .deed = RIDES_LIFT},
    {RED, 0, .y = 129},
    {RED, RIGHT, .x = 570},
    {RED, DOWN | JUMP, .deed = DROPS_THROUGH},
    {RED, 0, .phase = 1},
    {RED, JUMP, .deed = JUMPS_THROUGH},

    {BLUE, RIGHT | DOWN, .x = 200},
    {BLUE, RIGHT | JUMP, .deed = LANDS},
    {BLUE, 0, .phase = 120},
    {BLUE, RIGHT, .x = 334},
    {BLUE, 0, .deed = IS_CRUSHED},

    {RED, DOWN | JUMP, .deed = DROPS_THROUGH},
    {RED, 0, .phase = 1},
    {RED, DOWN | JUMP, .deed = DROPS_THROUGH},
    {RED, RIGHT, .x = 665},
    {RED, RIGHT | JUMP, .y = 230},
    {RED, RIGHT, .wall_side = 1},
    {RED, LEFT | JUMP, .deed = JUMPS_OFF_WALL},
    {RED, LEFT, .wall_side = -1},
    {RED, RIGHT | JUMP, .deed = TAKES_GEM},
};

static bool is_over(const cue *c, const game *g) {
    const hero *h = &g->heroes[c->hero];
    hm_vec2 position = hm_body_pose(g->world, h->body).position;
    return h->did[c->deed] || (c->x > 0 && position.x > c->x) || (c->y > 0 && position.y < c->y) ||
           (c->wall_side && c->wall_side == h->wall_side) ||
           (c->phase && c->phase == g->tick % g->machines[CRUSHER].period);
}

static void print_news(const game *g, bool has_happened[DEED_COUNT]) {
    for (const hero *h = g->heroes; h < g->heroes + HERO_COUNT; h++) {
        for (int deed = 0; deed < DEED_COUNT; deed++) {
            if (DEEDS[deed] && h->did[deed] && !has_happened[deed])
                printf("%4.1f s: %s %s.\n", (double)g->tick / TICKS_PER_SECOND, h->object->name, DEEDS[deed]);
            has_happened[deed] |= h->did[deed];
        }
    }
}

bool play_script(game *g) {
    bool has_happened[DEED_COUNT] = {false}, ok = true;
    const cue *c = SCRIPT, *end = SCRIPT + sizeof SCRIPT / sizeof *SCRIPT;
    while (ok && c < end && g->tick < MAX_TICKS) {
        for (int i = 0; i < HERO_COUNT; i++)
            g->heroes[i].keys = i == c->hero ? c->keys : 0;
        ok = update_game(g);
        print_news(g, has_happened);
        c += is_over(c, g);
    }
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        if (DEEDS[deed] && !has_happened[deed]) {
            printf("No hero %s.\n", DEEDS[deed]);
            ok = false;
        }
    }
    return ok;
}
