// The bodies that a character touches. They are worked out when asked for, body by body: by probing from where it is,
// from what the mover reported, and failing both by probing from along its route.
#include "character/touched_texel.h"
#include "character/turn.h"
#include "mover/surface.h"
#include "query/pair.h"
#include "world/placement.h"
#include "world/world.h"

enum { DOWN, UP, LEFT, RIGHT, DIRECTION_COUNT, SIDE_COUNT = 3 };

/// The world without the character and its parts, or with one body alone.
typedef struct probe_view {
    hm_world_surroundings around; ///< First, so that is_out_of_view finds the rest.
    int slot;
    bool is_alone;
} probe_view;

typedef struct contact_search {
    const hm_world_state *state;
    const hm_character *character;
    hm_mover_context m; ///< Among all the bodies.
    hm_moving_body motion;
    hm_vec2 directions[DIRECTION_COUNT];
    double reach;
    hm_character_contact *contacts;
    int capacity, count;
} contact_search;

typedef struct body_probe {
    const contact_search *search;
    const hm_candidate *body;
    hm_mover_context alone;
    hm_meeting sides[SIDE_COUNT];
    bool is_touched;
} body_probe;

static bool is_out_of_view(const hm_world_surroundings *around, int slot) {
    const probe_view *view = (const probe_view *)around;
    return view->is_alone ? slot != view->slot : hm_root_of_body(around->state, slot) == view->slot;
}

static void look_at(probe_view *view, const contact_search *search, int slot, bool is_alone) {
    *view = (probe_view){hm_surroundings_in(search->state, search->state->step, search->character->def.filter), slot,
                         is_alone};
    view->around.is_hidden = is_out_of_view;
}

static void keep_meeting(body_probe *p, hm_meeting met) {
    if (!p->sides[met.side].surface.body.id)
        p->sides[met.side] = met, p->is_touched = true;
}

static void keep_touch(body_probe *p, hm_side side, hm_vec2 point, hm_vec2 normal) {
    hm_surface surface = {p->body->body, point, hm_add(normal, hm_v2(0, 0))};
    keep_meeting(p, (hm_meeting){surface, hm_touched_texel(p->body->collider, point), side});
}

static hm_side side_facing(const hm_mover_settings *s, hm_vec2 normal) {
    double rise = hm_dot(normal, s->up);
    return rise >= s->flattest ? HM_SIDE_FLOOR : rise <= -s->flattest ? HM_SIDE_CEILING : HM_SIDE_WALL;
}

/// Tells the side as the mover does, from the surface that all the bodies make, unless it is inside one of them.
static void keep_hit(body_probe *p, hm_vec2 from, hm_cast_hit hit) {
    const hm_mover_context *m = &p->search->m;
    hm_vec2 normal = hit.normal;
    hm_side side = side_facing(m->settings, normal);
    if (!hm_overlaps_solid(m, from, NULL)) {
        hit.position = hm_shape_cast(m, from, hm_sub(hit.position, from)).position;
        hm_surface_estimate surface = hm_sample_surface(m, &hit, HM_FAR_REACH);
        if (hm_is_floor(m, &hit, &surface, &normal)) {
            side = HM_SIDE_FLOOR;
        } else {
            normal = surface.normal;
            side = side_facing(m->settings, normal) == HM_SIDE_CEILING ? HM_SIDE_CEILING : HM_SIDE_WALL;
        }
    }
    if (!hit.is_one_way || side == HM_SIDE_FLOOR)
        keep_touch(p, side, hit.point, normal);
}

/// from is outside the body. The cast is longer than reach, since a surface may be aslant.
static void probe_toward(body_probe *p, hm_vec2 from, int direction, double reach) {
    hm_cast_hit hit = hm_shape_cast(&p->alone, from, hm_mul(p->search->directions[direction], 1.5 * reach));
    if (hit.collider && hm_dot(hm_sub(from, hit.position), hit.normal) <= reach)
        keep_hit(p, from, hit);
}

/// Corner to corner, a body is part of whichever surface the character is against: the next tile of a floor is floor.
static void probe_corners(body_probe *p) {
    const contact_search *s = p->search;
    bool is_free = !hm_overlaps_solid(&s->m, s->m.position, NULL);
    for (int i = 0; i < 4 && !p->is_touched; i++) {
        hm_vec2 upright = s->directions[i / 2], level = s->directions[LEFT + i % 2];
        hm_cast_hit hit = hm_shape_cast(&p->alone, s->m.position, hm_mul(hm_add(upright, level), 1.5 * s->reach));
        if (!hit.collider)
            continue;
        bool is_upright = is_free && hm_shape_cast(&s->m, s->m.position, hm_mul(upright, s->reach)).collider;
        hm_vec2 normal = hm_neg(is_upright ? upright : level);
        keep_touch(p, side_facing(s->m.settings, normal), hit.point, normal);
    }
}

static void probe_here(body_probe *p) {
    const contact_search *s = p->search;
    hm_collider shape = hm_put_at(&s->m.settings->shape, s->m.position);
    hm_contact contact;
    if (hm_is_one_way(&s->m, p->body)) {
        probe_toward(p, s->m.position, DOWN, s->reach);
    } else if (hm_collide(&shape, p->body->collider, &contact)) {
        hm_meeting met = {
            {p->body->body, {0, 0}, contact.normal}, {-1, -1}, side_facing(s->m.settings, contact.normal)};
        hm_overlap_where(&shape, p->body->collider, &met.surface.point, &met.texel);
        keep_meeting(p, met);
    } else if (hm_distance(&shape, p->body->collider, 2 * s->reach) <= s->reach) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            probe_toward(p, s->m.position, direction, s->reach);
        probe_corners(p);
    }
}

