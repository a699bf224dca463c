// The frame extractor: holds decoded pages, and makes a mask from each frame or tile on them.
#pragma once
#include "io/image/picture.h"
#include "io/message.h"
#include "io/table.h"

#include <hitmask/io_atlas.h>

typedef struct hm_extractor {
    hm_load *load;
    hm_load_array pages;     ///< Of hm_page.
    hm_load_array page_bits; ///< Of pointers to packed rows, in scratch memory.
    hm_table page_by_path, mask_by_bits;
    int64_t page_pixels, frame_pixels; ///< Counted against the limit so far.
} hm_extractor;

/// Adds a decoded picture with bits as a page, which need not be a whole file. path is the file that it came from.
/// Returns its index, or HM_ABSENT once the load has failed.
int hm_add_page(hm_extractor *extractor, const char *path, const hm_picture *picture);

/// The index of the page for the image file at path, which is read only once, or HM_ABSENT. absence is as for
/// hm_open_file.
int hm_read_page(hm_extractor *extractor, const char *path, int32_t transparent_color, hm_excerpt *absence);

static inline const hm_page *hm_get_page(const hm_extractor *extractor, int page) {
    return (const hm_page *)extractor->pages.items + page;
}

/// Counts the pixels of frames against the limit, before they are extracted.
bool hm_count_frame_pixels(hm_extractor *extractor, int64_t pixels);

/// Gives a frame its mask, which the load's result owns. Its source must lie on its page.
bool hm_extract_frame(hm_extractor *extractor, hm_frame *frame);

/// Whether a rectangle lies within one of a size at (0, 0).
bool hm_rect_fits(hm_texel_rect rect, int width, int height);

/// How many whole cells of a sheet fit along a side of its image. The margin counts once.
int hm_count_sheet_cells(int image_side, int cell_side, const hm_sheet_grid *grid);

/// A frame that is all of source, with its pivot in the middle, and no mask yet.
hm_frame hm_plain_frame(int page, hm_texel_rect source);

/// Where a cell of a sheet lies.
hm_texel_rect hm_sheet_cell(const hm_sheet_grid *grid, int columns, int index);
