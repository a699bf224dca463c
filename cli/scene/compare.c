#include "cli/scene/compare.h"
#include "cli/geometry.h"
#include "cli/report.h"

#include <stdlib.h>

enum { MAX_SAMPLES = 4096, MAX_MOMENTS = 65536, CLOSER_LOOKS = 24 };

/// The most that a shot moves against a body between two of the moments that decide the truth, in px.
static const double MOMENT_SPACING = 0.25;

const technique_info TECHNIQUES[TECHNIQUE_COUNT] = {
    [BY_BOX] = {"box", "Box", "the bounding box, once a frame"},
    [BY_CIRCLE] = {"circle", "Circle", "the bounding circle, once a frame"},
    [BY_PIXEL] = {"pixel", "Pixel once a frame", "the mask, where each frame finds the shot"},
    [BY_TRACE] = {"traced", "Traced path", "the shot's path, with the mask held still"},
    [BY_SWEEP] = {"sweep", "Exact sweep", "both move and turn through each frame"},
};

/// One shot against one body in one step.
typedef struct duel {
    const stage *set;
    const shot *bullet;
    const scene_body *body;
    const stand_ins *target;
    int step;
    double shown_time;
    hm_world *scratch; ///< Empty between duels.
    excursion most;
} duel;

static stand_ins stand_ins_for(hm_shape shape) {
    hm_shape box = hm_shape_bounding_box(shape), circle = hm_shape_bounding_circle(shape);
    double reach =
        fmax(length_of(box.pivot) + length_of(box.size) / 2 + box.radius, length_of(circle.pivot) + circle.radius);
    return (stand_ins){{box, circle, shape, shape, shape}, reach};
}

/// The shot's position as seen from that of the body's root.
static hm_vec2 offset_at(const duel *pair, double time) {
    const scene_body *root = root_of(pair->body);
    return difference(shot_position(pair->bullet, time), along(root->pose.position, root->motion.shift, time));
}

static double clearance(const duel *pair) {
    return pair->most.reach + pair->set->script.emitters[pair->bullet->emitter].radius + 1;
}

static verdict hit_at(const duel *pair, double time, hm_vec2 point) {
    hm_collider then = place_at_time(hm_shape_point(), pair->body, time);
    hm_collider shown = place_at_time(hm_shape_point(), pair->body, pair->shown_time);
    return (verdict){true, hm_collider_to_world(&shown, hm_collider_to_texel(&then, point))};
}

static verdict test_moment(const duel *pair, technique by, double time) {
    hm_collider bullet = shot_collider(pair->set, pair->bullet, time);
    hm_collider body = place_at_time(pair->target->shapes[by], pair->body, time);
    return hm_overlap(&bullet, &body) ? hit_at(pair, time, shot_position(pair->bullet, time)) : (verdict){0};
}

/// The scene has played, so only memory can be lacking.
static void require(hm_status status) {
    if (status != HM_OK) {
        complain("comparing: %s", hm_status_string(status));
        exit(EXIT_FAILURE);
    }
}

/// Adds a body under its ancestors, which get no shapes, each ready to make the duel's step.
static hm_body add_chain(const duel *pair, const scene_body *body, hm_body *root) {
    hm_body parent = body->parent ? add_chain(pair, body->parent, root) : (hm_body){0};
    hm_body_def def = hm_default_body_def();
    if (body == pair->body)
        def.shape = pair->target->shapes[BY_SWEEP];
    hm_error error;
    hm_body handle = hm_body_create(pair->scratch, &def, &error);
    require(handle.id ? pose_in_world(pair->scratch, handle, parent, body, pair->step - 1) : error.status);
    require(move_in_world(pair->scratch, handle, body, pair->step));
    if (!body->parent)
        *root = handle;
    return handle;
}

/// Only a world sweeps parts and growth.
static verdict sweep_in_world(const duel *pair, double *time) {
    hm_body root = {0};
    add_chain(pair, pair->body, &root);
    require(hm_world_step(pair->scratch));
    hm_vec2 from = shot_position(pair->bullet, pair->step - 1), to = shot_position(pair->bullet, pair->step);
    const float path[] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    hm_bullets bullet = {&path[0], &path[1],   &path[2],
                         &path[3], .count = 1, .radius = pair->set->script.emitters[pair->bullet->emitter].radius};
    hm_hit hit;
    int count = hm_world_cast_bullets(pair->scratch, &bullet, NULL, &hit, 1);
    require(hm_body_destroy(pair->scratch, root));
    if (count == 0)
        return (verdict){0};
    *time = pair->step - 1 + hit.impact.time;
    return hit_at(pair, *time, hit.impact.point);
}

