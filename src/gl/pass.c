// A pass's lifetime, its target, and the steps of a frame.
#include "gl/pass.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/vec2.h"

#include <string.h>

/// At whole px, a cell's center lies right on a texel's edge. Drawing the game's sprites this many cells to the left
/// and up, the least step of a vertex on most GPUs, gives it to the texel that the rule for points does.
static const double TIE_BREAK = 1.0 / 256;

hm_gl_pass_def hm_default_gl_pass_def(void) { return (hm_gl_pass_def){.min_alpha = 128}; }

static hm_status check_arguments(hm_gl_loader loader, const hm_buffer *buffer, const hm_gl_pass_def *def,
                                 hm_error *error) {
    if (!loader || !buffer)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the %s is NULL", loader ? "buffer" : "loader");
    if (def->min_alpha < 1 || def->min_alpha > 255)
        return hm_fail(error, HM_INVALID_ARGUMENT, "min_alpha is %d, but must be from 1 to 255", def->min_alpha);
    if (!hm_allocator_is_valid(&def->allocator))
        return hm_fail(error, HM_INVALID_ARGUMENT, "an allocator needs both allocate and release");
    return HM_OK;
}

static hm_status check_size(const hm_gl_context *gl, int width, int height, hm_error *error) {
    int side = hm_gl_integer(gl, GL_MAX_TEXTURE_SIZE), viewport[2] = {0};
    gl->GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    int max_width = hm_min_int(side, viewport[0]), max_height = hm_min_int(side, viewport[1]);
    if (width > max_width || height > max_height)
        return hm_fail(error, HM_OVER_LIMIT, "a target of %d x %d pixels is past the driver's limit of %d x %d", width,
                       height, max_width, max_height);
    if ((int64_t)width * height > HM_MAX_BUFFER_CELLS)
        return hm_fail(error, HM_OVER_LIMIT, "a target of %d x %d pixels is past the limit of 2^28", width, height);
    return HM_OK;
}

static hm_status make_target(hm_gl_pass *pass, hm_error *error) {
    const hm_gl_context *gl = &pass->gl;
    hm_gl_texture_state unit = hm_gl_borrow_texture_unit(gl);
    hm_gl_transfer_state unpacking = hm_gl_borrow_transfer(gl, HM_GL_UNPACK);
    int height = pass->rows * pass->sheet_count;
    pass->target = hm_gl_make_texture(gl, pass->columns, height, gl->is_version_3 ? GL_RGBA8 : GL_RGBA, GL_RGBA);
    hm_gl_return_transfer(gl, &unpacking);
    hm_gl_return_texture_unit(gl, &unit);

    hm_gl_target_state before = hm_gl_get_target_state(gl);
    gl->GenFramebuffers(1, &pass->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pass->target, 0);
    unsigned status = gl->CheckFramebufferStatus(GL_FRAMEBUFFER);
    hm_gl_set_target_state(gl, &before);
    if (status != GL_FRAMEBUFFER_COMPLETE)
        return hm_fail(error, HM_INVALID_ARGUMENT,
                       "the driver finds an RGBA framebuffer of %d x %d incomplete (status 0x%X)", pass->columns,
                       height, status);
    return HM_OK;
}

static hm_status make_objects(hm_gl_pass *pass, hm_error *error) {
    hm_status status = make_target(pass, error);
    if (status == HM_OK)
        status = hm_gl_start_queue(pass, error);
    if (status != HM_OK)
        return status;
    if (pass->reads_late)
        hm_gl_start_reading(pass);
    const uint8_t solid = 0x80;
    hm_mask_def def = hm_default_mask_def();
    def.allocator = pass->allocator;
    hm_mask *texel = hm_mask_create_from_bits(&solid, 1, 1, 0, &def, NULL);
    pass->box = texel ? hm_gl_texture_create(pass, texel, NULL) : NULL;
    hm_mask_destroy(texel);
    return pass->box ? HM_OK : hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a GL pass");
}

