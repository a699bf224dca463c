// Bullets with options, against plain casts of each.
#include "stress/calls/stage.h"

#include <limits.h>

/// A few different bullets, repeated until there are enough for a grid.
enum { KINDS = 3, VOLLEY = 90 * KINDS, ROOM = 64 };

typedef struct shot {
    float x, y, to_x, to_y, radius;
    uint64_t group;
} shot;

static shot take_shot(input *in) {
    hm_vec2 from = take_vec2(in, -50, 50), shift = take_vec2(in, -30, 30);
    float radius = take_bool(in) ? (float)take_real(in, 0, 6) : 0;
    return (shot){(float)from.x,
                  (float)from.y,
                  (float)(from.x + shift.x),
                  (float)(from.y + shift.y),
                  radius,
                  (uint64_t)take_below(in, 3)};
}

static bool is_listed(hm_body body, const hm_hit *hits, int count) {
    for (int i = 0; i < count; i++)
        if (hits[i].body.id == body.id)
            return true;
    return false;
}

/// Returns how many hits a bullet should have, or -1 if there is no room to tell.
static int cast_plainly(const stage *s, const shot *one, const hm_bullet_options *options, int pierce, hm_hit *hits) {
    hm_bullets bullet = {&one->x, &one->y, &one->to_x, &one->to_y, 0, 0, 1, one->radius, INT_MAX};
    hm_filter filter = {.layers = options->stop_layers, .group = one->group};
    hm_hit walls[ROOM];
    int wall_count = hm_world_cast_bullets(s->world, &bullet, &filter, walls, ROOM), count = 0;
    filter.layers = HM_ALL_LAYERS;
    int total = hm_world_cast_bullets(s->world, &bullet, &filter, hits, ROOM);
    if (total > ROOM)
        return -1;
    for (int i = 0; i < total && count <= pierce; i++) {
        bool stops = is_listed(hits[i].body, walls, wall_count);
        if (stops || !options->skip_started_inside || !hits[i].impact.started_inside)
            hits[count++] = hits[i];
        if (stops)
            break;
    }
    return count;
}

void cast_volley(stage *s) {
    shot shots[VOLLEY];
    for (int i = 0; i < VOLLEY; i++)
        shots[i] = i < KINDS ? take_shot(&s->in) : shots[i % KINDS];
    hm_bullets bullets = {&shots->x, &shots->y, &shots->to_x, &shots->to_y, sizeof *shots, .to_stride = sizeof *shots};
    bullets.count = take_below(&s->in, 8) < 7 ? KINDS : VOLLEY;
    bullets.pierce = take_int(&s->in, 0, 3);
    hm_bullet_options options = {&shots->radius, sizeof *shots, &shots->group, .group_stride = sizeof *shots};
    options.stop_layers = (uint64_t)take_byte(&s->in);
    options.skip_started_inside = take_bool(&s->in);
    int capacity = ROOM - take_below(&s->in, ROOM + 2), total = 0;
    hm_hit hits[ROOM], expected[ROOM];
    int found = hm_world_cast_bullets_with(s->world, &bullets, &options, NULL, hits, capacity);
    for (int i = 0; i < KINDS; i++) {
        int count = cast_plainly(s, shots + i, &options, bullets.pierce, expected);
        if (count < 0)
            return;
        for (int j = 0; j < count && total + j < capacity && total + j < found; j++) {
            const hm_hit *hit = hits + total + j;
            // With no pierce, a face may be taken for a corner at the same time.
            require(hit->index == i && (!bullets.pierce || (hit->body.id == expected[j].body.id &&
                                                            hit->impact.time == expected[j].impact.time)),
                    "options only leave out some of a bullet's hits");
        }
        total += count;
    }
    require(found == total * (bullets.count / KINDS), "bullets with options hit the same alone as together");
}
