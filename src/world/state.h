// Everything that a snapshot copies. A body is a slot: the same index in several arrays, which are split by what
// reads them. Facts about one step carry its number, so nothing is cleared between steps.
#pragma once
#include "broad_phase/broad_phase.h"
#include "sweep/trajectory.h"
#include "world/character_record.h"
#include "world/mask_table.h"
#include "world/part_record.h"

#include <hitmask/parts.h>

/// An id is its slot + 1, above which it counts the slot's earlier bodies.
enum { HM_SLOT_BITS = 24, HM_SLOT_MASK = (1 << HM_SLOT_BITS) - 1 };

typedef enum hm_move_kind { HM_NO_MOVE, HM_MOVE_BY, HM_MOVE_TO } hm_move_kind;

/// What has happened to a body since the last step.
enum {
    HM_IS_NEW = 1,        ///< No pair knows it yet.
    HM_IS_CHANGED = 2,    ///< What its pairs know of it no longer holds.
    HM_IS_MOVED_PROXY = 4 ///< It may lack pairs with its neighbors, so it searches the broad phase.
};

typedef enum hm_life { HM_DESTROYED, HM_DISABLED, HM_PARENT_DISABLED, HM_ENABLED } hm_life;

typedef struct hm_move_target {
    hm_vec2 position;
    double angle;
} hm_move_target;

/// What moves, filters and events need: one cache line.
typedef struct hm_body_head {
    uint64_t id, user_data, group;
    uint64_t active_step; ///< The step that move, move_kind and marks are for.
    union {
        hm_motion by;          ///< For HM_MOVE_BY.
        hm_move_target target; ///< For HM_MOVE_TO.
    } move;
    uint8_t move_kind, marks, layer, life;
    int next_unused;
} hm_body_head;

/// Where a body is. hm_place_body derives all but the pose and solid_radius.
typedef struct hm_body_placement {
    hm_collider collider;   ///< Holds the world matrix, even if the body has no shape or is past a collider's limits.
    hm_pose pose;           ///< The local pose, which is what calls set and steps move.
    double bounding_radius; ///< About its pivot, whatever is done to its mask.
    float solid_radius;     ///< The same for what was solid when the last step saw its mask.
    float room;             ///< The most px that its proxy reaches ahead of it.
    float spare;            ///< The px that a new proxy has to spare on every side.
    bool is_plain;          ///< It is placed by its pose alone, and is far from the limits on a collider.
    bool has_extent;        ///< It has a shape, which is within those limits or could grow back into them.
} hm_body_placement;

/// What only a change to a body needs.
typedef struct hm_body_source {
    hm_shape shape;
    hm_body_axes axes;
    int previous_user, next_user; ///< Of its mask.
    int character;                ///< Its index among the characters plus 1, or 0.
    int part;                     ///< Its index among the parts plus 1, or 0.
} hm_body_source;

/// A body's start pose and trajectory in one step.
typedef struct hm_body_sweep {
    uint64_t step;
    hm_trajectory path;
    hm_transform start; ///< The world matrix.
    double collider_angle, pose_angle;
    bool is_chain; ///< Then its part record has the motion, and the rest of this is that motion's envelope.
} hm_body_sweep;

/// In the last step that a body was active in, each of its points moved by (x, y), give or take deviation px.
typedef struct hm_motion_bound {
    uint64_t step;
    float x, y, deviation;
    bool is_changed, is_moved_proxy;
    bool is_leap; ///< See hm_is_leap.
} hm_motion_bound;

typedef struct hm_rule {
    int layer_a, layer_b, tag;
} hm_rule;

/// Two bodies that have a rule and are near. Every two whose proxies meet have one, unless they are
/// apart and both asleep.
typedef struct hm_pair {
    uint64_t key;               ///< The rule, a's slot and b's slot. Events of one time come in this order.
    float separation;           ///< A lower bound on their distance, in px.
    float witness_x, witness_y; ///< See witness.h.
    bool is_overlapping, has_witness;
    bool is_dropped; ///< In the step under way.
    uint8_t events;  ///< Those of the step under way. Between steps only HM_IS_PARTED counts.
} hm_pair;

/// The events of one pair in one step, in this order.
enum { HM_ENDS_FIRST = 1, HM_BEGINS = 2, HM_STAYS = 4, HM_ENDS_LAST = 8 };