hm_gl_pass *hm_gl_pass_create(hm_gl_loader loader, const hm_buffer *buffer, const hm_gl_pass_def *def,
                              hm_error *error) {
    hm_gl_pass_def settings = def ? *def : hm_default_gl_pass_def();
    int columns = hm_buffer_column_count(buffer), rows = hm_buffer_row_count(buffer);
    int sheet_count = (hm_buffer_layer_count(buffer) + HM_GL_SHEET_LAYERS - 1) / HM_GL_SHEET_LAYERS;
    hm_gl_context gl;
    if (check_arguments(loader, buffer, &settings, error) != HM_OK || hm_gl_load_context(loader, &gl, error) != HM_OK ||
        check_size(&gl, columns, rows * sheet_count, error) != HM_OK)
        return NULL;
    bool reads_late = settings.read_late && gl.MapBufferRange;
    size_t bytes = sizeof(hm_gl_pass) + (reads_late ? 0 : (size_t)columns * rows * sheet_count * HM_GL_SHEET_LAYERS);
    hm_gl_pass *pass = hm_allocate(&settings.allocator, bytes, HM_CACHE_LINE);
    if (!pass) {
        hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a GL pass of %d x %d cells (%zu bytes)", columns, rows, bytes);
        return NULL;
    }
    memset(pass, 0, sizeof *pass);
    pass->gl = gl, pass->allocator = settings.allocator, pass->bytes = bytes;
    pass->columns = columns, pass->rows = rows, pass->cell_size = hm_buffer_cell_size(buffer);
    pass->layer_count = hm_buffer_layer_count(buffer), pass->sheet_count = sheet_count;
    pass->min_alpha = settings.min_alpha, pass->reads_late = reads_late;
    pass->page_side = hm_min_int(hm_gl_integer(&gl, GL_MAX_TEXTURE_SIZE), HM_GL_MAX_PAGE_SIDE) - 2 * HM_GL_PAGE_BORDER;
    if (make_objects(pass, error) != HM_OK) {
        hm_gl_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

static void delete_objects(const hm_gl_pass *pass) {
    const hm_gl_context *gl = &pass->gl;
    if (pass->has_begun)
        hm_gl_restore_target_state(gl, pass->game_state);
    const unsigned buffers[] = {pass->vertex_buffer, pass->late_frames[0].pixel_buffer,
                                pass->late_frames[1].pixel_buffer};
    gl->DeleteBuffers(3, buffers);
    if (gl->DeleteVertexArrays)
        gl->DeleteVertexArrays(1, &pass->vertex_array);
    gl->DeleteProgram(pass->program);
    gl->DeleteFramebuffers(1, &pass->framebuffer);
    gl->DeleteTextures(1, &pass->target);
}

void hm_gl_pass_destroy(hm_gl_pass *pass) {
    if (!pass)
        return;
    pass->quad_count = 0;
    while (pass->textures)
        hm_gl_texture_destroy(pass->textures);
    if (hm_gl_is_current(pass))
        delete_objects(pass);
    hm_allocator allocator = pass->allocator;
    hm_release(&allocator, pass, pass->bytes);
}

bool hm_gl_pass_reads_late(const hm_gl_pass *pass) { return pass && pass->reads_late; }

static hm_status check_step(const hm_gl_pass *pass, bool has_begun, hm_error *error) {
    if (!pass)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the pass is NULL");
    if (pass->has_begun != has_begun)
        return hm_fail(error, HM_INVALID_ARGUMENT, has_begun ? "the pass has not begun" : "the pass has already begun");
    if (!hm_gl_is_current(pass))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the pass's GL context is not current");
    return HM_OK;
}

hm_status hm_gl_pass_begin(hm_gl_pass *pass, hm_vec2 origin, hm_error *error) {
    hm_status status = check_step(pass, false, error);
    if (status != HM_OK)
        return status;
    if (!hm_is_finite(origin))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the origin cannot be (%g, %g)", origin.x, origin.y);
    pass->game_state = hm_gl_get_target_state(&pass->gl);
    pass->has_begun = true, pass->origin = origin, pass->layer = 0;
    hm_gl_clear_target(pass);
    hm_gl_aim(pass, 0);
    return HM_OK;
}

hm_status hm_gl_pass_set_layer(hm_gl_pass *pass, int layer) {
    if (check_step(pass, true, NULL) != HM_OK || layer < 0 || layer >= pass->layer_count)
        return HM_INVALID_ARGUMENT;
    pass->layer = layer;
    hm_gl_aim(pass, layer);
    return HM_OK;
}

hm_status hm_gl_pass_projection(const hm_gl_pass *pass, hm_vec2 anchor, float matrix[16]) {
    if (!pass || !pass->has_begun || !matrix || !hm_is_finite(anchor))
        return HM_INVALID_ARGUMENT;
    hm_vec2 scale = {2 / (pass->columns * pass->cell_size), 2 / (pass->rows * pass->cell_size)};
    hm_vec2 shift = hm_along(hm_sub(anchor, pass->origin), hm_v2(-1, -1), TIE_BREAK * pass->cell_size);
    memset(matrix, 0, 16 * sizeof *matrix);
    matrix[0] = (float)scale.x;
    matrix[5] = (float)scale.y;
    matrix[12] = (float)(shift.x * scale.x - 1);
    matrix[13] = (float)(shift.y * scale.y - 1);
    matrix[15] = 1;
    return HM_OK;
}

static hm_status check_buffer(const hm_gl_pass *pass, const hm_buffer *buffer, hm_error *error) {
    if (hm_buffer_column_count(buffer) == pass->columns && hm_buffer_row_count(buffer) == pass->rows &&
        hm_buffer_cell_size(buffer) == pass->cell_size && hm_buffer_layer_count(buffer) == pass->layer_count)
        return HM_OK;
    return hm_fail(error, HM_INVALID_ARGUMENT, "the pass needs a buffer of %d x %d cells of %g px, with %d layers",
                   pass->columns, pass->rows, pass->cell_size, pass->layer_count);
}

hm_status hm_gl_pass_end(hm_gl_pass *pass, hm_buffer *buffer, hm_error *error) {
    hm_status status = check_step(pass, true, error);
    if (status != HM_OK)
        return status;
    hm_gl_flush(pass);
    pass->gl.BindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    status = check_buffer(pass, buffer, error);
    if (status == HM_OK)
        status = hm_gl_read(pass, buffer, error);
    hm_gl_restore_target_state(&pass->gl, pass->game_state);
    pass->has_begun = false;
    return status;
}
