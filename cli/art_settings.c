#include "cli/art_settings.h"
#include "cli/memory.h"

#include <stdlib.h>
#include <string.h>

art_settings default_art_settings(void) { return (art_settings){.min_alpha = hm_default_mask_def().min_alpha}; }

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

bool art_settings_equal(const art_settings *a, const art_settings *b) {
    if (a->layer_count != b->layer_count || a->value_count != b->value_count)
        return false;
    for (int i = 0; i < a->layer_count; i++)
        if (!same_text(a->layers[i], b->layers[i]))
            return false;
    return a->min_alpha == b->min_alpha && a->use_color_key == b->use_color_key && a->color_key == b->color_key &&
           memcmp(&a->grid, &b->grid, sizeof a->grid) == 0 && same_text(a->slice, b->slice) &&
           same_text(a->level, b->level) &&
           memcmp(a->values, b->values, (size_t)a->value_count * sizeof *a->values) == 0 &&
           a->auto_tiles == b->auto_tiles && same_text(a->property, b->property) &&
           same_text(a->tile_class, b->tile_class) && a->shapes == b->shapes && a->all_layers == b->all_layers;
}

const char *describe_misfit(const art_settings *settings, art_family family) {
    const struct {
        bool is_set;
        unsigned families;
        const char *message;
    } rules[] = {
        {settings->layer_count > 0, FAMILY_ASEPRITE,
         family & (FAMILY_TILED | FAMILY_LDTK)
             ? "--layer is only for Aseprite's own files; name a map's layer as FILE#NAME"
             : "--layer is only for Aseprite's own files"},
        {settings->slice != NULL, FAMILY_ASEPRITE, "--slice is only for Aseprite's own files"},
        {settings->level != NULL, FAMILY_LDTK, "--level is only for LDtk projects"},
        {settings->value_count > 0, FAMILY_LDTK, "--values is only for LDtk projects"},
        {settings->auto_tiles, FAMILY_LDTK, "--auto-tiles is only for LDtk projects"},
        {settings->property != NULL, FAMILY_TILED, "--property is only for Tiled maps"},
        {settings->tile_class != NULL, FAMILY_TILED | FAMILY_LDTK, "--class is only for Tiled maps and LDtk projects"},
        {settings->shapes, FAMILY_TILED, "--shapes is only for Tiled maps"},
        {settings->all_layers, FAMILY_TILED | FAMILY_LDTK, "--all-layers is only for Tiled maps and LDtk projects"},
    };
    for (int i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].is_set && !(rules[i].families & family))
            return rules[i].message;
    return NULL;
}

bool parse_color(const char *text, uint32_t *color) {
    text += *text == '#';
    *color = (uint32_t)strtoul(text, NULL, 16);
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}
