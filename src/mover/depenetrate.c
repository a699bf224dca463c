// Depenetration: the shortest way out of all the bodies that the character overlaps, of those that keep it on its side.
#include "base/angle.h"
#include "mover/entry.h"
#include "mover/surface.h"

enum {
    MAX_LINKS = 8,  ///< Minimum translations out of one body at a time, laid end to end.
    MAX_SLIDES = 4, ///< Surfaces to slide along in one move.
    MAX_LIFTS = 16, ///< Heights tried straight up.
    HEADINGS = 16,
    MAX_SAMPLES = 128
};

/// In px. Up to this, hm_collide() promises a way that is nearly the shortest.
static const double SURE_DEPTH = 64;

typedef struct search {
    hm_mover_context solid; ///< Blind to one-way bodies. Its position is the one to leave.
    bool is_pinched;        ///< Another body holds it against its support.
    hm_vec2 best;
    double length; ///< Of the way to best.
} search;

typedef struct way {
    const hm_mover_context *m;
    hm_vec2 translation;
    bool is_found;
} way;

static bool find_entry(const hm_candidate *candidate, void *context) {
    way *w = context;
    const hm_mover_context *m = w->m;
    hm_collider shape = hm_put_at(&m->settings->shape, m->position), storage;
    w->is_found =
        !hm_is_one_way(m, candidate) && hm_enters(&shape, w->translation, hm_candidate_now(m, candidate, &storage),
                                                  hm_swept_area(m, m->position, w->translation, 0));
    return !w->is_found;
}

static bool enters_solid(const hm_mover_context *m, hm_vec2 translation) {
    way w = {m, translation, false};
    m->surroundings->visit(m->surroundings, hm_swept_area(m, m->position, translation, 0), find_entry, &w);
    return w.is_found;
}

/// A spawn may lie across a thin floor, or under many tiles. But once its center is in the open, that stays so.
static bool center_enters_solid(const hm_mover_context *m, hm_vec2 translation) {
    hm_rect bounds = m->settings->bounds;
    hm_vec2 center = hm_add(m->position, hm_v2(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2));
    int count = (int)hm_clamp(2 * hm_length(translation) / m->settings->roughness, 1, MAX_SAMPLES);
    for (int i = 0; i < count; i++) {
        double done = (double)i / count,
               clear = hm_ray_cast(m, hm_along(center, translation, done), hm_mul(translation, 1 - done));
        if (clear > 0)
            return clear < 1;
    }
    return false;
}

static bool is_allowed(const search *s, hm_vec2 position) {
    const hm_mover_context *m = &s->solid;
    hm_vec2 translation = hm_sub(position, m->position);
    if (m->may_be_spawn)
        return !center_enters_solid(m, translation);
    // Wholly inside solid no point is left to enter any, so its support has to say which side it is on.
    double away = hm_dot(translation, m->was_on_floor ? m->settings->up : m->support.normal);
    double length = hm_length(translation);
    if (away < -m->settings->roughness ||
        (s->is_pinched && (away > length / 2 || length > m->settings->step_height + HM_LEAST_MOVE)))
        return false;
    return !enters_solid(m, translation);
}

/// position is free.
static bool keep_if_nearest(search *s, hm_vec2 position) {
    double length = hm_distance_between(s->solid.position, position);
    if (!(length < s->length) || !is_allowed(s, position))
        return false;
    s->best = position, s->length = length;
    return true;
}

static hm_vec2 slide_toward(const hm_mover_context *m, hm_vec2 from, hm_vec2 goal) {
    hm_vec2 move = hm_sub(goal, from);
    for (int i = 0; i < MAX_SLIDES; i++) {
        hm_cast_hit hit = hm_shape_cast(m, from, move);
        from = hit.position;
        move = hm_flatten(hm_sub(goal, from), hit.normal);
    }
    return from;
}