/// The pair's rule lapsed at some moment since the last step, so it ends even if the rule applies again.
enum { HM_IS_PARTED = 16 };

/// Each body has a linked list of its BEGIN and STAY events. A link is twice an event's index, plus 1 for its b.
typedef struct hm_event_link {
    uint64_t key; ///< The event's pair.
    int next[2];  ///< In a's list and in b's, or HM_NOWHERE.
} hm_event_link;

typedef struct hm_body_events {
    uint64_t top; ///< See events.c.
    int first;    ///< A link, if top is of the last step.
} hm_body_events;

typedef struct hm_world_state {
    uint64_t step; ///< The number of the last one.
    HM_ARRAY(hm_body_head) heads;
    HM_ARRAY(hm_body_placement) placements;
    HM_ARRAY(hm_body_source) sources;
    HM_ARRAY(hm_body_sweep) sweeps[2]; ///< For even and odd steps, so that a step that fails has kept the last one's.
    HM_ARRAY(hm_motion_bound) motion_bounds;
    HM_ARRAY(hm_body_events) body_events;
    HM_ARRAY(int) active; ///< The slots that the next step has to look at.
    int first_free;       ///< Starts a list of slots, by next_unused.
    int first_destroyed;  ///< Starts a list of the slots that the next step's END events may need.
    HM_ARRAY(hm_character) characters;
    HM_ARRAY(hm_part) parts;
    int first_free_part; ///< Starts a list of their indices plus 1, by next_sibling.
    hm_index index;
    hm_mask_table masks;
    HM_ARRAY(hm_rule) rules;
    uint64_t partners[HM_LAYER_COUNT]; ///< The layers that each has a rule with.
    /// From layer * HM_LAYER_COUNT + partner: twice their rule's number, plus 1 if the partner is its first layer.
    HM_ARRAY(uint16_t) rule_table;
    HM_ARRAY(hm_pair) pairs;             ///< By key.
    HM_ARRAY(hm_event_link) event_links; ///< One for each event.
    HM_ARRAY(hm_event) events;
} hm_world_state;

hm_world_state hm_empty_state(void);
void hm_state_free(hm_world_state *state, const hm_allocator *allocator);

/// False if there is no memory, with to as it was.
bool hm_state_copy(hm_world_state *to, const hm_world_state *from, const hm_allocator *allocator);

/// Adds a slot to the free list. False if there is no memory.
bool hm_state_add_slot(hm_world_state *state, const hm_allocator *allocator);

/// Puts a destroyed body's slot on the free list, unless it has run out of ids.
void hm_state_free_slot(hm_world_state *state, int slot);

/// Makes a body plain, if it is not. The last character takes its place.
void hm_state_remove_character(hm_world_state *state, int slot);

/// NULL for a plain body. In a world without characters it reads nothing of the body.
HM_INLINE hm_character *hm_character_in(const hm_world_state *state, int slot) {
    int number = state->characters.count ? state->sources.items[slot].character : 0;
    return number ? state->characters.items + number - 1 : NULL;
}

/// Where a character keeps its route for a step.
HM_INLINE hm_route *hm_route_in(const hm_world_state *state, int slot, uint64_t step) {
    return state->characters.items[state->sources.items[slot].character - 1].routes + (step & 1);
}

/// NULL for a body that has no such record. In a world without any it reads nothing of the body.
HM_INLINE hm_part *hm_part_in(const hm_world_state *state, int slot) {
    int number = state->parts.count ? state->sources.items[slot].part : 0;
    return number ? state->parts.items + number - 1 : NULL;
}

HM_INLINE int hm_parent_of(const hm_world_state *state, int slot) {
    return hm_part_in(state, slot) ? hm_part_in(state, slot)->parent : HM_NOWHERE;
}

/// The top of a body's tree, which may be the body.
HM_INLINE int hm_root_of_body(const hm_world_state *state, int slot) {
    return hm_part_in(state, slot) ? hm_part_in(state, slot)->root : slot;
}

HM_INLINE int hm_first_part(const hm_world_state *state, int slot) {
    return hm_part_in(state, slot) ? hm_part_in(state, slot)->first_part : HM_NOWHERE;
}

HM_INLINE int hm_next_part(const hm_world_state *state, int part) {
    return state->parts.items[state->sources.items[part].part - 1].next_sibling;
}

