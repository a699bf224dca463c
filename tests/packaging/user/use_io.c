// Reaches every loader, so that linking it needs each of hitmask-io's dependencies. Its argument is a PNG file.
#include <hitmask/io.h>

#include <stdio.h>

int main(int argc, char **argv) {
    const char *png = argc == 2 ? argv[1] : NULL;
    hm_mask *mask = hm_mask_load(png, NULL, NULL);
    hm_atlas *atlas = hm_atlas_load("missing.json", NULL, NULL);
    hm_map *map = hm_map_load("missing.tmx", NULL, NULL);
    bool works = hm_mask_count(mask) > 0 && !atlas && !map;
    hm_mask_destroy(mask);
    printf("  hitmask-io %s\n", works ? "works" : "is broken");
    return !works;
}
