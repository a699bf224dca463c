// One image file, as pixels or as a mask.
#include <hitmask/io_image.h>

#include "io/file.h"
#include "io/image/decoder.h"

static const char MEMORY_NAME[] = "(memory)";

typedef struct owned_image {
    hm_image image;
    hm_allocations allocations;
} owned_image;

/// Reads memory if that is given, and otherwise the load's file.
static bool read_picture(hm_load *load, const hm_file *memory, bool as_mask, hm_picture *picture) {
    hm_picture_request request = {!as_mask, as_mask, HM_NO_COLOR};
    if (memory && !memory->bytes && memory->size)
        return hm_load_fail(load, HM_INVALID_ARGUMENT, NULL, "the bytes are NULL");
    if (memory)
        return hm_check_file_size(load, load->path, memory->size) &&
               hm_decode_image(load, load->path, memory, request, picture);
    hm_file file;
    if (!hm_open_file(load, load->path, &file, NULL))
        return false;
    bool is_read = hm_decode_image(load, load->path, &file, request, picture);
    hm_close_file(load, &file);
    return is_read;
}

static hm_mask *load_mask(const char *path, const hm_file *memory, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_picture picture = {0};
    hm_mask *mask = NULL;
    if (hm_load_begin(&load, path, def) && read_picture(&load, memory, true, &picture))
        mask = hm_load_create_mask(&load, picture.bits, picture.image.width, picture.image.height);
    hm_load_end(&load, NULL, error);
    return mask;
}

static hm_image *load_image(const char *path, const hm_file *memory, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_picture picture = {0};
    owned_image *owner = NULL;
    if (hm_load_begin(&load, path, def) && read_picture(&load, memory, false, &picture))
        owner = hm_load_keep(&load, sizeof *owner);
    if (owner)
        owner->image = picture.image;
    hm_load_end(&load, owner ? &owner->allocations : NULL, error);
    return owner ? &owner->image : NULL;
}

hm_mask *hm_mask_load(const char *path, const hm_load_def *def, hm_error *error) {
    return load_mask(path, NULL, def, error);
}

hm_mask *hm_mask_load_memory(const void *bytes, size_t size, const hm_load_def *def, hm_error *error) {
    return load_mask(MEMORY_NAME, &(hm_file){bytes, size, NULL}, def, error);
}

hm_image *hm_image_load(const char *path, const hm_load_def *def, hm_error *error) {
    return load_image(path, NULL, def, error);
}

hm_image *hm_image_load_memory(const void *bytes, size_t size, const hm_load_def *def, hm_error *error) {
    return load_image(MEMORY_NAME, &(hm_file){bytes, size, NULL}, def, error);
}

void hm_image_destroy(hm_image *image) {
    if (image)
        hm_release_allocations(((owned_image *)image)->allocations);
}
