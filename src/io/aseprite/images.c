// Inflates cels and tilesets, never past the size that they declare.
#include "io/aseprite/sprite.h"
#include "io/inflate.h"

/// Writes size bytes to items or, for NULL, only checks that it could.
static bool inflate_items(hm_sprite *sprite, const hm_sprite_image *image, int frame, uint8_t *items, uint64_t size) {
    enum { MOST_AT_ONCE = 1 << 30 };
    uint8_t spill[4096];
    z_stream stream = hm_zlib_stream(sprite->load, image->stored, image->stored_size);
    uint64_t done = 0;
    int result = inflateInit(&stream);
    while (result == Z_OK && done <= size) {
        bool is_spilled = !items || done == size;
        uInt room = is_spilled ? sizeof spill : size - done < MOST_AT_ONCE ? (uInt)(size - done) : MOST_AT_ONCE;
        stream.next_out = is_spilled ? spill : items + done;
        stream.avail_out = room;
        result = inflate(&stream, Z_NO_FLUSH);
        done += room - stream.avail_out;
    }
    // As Aseprite does, this accepts a whole image whose stream has no end mark.
    bool is_intact = result == Z_STREAM_END || result == Z_BUF_ERROR;
    if (!is_intact || done != size)
        hm_load_fail(sprite->load, HM_BAD_FILE, sprite->path,
                     "frame %d: the data of a cel or a tileset of %lld x %lld is corrupt: %s", frame,
                     (long long)image->width, (long long)image->height,
                     stream.msg    ? stream.msg
                     : done > size ? "there is too much"
                                   : "there is too little");
    inflateEnd(&stream);
    return hm_load_is_ok(sprite->load);
}

bool hm_inflate_sprite_image(hm_sprite *sprite, hm_sprite_image *image, int frame) {
    if (!image->is_compressed || image->inflated)
        return true;
    uint64_t size = (uint64_t)(image->width * image->height) * image->item_bytes;
    if (!hm_load_has_room(sprite->load, size) || (hm_needs_trial(&(hm_file){.size = image->stored_size}, size) &&
                                                  !inflate_items(sprite, image, frame, NULL, size)))
        return false;
    image->inflated = hm_load_scratch(sprite->load, size);
    return image->inflated && inflate_items(sprite, image, frame, image->inflated, size);
}
