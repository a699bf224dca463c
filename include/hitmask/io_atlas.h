/// @file
/// Sprite sheets and atlases. What a loader returns is plain data, to be read from any thread and never written.
/// Later versions may add to the end of its structs, which is why it lists them by pointer.
#ifndef HITMASK_IO_ATLAS_H
#define HITMASK_IO_ATLAS_H

#include <hitmask/io_file.h>
#include <hitmask/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// An image that frames or tiles are cut from. Each frame of an Aseprite file or an animated image has its own.
typedef struct hm_page {
    const char *path; ///< Where it was found.
    /// HM_RGBA8, of the file's true size. Its pixels are NULL unless the def had keep_pixels.
    /// Opaque ones of a tileset's transparent color get alpha 0.
    hm_image image;
} hm_page;

/// One picture, as it was before the packer trimmed and turned it.
typedef struct hm_frame {
    const char *name; ///< As the file has it. A libGDX region with an index is "name_index".
    int index;        ///< Its place in its atlas's frames, or its tile's in a map's tiles.
    /// The mask, upright and untrimmed, with the file's pivot or else the center. Equal frames share one mask.
    /// A bad frame keeps its index, but has HM_SHAPE_NONE, sizes of 0 and a warning.
    hm_shape shape;
    int width;            ///< The untrimmed width.
    int height;           ///< The untrimmed height.
    int page;             ///< The index of its page.
    hm_texel_rect source; ///< The pixels that it takes up on the page.
    int quarter_turns;    ///< How far clockwise it lies turned on the page: 0 to 3.
    hm_texel_rect trim;   ///< Where source belongs in the untrimmed picture, once it is upright.
    double duration;      ///< In seconds, or 0 if the file gives none.
} hm_frame;

/// The order in which an animation plays.
typedef enum hm_playback {
    HM_PLAY_FORWARD,          ///< First to last.
    HM_PLAY_REVERSE,          ///< Last to first.
    HM_PLAY_PING_PONG,        ///< First to last and back.
    HM_PLAY_PING_PONG_REVERSE ///< Last to first and back.
} hm_playback;

/// An Aseprite tag. Its frame numbers are the sprite's: they index the atlas's frames unless the export left frames
/// out, or split layers or a grid. A tag that reaches past the last frame gets a warning.
typedef struct hm_animation {
    const char *name;     ///< The tag's name.
    int first;            ///< The first frame, from 0.
    int last;             ///< The last frame, which is included.
    hm_playback playback; ///< The order.
    int repeat;           ///< How many times it plays, or 0 for ever.
} hm_animation;

/// An Aseprite slice, as it is from one frame on. All of it is in texels of the untrimmed frame.
typedef struct hm_slice {
    const char *name;     ///< The slice's name.
    int frame;            ///< The first frame that this holds for.
    hm_texel_rect bounds; ///< Its rectangle. A width of 0 hides the slice.
    hm_texel_rect center; ///< The middle part of a nine-slice, or all zero.
    bool has_pivot;       ///< Whether the file gives a pivot.
    hm_vec2 pivot;        ///< That pivot, or else the middle of bounds.
} hm_slice;

/// A layer or a group of an Aseprite file.
typedef struct hm_atlas_layer {
    const char *name; ///< Its own name.
    const char *path; ///< The names of its groups and its own, joined by "/".
    int parent;       ///< The index of its group, or -1.
    bool is_group;    ///< Whether it holds layers instead of pixels.
    bool visible;     ///< Whether it and its groups are all shown. A reference layer never is.
} hm_atlas_layer;

/// Frames, and the masks that their shapes borrow.
typedef struct hm_atlas {
    const hm_frame *const *frames;         ///< In the file's order. cocos2d's aliases follow the rest.
    int frame_count;                       ///< How many frames.
    const hm_page *const *pages;           ///< The images, to draw from.
    int page_count;                        ///< How many pages.
    const hm_animation *const *animations; ///< Aseprite's tags.
    int animation_count;                   ///< How many animations.
    const hm_slice *const *slices;         ///< Aseprite's slices: one entry for each key of each.
    int slice_count;                       ///< How many slices.
    const char *const *paths;              ///< Of every file that was read: watch them to know when to reload.
    int path_count;                        ///< How many paths.
    const char *const *warnings;           ///< What was wrong but did not stop the load, worded as errors are.
    int warning_count;                     ///< How many warnings.
    const hm_atlas_layer *const *layers;   ///< Every layer of an Aseprite file, chosen or not, from the bottom up.
    int layer_count;                       ///< How many layers.
    /// True for a GIF or WebP file: as in browsers, a frame whose duration is 0.01 s or less plays for 0.1 s.
    bool has_browser_timing;
} hm_atlas;

