#include "base/assets.h"

#include "base/fail.h"

#include <math.h>

enum { PATH_SIZE = 4096 };

static const char *const ART_NAMES[ART_COUNT] = {
    [ART_SHIP] = "ship",     [ART_FLAME] = "flame", [ART_LASER] = "laser", [ART_ORB] = "orb",
    [ART_NEEDLE] = "needle", [ART_DRONE] = "drone", [ART_BAT] = "bat",     [ART_TURRET] = "turret",
    [ART_JELLY] = "jelly",   [ART_SAW] = "saw",     [ART_BOSS] = "boss",   [ART_SPREAD] = "spread",
    [ART_REPAIR] = "repair", [ART_BLAST] = "blast", [ART_GLOW] = "glow",   [ART_LOGO] = "logo",
    [ART_TAIL] = "tail",     [ART_ARM] = "arm",     [ART_WAVE] = "wave",
};

/// For art that has no parts for the boss.
static const char *const STAND_INS[ART_COUNT] = {[ART_TAIL] = "flame", [ART_ARM] = "needle", [ART_WAVE] = "orb"};

static bool load_atlas(assets *loaded, const char *path, const hm_load_def *def, hm_error *error) {
    const hm_atlas *atlas = loaded->atlas = hm_atlas_load(path, def, error);
    if (!atlas || !(loaded->sprites = allocate(atlas->frame_count * sizeof(sprite), path, error)))
        return false;
    for (int i = 0; i < atlas->frame_count; i++) {
        const hm_frame *frame = atlas->frames[i];
        if (!frame->shape.mask || frame->page != 0 || frame->quarter_turns != 0)
            return fail(error, HM_BAD_FILE, path, "the demo needs every frame upright and on one page");
        loaded->sprites[i] =
            (sprite){frame, frame->shape, hm_shape_bounding_box(frame->shape), hm_shape_bounding_circle(frame->shape)};
    }
    for (int i = 0; i < ART_COUNT; i++) {
        const hm_animation *tag = hm_atlas_find_animation(atlas, ART_NAMES[i]);
        if (!tag && STAND_INS[i])
            tag = hm_atlas_find_animation(atlas, STAND_INS[i]);
        if (!tag || tag->last < tag->first || tag->last >= atlas->frame_count) {
            char cause[64];
            snprintf(cause, sizeof cause, "it has no whole animation named \"%s\"", ART_NAMES[i]);
            return fail(error, HM_BAD_FILE, path, cause);
        }
        loaded->animations[i] = (animation){&loaded->sprites[tag->first], tag->last - tag->first + 1};
    }
    return true;
}

static bool load_map(assets *loaded, const char *path, const hm_load_def *def, hm_error *error) {
    if (!(loaded->map = hm_map_load(path, def, error)))
        return false;
    loaded->rock_layer = hm_map_find_layer(loaded->map, "rock");
    return loaded->rock_layer >= 0 || fail(error, HM_BAD_FILE, path, "it has no tile layer named \"rock\"");
}

static const char *join(char path[PATH_SIZE], const char *folder, const char *name) {
    snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    return path;
}

assets *assets_load(const char *folder, hm_error *error) {
    static const char *const backdrop_names[BACKDROP_COUNT] = {"haze.png", "far.png", "near.png"};
    char path[PATH_SIZE];
    hm_load_def def = hm_default_load_def();
    def.keep_pixels = true; // The same load gives the masks and the pictures.

    assets *loaded = allocate(sizeof *loaded, folder, error);
    bool ok = loaded && load_atlas(loaded, join(path, folder, "sprites.json"), &def, error) &&
              load_map(loaded, join(path, folder, "cave.tmx"), &def, error) &&
              (loaded->font = hm_image_load(join(path, folder, "font.png"), NULL, error));
    for (int i = 0; ok && i < BACKDROP_COUNT; i++) {
        loaded->backdrops[i] = hm_image_load(join(path, folder, backdrop_names[i]), NULL, error);
        ok = loaded->backdrops[i] != NULL;
    }
    if (ok)
        return loaded;
    assets_destroy(loaded);
    return NULL;
}

void assets_destroy(assets *loaded) {
    if (!loaded)
        return;
    for (int i = 0; i < BACKDROP_COUNT; i++)
        hm_image_destroy(loaded->backdrops[i]);
    hm_image_destroy(loaded->font);
    hm_map_destroy(loaded->map);
    hm_atlas_destroy(loaded->atlas);
    free(loaded->sprites);
    free(loaded);
}

const sprite *assets_sprite(const assets *loaded, art which, int ticks) {
    const animation *frames = &loaded->animations[which];
    long ticks_each = lround(frames->sprites->frame->duration * TICK_RATE);
    return &frames->sprites[ticks / (ticks_each > 1 ? ticks_each : 1) % frames->count];
}
