// The calls that join bodies into trees and make them grow, and the plain reading of a tree.
#include "stress/calls/stage.h"

#include <math.h>

hm_body root_of(const stage *s, hm_body body) {
    for (int links = 0; hm_body_parent(s->world, body).id; links++) {
        require(links < HM_MAX_LINKS, "no chain is too long");
        body = hm_body_parent(s->world, body);
        require(hm_body_is_valid(s->world, body), "a part goes with its parent");
    }
    return body;
}

bool is_seen(const stage *s, hm_body body) {
    hm_body parent = hm_body_parent(s->world, body);
    return hm_body_is_enabled(s->world, body) && (!parent.id || is_seen(s, parent));
}

/// Ids may share a bit, which only spares a body one check.
static uint64_t bit_of(hm_body body) { return (uint64_t)1 << body.id % 61; }

bool has_tame_angles(const stage *s, hm_body body) {
    for (; body.id; body = hm_body_parent(s->world, body))
        if (fabs(hm_body_local_pose(s->world, body).angle) > MAX_TAME_ANGLE)
            return false;
    return true;
}

bool may_be_chain(const stage *s, hm_body body) {
    return hm_body_parent(s->world, body).id || s->growers & bit_of(body);
}

static bool is_near(hm_vec2 a, hm_vec2 b) { return hypot(a.x - b.x, a.y - b.y) < 0.01; }

static void require_same_place(const hm_collider *a, const hm_collider *b, const char *promise) {
    for (int i = 0; i < 3 && is_tame(a) && is_tame(b); i++) {
        hm_vec2 texel = {i == 1, i == 2};
        require(is_near(hm_collider_to_world(a, texel), hm_collider_to_world(b, texel)), promise);
    }
}

void join_bodies(stage *s) {
    hm_body child = *take_body_slot(s), parent = *take_body_slot(s);
    int form = take_below(&s->in, 5);
    hm_pose local = take_pose(&s->in);
    uint64_t before = fingerprint(s->world);
    hm_collider start = hm_body_collider(s->world, child), above = hm_body_collider(s->world, parent);
    hm_status status =
        form == 0 ? hm_body_detach(s->world, child) : hm_body_attach(s->world, child, parent, form < 3 ? NULL : &local);
    require_clean(s, status, before);
    if (status != HM_OK)
        return;
    require(hm_body_parent(s->world, child).id == (form ? parent.id : 0), "a body has the parent that it was given");
    require(!form || root_of(s, child).id == root_of(s, parent).id, "a part is in its parent's tree");
    hm_collider end = hm_body_collider(s->world, child);
    if (form == 0 || (form < 3 && is_tame(&above)))
        require_same_place(&start, &end, "a body that is given no pose stays where it is");
    if (form >= 3)
        require(test_hash_vec2(0, hm_body_local_pose(s->world, child).position) == test_hash_vec2(0, local.position),
                "a part has the pose that it was given");
}

static void grow(stage *s, hm_body body) {
    uint64_t before = fingerprint(s->world);
    int form = take_below(&s->in, 6);
    hm_transform transform = take_transform(&s->in);
    hm_vec2 now = hm_body_local_pose(s->world, body).scale;
    hm_vec2 scale = {copysign(transform.x_axis.x, now.x), copysign(transform.y_axis.y, now.y)};
    scale = form == 2 ? transform.x_axis : form == 3 ? (hm_vec2){0, 0} : scale;
    require_clean(
        s, form < 2 ? hm_body_move_to_transform(s->world, body, &transform) : hm_body_scale_to(s->world, body, scale),
        before);
    s->growers |= bit_of(body);
}

void grow_body(stage *s) { grow(s, *take_body_slot(s)); }

/// Single calls seldom make a deep chain whose joints all move.
void swing_chain(stage *s) {
    int first = take_below(&s->in, BODY_SLOTS), count = take_below(&s->in, HM_MAX_LINKS + 3);
    hm_body_def def = hm_default_body_def();
    def.shape = take_shape(s), def.pose = take_pose(&s->in);
    hm_motion motion = take_motion(&s->in);
    for (int i = 0; i < count; i++) {
        hm_body *body = s->bodies + (first + i) % BODY_SLOTS;
        if (!hm_body_is_valid(s->world, *body))
            *body = hm_body_create(s->world, &def, NULL);
        if (i)
            hm_body_attach(s->world, *body, s->bodies[(first + i - 1) % BODY_SLOTS], &def.pose);
        hm_body_move_by(s->world, *body, motion.shift, motion.turn);
        if (take_below(&s->in, 8) == 7)
            grow(s, *body);
    }
}

void look_back(stage *s) {
    hm_body body = *take_body_slot(s);
    double time = take_real(&s->in, -0.2, 1.2);
    hm_collider then = hm_body_collider_at(s->world, body, time), end = hm_body_collider(s->world, body);
    if (isnan(time) || !hm_body_is_valid(s->world, body))
        require(!hm_overlap(&then, &then), "no time or no body gives nothing");
    if (time >= 1)
        require_same_place(&then, &end, "a body ends the step where it is");
    bool is_slow = is_tame(&end) && has_tame_angles(s, body);
    for (hm_body above = body; above.id; above = hm_body_parent(s->world, above)) {
        // A link may be past the limits on accuracy, though the end of its chain is within them.
        hm_pose local = hm_body_local_pose(s->world, above);
        is_slow = is_slow && is_tame_motion(hm_body_motion(s->world, above)) &&
                  is_tame_motion((hm_motion){local.position, 0});
    }
    if (is_slow)
        require_same_place((hm_collider[]){hm_body_collider_at(s->world, body, 1 - 0x1p-53)}, &end,
                           "a path has no jump");
}

bool overlap_on_the_way(const stage *s, const hm_body pair[2]) {
    enum { MOMENTS = 7 };
    for (int i = 0; i < MOMENTS; i++) {
        hm_collider a = hm_body_collider_at(s->world, pair[0], (double)i / MOMENTS);
        hm_collider b = hm_body_collider_at(s->world, pair[1], (double)i / MOMENTS);
        if (!is_tame(&a) || !is_tame(&b) || !hm_overlap(&a, &b))
            continue;
        test_body one = body_of(&a), two = body_of(&b);
        if (test_judge(&one, &two) == TEST_OVERLAP)
            return true;
    }
    return false;
}
