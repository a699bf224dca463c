#include "io/aseprite/codec.h"

#include "io/aseprite/sprite.h"

#include <string.h>

bool hm_is_aseprite(const hm_file *file) {
    enum { MAGIC_OFFSET = 4, MAGIC = 0xA5E0, DEPTH_END = 14 };
    const uint8_t *bytes = file->bytes;
    // The magic number is short enough to occur in text, but the color depth's high byte is 0.
    return file->size >= DEPTH_END && hm_little_endian(bytes + MAGIC_OFFSET, 2) == MAGIC && memchr(bytes, 0, DEPTH_END);
}

bool hm_read_aseprite(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                      hm_picture *picture) {
    *picture = (hm_picture){0};
    hm_sprite sprite;
    bool is_read = hm_parse_sprite(load, path, file, &sprite) && hm_choose_sprite_layers(&sprite, NULL, 0);
    hm_texel_rect canvas = {0, 0, sprite.width, sprite.height};
    is_read = is_read && hm_plan_sprite_frame(&sprite, 0, canvas) &&
              hm_draw_sprite_frame(&sprite, 0, canvas, request, picture);
    hm_release_sprite(&sprite);
    return is_read;
}
