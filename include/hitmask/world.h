/// @file
/// The world: many bodies on layers, rules that say which layers collide, events, queries and bullets.
/// A broad phase of AABBs finds the pairs that are near, and each is swept. It pushes only characters.
///
/// A call that fails leaves the world as it was. Calls that take a const world allocate nothing, and are safe from
/// many threads while none changes the world or edits one of its masks. It is deterministic: every result, and its
/// order, depends only on the calls made, never on addresses, threads or the machine.
#ifndef HITMASK_WORLD_H
#define HITMASK_WORLD_H

#include <hitmask/query.h>

#define HM_LAYER_COUNT 64                ///< Layers are numbered from 0 to one less than this.
#define HM_LAYER(n) ((uint64_t)1 << (n)) ///< Layer n's bit in a filter.
#define HM_ALL_LAYERS (~(uint64_t)0)     ///< Every layer's bit.
#define HM_MAX_BODIES 16777215           ///< The most bodies in a world.
#define HM_MAX_WORKERS 64                ///< The most workers that share a step.

#ifdef __cplusplus
extern "C" {
#endif

/// Bodies, rules, and which pairs overlapped at the end of the last step.
typedef struct hm_world hm_world;

/// Names a body of one world.
typedef struct hm_body {
    /// 0 is no body. Ids stay below 2^53, and a destroyed body's is not given out again, unless the world is
    /// restored to an earlier state.
    uint64_t id;
} hm_body;

/// A share of a step's work, for a game's job system to call.
typedef void hm_job(int index, void *job_context);

/// A game's own job system. All zero means the library's threads.
typedef struct hm_job_system {
    /// Calls job(index, job_context) once for each index from 0 to count - 1, and returns when all have returned.
    /// Any order and any threads will do, the caller's too: no job waits for another. count is at most worker_count.
    void (*run)(hm_job *job, int count, void *job_context, void *context);
    void *context; ///< Passed to run.
} hm_job_system;

/// How to make a world. Start from hm_default_world_def().
typedef struct hm_world_def {
    /// How many threads share a large step, counting the caller's: up to HM_MAX_WORKERS, and 0 means 1. Where
    /// threads cannot be started, and in WebAssembly, the caller's does the work.
    int worker_count;
    int max_events;           ///< A step with more events fails with HM_OVER_LIMIT. 0 means 2^20.
    hm_allocator allocator;   ///< Gives the world's memory. Workers never call it.
    hm_job_system job_system; ///< If set, the world starts no threads of its own.
} hm_world_def;

/// One worker, 2^20 events, the C library's memory.
HM_API hm_world_def hm_default_world_def(void);

/// Makes a world with no bodies and no rules. def may be NULL. Returns NULL on failure.
HM_API hm_world *hm_world_create(const hm_world_def *def, hm_error *error);

/// Frees a world with its bodies and threads, or does nothing for NULL.
HM_API void hm_world_destroy(hm_world *world);

/// From the next step, bodies on these two layers collide, and their events carry tag. The layers may be the same.
/// Earlier rules win ties in time. A second rule for the same two layers, in either order, is refused.
HM_API hm_status hm_world_add_rule(hm_world *world, int layer_a, int layer_b, int tag);

/// @name Bodies
/// Calls that change a body give HM_STALE_BODY if it does not exist, and HM_INVALID_ARGUMENT for a NaN, an infinity
/// or a negative size.
/// @{

/// How to make a body. Start from hm_default_body_def().
typedef struct hm_body_def {
    hm_shape shape;     ///< The world keeps its mask alive, and sees every edit to it.
    hm_pose pose;       ///< Where it starts.
    int layer;          ///< From 0 to HM_LAYER_COUNT - 1.
    uint64_t user_data; ///< Comes back in events and hits.
    uint64_t group;     ///< Bodies that share a group ignore one another. 0 is no group.
    bool disabled;      ///< See hm_body_set_enabled().
} hm_body_def;

/// No shape, at the origin with scale 1, on layer 0, in no group, enabled.
HM_API hm_body_def hm_default_body_def(void);

/// Adds a body, which queries see at once. def may be NULL. Returns id 0 on failure.
/// It refuses scale (0, 0) as an unset pose. Any other pose of no area hits nothing.
HM_API hm_body hm_body_create(hm_world *world, const hm_body_def *def, hm_error *error);

/// Removes a body and its parts. Each pair that one was overlapping in gets an END at time 0 of the next step.
HM_API hm_status hm_body_destroy(hm_world *world, hm_body body);

/// Whether a body exists, enabled or not.
HM_API bool hm_body_is_valid(const hm_world *world, hm_body body);

/// Lists every body, enabled or not. Returns how many there are, and writes at most capacity.
HM_API int hm_world_bodies(const hm_world *world, hm_body *bodies, int capacity);

/// Changes the shape at once, as for a new frame of animation. A pending move stays, and so does the last step's
/// motion: bullets and riders see the new shape make it. Setting the shape that it has does nothing.
HM_API hm_status hm_body_set_shape(hm_world *world, hm_body body, hm_shape shape);

/// As hm_body_set_shape(), for the scale. It drops a matrix's skew. With a 0 in it the body hits nothing.
HM_API hm_status hm_body_set_scale(hm_world *world, hm_body body, hm_vec2 scale);

/// Places a body at once, without a sweep. That cancels its pending move, and ends its motion of the last step.
/// It refuses scale (0, 0) as an unset pose.
HM_API hm_status hm_body_teleport(hm_world *world, hm_body body, const hm_pose *pose);

/// As hm_body_teleport(), by a matrix. Later moves carry the matrix along, skew included. The body's pose becomes
/// the matrix's origin and the angle and length of its x axis, with any flip in scale y.
HM_API hm_status hm_body_teleport_transform(hm_world *world, hm_body body, const hm_transform *transform);

/// Puts a body on another layer at once. Its overlapping pairs END at time 0 of the next step, and BEGIN anew under
/// the new layer's rules, even if it has come back by then. The same goes for the next two calls.
HM_API hm_status hm_body_set_layer(hm_world *world, hm_body body, int layer);

/// Puts a body in a group at once, or in none for 0. Its pairs within that group END at time 0 of the next step.
HM_API hm_status hm_body_set_group(hm_world *world, hm_body body, uint64_t group);

/// A disabled body keeps its id and still moves, but no rule, query or bullet sees it.
/// Its overlapping pairs END at time 0 of the next step.
HM_API hm_status hm_body_set_enabled(hm_world *world, hm_body body, bool enabled);

/// Changes what later events and hits carry.
HM_API hm_status hm_body_set_user_data(hm_world *world, hm_body body, uint64_t user_data);

/// Where a body is in the world, without its pending move. All zero if it does not exist. A part's is read from its
/// matrix, as hm_body_teleport_transform() does.
HM_API hm_pose hm_body_pose(const hm_world *world, hm_body body);

/// The shape that a body was given, whatever its scale. All zero if it does not exist. The mask is borrowed: to keep
/// it past the body's use of it, see hm_mask_retain().
HM_API hm_shape hm_body_shape(const hm_world *world, hm_body body);

/// A body's shape where it is, for the pair queries. One that hits nothing if the body does not exist.
HM_API hm_collider hm_body_collider(const hm_world *world, hm_body body);

/// How a body moved in the last step, ending at its pose. Zero if it does not exist, or has since been teleported.
HM_API hm_motion hm_body_motion(const hm_world *world, hm_body body);

/// A body's layer, or -1 if it does not exist.
HM_API int hm_body_layer(const hm_world *world, hm_body body);

/// A body's group. 0 if it does not exist.
HM_API uint64_t hm_body_group(const hm_world *world, hm_body body);

/// Whether a body exists and is enabled itself, whatever its parent is.
HM_API bool hm_body_is_enabled(const hm_world *world, hm_body body);

/// A body's user data. 0 if it does not exist.
HM_API uint64_t hm_body_user_data(const hm_world *world, hm_body body);

/// @}
/// @name Moves
/// The next step sweeps these. Until then, queries see the old pose. A character refuses them.
/// @{

/// Replaces a body's pending move with one that ends at exactly this pose, turning the shorter way round.
HM_API hm_status hm_body_move_to(hm_world *world, hm_body body, hm_vec2 position, double angle);

/// Adds to a body's pending move. A total turn past HM_MAX_TURN is refused with HM_OVER_LIMIT.
HM_API hm_status hm_body_move_by(hm_world *world, hm_body body, hm_vec2 shift, double turn);

/// Where many bodies go, read from the game's own arrays. Strides are in bytes, and 0 means packed.
typedef struct hm_moves {
    const hm_body *bodies;  ///< Which bodies move.
    const float *x;         ///< Each one's new x.
    const float *y;         ///< Each one's new y.
    const float *angle;     ///< Each one's new angle, or NULL for no turn.
    size_t body_stride;     ///< For bodies.
    size_t position_stride; ///< For x and y.
    size_t angle_stride;    ///< For angle.
    int count;              ///< How many bodies.
} hm_moves;

/// hm_body_move_to() for each body in turn. If any would fail, none moves.
HM_API hm_status hm_world_move_bodies(hm_world *world, const hm_moves *moves);

/// @}
/// @name Steps and events
/// @{

/// What became of a pair in a step.
typedef enum hm_phase {
    HM_PHASE_BEGIN, ///< They met. If they are apart again at the end, an END follows.
    HM_PHASE_STAY,  ///< They overlap at both ends. At time 0, with started_inside, and a point in both at the end.
    /// They parted: at time 1 by moving, or at time 0 by a change before the step. Its impact has only the time.
    HM_PHASE_END
} hm_phase;

/// News of two bodies whose layers have a rule.
typedef struct hm_event {
    hm_phase phase;   ///< What happened.
    int tag;          ///< The rule's.
    hm_body a;        ///< The body on the rule's first layer. In an END it may no longer exist.
    hm_body b;        ///< The body on the rule's second layer. In an END it may no longer exist.
    uint64_t a_data;  ///< a's user data.
    uint64_t b_data;  ///< b's user data.
    hm_impact impact; ///< For a BEGIN, what hm_sweep() of a against b gives.
} hm_event;

/// A step's events, by time and then by rule. Those of one pair are in the order that they happened.
typedef struct hm_events {
    const hm_event *items; ///< The world's own.
    int count;             ///< How many.
} hm_events;

/// Sweeps every pending move at once, and finds the events. It allocates only when more pairs are near, or there are
/// more events, than it has room for. After a failure the moves are still pending, and the last events still valid.
HM_API hm_status hm_world_step(hm_world *world);

/// The last step's events. They stay valid until the next step or restore, whatever bodies are made or destroyed.
HM_API hm_events hm_world_events(const hm_world *world);

/// What a body met in the last step: of its BEGIN and STAY events, the first under the earliest rule. The body may
/// be its a or its b. NULL if it met nothing or does not exist. Constant time; valid as long as the events are.
HM_API const hm_event *hm_body_top_event(const hm_world *world, hm_body body);

/// As hm_body_top_event(), but the earliest in time: what stops a shot. Earlier rules win ties.
HM_API const hm_event *hm_body_first_event(const hm_world *world, hm_body body);

/// @}
/// @name Queries
/// These see each enabled body where it now is. Those with a capacity return how many results there are, and write
/// the first of them, at most capacity. Those that give a single hit prefer a face to a corner among hits at the same
/// time, so that the seams of a wall of many bodies do not show.
/// @{

/// Which bodies a query sees. A NULL filter sees all.
typedef struct hm_filter {
    uint64_t layers; ///< The HM_LAYER() of each layer to see.
    hm_body ignore;  ///< A body to leave out, or id 0.
    uint64_t group;  ///< A group to leave out, or 0.
} hm_filter;

/// Every layer, and nothing left out.
HM_API hm_filter hm_default_filter(void);

/// A body that a ray, a shape or a bullet meets.
typedef struct hm_hit {
    int index;          ///< Which bullet. 0 for a ray or a shape.
    hm_body body;       ///< The body met.
    uint64_t user_data; ///< The body's.
    hm_impact impact;   ///< As from hm_sweep(), with the body as b.
} hm_hit;

/// Lists the bodies under a point, by id.
HM_API int hm_world_pick(const hm_world *world, hm_vec2 point, const hm_filter *filter, hm_body *bodies, int capacity);

/// Lists the bodies that overlap a collider, by id.
HM_API int hm_world_overlap(const hm_world *world, const hm_collider *collider, const hm_filter *filter,
                            hm_body *bodies, int capacity);

/// Whether a ray meets a body, with all bodies at rest. It fills hit, which may be NULL, with the first.
HM_API bool hm_world_raycast(const hm_world *world, hm_vec2 from, hm_vec2 to, const hm_filter *filter, hm_hit *hit);

/// Lists where a ray first meets each body, by time and then by id.
HM_API int hm_world_raycast_all(const hm_world *world, hm_vec2 from, hm_vec2 to, const hm_filter *filter, hm_hit *hits,
                                int capacity);

/// A shape cast: whether a moving collider meets a body, with all bodies at rest. It fills hit, which may be NULL, with
/// the first. A NULL motion means at rest.
HM_API bool hm_world_sweep(const hm_world *world, const hm_collider *collider, const hm_motion *motion,
                           const hm_filter *filter, hm_hit *hit);

/// Lists where a moving collider first meets each body, by time and then by id.
HM_API int hm_world_sweep_all(const hm_world *world, const hm_collider *collider, const hm_motion *motion,
                              const hm_filter *filter, hm_hit *hits, int capacity);

/// A body near a collider.
typedef struct hm_nearby {
    hm_body body;       ///< The body.
    uint64_t user_data; ///< The body's.
    double distance;    ///< As from hm_distance().
    hm_vec2 point;      ///< The body's nearest point, in the world. Where the two overlap, a point in both.
} hm_nearby;

/// Writes the capacity nearest bodies that are nearer than limit, by distance and then by id. limit may be INFINITY.
/// Unlike the other lists it returns how many it wrote, since it never looks at the rest.
HM_API int hm_world_nearest(const hm_world *world, const hm_collider *collider, double limit, const hm_filter *filter,
                            hm_nearby *nearest, int capacity);

/// As hm_surface_normal(), for all the bodies seen as one surface: terrain in chunks has no seams, and what several
/// bodies cover counts once. With one body within radius, it is exactly that body's hm_surface_normal().
HM_API hm_vec2 hm_world_surface_normal(const hm_world *world, hm_vec2 point, double radius, const hm_filter *filter);

/// Bullets are not bodies but the game's own arrays. Strides are in bytes, and 0 means packed floats.
typedef struct hm_bullets {
    const float *from_x; ///< Each one's x at the start of the last step.
    const float *from_y; ///< Each one's y at the start of the last step.
    const float *to_x;   ///< Each one's x at its end.
    const float *to_y;   ///< Each one's y at its end.
    size_t from_stride;  ///< For from_x and from_y.
    size_t to_stride;    ///< For to_x and to_y.
    int count;           ///< How many bullets.
    double radius;       ///< Of each bullet, in px. 0 makes them points.
    int pierce;          ///< How many bodies a bullet passes through after its first.
} hm_bullets;

/// Sweeps bullets against the bodies as they moved in the last step: see hm_body_motion(). Hits come in bullet order,
/// then by time, then by id; with no pierce, a face comes before a corner. A bullet with a NaN or an infinity hits
/// nothing. It runs on the caller's thread: to use more, give each a part of the arrays.
HM_API int hm_world_cast_bullets(const hm_world *world, const hm_bullets *bullets, const hm_filter *filter,
                                 hm_hit *hits, int capacity);

/// What else sets the bullets of a batch apart. All zero changes nothing. Strides are in bytes, and 0 means packed.
typedef struct hm_bullet_options {
    /// Each bullet's own, in place of the batch's, or NULL. One with a negative, NaN or infinite radius hits nothing.
    const float *radii;
    size_t radius_stride;   ///< For radii.
    const uint64_t *groups; ///< A group for each bullet to leave out besides the filter's, or NULL. 0 is no group.
    size_t group_stride;    ///< For groups.
    /// A hit on one of these layers is a bullet's last, whatever its pierce. Ties in time go by id, as ever.
    uint64_t stop_layers;
    /// Leaves out the bodies that a bullet starts in, so that it hits once for each entry. Never those on stop_layers.
    bool skip_started_inside;
    uint64_t reserved[4]; ///< Must be zero, or the batch hits nothing.
} hm_bullet_options;

/// hm_world_cast_bullets() with options, which may be NULL. A body that is left out uses up no pierce.
HM_API int hm_world_cast_bullets_with(const hm_world *world, const hm_bullets *bullets,
                                      const hm_bullet_options *options, const hm_filter *filter, hm_hit *hits,
                                      int capacity);

/// @}
/// @name Rollback
/// @{

/// A copy of a world's whole state: rules, bodies, pending moves, overlapping pairs, events and the ids to come.
/// It keeps its masks alive, but does not hold their texels: a game restores edited masks itself.
typedef struct hm_snapshot hm_snapshot;

/// Copies a world's state, into memory from the world's allocator. It may outlive the world. NULL on failure.
HM_API hm_snapshot *hm_snapshot_create(const hm_world *world, hm_error *error);

/// Replaces a snapshot with a world's present state. It allocates only if the world has outgrown the snapshot.
HM_API hm_status hm_snapshot_update(hm_snapshot *snapshot, const hm_world *world);

/// Frees a snapshot, or does nothing for NULL.
HM_API void hm_snapshot_destroy(hm_snapshot *snapshot);

/// Gives a world the state in a snapshot, which may be another world's. The same calls then give the same ids and
/// events, bit for bit. What the world's def set stays. It allocates only if the world never held as much.
HM_API hm_status hm_world_restore(hm_world *world, const hm_snapshot *snapshot);

/// @}

#ifdef __cplusplus
}
#endif
#endif
