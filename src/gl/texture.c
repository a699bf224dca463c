// Masks on the GPU, cut into pages that any driver can hold.
#include "gl/pass.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vec2.h"

#include <string.h>

unsigned hm_gl_make_texture(const hm_gl_context *gl, int width, int height, int internal_format, unsigned format) {
    unsigned name = 0;
    gl->GenTextures(1, &name);
    gl->BindTexture(GL_TEXTURE_2D, name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, internal_format, width, height, 0, format, GL_UNSIGNED_BYTE, NULL);
    return name;
}

static unsigned page_format(const hm_gl_context *gl) { return gl->is_version_3 ? GL_RED : GL_LUMINANCE; }

static size_t bytes_for(int page_count) { return sizeof(hm_gl_texture) + (size_t)page_count * sizeof(unsigned); }

/// The part of a page, border and all, that a rectangle of the mask's texels covers.
static hm_texel_rect part_of(hm_texel_rect page, hm_texel_rect texels) {
    double left = (double)texels.x - page.x, top = (double)texels.y - page.y;
    int x = (int)hm_clamp(left, 0, page.width), y = (int)hm_clamp(top, 0, page.height);
    return (hm_texel_rect){x, y, (int)hm_clamp(left + texels.width, x, page.width) - x,
                           (int)hm_clamp(top + texels.height, y, page.height) - y};
}

/// Fills a part of the bound page.
static void upload(hm_gl_pass *pass, const hm_mask *mask, hm_texel_rect page, hm_texel_rect part) {
    int band = HM_GL_UPLOAD_BYTES / part.width, bottom = part.y + part.height;
    for (int top = part.y; top < bottom; top += band) {
        int height = hm_min_int(band, bottom - top);
        uint8_t *value = pass->upload;
        for (int y = top; y < top + height; y++) {
            for (int x = part.x; x < part.x + part.width; x++) {
                bool is_outer_ring = x == 0 || y == 0 || x == page.width - 1 || y == page.height - 1;
                *value++ = !is_outer_ring && hm_mask_get(mask, page.x + x, page.y + y) ? 255 : 0;
            }
        }
        pass->gl.TexSubImage2D(GL_TEXTURE_2D, 0, part.x, top, part.width, height, page_format(&pass->gl),
                               GL_UNSIGNED_BYTE, pass->upload);
    }
}

/// Makes and fills the pages that do not exist yet, and copies changed into those that do.
static void refresh(hm_gl_texture *texture, const hm_mask *mask, hm_texel_rect changed) {
    hm_gl_pass *pass = texture->pass;
    const hm_gl_context *gl = &pass->gl;
    hm_gl_texture_state unit = hm_gl_borrow_texture_unit(gl);
    hm_gl_transfer_state unpacking = hm_gl_borrow_transfer(gl, HM_GL_UNPACK);
    for (int i = 0; i < texture->page_columns * texture->page_rows; i++) {
        int left = i % texture->page_columns * pass->page_side, top = i / texture->page_columns * pass->page_side;
        hm_texel_rect page = {left - HM_GL_PAGE_BORDER, top - HM_GL_PAGE_BORDER,
                              hm_gl_page_length(pass, texture->width, left),
                              hm_gl_page_length(pass, texture->height, top)};
        hm_texel_rect part = part_of(page, texture->pages[i] ? changed : page);
        if (!part.width || !part.height)
            continue;
        if (texture->pages[i])
            gl->BindTexture(GL_TEXTURE_2D, texture->pages[i]);
        else
            texture->pages[i] = hm_gl_make_texture(gl, page.width, page.height, gl->is_version_3 ? GL_R8 : GL_LUMINANCE,
                                                   page_format(gl));
        upload(pass, mask, page, part);
    }
    hm_gl_return_transfer(gl, &unpacking);
    hm_gl_return_texture_unit(gl, &unit);
    texture->bounds = hm_mask_bounds(mask);
}

hm_gl_texture *hm_gl_texture_create(hm_gl_pass *pass, const hm_mask *mask, hm_error *error) {
    if (!pass || !mask || !hm_gl_is_current(pass)) {
        hm_fail(error, HM_INVALID_ARGUMENT, "%s",
                !pass   ? "the pass is NULL"
                : !mask ? "the mask is NULL"
                        : "the pass's GL context is not current");
        return NULL;
    }
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    int columns = (width + pass->page_side - 1) / pass->page_side,
        rows = (height + pass->page_side - 1) / pass->page_side;
    hm_gl_texture *texture = hm_allocate(&pass->allocator, bytes_for(columns * rows), _Alignof(hm_gl_texture));
    if (!texture) {
        hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a texture of %d x %d", width, height);
        return NULL;
    }
    memset(texture, 0, bytes_for(columns * rows));
    texture->width = width, texture->height = height, texture->page_columns = columns, texture->page_rows = rows;
    texture->pass = pass, texture->next = pass->textures, texture->link = &pass->textures;
    if (texture->next)
        texture->next->link = &texture->next;
    pass->textures = texture;
    refresh(texture, mask, (hm_texel_rect){0});
    return texture;
}

void hm_gl_texture_destroy(hm_gl_texture *texture) {
    if (!texture)
        return;
    hm_gl_pass *pass = texture->pass;
    int page_count = texture->page_columns * texture->page_rows;
    if (hm_gl_is_current(pass)) {
        hm_gl_flush(pass);
        pass->gl.DeleteTextures(page_count, texture->pages);
    }
    *texture->link = texture->next;
    if (texture->next)
        texture->next->link = texture->link;
    hm_release(&pass->allocator, texture, bytes_for(page_count));
}

hm_status hm_gl_texture_update(hm_gl_texture *texture, const hm_mask *mask, hm_texel_rect changed) {
    if (!texture || !hm_gl_texture_fits(texture, mask) || !hm_gl_is_current(texture->pass))
        return HM_INVALID_ARGUMENT;
    hm_gl_flush(texture->pass);
    refresh(texture, mask, changed);
    return HM_OK;
}
