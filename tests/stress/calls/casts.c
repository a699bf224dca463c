// The calls that read a world, against the pair queries on each of its bodies.
#include "stress/calls/stage.h"

#include <math.h>

enum { MAX_LISTED = 64 };

static bool is_among(hm_body body, const hm_hit *hits, int count) {
    for (int i = 0; i < count && i < MAX_LISTED; i++)
        if (hits[i].body.id == body.id)
            return true;
    return false;
}

static void check_hits(const stage *s, const hm_collider *shape, hm_motion motion, const hm_hit *hits, int count) {
    for (const hm_body *body = s->bodies; body < s->bodies + BODY_SLOTS; body++) {
        hm_collider target = hm_body_collider(s->world, *body);
        if (is_tame(shape) && is_tame_motion(motion) && is_tame(&target))
            require(is_among(*body, hits, count) ==
                        (is_seen(s, *body) && hm_sweep(shape, &motion, &target, NULL, NULL)),
                    "a cast meets the bodies that a sweep does");
    }
}

void query_world(stage *s) {
    hm_hit hits[MAX_LISTED];
    hm_body bodies[MAX_LISTED];
    hm_vec2 from = take_vec2(&s->in, -40, 40);
    int form = take_below(&s->in, 4), count;
    hm_collider shape = form & 1 ? take_collider(s, NULL) : hm_place(hm_shape_point(), from.x, from.y, 0);
    hm_motion motion = {{0, 0}, 0};
    if (form < 2) {
        count = form ? hm_world_overlap(s->world, &shape, NULL, bodies, MAX_LISTED)
                     : hm_world_pick(s->world, from, NULL, bodies, MAX_LISTED);
        for (int i = 0; i < count && i < MAX_LISTED; i++)
            hits[i].body = bodies[i];
    } else if (form == 2) {
        hm_vec2 to = take_vec2(&s->in, -40, 40);
        motion.shift = (hm_vec2){to.x - from.x, to.y - from.y};
        count = hm_world_raycast_all(s->world, from, to, NULL, hits, MAX_LISTED);
        require(hm_world_raycast(s->world, from, to, NULL, NULL) == (count > 0), "a ray with hits has a first");
    } else {
        motion = take_motion(&s->in);
        count = hm_world_sweep_all(s->world, &shape, &motion, NULL, hits, MAX_LISTED);
        require(hm_world_sweep(s->world, &shape, &motion, NULL, NULL) == (count > 0), "a cast with hits has a first");
    }
    check_hits(s, &shape, motion, hits, count);
}

/// A bullet that ends in a body has hit it.
static void check_bullet(const stage *s, const hm_bullets *one, const hm_hit *hits, int count) {
    hm_collider start = hm_place(hm_shape_circle(one->radius), *one->from_x, *one->from_y, 0);
    hm_collider end = hm_place(hm_shape_circle(one->radius), *one->to_x, *one->to_y, 0);
    for (const hm_body *body = s->bodies; body < s->bodies + BODY_SLOTS && is_tame(&start) && is_tame(&end); body++) {
        hm_collider target = hm_body_collider(s->world, *body);
        if (!is_tame(&target) || !is_tame_motion(hm_body_motion(s->world, *body)) || is_among(*body, hits, count) ||
            !is_seen(s, *body) || !has_tame_angles(s, *body))
            continue;
        test_body bullet = body_of(&end), missed = body_of(&target);
        judge(test_check_overlap(&bullet, &missed, false));
    }
}

void cast_bullets(stage *s) {
    // A few different bullets, repeated until there are enough for the volley's own broad phase.
    enum { KINDS = 3, VOLLEY = 40 * KINDS };
    float lines[VOLLEY][4];
    for (int i = 0; i < 4 * VOLLEY; i++)
        lines[i / 4][i % 4] = i < 4 * KINDS ? (float)take_real(&s->in, -50, 50) : lines[i / 4 % KINDS][i % 4];
    double radius = take_bool(&s->in) ? take_real(&s->in, 0, 4) : 0;
    hm_hit hits[MAX_LISTED];
    int total = 0;
    hm_bullets bullets;
    for (int i = KINDS - 1; i >= 0; i--) {
        float *line = lines[i];
        bullets = (hm_bullets){line, line + 1, line + 2, line + 3, sizeof *lines, sizeof *lines, 1, radius, MAX_LISTED};
        int count = hm_world_cast_bullets(s->world, &bullets, NULL, hits, MAX_LISTED);
        check_bullet(s, &bullets, hits, count);
        total += count;
    }
    bullets.count = take_below(&s->in, 4) ? KINDS : VOLLEY;
    require(hm_world_cast_bullets(s->world, &bullets, NULL, hits, MAX_LISTED) == total * (bullets.count / KINDS),
            "bullets hit the same alone as together");
}

hm_mover_def take_mover_def(input *in) {
    hm_mover_def def = hm_default_mover_def();
    if (take_below(in, 4) < 3)
        return def;
    def.up = take_vec2(in, -1, 1);
    def.max_slope = take_real(in, 0, 1);
    def.step_height = take_real(in, 0, 8);
    def.snap_distance = take_real(in, 0, 8);
    def.roughness = take_real(in, 0, 3);
    def.max_push = take_real(in, 0, 50);
    def.one_way_layers = take_bool(in) ? HM_LAYER(1) : 0;
    return def;
}

void step_mover(stage *s) {
    hm_mover *mover = &s->mover;
    mover->shape = take_shape(s);
    if (take_below(&s->in, 4) == 3)
        mover->pose = take_pose(&s->in);
    mover->velocity = take_vec2(&s->in, -20, 20);
    hm_mover_def def = take_mover_def(&s->in);
    hm_mover before = *mover;
    if (hm_mover_step(mover, s->world, take_real(&s->in, 0, 2), &def) != HM_OK) {
        require(test_hash_vec2(0, mover->pose.position) == test_hash_vec2(0, before.pose.position),
                "a mover that is refused stays");
        return;
    }
    require(isfinite(mover->pose.position.x) && isfinite(mover->pose.position.y) && !isnan(mover->velocity.x) &&
                !isnan(mover->velocity.y),
            "a mover stays finite");
    hm_collider character = hm_place_pose(mover->shape, &mover->pose);
    for (const hm_body *body = s->bodies; body < s->bodies + BODY_SLOTS && !mover->stuck && !def.one_way_layers;
         body++) {
        hm_collider obstacle = hm_body_collider(s->world, *body);
        if (is_tame(&character) && is_tame(&obstacle) && is_seen(s, *body))
            require(!hm_overlap(&character, &obstacle), "a mover ends outside every body");
    }
}