/// Loads TexturePacker, Phaser or Aseprite JSON, Starling XML, a cocos2d plist, a libGDX atlas, an Aseprite file or
/// an animated image, told apart by content. The last two give canvas-sized frames named "0", "1" and so on.
/// def may be NULL. Returns NULL on failure, which includes a missing page and a file with no good frame.
///
/// Pages lie beside the atlas. For a missing one it tries, with a warning, the atlas's own name with ".png" if that is
/// the only page, and then the page's name without its folders. A rectangle's fractions of a pixel round down.
/// Aseprite's inner padding is left out, and each cell of its Sprite Grid is a frame of the same name, though tags and
/// slices refer to the whole sprite. Other repeated names get a warning, as does a hash that was sorted with 10 before
/// 2, since tags count by the file's order.
///
/// A GIF or WebP canvas starts and is disposed to transparent, whatever the file's background. Durations are as stored,
/// even 0, and the animation "all" repeats as often as the file plays.
HM_API hm_atlas *hm_atlas_load(const char *path, const hm_load_def *def, hm_error *error);

/// Which part of an Aseprite file to load. All zero means what Aseprite shows.
typedef struct hm_atlas_options {
    /// Draws only these layers, even if they are hidden. A group gives its visible children. Each is a layer's path,
    /// or else the name of one or more layers.
    const char *const *layers;
    int layer_count; ///< How many layers, or 0 for the visible ones.
    /// Crops each frame to the slice of this name as it is in that frame, with its pivot, or NULL. Where the slice is
    /// absent or hidden, the frame is 0 x 0. The atlas's slices are still measured on the whole canvas.
    const char *slice;
    uint64_t reserved[6]; ///< Must be zero.
} hm_atlas_options;

/// As hm_atlas_load(). options may be NULL. A layer or a slice that the file lacks is HM_INVALID_ARGUMENT, and so is
/// asking for one of a file that is not Aseprite's own.
HM_API hm_atlas *hm_atlas_load_with(const char *path, const hm_atlas_options *options, const hm_load_def *def,
                                    hm_error *error);

/// The layout of a plain sprite sheet, in pixels.
typedef struct hm_sheet_grid {
    int cell_width;  ///< At least 1.
    int cell_height; ///< At least 1.
    int margin;      ///< Before the first column and the first row.
    int spacing;     ///< Between cells.
} hm_sheet_grid;

/// Cuts an image into every whole cell that fits, row by row. The frames are named "0", "1" and so on.
HM_API hm_atlas *hm_atlas_load_grid(const char *path, const hm_sheet_grid *grid, const hm_load_def *def,
                                    hm_error *error);

/// Frees an atlas and its masks, or does nothing for NULL. A world that still uses a mask keeps that alive.
HM_API void hm_atlas_destroy(hm_atlas *atlas);

/// The first good frame of a name, or NULL. Constant time.
HM_API const hm_frame *hm_atlas_find_frame(const hm_atlas *atlas, const char *name);

/// The first animation of a name, or NULL.
HM_API const hm_animation *hm_atlas_find_animation(const hm_atlas *atlas, const char *name);

/// The frame that shows so many seconds after an animation starts, as Aseprite plays it: each way of a ping-pong is
/// one repeat, and the frame that it turns on shows once. After the last repeat the final frame stays, and *has_ended
/// is true. has_ended may be NULL. A NULL animation loops over all the frames. Tags within it change nothing.
/// Returns NULL if the atlas has none of its frames. Linear in the animation's frames, whatever the time.
HM_API const hm_frame *hm_atlas_frame_at(const hm_atlas *atlas, const hm_animation *animation, double seconds,
                                         bool *has_ended);

/// The slice of a name as it is in a frame, or NULL if it is absent or hidden there.
HM_API const hm_slice *hm_atlas_find_slice(const hm_atlas *atlas, const char *name, int frame);

/// Writes the art of a frame or a tile, upright and untrimmed, as width x height pixels of HM_RGBA8. page is
/// pages[frame->page], and must have its pixels. stride is as in hm_image.
HM_API hm_status hm_frame_to_pixels(const hm_frame *frame, const hm_page *page, void *pixels, ptrdiff_t stride);

#ifdef __cplusplus
}
#endif
#endif
