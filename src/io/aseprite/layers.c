// The tree of a sprite's layers, and the choice of those to draw.
#include "io/aseprite/sprite.h"
#include "io/node.h"

enum {
    MOST_LAYERS = 1 << 16,    ///< A cel numbers its layer in 16 bits.
    MOST_PATH_BYTES = 1 << 24 ///< Of all layers: each repeats the names of its groups.
};

static const char *keep_path(hm_sprite *sprite, const hm_sprite_layer *group, const char *name) {
    size_t size = strlen(group->about.path) + strlen(name) + 2;
    sprite->path_bytes += size;
    if (sprite->path_bytes > MOST_PATH_BYTES)
        hm_load_fail(sprite->load, HM_OVER_LIMIT, sprite->path,
                     "the paths of its layers are over the limit of %d bytes", MOST_PATH_BYTES);
    char *path = hm_load_keep(sprite->load, size);
    if (path)
        (void)snprintf(path, size, "%s/%s", group->about.path, name);
    return path;
}

void hm_add_sprite_layer(hm_sprite *sprite, hm_sprite_layer layer) {
    hm_load *load = sprite->load;
    int index = sprite->layers.count;
    const hm_sprite_layer *below = index ? hm_sprite_layer_at(sprite, index - 1) : NULL;
    if (index == MOST_LAYERS || layer.depth > HM_MAX_DEPTH)
        hm_load_fail(load, HM_OVER_LIMIT, sprite->path, "it is over the limit of %d layers, nested %d deep",
                     MOST_LAYERS, HM_MAX_DEPTH);
    if (layer.depth > (below ? below->depth + (below->about.is_group || below->is_unknown) : 0))
        hm_load_fail(load, HM_BAD_FILE, sprite->path, "layer \"%s\" is nested, but not in a group",
                     hm_excerpt_of(layer.about.name).text);
    int *lineage = hm_load_scratch(load, (layer.depth + 1U) * sizeof *lineage);
    if (!lineage)
        return;
    layer.about.path = layer.about.name;
    layer.about.parent = -1;
    layer.about.visible = layer.is_shown && !layer.is_reference;
    if (below && below->depth >= layer.depth)
        layer.place = hm_sprite_layer_at(sprite, below->lineage[layer.depth])->place + 1;
    if (below && layer.depth) {
        memcpy(lineage, below->lineage, layer.depth * sizeof *lineage);
        layer.about.parent = lineage[layer.depth - 1];
        const hm_sprite_layer *group = hm_sprite_layer_at(sprite, layer.about.parent);
        layer.about.path = keep_path(sprite, group, layer.about.name);
        layer.about.visible &= group->about.visible;
    }
    lineage[layer.depth] = index;
    layer.lineage = lineage;
    hm_load_append(load, &sprite->layers, &layer, sizeof layer);
}

static bool mark_matches(hm_sprite *sprite, const char *name, bool by_path) {
    bool has_match = false;
    for (int i = 0; i < sprite->layers.count; i++) {
        hm_sprite_layer *layer = hm_sprite_layer_at(sprite, i);
        if (!hm_text_is(by_path ? layer->about.path : layer->about.name, name))
            continue;
        layer->is_drawn = has_match = true;
        if (layer->is_reference)
            HM_SPRITE_WARN(sprite, "\"%s\" is a reference layer, which is never drawn", hm_excerpt_of(name).text);
    }
    return has_match;
}

static bool fail_without_layer(const hm_sprite *sprite, const char *name) {
    char list[96] = "";
    size_t length = 0;
    int listed = 0;
    for (; listed < sprite->layers.count; listed++) {
        const char *path = hm_sprite_layer_at(sprite, listed)->about.path;
        if (length + strlen(path) + sizeof ", \"\"" > sizeof list)
            break;
        length += (size_t)snprintf(list + length, sizeof list - length, "%s\"%s\"", listed ? ", " : "", path);
    }
    return hm_load_fail(sprite->load, HM_INVALID_ARGUMENT, sprite->path, "it has no layer \"%s\"%s%s%s",
                        hm_excerpt_of(name).text, listed ? ", only " : "", list,
                        listed && listed < sprite->layers.count ? " and more" : "");
}

bool hm_choose_sprite_layers(hm_sprite *sprite, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (!mark_matches(sprite, names[i], true) && !mark_matches(sprite, names[i], false))
            return fail_without_layer(sprite, names[i]);
    for (int i = 0; i < sprite->layers.count; i++) {
        hm_sprite_layer *layer = hm_sprite_layer_at(sprite, i);
        int parent = layer->about.parent;
        bool is_in_drawn = parent < 0 ? count == 0 : hm_sprite_layer_at(sprite, parent)->is_drawn;
        layer->is_drawn = !layer->is_reference && (layer->is_drawn || (is_in_drawn && layer->is_shown));
    }
    return hm_load_is_ok(sprite->load);
}
