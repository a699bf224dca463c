// The nearest bodies, the normal of their surface, and what can be read back from a body.
#include "stress/calls/stage.h"

#include <math.h>

enum { MAX_NEAREST = 5 };

static bool is_before(const hm_nearby *a, const hm_nearby *b) {
    return a->distance != b->distance ? a->distance < b->distance : a->body.id < b->body.id;
}

void find_nearest(stage *s) {
    hm_collider probe = take_collider(s, NULL);
    double limit = take_bool(&s->in) ? INFINITY : take_real(&s->in, 0, 60);
    int capacity = take_below(&s->in, MAX_NEAREST + 1);
    hm_filter filter = hm_default_filter();
    filter.ignore = *take_body_slot(s);
    hm_nearby found[MAX_NEAREST];
    int count = hm_world_nearest(s->world, &probe, limit, &filter, found, capacity);
    require(count >= 0 && count <= capacity, "the nearest fit their array");
    for (int i = 0; i < count; i++) {
        require(found[i].distance >= 0 && found[i].distance < limit, "the nearest are within the limit");
        require(i == 0 || is_before(found + i - 1, found + i), "the nearest are in order");
        require(found[i].body.id != filter.ignore.id && is_seen(s, found[i].body), "the nearest pass the filter");
        require(isfinite(found[i].point.x) && isfinite(found[i].point.y), "a nearest point is finite");
    }
    for (const hm_body *body = s->bodies; body < s->bodies + BODY_SLOTS && capacity && is_tame(&probe); body++) {
        hm_collider other = hm_body_collider(s->world, *body);
        if (!is_tame(&other) || !is_seen(s, *body) || body->id == filter.ignore.id)
            continue;
        hm_nearby wanted = {.body = *body, .distance = hm_distance(&probe, &other, limit)};
        bool is_listed = false;
        for (int i = 0; i < count; i++)
            is_listed |= found[i].body.id == body->id && found[i].distance == wanted.distance;
        require(is_listed == (wanted.distance < limit && (count < capacity || !is_before(found + count - 1, &wanted))),
                "no nearer body is left out");
    }
}

void find_surface_normal(stage *s) {
    hm_vec2 point = take_vec2(&s->in, -40, 40);
    hm_vec2 normal = hm_world_surface_normal(s->world, point, take_real(&s->in, 0, 30), NULL);
    double length = hypot(normal.x, normal.y);
    require(length == 0 || fabs(length - 1) < 1e-9, "a surface's normal is a unit or zero");
}

void read_body(stage *s) {
    hm_body body = *take_body_slot(s);
    hm_events events = hm_world_events(s->world);
    const hm_event *first = NULL;
    for (int i = events.count - 1; i >= 0 && hm_body_is_valid(s->world, body); i--)
        if (events.items[i].phase != HM_PHASE_END &&
            (events.items[i].a.id == body.id || events.items[i].b.id == body.id))
            first = events.items + i;
    require(hm_body_first_event(s->world, body) == first, "a body's first event is the first that names it");

    hm_shape shape = hm_body_shape(s->world, body);
    hm_collider collider = hm_body_collider(s->world, body);
    hm_transform transform = hm_collider_transform(&collider);
    hm_collider again = hm_place_transform(hm_collider_shape(&collider), &transform);
    if (is_tame(&collider))
        require(hm_collider_shape(&again).mask == shape.mask && hm_distance(&collider, &again, 1) < 1.0 / 64,
                "a collider can be made again from its shape and matrix");
    if (shape.mask) {
        hm_mask **slot = take_mask_slot(s), *kept = hm_mask_retain(shape.mask);
        hm_mask_destroy(*slot);
        *slot = kept;
    }
}
