#include "cli/tile_filter.h"
#include "cli/report.h"
#include "cli/text.h"

#include <stdlib.h>
#include <string.h>

/// What comes before any '=', or NULL for NULL. The caller frees it.
static char *name_of(const char *property) {
    return property ? format_text("%.*s", (int)strcspn(property, "="), property) : NULL;
}

static bool note_tile(const hm_map_tile *tile, void *context) {
    ((bool *)context)[tile->frame->index] = true;
    return true;
}

hm_mask *mask_layers(const hm_map *map, const art_settings *settings, const int *layers, int count, bool *is_taken,
                     hm_vec2 *origin, hm_error *error) {
    char *name = name_of(settings->property);
    const char *equals = name ? strchr(settings->property, '=') : NULL;
    hm_map_filter filter = {
        .property = name, .value = equals ? equals + 1 : NULL, .type = settings->tile_class, .accept = note_tile};
    filter.context = is_taken;
    hm_mask *mask = hm_mask_create_from_map_with(map, layers, count, NULL, &filter, origin, error);
    free(name);
    return mask;
}

static bool knows_property(const hm_map *map, suggestion *guess) {
    for (int i = 0; i < map->tile_count; i++) {
        const hm_properties *properties = map->tiles[i]->properties;
        if (hm_properties_find(properties, guess->word))
            return true;
        for (int j = 0; properties && j < properties->count; j++)
            suggestion_offer(guess, properties->items[j]->name);
    }
    return false;
}

static bool knows_class(const hm_map *map, suggestion *guess) {
    for (int i = 0; i < map->tile_count; i++) {
        for (int j = 0; j < map->tiles[i]->type_count; j++) {
            if (strcmp(map->tiles[i]->types[j], guess->word) == 0)
                return true;
            suggestion_offer(guess, map->tiles[i]->types[j]);
        }
    }
    return false;
}

static void warn_of(const char *path, const char *what, const suggestion *guess) {
    if (guess->best)
        complain("warning: %s uses no tile with the %s '%s'; did you mean '%s'?", path, what, guess->word, guess->best);
    else
        complain("warning: %s uses no tile with the %s '%s'", path, what, guess->word);
}

void warn_of_unknown_filters(const hm_map *map, const art_settings *settings, const char *path) {
    char *name = name_of(settings->property);
    suggestion property = {.word = name}, tile_class = {.word = settings->tile_class};
    if (property.word && !knows_property(map, &property))
        warn_of(path, "property", &property);
    if (tile_class.word && !knows_class(map, &tile_class))
        warn_of(path, "class", &tile_class);
    free(name);
}