/// Brings a free position as near as sliding can, or if that way is not allowed, as near as a straight line can.
static void offer(search *s, hm_vec2 outside) {
    const hm_mover_context *m = &s->solid;
    hm_vec2 slid = slide_toward(m, outside, m->position);
    if (!hm_overlaps_solid(m, slid, NULL) && keep_if_nearest(s, slid))
        return;
    hm_vec2 straight = hm_shape_cast(m, outside, hm_sub(m->position, outside)).position;
    if (!hm_equals(straight, slid) && !hm_overlaps_solid(m, straight, NULL))
        keep_if_nearest(s, straight);
}

/// Leaves one body after another. Returns whether that settles it: no other way can be much shorter, or short enough.
static bool follow_contacts(search *s, hm_candidate body, double limit) {
    const hm_mover_context *m = &s->solid;
    hm_vec2 position = m->position;
    for (int link = 0; link < MAX_LINKS; link++) {
        hm_collider shape = hm_put_at(&m->settings->shape, position), storage;
        hm_contact contact;
        if (!hm_collide(&shape, hm_candidate_now(m, &body, &storage), &contact))
            break;
        if (link == 0 && limit < SURE_DEPTH && contact.depth > 1.25 * limit + 0.5)
            return true;
        position = hm_along(position, contact.normal, contact.depth);
        if (hm_overlaps_solid(m, position, &body))
            continue;
        // A spawn in one body takes that body's own shortest way, whatever it passes of it.
        if (link == 0 && m->may_be_spawn &&
            contact.depth <= hm_min(m->settings->bounds.width, m->settings->bounds.height))
            s->best = position, s->length = contact.depth;
        else if (keep_if_nearest(s, position) && link > 0)
            offer(s, position);
        return link == 0 && s->length <= limit;
    }
    return false;
}

/// Tries ever wider rings of positions. Up comes first, and so wins a tie.
static void search_rings(search *s, double limit, void (*try_at)(search *s, hm_vec2 position)) {
    hm_vec2 turn = hm_rotation(2 * HM_PI / HEADINGS),
            first = hm_has_up(&s->solid) ? s->solid.settings->up : hm_v2(0, -1);
    double radius = 0;
    while (radius < hm_min(s->length, limit)) {
        radius = hm_min(radius * 1.125 + 0.25, limit);
        hm_vec2 offset = hm_mul(first, radius);
        for (int i = 0; i < HEADINGS; i++, offset = hm_rotate(offset, turn))
            try_at(s, hm_add(s->solid.position, offset));
    }
}

static void try_sliding_in(search *s, hm_vec2 position) {
    if (!hm_overlaps_solid(&s->solid, position, NULL))
        offer(s, position);
}

static search search_from(const hm_mover_context *m) {
    search s = {*m, false, m->position, INFINITY};
    s.solid.ignores_one_way = true;
    return s;
}

/// The shortest way out of a slope leads downhill, so a character that only changes frames would creep down it.
static void prefer_lifting(search *s) {
    const hm_mover_context *m = &s->solid;
    const hm_mover_settings *settings = m->settings;
    double limit =
        hm_min(hm_max(settings->step_height, s->length / settings->flattest + settings->riser), settings->max_push);
    double spacing = hm_max(settings->roughness, limit / MAX_LIFTS);
    for (int i = 1; i * spacing <= limit; i++) {
        hm_vec2 above = hm_along(m->position, settings->up, i * spacing), normal;
        if (hm_overlaps_solid(m, above, NULL))
            continue;
        hm_cast_hit below = hm_shape_cast(m, above, hm_sub(m->position, above));
        if (!below.collider || !is_allowed(s, below.position))
            return;
        // Surfaces are sampled only where the bodies have ended.
        bool is_floor = hm_dot(below.normal, settings->up) >= settings->flattest;
        if (m->time == 1) {
            hm_surface_estimate surface = hm_sample_surface(m, &below, HM_FAR_REACH);
            is_floor = hm_is_floor(m, &below, &surface, &normal);
        }
        if (is_floor)
            s->best = below.position;
        return;
    }
}

