// GIF files, with giflib's low-level reader, which holds no more than a row.
#include "io/image/patches.h"

#if HM_HAS_GIFLIB
#include "base/bits.h"

#include <gif_lib.h>
#include <string.h>

enum { PALETTE_COLORS = 256 };

typedef struct reader {
    const hm_patch_list *list;
    GifFileType *gif;
    size_t offset;
    bool is_cut;
} reader;

static int read_bytes(GifFileType *gif, GifByteType *bytes, int size) {
    reader *state = gif->UserData;
    const hm_file *file = state->list->file;
    if ((size_t)size > file->size - state->offset) {
        state->is_cut = true;
        return 0;
    }
    memcpy(bytes, (const uint8_t *)file->bytes + state->offset, (size_t)size);
    state->offset += (size_t)size;
    return size;
}

static bool fail(const reader *state, int code) {
    const hm_patch_list *list = state->list;
    if (state->is_cut)
        return hm_load_fail(list->load, HM_BAD_FILE, list->path,
                            "the GIF file is cut short (truncated) after %zu bytes", list->file->size);
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM)
        return hm_load_fail(list->load, HM_OUT_OF_MEMORY, list->path, "giflib ran out of memory");
    const char *cause = code == D_GIF_ERR_WRONG_RECORD ? "a block is of no known kind" : "a frame cannot be decoded";
    return hm_load_fail(list->load, HM_BAD_FILE, list->path, "the GIF file is corrupt before byte %zu: %s",
                        state->offset, cause);
}

/// Takes what a call of giflib returned.
static bool check(const reader *state, int result) { return result == GIF_OK || fail(state, state->gif->Error); }

/// After true, DGifCloseFile must follow.
static bool open_gif(reader *state) {
    int code = 0;
    state->gif = DGifOpen(state, read_bytes, &code);
    // With the signature known to be good, only a cut or a lack of memory stops it.
    return state->gif ? true : fail(state, D_GIF_ERR_NOT_ENOUGH_MEM);
}

/// An index past the palette's end is black.
static void expand_palette(const ColorMapObject *map, int transparent_index, uint8_t colors[][HM_RGBA_BYTES]) {
    for (int i = 0; i < PALETTE_COLORS; i++) {
        GifColorType color = map && i < map->ColorCount ? map->Colors[i] : (GifColorType){0};
        const uint8_t rgba[] = {color.Red, color.Green, color.Blue, i == transparent_index ? 0 : UINT8_MAX};
        memcpy(colors[i], rgba, sizeof rgba);
    }
}

static bool read_rows(const reader *state, const hm_patch *patch, GifPixelType *indices, uint8_t *pixels) {
    typedef struct pass {
        int first, step;
    } pass;
    static const pass PLAIN[] = {{0, 1}, {0}}, INTERLACED[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};
    GifFileType *gif = state->gif;
    uint8_t colors[PALETTE_COLORS][HM_RGBA_BYTES];
    expand_palette(gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap, patch->transparent_index, colors);
    int width = patch->area.width;
    for (const pass *rows = gif->Image.Interlace ? INTERLACED : PLAIN; width && rows->step; rows++) {
        for (int y = rows->first; y < patch->area.height; y += rows->step) {
            if (!check(state, DGifGetLine(gif, indices, width)))
                return false;
            for (int x = 0; pixels && x < width; x++)
                memcpy(pixels + ((size_t)y * width + x) * HM_RGBA_BYTES, colors[indices[x]], HM_RGBA_BYTES);
        }
    }
    return true;
}

static bool decode_patch(const hm_patch_list *list, const hm_patch *patch, uint8_t *pixels) {
    reader state = {.list = list};
    GifPixelType *indices = hm_load_scratch(list->load, (uint64_t)patch->area.width);
    if (!indices || !open_gif(&state))
        return false;
    state.offset = patch->offset;
    bool is_read = check(&state, DGifGetImageHeader(state.gif)) && read_rows(&state, patch, indices, pixels);
    DGifCloseFile(state.gif, NULL);
    hm_load_release(list->load, indices);
    return is_read;
}

