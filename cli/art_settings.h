// How to load one piece of art, as the command line or a scene says.
#pragma once
#include <hitmask/io.h>

enum { MAX_ART_LAYERS = 64, MAX_ART_VALUES = 64 };

/// It borrows its text. NULL, 0 and false leave the loader's default.
typedef struct art_settings {
    int min_alpha;
    bool use_color_key;
    uint32_t color_key;
    hm_sheet_grid grid; ///< No grid while its cell_width is 0.

    const char *layers[MAX_ART_LAYERS];
    int layer_count;
    const char *slice;

    const char *level;
    int values[MAX_ART_VALUES];
    int value_count;
    bool auto_tiles;

    const char *property; ///< "NAME" or "NAME=VALUE".
    const char *tile_class;
    bool shapes, all_layers;
} art_settings;

art_settings default_art_settings(void);
bool art_settings_equal(const art_settings *a, const art_settings *b);

typedef enum art_family { FAMILY_OTHER = 0, FAMILY_ASEPRITE = 1, FAMILY_TILED = 2, FAMILY_LDTK = 4 } art_family;

/// Says which setting is not for a family of files, or gives NULL if all are.
const char *describe_misfit(const art_settings *settings, art_family family);

/// Reads RRGGBB, with or without a leading '#'.
bool parse_color(const char *text, uint32_t *color);