/// Forgets the support of a held character if it has gone. Returns whether that is there, and is not itself overlapped.
static bool check_support(hm_mover_context *m) {
    hm_candidate support;
    hm_collider shape = hm_put_at(&m->settings->shape, m->position), storage;
    if (m->surroundings->find(m->surroundings, m->support.body, &support) == HM_PRESENT) {
        const hm_collider *body = hm_candidate_now(m, &support, &storage);
        double near = m->settings->roughness + 2 * m->settings->gap;
        if (hm_distance(&shape, body, near) < near)
            return hm_is_one_way(m, &support) || !hm_overlap(&shape, body);
    }
    m->support = (hm_surface){0};
    return false;
}

/// It stays with its floor, unless that would drag it through a body at rest.
static void hold(hm_mover_context *m, const hm_candidate *overlapped) {
    hm_candidate support;
    if (m->surroundings->find(m->surroundings, m->support.body, &support) != HM_PRESENT ||
        (support.has_moved && !overlapped->has_moved))
        m->support = (hm_surface){.body = overlapped->body};
    else if (m->was_on_floor)
        m->support.normal = m->settings->up;
    m->is_held = true, m->was_on_floor = m->may_be_spawn = false;
}

bool hm_release_if_free(hm_mover_context *m, hm_candidate *overlapped) {
    if (hm_overlaps_solid(m, m->position, overlapped))
        return false;
    if (m->is_held)
        m->is_held = false, m->support = (hm_surface){0};
    return true;
}

bool hm_depenetrate(hm_mover_context *m) {
    hm_candidate overlapped;
    if (hm_release_if_free(m, &overlapped))
        return true;
    bool is_pinched = m->is_held && check_support(m);
    search s = search_from(m);
    s.is_pinched = is_pinched;
    double limit = is_pinched ? hm_min(m->settings->max_push, m->settings->step_height) : m->settings->max_push;
    if (!follow_contacts(&s, overlapped, limit))
        search_rings(&s, limit, try_sliding_in);
    if (!(s.length <= limit + HM_LEAST_MOVE)) {
        hold(m, &overlapped);
        return false;
    }
    if (m->was_on_floor)
        prefer_lifting(&s);
    if (m->time == 1)
        hm_note_contact(m, s.best, hm_normalize(hm_sub(s.best, m->position)));
    if (m->is_held)
        m->is_held = false, m->support = (hm_surface){0};
    m->was_buried = m->may_be_spawn && m->time == 1, m->is_displaced = true;
    hm_go_to(m, s.best);
    return true;
}

/// The way may bend round a stair step.
static void try_sliding_to_floats(search *s, hm_vec2 position) {
    const hm_mover_context *m = &s->solid;
    position = hm_as_floats(position);
    double length = hm_distance_between(m->position, position);
    if (length < s->length && !hm_overlaps_solid(m, position, NULL) &&
        hm_distance_between(slide_toward(m, m->position, position), position) < m->settings->roughness)
        s->best = position, s->length = length;
}

static void try_as_floats(search *s, hm_vec2 position) {
    if (!hm_overlaps_solid(&s->solid, hm_as_floats(position), NULL))
        keep_if_nearest(s, hm_as_floats(position));
}

bool hm_depenetrate_to_floats(hm_mover_context *m) {
    search s = search_from(m);
    search_rings(&s, m->settings->max_push, try_sliding_to_floats);
    // A spawn's shortest way out may lead into a pocket, and a longer one may still be open.
    if (s.length == INFINITY && m->was_buried) {
        s.solid.position = m->mover.pose.position;
        search_rings(&s, m->settings->max_push, try_as_floats);
    }
    m->position = s.best;
    return s.length < INFINITY;
}
