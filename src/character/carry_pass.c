// The first pass: bodies carry and push each character in turn. It sees those before it as moving bodies, and passes
// through the rest, which will give way to it. If one before it helps to crush it, that one is evicted: it goes again
// afterward, and gives way instead. So a wall pushes a whole row, and a conveyor never crushes one with another.
#include "character/turn.h"
#include "world/step.h"

/// Of one character in one step.
enum { MAX_EVICTIONS = 4 };

static bool has_stirred(const hm_world_state *state, int slot) {
    const hm_body_head *head = state->heads.items + slot;
    return head->active_step == state->step + 1 &&
           (head->marks & HM_IS_CHANGED || hm_sweep_in(state, slot, state->step + 1));
}

typedef struct stir_search {
    const hm_world_state *state;
    bool is_found;
} stir_search;

static bool find_stirred(const int *slots, int count, void *context) {
    stir_search *search = context;
    for (int i = 0; i < count && !search->is_found; i++)
        search->is_found = has_stirred(search->state, slots[i]);
    return !search->is_found;
}

/// Whether its turn would end as the last one did.
static bool can_sleep(const hm_turn *turn) {
    const hm_world_state *state = turn->state;
    const hm_character *character = turn->character;
    if (!character->is_settled || turn->evictions || !hm_is_idle(character) || has_stirred(state, character->slot))
        return false;
    int floor = hm_slot_of(state, character->mover.floor.body);
    if (character->mover.on_floor && (floor == HM_NOWHERE || has_stirred(state, floor)))
        return false;
    hm_bounds own = state->index.items.items[character->slot].bounds;
    hm_bounds area = hm_bounds_between(hm_v2(own.left - 1.0, own.top - 1.0), hm_v2(own.right + 1.0, own.bottom + 1.0));
    stir_search search = {state, false};
    HM_DISPATCH(hm_index_search)(&state->index, character->def.filter.layers, &area, find_stirred, &search);
    return !search.is_found;
}

static bool is_under(const hm_turn *turn, const hm_turn *rider) {
    while (rider && rider != turn)
        rider = rider->floor;
    return rider != NULL;
}

static bool is_pressed(const hm_turn *turn) { return turn->is_awake && turn->m.is_displaced; }

/// A character that has helped to crush this one, and can be made to give way. NULL if there is none.
/// One that is itself pushed or blocked has less room to, and so comes second.
static hm_turn *find_evictee(hm_turn *turn) {
    hm_turn *evictee = NULL;
    const hm_body bodies[] = {turn->m.crushers[0], turn->m.support.body, turn->m.crushers[1]};
    for (int i = 0; i < 3 && turn->m.is_crushed; i++) {
        hm_turn *other = hm_turn_of(turn, bodies[i]);
        if (other && other->is_carried && other != turn->evictor && other->evictions < MAX_EVICTIONS &&
            !is_under(other, turn) && (!evictee || (is_pressed(evictee) && !is_pressed(other))))
            evictee = other;
    }
    return evictee;
}

/// Puts a character and its riders back at the front of the queue.
static void evict(hm_turn *evictee, const hm_turn *evictor, hm_turn **queue) {
    for (hm_turn *turn = evictee->top; turn != evictee->previous; turn = turn->previous) {
        if (!turn->is_carried)
            continue;
        turn->is_carried = false, turn->evictor = evictor, turn->evictions++;
        turn->next_to_carry = *queue, *queue = turn;
    }
}

static void carry_turn(hm_turn *turn, hm_turn **queue) {
    hm_mover_context *m = &turn->m;
    while (hm_wake(turn)) {
        // A floor that has stood up lifts its riders, and is not stuck under them.
        if (turn->floor && turn->state->heads.items[turn->floor->character->slot].marks & HM_IS_CHANGED &&
            has_stirred(turn->state, turn->floor->character->slot)) {
            m->time = 0;
            hm_depenetrate(m);
            m->time = 1;
        }
        hm_carry(m);
        hm_turn *evictee = find_evictee(turn);
        if (!evictee) {
            hm_go_to(m, m->position);
            hm_finish_route(&turn->route);
            hm_show(turn, &turn->route);
            return;
        }
        evict(evictee, turn, queue);
    }
}

void hm_carry_characters(const hm_turns *turns) {
    for (hm_turn *turn = turns->first; turn; turn = turn->next)
        turn->next_to_carry = turn->next;
    for (hm_turn *queue = turns->first; queue;) {
        hm_turn *turn = queue;
        queue = turn->next_to_carry;
        if (!can_sleep(turn))
            carry_turn(turn, &queue);
        turn->is_carried = true;
    }
}
