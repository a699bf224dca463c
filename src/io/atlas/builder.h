// What the readers of atlas formats fill in. They describe frames; atlas.c checks and cuts them.
#pragma once
#include "io/document.h"
#include "io/image/sequence.h"

/// A frame as its file describes it.
typedef struct hm_frame_entry {
    const hm_node *node; ///< Its place in the file.
    const char *name;    ///< NULL to name it by its index.
    int page;
    hm_texel corner; ///< Of its rectangle on the page.
    int quarter_turns;
    hm_texel_rect trim; ///< Upright.
    int width, height;  ///< Untrimmed.
    bool has_pivot;
    hm_vec2 pivot;
    double duration;
    bool is_grid_cell; ///< Whether it is expected to share its name with the cells before it.
    bool is_bad;
} hm_frame_entry;

typedef struct hm_atlas_builder {
    hm_load *load;
    hm_extractor extractor;
    hm_load_array entries, animations, slices, layers;
    hm_table frame_by_name; ///< In kept memory.
    bool drops_repeats;     ///< Whether a frame with the name of an earlier one is bad.
    bool has_polygons;      ///< Whether that has been warned of.
    bool has_browser_timing;
} hm_atlas_builder;

/// The index of the page that a file names at node, or HM_ABSENT once the load has failed. name may be "".
/// Only a file's only page may be found under the name of the file itself.
int hm_atlas_add_page(hm_atlas_builder *builder, const hm_node *node, const char *name, bool is_only_page);

/// Adds a frame. If reading it failed the load, the failure becomes a warning and the frame a bad one.
void hm_atlas_add_entry(hm_atlas_builder *builder, hm_frame_entry entry);

typedef struct hm_frame_number {
    char text[12];
} hm_frame_number;

/// The name of a frame that goes by its index.
hm_frame_number hm_number_frame(int index);

/// Adds such a frame, which is all of source and needs no check.
void hm_atlas_add_numbered(hm_atlas_builder *builder, int page, hm_texel_rect source, double duration);

/// Adds one for each page of a sequence, and frees its durations.
void hm_atlas_add_sequence(hm_atlas_builder *builder, const hm_sequence *sequence);

/// Warns, once, if a frame was packed as a polygon.
void hm_atlas_check_polygon(hm_atlas_builder *builder, const hm_node *frame);

void hm_read_aseprite_atlas(hm_atlas_builder *builder, const hm_file *file, const hm_atlas_options *options);
void hm_read_json_atlas(hm_atlas_builder *builder, const hm_node *root);
void hm_read_starling_atlas(hm_atlas_builder *builder, const hm_node *root);
void hm_read_plist_atlas(hm_atlas_builder *builder, hm_node *root);
void hm_read_libgdx_atlas(hm_atlas_builder *builder, const hm_node *root);
