// Everything that collides, the rock included, in one array. A place in that array is a slot.
#ifndef DEMO_ENTITIES_H
#define DEMO_ENTITIES_H

#include "base/assets.h"

enum { ROCK_SLOT, SHIP_SLOT, FIRST_FREE_SLOT, MAX_ENTITIES = 512 };

typedef enum layer {
    LAYER_ENEMY,
    LAYER_POWER_UP,
    LAYER_ROCK,
    LAYER_SHIP,
    LAYER_LASER,
    LAYER_BULLET,
    LAYER_COUNT
} layer;

typedef enum kind {
    KIND_NONE,
    KIND_ROCK,
    KIND_SHIP,
    KIND_LASER,
    KIND_ORB,
    KIND_NEEDLE,
    KIND_DRONE,
    KIND_BAT,
    KIND_TURRET,
    KIND_JELLY,
    KIND_SAW,
    KIND_BOSS,
    KIND_TAIL,
    KIND_ARM,
    KIND_FOREARM,
    KIND_WAVE,
    KIND_SPREAD,
    KIND_REPAIR,
    KIND_COUNT
} kind;

typedef struct kind_info {
    const char *name; ///< Its type in the map, and what a click on it says.
    layer layer;
    art art;
    int health; ///< 0 if nothing harms it.
    int score;
} kind_info;

extern const kind_info KINDS[KIND_COUNT];

/// Where a part hangs on its parent, in the parent's local space.
typedef struct joint {
    const struct entity *parent; ///< NULL for a free entity. It has an earlier slot, and a scale of 1.
    hm_vec2 offset;
    double angle, last_angle;
} joint;

typedef struct entity {
    kind kind;
    bool alive;      ///< A dead entity keeps its slot until the next tick, so that this tick's hits still name it.
    uint32_t serial; ///< Tells it from others that have had its slot.
    const sprite *sprite;
    hm_vec2 position, velocity; ///< Rates are per tick.
    double angle, spin;         ///< A part spins about its joint, which decides its position, velocity and angle.
    double scale, growth;
    joint joint;
    hm_vec2 last_position; ///< Where this tick began.
    double last_angle, last_scale;
    hm_vec2 home; ///< Where it first appeared.
    double phase; ///< A random angle, which keeps it out of step with others of its kind.
    int age;      ///< In ticks.
    int health;
    int flash; ///< For how many more ticks it shows that it was hurt.
} entity;

typedef struct entities {
    entity slots[MAX_ENTITIES];
    int count; ///< No slot from this one on has been used.
    uint32_t last_serial;
} entities;

/// The slots of the living entities on one layer.
typedef struct roster {
    int slots[MAX_ENTITIES];
    int count;
} roster;

/// Returns NULL if every slot is taken.
entity *entities_add(entities *all, kind which, const sprite *look, hm_vec2 position, double angle);

/// As entities_add(), for a part. It dies with its parent. A NULL parent gives NULL.
entity *entities_attach(entities *all, kind which, const sprite *look, const entity *parent, hm_vec2 offset,
                        double angle);

/// Frees the slots of the dead, and notes where the living are.
void entities_begin_tick(entities *all);

/// Moves, turns and grows the living by their rates.
void entities_move(entities *all);

void entities_by_layer(const entities *all, roster rosters[LAYER_COUNT]);

static inline layer layer_of(const entity *e) { return KINDS[e->kind].layer; }

static inline hm_collider collider_of(const entity *e) {
    return hm_place_pose(e->sprite->shape, &(hm_pose){e->position, e->angle, {e->scale, e->scale}});
}

#endif
