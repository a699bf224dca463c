// Loading a map: picks the reader for the file's format.
#include "io/map/tiled.h"

hm_map *hm_map_load(const char *path, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_map_builder builder = {.load = &load, .extractor.load = &load};
    const hm_node *root = hm_load_begin(&load, path, def) ? hm_read_document(&load, path, NULL) : NULL;
    if (root && hm_recognize(root) == HM_CONTENT_TILED_MAP)
        hm_read_tiled_map(&builder, root);
    else if (root)
        hm_fail_content(root, "a Tiled map");
    return hm_map_finish(&builder, error);
}

void hm_map_destroy(hm_map *map) {
    if (map)
        hm_release_allocations(((hm_owned_map *)map)->allocations);
}
