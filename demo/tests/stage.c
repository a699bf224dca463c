#include "tests/stage.h"

static assets *loaded;
static session current;

int stage_load(void **state) {
    (void)state;
    hm_error error;
    loaded = assets_load(DEMO_ASSETS, &error);
    return loaded ? 0 : -1;
}

int stage_unload(void **state) {
    (void)state;
    session_close(&current);
    assets_destroy(loaded);
    return 0;
}

session *stage_open(method chosen) {
    hm_error error;
    session_close(&current);
    assert_true(session_open(&current, loaded, &(options){.seed = 1, .method = chosen}, &error));
    current.hud.title = false;
    current.game->spawned_to = INFINITY;
    for (int slot = FIRST_FREE_SLOT; slot < MAX_ENTITIES; slot++)
        current.game->entities.slots[slot].alive = false;
    return &current;
}

void stage_play(session *s, int ticks) {
    hm_error error;
    for (int i = 0; i < ticks; i++)
        assert_true(session_advance(s, 1.0 / TICK_RATE, &error));
}
