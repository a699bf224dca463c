// What the platformer's rules share with its two sources of input: a script, and a window.
#pragma once
#include <hitmask/hitmask.h>
#include <hitmask/io.h>

enum { TICKS_PER_SECOND = 60 };
enum { RED, BLUE, HERO_COUNT };
enum { LIFT, CRUSHER, MACHINE_COUNT };

enum key { LEFT = 1, RIGHT = 2, DOWN = 4, JUMP = 8 };

// What may happen to a hero in a tick.
enum deed {
    NOTHING,
    LANDS,
    BUMPS_HERO,
    STANDS_ON_HERO,
    CRAWLS,
    IS_SPIKED,
    IS_CRUSHED,
    RIDES_LIFT,
    DROPS_THROUGH,
    JUMPS_THROUGH,
    JUMPS_OFF_WALL,
    TAKES_GEM,
    DEED_COUNT
};

typedef struct hero {
    const hm_map_object *object; // Its name, picture and start.
    hm_body body;
    unsigned keys, old_keys; // Held in this tick, and in the one before.
    bool is_crouching, is_dropping, faces_left;
    int wall_side;        // -1 or 1 if it touches a wall on its left or right.
    int kick_ticks;       // For how much longer a wall jump overrides the keys.
    double last_floor;    // The y at which it last stood.
    bool did[DEED_COUNT]; // In the last tick.
} hero;

// The lift or the crusher, which goes back and forth.
typedef struct machine {
    const hm_map_object *object;
    hm_body body;
    hm_vec2 end;
    int period; // In ticks.
} machine;

typedef struct game {
    hm_map *map;
    hm_world *world;
    hero heroes[HERO_COUNT];
    machine machines[MACHINE_COUNT];
    const hm_map_object *gem_object;
    hm_body gem;
    int tick;
} game;

// Plays one tick by the heroes' keys. Returns false if the world's step fails.
bool update_game(game *g);

// Each returns whether all went well.
bool play_script(game *g);
bool play_in_window(game *g);
