// A string of bytes, played as a sequence of public calls. Whatever the arguments, no call may crash, hang or leak,
// and one that fails changes nothing. Within the limits on accuracy the answers are checked too.
#pragma once
#include "stress/calls/input.h"
#include "support/hash.h"
#include "support/heap.h"
#include "support/promises.h"

enum { MASK_SLOTS = 4, BODY_SLOTS = 12 };

/// In radians. A far larger angle rounds away the turns that are added to it.
enum { MAX_TAME_ANGLE = 10000 };

/// Each layer's bits are the layers that it has a rule with.
typedef struct rule_table {
    uint64_t partners[HM_LAYER_COUNT];
} rule_table;

typedef struct stage {
    input in;
    test_heap heap;
    hm_mask *masks[MASK_SLOTS]; ///< Any may be NULL.
    hm_world *world;
    hm_body bodies[BODY_SLOTS]; ///< Any may be stale.
    uint64_t growers;           ///< A bit for each body that was ever told to grow.
    rule_table rules, saved_rules;
    hm_snapshot *snapshot;
    hm_mover mover;
    hm_buffer *buffer;
    hm_sampling sampling; ///< The buffer's.
} stage;

/// Aborts if a promise is broken. Returns how many answers were checked.
int stage_play(const uint8_t *bytes, size_t size);

/// Aborts with a broken promise, unless it is NULL.
void judge(const char *broken);

static inline void require(bool holds, const char *promise) { judge(holds ? NULL : promise); }

hm_mask **take_mask_slot(stage *s);
hm_shape take_shape(stage *s);

/// Also gives the reference's view of it in body, which may be NULL.
hm_collider take_collider(stage *s, test_body *body);

/// Whether a collider hits something, is well within the limits on accuracy, and is small enough for the reference.
bool is_tame(const hm_collider *collider);
bool is_tame_motion(hm_motion motion);

/// The reference's view of a collider.
test_body body_of(const hm_collider *collider);

hm_mover_def take_mover_def(input *in);

static inline hm_body *take_body_slot(stage *s) { return s->bodies + take_below(&s->in, BODY_SLOTS); }

/// Of all that a game can see of a world at a glance.
uint64_t fingerprint(const hm_world *world);
void require_clean(const stage *s, hm_status status, uint64_t before);

hm_body root_of(const stage *s, hm_body body);

/// Whether a body is enabled, with all those above it.
bool is_seen(const stage *s, hm_body body);

/// Whether the angles of a body and those above it are as small as is_tame() asks. A part's collider does not tell.
bool has_tame_angles(const stage *s, hm_body body);

/// False only if hm_body_motion() is a body's whole path, or it is a character.
bool may_be_chain(const stage *s, hm_body body);

/// Whether two bodies overlapped at one of a few moments of the last step.
bool overlap_on_the_way(const stage *s, const hm_body pair[2]);

/// Each makes one call, or a few that belong together.
typedef void stage_call(stage *s);

stage_call create_mask, derive_mask, edit_mask, batch_edits, measure_mask;
stage_call query_still_pair, sweep_pair, cast_ray;
stage_call create_body, change_body, move_body, step_world, roll_back;
stage_call query_world, cast_bullets, cast_volley, step_mover, drive_character;
stage_call join_bodies, grow_body, swing_chain, look_back;
stage_call find_nearest, find_surface_normal, read_body;
stage_call create_buffer, draw_in_buffer, draw_picture;
