// The calls that change a world. Its events are checked against the pair queries.
#include "stress/calls/stage.h"

uint64_t fingerprint(const hm_world *world) {
    hm_body bodies[BODY_SLOTS];
    int count = hm_world_bodies(world, bodies, BODY_SLOTS);
    uint64_t hash = test_hash_events((uint64_t)count, hm_world_events(world));
    for (int i = 0; i < count && i < BODY_SLOTS; i++) {
        hm_pose pose = hm_body_pose(world, bodies[i]);
        hm_collider collider = hm_body_collider(world, bodies[i]);
        hash = test_hash_real(test_hash_vec2(test_hash_vec2(hash, pose.position), pose.scale), pose.angle);
        hash = test_hash_word(test_hash_word(hash, bodies[i].id), hm_body_layer(world, bodies[i]));
        hash = test_hash_real(hash, hm_collider_bounds(&collider).width);
        hash = test_hash_vec2(hash, hm_body_motion(world, bodies[i]).shift);
        hash = test_hash_word(hash, hm_world_pick(world, pose.position, NULL, NULL, 0));
        hm_pose local = hm_body_local_pose(world, bodies[i]);
        hm_collider halfway = hm_body_collider_at(world, bodies[i], 0.5);
        hash = test_hash_real(test_hash_vec2(test_hash_vec2(hash, local.position), local.scale), local.angle);
        hash =
            test_hash_real(test_hash_word(hash, hm_body_parent(world, bodies[i]).id), hm_collider_bounds(&halfway).x);
        hm_mover mover = hm_character_state(world, bodies[i]);
        hash = test_hash_word(test_hash_vec2(hash, mover.velocity), mover.floor.body.id);
    }
    return hash;
}

void require_clean(const stage *s, hm_status status, uint64_t before) {
    require(status == HM_OK || fingerprint(s->world) == before, "a call that fails leaves the world as it was");
}

void create_body(stage *s) {
    hm_body *slot = take_body_slot(s);
    hm_body_destroy(s->world, *slot);
    hm_body_def def = hm_default_body_def();
    def.shape = take_shape(s);
    def.pose = take_pose(&s->in);
    def.layer = take_int(&s->in, 0, 1);
    uint64_t before = fingerprint(s->world);
    hm_error error = {0};
    *slot = hm_body_create(s->world, &def, &error);
    require(!slot->id == (error.status != HM_OK), "a failure, and only that, is told");
    require_clean(s, error.status, before);
}

static hm_status add_rule(stage *s) {
    int a = take_int(&s->in, 0, 2);
    int b = take_int(&s->in, 0, 2);
    hm_status status = hm_world_add_rule(s->world, a, b, 1);
    if (status == HM_OK)
        s->rules.partners[a] |= HM_LAYER(b), s->rules.partners[b] |= HM_LAYER(a);
    return status;
}

static hm_status change(stage *s, hm_body body) {
    switch (take_below(&s->in, 9)) {
    case 0:
        return hm_body_destroy(s->world, body);
    case 1:
        return hm_body_set_shape(s->world, body, take_shape(s));
    case 2:
        return hm_body_set_scale(s->world, body, take_vec2(&s->in, -2, 2));
    case 3: {
        hm_pose pose = take_pose(&s->in);
        return hm_body_teleport(s->world, body, &pose);
    }
    case 4: {
        hm_transform transform = take_transform(&s->in);
        return hm_body_teleport_transform(s->world, body, &transform);
    }
    case 5:
        return hm_body_set_layer(s->world, body, take_int(&s->in, 0, 2));
    case 6:
        return hm_body_set_group(s->world, body, (uint64_t)take_below(&s->in, 2));
    case 7:
        return hm_body_set_enabled(s->world, body, take_bool(&s->in));
    default:
        return add_rule(s);
    }
}

void change_body(stage *s) {
    uint64_t before = fingerprint(s->world);
    require_clean(s, change(s, *take_body_slot(s)), before);
}

void move_body(stage *s) {
    hm_body body = *take_body_slot(s);
    hm_motion motion = take_motion(&s->in);
    float x = (float)motion.shift.x, y = (float)motion.shift.y, angle = (float)motion.turn;
    int form = take_below(&s->in, 3);
    hm_status status = form == 0   ? hm_body_move_by(s->world, body, motion.shift, motion.turn)
                       : form == 1 ? hm_body_move_to(s->world, body, motion.shift, motion.turn)
                                   : hm_world_move_bodies(s->world, &(hm_moves){&body, &x, &y, &angle, .count = 1});
    require(status != HM_OK || hm_body_is_valid(s->world, body), "only a body that exists moves");
}

static bool is_character(const stage *s, hm_body body) {
    return hm_character_state(s->world, body).shape.kind != HM_SHAPE_NONE;
}