/// On a hit, gives its time.
static verdict test_path(const duel *pair, technique by, double *time) {
    if (by == BY_SWEEP && !is_rigid(pair->body))
        return sweep_in_world(pair, time);
    double start = pair->step - 1;
    hm_collider bullet = shot_collider(pair->set, pair->bullet, start);
    hm_collider body = place_at_time(pair->target->shapes[by], pair->body, by == BY_SWEEP ? start : pair->step);
    hm_motion flight = {difference(shot_position(pair->bullet, pair->step), shot_position(pair->bullet, start)), 0};
    hm_impact impact;
    if (!hm_sweep(&bullet, &flight, &body, by == BY_SWEEP ? &pair->body->motion : NULL, &impact))
        return (verdict){0};
    *time = start + impact.time;
    return hit_at(pair, by == BY_SWEEP ? *time : pair->step, impact.point);
}

static verdict sample_step(const duel *pair) {
    double start = pair->step - 1;
    double drift = length_of(difference(offset_at(pair, pair->step), offset_at(pair, start)));
    double travel = drift + pair->most.speed;
    int moments = (int)clamped(ceil(travel / MOMENT_SPACING), 1, MAX_MOMENTS);
    verdict found = {0};
    for (int i = 0; !found.hits && i <= moments; i++) {
        double time = start + (double)i / moments;
        if (length_of(offset_at(pair, time)) <= clearance(pair))
            found = test_moment(pair, BY_PIXEL, time);
    }
    return found;
}

/// A shot that clips a corner can be inside for less time than lies between two samples. So the moments just after
/// a sweep's hit are tried too, and confirm it only if the static test agrees.
static verdict look_closer(const duel *pair, double time) {
    verdict found = {0};
    for (int i = 2 * CLOSER_LOOKS; !found.hits && i > 0; i--)
        found = test_moment(pair, BY_PIXEL, fmin(time + ldexp(i % 2 ? 1.5 : 1, -i / 2), pair->step));
    return found;
}

static void fight(const duel *pair, ruling *result) {
    hm_vec2 from = offset_at(pair, pair->step - 1), to = offset_at(pair, pair->step);
    if (distance_to_segment(vec2(0, 0), from, to) > clearance(pair) + length_of(root_of(pair->body)->motion.shift))
        return;
    double time = 0;
    for (technique by = BY_BOX; by <= BY_TRACE; by++)
        if (!result->by[by].hits)
            result->by[by] = by == BY_TRACE ? test_path(pair, by, &time) : test_moment(pair, by, pair->step);
    if (!result->by[BY_SWEEP].hits) {
        result->by[BY_SWEEP] = test_path(pair, BY_SWEEP, &time);
        if (result->by[BY_SWEEP].hits && !result->truth.hits)
            result->truth = look_closer(pair, time);
    }
    if (!result->truth.hits)
        result->truth = sample_step(pair);
}

static ruling rule_on(const stage *set, const comparison *compared, hm_world *scratch, const shot *bullet) {
    const scene *script = &set->script;
    uint64_t layers = script->partners[script->emitters[bullet->emitter].layer];
    ruling result = {0};
    for (int step = bullet->first_step; step <= bullet->last_step; step++)
        for (const scene_body *body = script->bodies; body < script->bodies + script->body_count; body++)
            if (layers & HM_LAYER(body->layer)) {
                const stand_ins *target = &compared->targets[body->sprite];
                excursion most = excursion_of(body, target->reach, step - 1, step);
                fight(&(duel){set, bullet, body, target, step, compared->shown_time, scratch, most}, &result);
            }
    return result;
}

static void add_to_score(score *total, bool claims, bool is_true) {
    total->hits += claims;
    total->missed += is_true && !claims;
    total->false_hits += claims && !is_true;
}

comparison compare_shots(const stage *set) {
    comparison result = {.samples = allocate_zeroed(MAX_SAMPLES, sizeof *result.samples)};
    result.targets = allocate_zeroed((size_t)set->script.sprite_count, sizeof *result.targets);
    for (int i = 0; i < set->script.sprite_count; i++)
        result.targets[i] = stand_ins_for(set->sprites[i].shape);
    for (int i = 0; i < set->script.body_count; i++)
        if (body_grows(&set->script.bodies[i]))
            result.shown_time = set->script.steps / 2.0;
    hm_world *scratch = hm_world_create(NULL, NULL);
    require(scratch ? HM_OK : HM_OUT_OF_MEMORY);
    for (int i = 0; i < set->shot_count; i++) {
        progress_show("comparing", (double)i / set->shot_count);
        ruling shot_ruling = rule_on(set, &result, scratch, &set->shots[i]);
        result.true_hits += shot_ruling.truth.hits;
        for (int by = 0; by < TECHNIQUE_COUNT; by++)
            add_to_score(&result.scores[by], shot_ruling.by[by].hits, shot_ruling.truth.hits);
        add_to_score(&result.played, !isinf(set->shots[i].hit_time), shot_ruling.truth.hits);
        if (i % ((set->shot_count + MAX_SAMPLES - 1) / MAX_SAMPLES) == 0)
            result.samples[result.sample_count++] = shot_ruling;
    }
    hm_world_destroy(scratch);
    return result;
}

void comparison_release(comparison *used) {
    free(used->samples);
    free(used->targets);
}
