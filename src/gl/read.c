// Reading the target back into a buffer, at once or one frame late.
#include "gl/pass.h"

#include "base/error.h"

void hm_gl_start_reading(hm_gl_pass *pass) {
    const hm_gl_context *gl = &pass->gl;
    hm_gl_transfer_state packing = hm_gl_borrow_transfer(gl, HM_GL_PACK);
    for (int i = 0; i < 2; i++) {
        gl->GenBuffers(1, &pass->late_frames[i].pixel_buffer);
        gl->BindBuffer(GL_PIXEL_PACK_BUFFER, pass->late_frames[i].pixel_buffer);
        gl->BufferData(GL_PIXEL_PACK_BUFFER, (ptrdiff_t)hm_gl_sheet_bytes(pass) * pass->sheet_count, NULL,
                       GL_STREAM_READ);
    }
    hm_gl_return_transfer(gl, &packing);
}

static void read_pixels(const hm_gl_pass *pass, void *pixels) {
    pass->gl.ReadPixels(0, 0, pass->columns, pass->rows * pass->sheet_count, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void fill_buffer(const hm_gl_pass *pass, const uint8_t *pixels, hm_vec2 origin, hm_buffer *buffer) {
    hm_buffer_clear(buffer, origin);
    hm_channel_def channels = hm_default_channel_def();
    channels.min_value = pass->min_alpha, channels.inverted = true;
    for (int sheet = 0; sheet < pass->sheet_count; sheet++) {
        hm_image image = {pixels + hm_gl_sheet_bytes(pass) * sheet, pass->columns, pass->rows, 0, HM_RGBA8};
        channels.first_layer = sheet * HM_GL_SHEET_LAYERS;
        hm_buffer_from_image(buffer, &image, &channels, NULL);
    }
}

static hm_status read_late(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error) {
    const hm_gl_context *gl = &pass->gl;
    hm_gl_late_frame now = {pass->late_frames[0].pixel_buffer, pass->origin, true}, before = pass->late_frames[1];
    pass->late_frames[0] = before, pass->late_frames[1] = now;
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, now.pixel_buffer);
    read_pixels(pass, NULL);
    gl->Flush();
    if (!before.is_filled) {
        hm_buffer_clear(buffer, pass->origin);
        return HM_OK;
    }
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, before.pixel_buffer);
    ptrdiff_t bytes = (ptrdiff_t)hm_gl_sheet_bytes(pass) * pass->sheet_count;
    const uint8_t *pixels = gl->MapBufferRange(GL_PIXEL_PACK_BUFFER, 0, bytes, GL_MAP_READ_BIT);
    if (!pixels)
        return hm_fail(error, HM_OUT_OF_MEMORY, "the driver cannot map a pixel buffer of %td bytes", bytes);
    fill_buffer(pass, pixels, before.origin, buffer);
    gl->UnmapBuffer(GL_PIXEL_PACK_BUFFER);
    return HM_OK;
}

hm_status hm_gl_read(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error) {
    hm_gl_transfer_state packing = hm_gl_borrow_transfer(&pass->gl, HM_GL_PACK);
    hm_status status = HM_OK;
    if (pass->reads_late) {
        status = read_late(pass, buffer, error);
    } else {
        read_pixels(pass, pass->pixels);
        fill_buffer(pass, pass->pixels, pass->origin, buffer);
    }
    hm_gl_return_transfer(&pass->gl, &packing);
    return status;
}
