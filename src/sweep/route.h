// A translation that is piecewise linear in time: a polyline with a time at each corner.
#pragma once
#include "base/vec2.h"

enum { HM_MAX_WAYPOINTS = 16 };

typedef struct hm_waypoint {
    double time;
    hm_vec2 offset; ///< From the start.
} hm_waypoint;

/// It starts with no offset at time 0, and its times rise. Once it is finished, the last is 1.
typedef struct hm_route {
    int count;
    hm_waypoint points[HM_MAX_WAYPOINTS];
} hm_route;

HM_INLINE void hm_start_route(hm_route *route) { route->count = 1, route->points[0] = (hm_waypoint){0, {0, 0}}; }

HM_INLINE hm_waypoint hm_route_end(const hm_route *route) { return route->points[route->count - 1]; }

/// Adds a waypoint, unless it is no later than the last. A full route first loses the one that matters least.
void hm_extend_route(hm_route *route, double time, hm_vec2 offset);

/// Scales the times to end at 1, and drops the waypoints that hardly matter.
void hm_finish_route(hm_route *route);

// The rest are for finished routes.

hm_vec2 hm_route_at(const hm_route *route, double time);

/// Makes route the sum of the two at every time.
void hm_add_route(hm_route *route, const hm_route *other);

/// The furthest that it ever is from a steady translation to its end, in px.
double hm_route_detour(const hm_route *route);