static void check_contacts(const stage *s, hm_body body) {
    hm_character_contact all[3 * BODY_SLOTS];
    int count = hm_character_contacts(s->world, body, all, 3 * BODY_SLOTS);
    for (int i = 0; i < count && i < 3 * BODY_SLOTS; i++) {
        uint64_t id = all[i].surface.body.id;
        require(id != body.id && is_seen(s, all[i].surface.body), "a contact is with another body");
        require(i == 0 || all[i - 1].surface.body.id < id ||
                    (all[i - 1].surface.body.id == id && all[i - 1].side < all[i].side),
                "contacts come once, and in order");
    }
}

void drive_character(stage *s) {
    hm_body body = *take_body_slot(s);
    uint64_t before = fingerprint(s->world);
    int form = take_below(&s->in, 8);
    if (form == 0) {
        require_clean(s, hm_body_clear_character(s->world, body), before);
    } else if (form == 1) {
        require_clean(s, hm_character_drop(s->world, body), before);
    } else if (form == 2 || !is_character(s, body)) {
        hm_character_def def = {.mover = take_mover_def(&s->in)};
        def.corner_correction = take_real(&s->in, 0, 4);
        require_clean(s, hm_body_set_character(s->world, body, &def), before);
    }
    hm_vec2 velocity = take_vec2(&s->in, -20, 20);
    hm_character_move(s->world, body, velocity, take_real(&s->in, 0, 2));
    check_contacts(s, body);
}

static bool has_rule(const stage *s, hm_body a, hm_body b) {
    const hm_world *world = s->world;
    return is_seen(s, a) && is_seen(s, b) && root_of(s, a).id != root_of(s, b).id &&
           !(hm_body_group(world, a) && hm_body_group(world, a) == hm_body_group(world, b)) &&
           s->rules.partners[hm_body_layer(world, a)] & HM_LAYER(hm_body_layer(world, b));
}

static void check_events(const stage *s, const hm_body pair[2], const hm_collider starts[2]) {
    hm_events events = hm_world_events(s->world);
    bool has_met = false, has_news = false, is_touching = false;
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = events.items + i;
        if ((event->a.id != pair[0].id || event->b.id != pair[1].id) &&
            (event->a.id != pair[1].id || event->b.id != pair[0].id))
            continue;
        has_news = true, has_met |= event->phase != HM_PHASE_END;
        // An END at time 0 is of an earlier meeting, perhaps under another rule.
        if (event->phase != HM_PHASE_END || event->impact.time != 0)
            is_touching = event->phase != HM_PHASE_END;
    }
    if (!has_rule(s, pair[0], pair[1])) {
        require(!has_met, "only a pair with a rule meets");
        return;
    }
    hm_collider a = hm_body_collider(s->world, pair[0]), b = hm_body_collider(s->world, pair[1]);
    hm_motion a_motion = hm_body_motion(s->world, pair[0]), b_motion = hm_body_motion(s->world, pair[1]);
    // What a character brushes on its way is no event.
    require(has_news || is_character(s, pair[0]) || is_character(s, pair[1]) || !overlap_on_the_way(s, pair),
            "no overlap on the way is missed");
    if (!is_tame(&a) || !is_tame(&b) || !is_tame(starts) || !is_tame(starts + 1))
        return;
    require(is_touching == hm_overlap(&a, &b), "events tell which pairs overlap at the end");
    // The motion of a character or a chain is only a chord.
    if (is_character(s, pair[0]) || is_character(s, pair[1]) || may_be_chain(s, pair[0]) || may_be_chain(s, pair[1]))
        return;
    bool hit = is_touching || hm_sweep(starts, &a_motion, starts + 1, &b_motion, NULL);
    require(hit ? has_news : !has_met, "events agree with sweeps");
}

void step_world(stage *s) {
    hm_body bodies[BODY_SLOTS];
    hm_collider starts[BODY_SLOTS];
    int count = hm_world_bodies(s->world, bodies, BODY_SLOTS);
    count = count < BODY_SLOTS ? count : BODY_SLOTS;
    for (int i = 0; i < count; i++)
        starts[i] = hm_body_collider(s->world, bodies[i]);
    uint64_t before = fingerprint(s->world);
    hm_status status = hm_world_step(s->world);
    require_clean(s, status, before);
    for (int a = 0; a < count && status == HM_OK; a++)
        for (int b = a + 1; b < count; b++)
            check_events(s, (hm_body[]){bodies[a], bodies[b]}, (hm_collider[]){starts[a], starts[b]});
}

void roll_back(stage *s) {
    uint64_t before = fingerprint(s->world);
    if (take_bool(&s->in)) {
        hm_status status = hm_world_restore(s->world, s->snapshot);
        require_clean(s, status, before);
        s->rules = status == HM_OK ? s->saved_rules : s->rules;
        return;
    }
    if (s->snapshot ? hm_snapshot_update(s->snapshot, s->world) == HM_OK
                    : (s->snapshot = hm_snapshot_create(s->world, NULL)) != NULL) {
        s->saved_rules = s->rules;
        hm_world *copy = hm_world_create(NULL, NULL);
        require(hm_world_restore(copy, s->snapshot) == HM_OK && fingerprint(copy) == before, "a snapshot is a copy");
        hm_world_destroy(copy);
    }
}
