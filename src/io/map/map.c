// Loading a map: picks the reader for the file's format.
#include "io/map/ldtk.h"
#include "io/map/tiled.h"

#include <string.h>

static bool take_options(hm_map_builder *builder, const hm_map_options *options) {
    if (!options)
        return true;
    builder->options = *options;
    static const hm_map_options NONE = {0};
    if (memcmp(options->reserved, NONE.reserved, sizeof NONE.reserved) != 0)
        return hm_load_fail(builder->load, HM_INVALID_ARGUMENT, builder->load->path,
                            "the options' reserved must be zero");
    if (options->solid_value_count < 0 || (options->solid_value_count && !options->solid_values))
        return hm_load_fail(builder->load, HM_INVALID_ARGUMENT, builder->load->path,
                            "solid_value_count is %d, which is negative or has no solid_values",
                            options->solid_value_count);
    return true;
}

static void warn_of_misfit(hm_load *load, bool is_set, const char *option, const char *format) {
    if (is_set)
        HM_LOAD_WARN(load, load->path, "the option %s is ignored: it is only for %s", option, format);
}

static void read_map(hm_map_builder *builder, const hm_node *root) {
    const hm_map_options *options = &builder->options;
    hm_content content = hm_recognize(root);
    if (content == HM_CONTENT_TILED_MAP) {
        warn_of_misfit(builder->load, options->level, "level", "LDtk projects");
        warn_of_misfit(builder->load, options->solid_value_count, "solid_values", "LDtk projects");
        warn_of_misfit(builder->load, options->auto_tiles, "auto_tiles", "LDtk projects");
        hm_read_tiled_map(builder, root);
    } else if (content == HM_CONTENT_LDTK_PROJECT) {
        warn_of_misfit(builder->load, options->collision_shapes, "collision_shapes", "Tiled maps");
        hm_read_ldtk_project(builder, root);
    } else {
        hm_fail_content(root, "a Tiled map or an LDtk project");
    }
}

hm_map *hm_map_load(const char *path, const hm_load_def *def, hm_error *error) {
    return hm_map_load_with(path, NULL, def, error);
}

hm_map *hm_map_load_with(const char *path, const hm_map_options *options, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_map_builder builder = {.load = &load, .extractor.load = &load};
    bool may_start = hm_load_begin(&load, path, def) && take_options(&builder, options);
    const hm_node *root = may_start ? hm_read_document(&load, path, NULL) : NULL;
    if (root)
        read_map(&builder, root);
    return hm_map_finish(&builder, error);
}

void hm_map_destroy(hm_map *map) {
    if (map)
        hm_release_allocations(((hm_owned_map *)map)->allocations);
}
