#include "conformance/crowd.h"

#include <math.h>
#include <stdlib.h>

static void add_member(section *s, crowd *c, int index) {
    hm_body_def def = hm_default_body_def();
    def.shape = random_shape(s, index % 40 == 39 ? MASK_COUNT : SMALL_MASK_COUNT);
    def.pose = random_pose(s, (hm_vec2){0, 0}, c->spread);
    def.layer = index % CROWD_LAYER_COUNT;
    def.user_data = (uint64_t)index;
    c->members[index] = (member){.body = hm_body_create(c->world, &def, NULL), .layer = def.layer, .shape = def.shape};
    expect(s, note_int(s, (int64_t)c->members[index].body.id), "a valid body is made");
}

crowd *crowd_create(section *s, const hm_world_def *def, int count, double spread) {
    crowd *c = malloc(sizeof *c + (size_t)count * sizeof *c->members);
    if (!c)
        abort();
    c->world = hm_world_create(def, NULL), c->spread = spread, c->count = count;
    for (int a = 0; a < CROWD_LAYER_COUNT; a++)
        for (int b = a; crowd_has_rule(a, b); b++)
            expect(s, hm_world_add_rule(c->world, a, b, 10 * a + b) == HM_OK, "a valid rule is added");
    for (int i = 0; i < count; i++)
        add_member(s, c, i);
    return c;
}

void crowd_destroy(crowd *c) {
    hm_world_destroy(c->world);
    free(c);
}

static hm_status move_member(section *s, hm_world *world, member *m) {
    hm_pose pose = hm_body_pose(world, m->body);
    m->is_new = m->start.shape.kind == HM_SHAPE_NONE;
    m->start = test_body_at(m->shape, &pose);
    m->motion = random_motion(s);
    if (test_random_chance(&s->random, 0.9)) {
        m->motion.shift = test_random_vec2(&s->random, -5, 5);
        m->motion.turn = fmod(m->motion.turn, 0.3);
    }
    if (fabs(m->motion.turn) > 3 || test_random_chance(&s->random, 0.5))
        return hm_body_move_by(world, m->body, m->motion.shift, m->motion.turn);
    hm_vec2 end = {pose.position.x + m->motion.shift.x, pose.position.y + m->motion.shift.y};
    return hm_body_move_to(world, m->body, end, pose.angle + m->motion.turn);
}

void crowd_step(section *s, crowd *c) {
    bool worked = true;
    for (int i = 0; i < c->count; i++) {
        if (test_random_chance(&s->random, 0.02)) {
            worked &= hm_body_destroy(c->world, c->members[i].body) == HM_OK;
            add_member(s, c, i);
        }
        worked &= move_member(s, c->world, c->members + i) == HM_OK;
    }
    expect(s, worked && hm_world_step(c->world) == HM_OK, "valid moves are made");
    s->hash = test_hash_events(s->hash, hm_world_events(c->world));
}

/// No part of a body gets further than this from where its pivot starts.
static double reach_of(const test_body *body, hm_motion motion) {
    const hm_shape *shape = &body->shape;
    const hm_transform *t = &body->transform;
    double size = hm_mask_width(shape->mask) + hm_mask_height(shape->mask) + shape->size.x + shape->size.y +
                  shape->radius + (shape->mask ? 0 : fabs(shape->pivot.x) + fabs(shape->pivot.y));
    double scale = fmax(fabs(t->x_axis.x) + fabs(t->x_axis.y), fabs(t->y_axis.x) + fabs(t->y_axis.y));
    return size * scale + fabs(motion.shift.x) + fabs(motion.shift.y);
}

bool crowd_may_meet(const test_sweep *sweep) {
    hm_vec2 a = sweep->a.transform.origin, b = sweep->b.transform.origin;
    double reach = reach_of(&sweep->a, sweep->a_motion) + reach_of(&sweep->b, sweep->b_motion);
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= reach * reach;
}
