#include "base/entities.h"

#include "base/vec.h"

const kind_info KINDS[KIND_COUNT] = {
    [KIND_NONE] = {.name = "nothing"},
    [KIND_ROCK] = {.name = "rock", .layer = LAYER_ROCK},
    [KIND_SHIP] = {"ship", LAYER_SHIP, ART_SHIP, 10, 0},
    [KIND_LASER] = {"laser", LAYER_LASER, ART_LASER, 0, 0},
    [KIND_ORB] = {"orb", LAYER_BULLET, ART_ORB, 0, 5},
    [KIND_NEEDLE] = {"needle", LAYER_BULLET, ART_NEEDLE, 0, 10},
    [KIND_DRONE] = {"drone", LAYER_ENEMY, ART_DRONE, 7, 100},
    [KIND_BAT] = {"bat", LAYER_ENEMY, ART_BAT, 4, 150},
    [KIND_TURRET] = {"turret", LAYER_ENEMY, ART_TURRET, 12, 300},
    [KIND_JELLY] = {"jelly", LAYER_ENEMY, ART_JELLY, 28, 400},
    [KIND_SAW] = {"saw", LAYER_ENEMY, ART_SAW, 0, 0},
    [KIND_BOSS] = {"boss", LAYER_ENEMY, ART_BOSS, 1000, 10000},
    [KIND_TAIL] = {"tail", LAYER_ENEMY, ART_TAIL, 0, 0},
    [KIND_ARM] = {"arm", LAYER_ENEMY, ART_ARM, 0, 0},
    [KIND_FOREARM] = {"forearm", LAYER_ENEMY, ART_ARM, 0, 0},
    [KIND_WAVE] = {"shockwave", LAYER_ENEMY, ART_WAVE, 0, 0},
    [KIND_SPREAD] = {"spread", LAYER_POWER_UP, ART_SPREAD, 0, 250},
    [KIND_REPAIR] = {"repair", LAYER_POWER_UP, ART_REPAIR, 0, 250},
};

static int free_slot(const entities *all, int slot) {
    while (slot < MAX_ENTITIES && all->slots[slot].kind != KIND_NONE)
        slot++;
    return slot;
}

static entity *fill_slot(entities *all, int slot, kind which, const sprite *look, hm_vec2 position, double angle) {
    if (slot == MAX_ENTITIES)
        return NULL;
    if (slot >= all->count)
        all->count = slot + 1;
    all->slots[slot] = (entity){.kind = which,
                                .alive = true,
                                .serial = ++all->last_serial,
                                .sprite = look,
                                .position = position,
                                .angle = angle,
                                .last_position = position,
                                .last_angle = angle,
                                .scale = 1,
                                .last_scale = 1,
                                .home = position,
                                .health = KINDS[which].health};
    return &all->slots[slot];
}

entity *entities_add(entities *all, kind which, const sprite *look, hm_vec2 position, double angle) {
    int slot = which == KIND_ROCK ? ROCK_SLOT : which == KIND_SHIP ? SHIP_SLOT : free_slot(all, FIRST_FREE_SLOT);
    return fill_slot(all, slot, which, look, position, angle);
}

static hm_vec2 point_on(const entity *e, hm_vec2 offset) { return add(e->position, turned(offset, e->angle)); }

entity *entities_attach(entities *all, kind which, const sprite *look, const entity *parent, hm_vec2 offset,
                        double angle) {
    if (!parent)
        return NULL;
    int slot = free_slot(all, (int)(parent - all->slots));
    entity *part = fill_slot(all, slot, which, look, point_on(parent, offset), parent->angle + angle);
    if (part)
        part->joint = (joint){parent, offset, angle, angle};
    return part;
}

void entities_begin_tick(entities *all) {
    for (entity *e = all->slots; e < all->slots + all->count; e++) {
        if (!e->alive)
            e->kind = KIND_NONE;
        e->last_position = e->position;
        e->last_angle = e->angle;
        e->last_scale = e->scale;
        e->joint.last_angle = e->joint.angle;
    }
}

static void follow_parent(entity *part) {
    const entity *parent = part->joint.parent;
    part->alive = parent->alive;
    part->joint.angle += part->spin;
    part->position = point_on(parent, part->joint.offset);
    part->velocity = subtract(part->position, part->last_position);
    part->angle = parent->angle + part->joint.angle;
}

void entities_move(entities *all) {
    for (entity *e = all->slots; e < all->slots + all->count; e++) {
        if (!e->alive)
            continue;
        if (e->joint.parent) {
            follow_parent(e);
        } else {
            e->position = add(e->position, e->velocity);
            e->angle += e->spin;
        }
        e->scale += e->growth;
        e->age++;
        if (e->flash > 0)
            e->flash--;
    }
}

void entities_by_layer(const entities *all, roster rosters[LAYER_COUNT]) {
    for (int i = 0; i < LAYER_COUNT; i++)
        rosters[i].count = 0;
    for (int slot = 0; slot < all->count; slot++) {
        if (all->slots[slot].alive) {
            roster *list = &rosters[layer_of(&all->slots[slot])];
            list->slots[list->count++] = slot;
        }
    }
}
