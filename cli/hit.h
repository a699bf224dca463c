// What `hitmask hit` found, and its picture.
#pragma once
#include "cli/sprites.h"

#include <hitmask/query.h>

typedef struct placed_sprite {
    art source;
    sprite look;
    hm_pose pose;
    hm_collider collider;
} placed_sprite;

typedef struct encounter {
    placed_sprite a, b;
    bool touches;
    hm_contact contact;
    double area, distance;
} encounter;

bool save_encounter(const encounter *pair, const char *path);