/// A block starts with its length.
static bool is_loop_extension(const GifByteType *block) {
    return block[0] == 11 && (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
}

static bool read_extension(const reader *state, hm_patch_list *list, GraphicsControlBlock *control) {
    int code;
    GifByteType *block;
    if (!check(state, DGifGetExtension(state->gif, &code, &block)))
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(block[0], block + 1, control) != GIF_OK)
        return hm_load_fail(list->load, HM_BAD_FILE, list->path,
                            "the GIF file is corrupt before byte %zu: a graphic control block has the wrong size",
                            state->offset);
    bool has_loops = block && code == APPLICATION_EXT_FUNC_CODE && is_loop_extension(block);
    while (block) {
        if (!check(state, DGifGetExtensionNext(state->gif, &block)))
            return false;
        if (has_loops && block && block[0] >= 3 && block[1] == 1) {
            // The count leaves out the first time through.
            int loops = block[2] | block[3] << 8;
            list->repeat = loops ? loops + 1 : 0;
        }
    }
    return true;
}

static bool list_patch(const reader *state, hm_patch_list *list, const GraphicsControlBlock *control) {
    GifFileType *gif = state->gif;
    hm_patch patch = {.offset = state->offset,
                      .disposal = control->DisposalMode == DISPOSE_BACKGROUND ? HM_DISPOSE_TO_CLEAR
                                  : control->DisposalMode == DISPOSE_PREVIOUS ? HM_DISPOSE_TO_PREVIOUS
                                                                              : HM_DISPOSE_NONE,
                      .blends = true,
                      .transparent_index = control->TransparentColor,
                      .duration = control->DelayTime / 100.0};
    if (!check(state, DGifGetImageHeader(gif)))
        return false;
    patch.area = (hm_texel_rect){gif->Image.Left, gif->Image.Top, gif->Image.Width, gif->Image.Height};
    GifByteType *block;
    do {
        if (!check(state, DGifGetCodeNext(gif, &block)))
            return false;
    } while (block);
    patch.size = state->offset - patch.offset;
    return hm_add_patch(list, &patch);
}

/// Some writers leave out the trailer, and browsers show such a file. A cut between two frames looks the same.
static bool ends_without_trailer(const reader *state) {
    const hm_patch_list *list = state->list;
    const hm_patch *last = list->patches.count ? hm_get_patch(list, list->patches.count - 1) : NULL;
    if (!last || last->offset + last->size < list->file->size)
        return false;
    HM_LOAD_WARN(list->load, list->path, "the GIF file has no trailer, so it may be cut short after frame %d",
                 list->patches.count - 1);
    return true;
}

static bool read_records(const reader *state, hm_patch_list *list) {
    static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};
    GraphicsControlBlock control = NO_CONTROL;
    GifRecordType type;
    while (hm_load_is_ok(list->load) && !ends_without_trailer(state) &&
           check(state, DGifGetRecordType(state->gif, &type)) && type != TERMINATE_RECORD_TYPE) {
        if (type == EXTENSION_RECORD_TYPE)
            read_extension(state, list, &control);
        else if (list_patch(state, list, &control))
            control = NO_CONTROL;
    }
    return hm_load_is_ok(list->load);
}

static bool find_canvas(const GifFileType *gif, hm_patch_list *list) {
    if (!list->patches.count)
        return hm_load_fail(list->load, HM_BAD_FILE, list->path, "the GIF file has no frames");
    // Some writers leave the screen too small. As in browsers, it grows to hold the first frame.
    hm_texel_rect first = hm_get_patch(list, 0)->area;
    int width = hm_max_int(gif->SWidth, first.x + first.width);
    int height = hm_max_int(gif->SHeight, first.y + first.height);
    if (!width || !height)
        return hm_load_fail(list->load, HM_BAD_FILE, list->path, "the GIF file is corrupt: it is %d x %d pixels", width,
                            height);
    return hm_check_image_size(list->load, list->path, width, height, &list->canvas);
}

bool hm_list_gif_patches(hm_patch_list *list) {
    reader state = {.list = list};
    if (!open_gif(&state))
        return false;
    list->decode = decode_patch;
    list->repeat = 1;
    bool is_read = read_records(&state, list) && find_canvas(state.gif, list);
    DGifCloseFile(state.gif, NULL);
    return is_read;
}
#else
bool hm_list_gif_patches(hm_patch_list *list) {
    return hm_load_fail(list->load, HM_BAD_FILE, list->path,
                        "it is a GIF image, but hitmask-io was built without giflib");
}
#endif