/// Loops over the slots of the bodies that are attached to one.
#define HM_EACH_PART(part, state, slot)                                                                                \
    for (int part = hm_first_part(state, slot); (part) != HM_NOWHERE; (part) = hm_next_part(state, part))

/// HM_NOWHERE if the body does not exist.
HM_INLINE int hm_slot_of(const hm_world_state *state, hm_body body) {
    unsigned slot = (unsigned)(body.id & HM_SLOT_MASK) - 1;
    bool exists = slot < (unsigned)state->heads.count && state->heads.items[slot].id == body.id &&
                  state->heads.items[slot].life != HM_DESTROYED;
    return exists ? (int)slot : HM_NOWHERE;
}

/// Has the next step look at a body.
HM_INLINE hm_body_head *hm_activate(hm_world_state *state, int slot, unsigned marks) {
    hm_body_head *head = state->heads.items + slot;
    if (head->active_step != state->step + 1) {
        head->active_step = state->step + 1;
        head->move_kind = HM_NO_MOVE, head->marks = 0;
        state->active.items[state->active.count++] = slot;
    }
    head->marks |= (uint8_t)marks;
    return head;
}

/// NULL if the body was at rest in that step, which is the last or the one under way.
HM_INLINE const hm_body_sweep *hm_sweep_in(const hm_world_state *state, int slot, uint64_t step) {
    const hm_body_sweep *sweep = state->sweeps[step & 1].items + slot;
    return sweep->step == step ? sweep : NULL;
}

HM_INLINE const hm_trajectory *hm_trajectory_in(const hm_world_state *state, int slot, uint64_t step) {
    const hm_body_sweep *sweep = hm_sweep_in(state, slot, step);
    return sweep ? &sweep->path : &HM_AT_REST;
}

/// The route of the character that is a body or carries it. NULL if there is none, or it went straight.
HM_INLINE const hm_route *hm_root_route(const hm_world_state *state, int slot, uint64_t step) {
    int root = hm_root_of_body(state, slot);
    const hm_body_sweep *sweep = hm_sweep_in(state, root, step);
    return sweep && sweep->path.detour > 0 && !sweep->is_chain ? hm_route_in(state, root, step) : NULL;
}

HM_INLINE uint64_t hm_pair_key(unsigned rule, int a, int b) {
    return (uint64_t)rule << 2 * HM_SLOT_BITS | (uint64_t)a << HM_SLOT_BITS | (uint64_t)b;
}

HM_INLINE int hm_key_rule(uint64_t key) { return (int)(key >> 2 * HM_SLOT_BITS); }
HM_INLINE int hm_key_a(uint64_t key) { return (int)(key >> HM_SLOT_BITS & HM_SLOT_MASK); }
HM_INLINE int hm_key_b(uint64_t key) { return (int)(key & HM_SLOT_MASK); }
HM_INLINE bool hm_share_group(uint64_t a, uint64_t b) { return a == b && a != 0; }

/// Whether a body is solid or one-way to a character, which may be NULL.
HM_INLINE bool hm_is_met_by(const hm_world_state *state, int slot, const hm_character *character) {
    if (!character)
        return false;
    const hm_body_head *head = state->heads.items + slot;
    const hm_filter *filter = &character->def.filter;
    return filter->layers >> head->layer & 1 && head->id != filter->ignore.id &&
           !hm_share_group(head->group, filter->group);
}

HM_INLINE bool hm_is_solid_to(const hm_world_state *state, int slot, const hm_character *character) {
    return hm_is_met_by(state, slot, character) &&
           !(character->def.one_way_layers >> state->heads.items[slot].layer & 1);
}

/// Whether the mover keeps a character out of a body. It cannot if that is carried into it by another character.
HM_INLINE bool hm_keeps_out_of(const hm_world_state *state, int character, int body) {
    return hm_is_met_by(state, body, hm_character_in(state, character)) &&
           (hm_parent_of(state, body) == HM_NOWHERE || !hm_character_in(state, hm_root_of_body(state, body)));
}

/// Whether the mover keeps a pair apart. Then touches on the way are no events: only an overlap at the end is.
HM_INLINE bool hm_is_kept_apart(const hm_world_state *state, uint64_t key) {
    return hm_keeps_out_of(state, hm_key_a(key), hm_key_b(key)) || hm_keeps_out_of(state, hm_key_b(key), hm_key_a(key));
}
