#include "game/storm.h"

#include "base/vec.h"

enum { ARMS = 5 };

/// Sends a bullet out along one of two spirals that turn opposite ways.
static void launch(storm *s, int i, double speed) {
    double turn = s->age + roll(&s->dice, 0, 1);
    double angle = (i % ARMS) * 2 * PI / ARMS + turn * (i % 2 ? 0.021 : -0.014);
    double stray = roll(&s->dice, -1, 1);
    hm_vec2 direction = polar(1, angle + stray * stray * stray * 0.4);
    s->to_x[i] = (float)(s->eye.x + direction.x * STORM_EYE_RADIUS);
    s->to_y[i] = (float)(s->eye.y + direction.y * STORM_EYE_RADIUS);
    s->velocity_x[i] = (float)(direction.x * speed);
    s->velocity_y[i] = (float)(direction.y * speed);
}

static void relaunch(storm *s, int i) { launch(s, i, (i % 2 ? 1.7 : 2.3) + roll(&s->dice, 0, 0.06)); }

void storm_start(storm *s, hm_vec2 eye) {
    s->eye = eye;
    s->hit_count = 0;
    // The first wave has every speed, so that its bullets do not all come back at once.
    for (int i = 0; i < STORM_BULLETS; i++) {
        s->age = i % 200;
        launch(s, i, roll(&s->dice, 0.9, 4.5));
    }
}

static void fly(storm *s, float drift) {
    for (int i = 0; i < STORM_BULLETS; i++) {
        s->from_x[i] = s->to_x[i];
        s->from_y[i] = s->to_y[i];
        s->to_x[i] += s->velocity_x[i] + drift;
        s->to_y[i] += s->velocity_y[i];
    }
}

void storm_tick(storm *s, const hm_world *world, uint64_t layers, hm_vec2 eye, hm_rect area) {
    for (int i = 0; i < s->hit_count; i++)
        relaunch(s, s->hits[i].index);
    float left = (float)area.x, right = (float)(area.x + area.width);
    float top = (float)area.y, bottom = (float)(area.y + area.height);
    for (int i = 0; i < STORM_BULLETS; i++)
        if (s->to_x[i] < left || s->to_x[i] > right || s->to_y[i] < top || s->to_y[i] > bottom)
            relaunch(s, i);
    fly(s, (float)(eye.x - s->eye.x));
    s->eye = eye;
    s->age++;

    hm_bullets bullets = {
        .from_x = s->from_x, .from_y = s->from_y, .to_x = s->to_x, .to_y = s->to_y, .count = STORM_BULLETS};
    stopwatch_start(&s->cost);
    s->hit_count = hm_world_cast_bullets(world, &bullets, &(hm_filter){.layers = layers}, s->hits, STORM_BULLETS);
    stopwatch_stop(&s->cost);
    s->total_hits += s->hit_count;
}
