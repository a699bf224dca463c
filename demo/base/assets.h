// The art and the map, loaded with hitmask-io. Every sprite's mask comes from its alpha.
#ifndef DEMO_ASSETS_H
#define DEMO_ASSETS_H

#include <hitmask/io.h>

enum { VIEW_WIDTH = 640, VIEW_HEIGHT = 360, TICK_RATE = 60, BACKDROP_COUNT = 3 };

/// The animations in the atlas.
typedef enum art {
    ART_SHIP,
    ART_FLAME,
    ART_LASER,
    ART_ORB,
    ART_NEEDLE,
    ART_DRONE,
    ART_BAT,
    ART_TURRET,
    ART_JELLY,
    ART_SAW,
    ART_BOSS,
    ART_TAIL,
    ART_ARM,
    ART_WAVE,
    ART_SPREAD,
    ART_REPAIR,
    ART_BLAST,
    ART_GLOW,
    ART_LOGO,
    ART_COUNT
} art;

/// One frame of art.
typedef struct sprite {
    const hm_frame *frame; ///< Where to draw it from.
    hm_shape shape;        ///< Its mask and pivot: all that a game needs.
    hm_shape box, circle;  ///< For the two methods that do without masks.
} sprite;

typedef struct animation {
    const sprite *sprites;
    int count;
} animation;

typedef struct assets {
    hm_atlas *atlas;
    sprite *sprites; ///< One for each frame of the atlas.
    animation animations[ART_COUNT];
    hm_map *map;
    int rock_layer;
    hm_image *font;
    hm_image *backdrops[BACKDROP_COUNT]; ///< The farthest first.
} assets;

/// Returns NULL on failure, with an error that names the file.
assets *assets_load(const char *folder, hm_error *error);
void assets_destroy(assets *loaded);

/// The sprite that a looping animation shows after some ticks.
const sprite *assets_sprite(const assets *loaded, art which, int ticks);

#endif