/// The mover tells only of where it stops, so a dash crosses floor tiles and brushes walls unreported. The route is
/// swept a little to each side, and probed from just after where that hits.
static void probe_route(body_probe *p) {
    const contact_search *s = p->search;
    const hm_mover_settings *settings = s->m.settings;
    double length = hm_length(s->motion.path.translation) + 2 * s->motion.path.detour;
    hm_moving_body body, beside = s->motion;
    s->m.surroundings->motion(s->m.surroundings, p->body->body, &body);
    int count = length <= s->reach ? 0 : hm_is_one_way(&s->m, p->body) ? 1 : DIRECTION_COUNT;
    for (int direction = 0; direction < count && !p->is_touched; direction++) {
        hm_vec2 start = hm_position(&s->motion.start);
        hm_set_position(&beside.start, hm_along(start, s->directions[direction], s->reach));
        hm_impact impact;
        if (!hm_sweep_bodies(&beside, &body, &impact))
            continue;
        // What it starts against counts only if it goes along that, and does not just leave it.
        double time = hm_min(impact.time + (impact.started_inside ? 16 : 1) * s->reach / length, 1);
        hm_vec2 from = hm_add(start, hm_pivot_shift(&s->motion, time));
        from = hm_add(from, hm_displacement(&body, impact.point, (hm_interval){time, 1}));
        // A route cuts the corners of the steps that it climbs.
        double lift = direction == DOWN && hm_overlaps_solid(&p->alone, from, NULL) ? settings->step_height : 0;
        from = hm_along(from, settings->up, lift);
        if (!hm_overlaps_solid(&p->alone, from, NULL))
            probe_toward(p, from, direction, lift + s->reach);
    }
}

/// Insertion sort into the caller's memory, by id. A body's sides come in order.
static void list_contact(contact_search *s, hm_character_contact contact) {
    int at = hm_min_int(s->count++, s->capacity);
    for (; at > 0 && s->contacts[at - 1].surface.body.id > contact.surface.body.id; at--)
        if (at < s->capacity)
            s->contacts[at] = s->contacts[at - 1];
    if (at < s->capacity)
        s->contacts[at] = contact;
}

static void list_body(contact_search *s, const hm_candidate *body) {
    int slot = hm_slot_of(s->state, body->body);
    probe_view view;
    look_at(&view, s, slot, true);
    body_probe p = {.search = s, .body = body};
    hm_begin_mover(&p.alone, &s->m.mover, s->m.settings, &view.around.base);
    probe_here(&p);
    const hm_meetings *met = &s->character->meetings;
    for (int i = 0; i < met->count; i++)
        if (met->items[i].surface.body.id == body->body.id)
            keep_meeting(&p, met->items[i]);
    probe_route(&p);
    for (const hm_meeting *side = p.sides; side < p.sides + SIDE_COUNT; side++)
        if (side->surface.body.id)
            list_contact(s, (hm_character_contact){side->side, side->surface, s->state->heads.items[slot].user_data,
                                                   side->texel});
}

/// Whether a body is in one of the first count meetings.
static bool was_met(const hm_meetings *met, int count, hm_body body) {
    for (int i = 0; i < count; i++)
        if (met->items[i].surface.body.id == body.id)
            return true;
    return false;
}

static bool list_unless_met(const hm_candidate *body, void *context) {
    contact_search *s = context;
    if (!was_met(&s->character->meetings, s->character->meetings.count, body->body))
        list_body(s, body);
    return true;
}

int hm_character_contacts(const hm_world *world, hm_body body, hm_character_contact *contacts, int capacity) {
    int slot = 0;
    if (hm_find_body(world, body, &slot) != HM_OK)
        return 0;
    contact_search s = {.state = &world->state, .character = hm_character_in(&world->state, slot)};
    hm_mover_settings settings;
    if (!s.character || !hm_make_character_settings(&settings, s.state, s.character))
        return 0;
    s.contacts = contacts, s.capacity = contacts ? hm_max_int(capacity, 0) : 0;
    probe_view view;
    look_at(&view, &s, slot, false);
    hm_begin_mover(&s.m, &(hm_mover){.pose = s.state->placements.items[slot].pose}, &settings, &view.around.base);
    hm_body_in_step(s.state, slot, s.state->step, &s.motion);
    hm_vec2 up = hm_has_up(&s.m) ? settings.up : hm_v2(0, -1);
    s.directions[DOWN] = hm_neg(up), s.directions[UP] = up;
    s.directions[LEFT] = hm_neg(hm_perp(up)), s.directions[RIGHT] = hm_perp(up);
    s.reach = hm_max(1.0 / 16, 2 * settings.gap);

    const hm_surroundings *around = &view.around.base;
    hm_rect area =
        hm_swept_area(&s.m, s.m.position, hm_neg(s.motion.path.translation), s.motion.path.detour + 2 * s.reach);
    around->visit(around, area, list_unless_met, &s);
    const hm_meetings *met = &s.character->meetings;
    for (int i = 0; i < met->count; i++) {
        hm_candidate other;
        hm_body id = met->items[i].surface.body;
        if (!was_met(met, i, id) && around->find(around, id, &other) == HM_PRESENT)
            list_body(&s, &other);
    }
    return s.count;
}
