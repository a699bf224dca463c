// Routes are simplified as by Visvalingam and Whyatt, but by the distance between positions at the same time.
#include "sweep/route.h"

#include "base/assert.h"

/// In px. A waypoint that is nearer than this to the line between its neighbors is dropped.
static const double TOLERANCE = 1.0 / 32;

static hm_vec2 between_waypoints(const hm_waypoint *from, const hm_waypoint *to, double time) {
    return hm_along(from->offset, hm_sub(to->offset, from->offset), (time - from->time) / (to->time - from->time));
}

/// Drops the waypoint that matters least, if its squared error is at most limit. Returns whether it did.
static bool drop_waypoint(hm_route *route, double limit) {
    hm_waypoint *least = NULL, *last = route->points + route->count - 1;
    for (hm_waypoint *p = route->points + 1; p < last; p++) {
        hm_vec2 error = hm_sub(p->offset, between_waypoints(p - 1, p + 1, p->time));
        if (hm_dot(error, error) <= limit)
            least = p, limit = hm_dot(error, error);
    }
    if (!least)
        return false;
    for (; least < last; least++)
        least[0] = least[1];
    route->count--;
    return true;
}

void hm_extend_route(hm_route *route, double time, hm_vec2 offset) {
    HM_ASSERT(hm_is_finite(offset));
    if (time > hm_route_end(route).time && (route->count < HM_MAX_WAYPOINTS || drop_waypoint(route, INFINITY)))
        route->points[route->count++] = (hm_waypoint){time, offset};
}

void hm_finish_route(hm_route *route) {
    if (route->count == 1)
        hm_extend_route(route, 1, hm_v2(0, 0));
    hm_waypoint end = hm_route_end(route);
    int count = 1;
    for (int i = 1; i < route->count - 1; i++) {
        double time = route->points[i].time / end.time;
        if (time > route->points[count - 1].time && time < 1)
            route->points[count++] = (hm_waypoint){time, route->points[i].offset};
    }
    route->points[count] = (hm_waypoint){1, end.offset}, route->count = count + 1;
    while (drop_waypoint(route, TOLERANCE * TOLERANCE))
        continue;
}

hm_vec2 hm_route_at(const hm_route *route, double time) {
    for (const hm_waypoint *to = route->points + 1; to < route->points + route->count; to++)
        if (time < to->time)
            return between_waypoints(to - 1, to, time);
    return hm_route_end(route).offset;
}

void hm_add_route(hm_route *route, const hm_route *other) {
    if (route->count == 2 && other->count == 2) {
        route->points[1].offset = hm_add(route->points[1].offset, other->points[1].offset);
        return;
    }
    const hm_route first = *route;
    hm_start_route(route);
    for (int i = 1, k = 1; i < first.count && k < other->count;) {
        double time = hm_min(first.points[i].time, other->points[k].time);
        hm_extend_route(route, time, hm_add(hm_route_at(&first, time), hm_route_at(other, time)));
        i += first.points[i].time == time, k += other->points[k].time == time;
    }
    hm_finish_route(route);
}

double hm_route_detour(const hm_route *route) {
    hm_vec2 chord = hm_route_end(route).offset;
    double detour = 0;
    for (const hm_waypoint *p = route->points + 1; p < route->points + route->count - 1; p++)
        detour = hm_max(detour, hm_length(hm_along(p->offset, chord, -p->time)));
    return detour;
}
