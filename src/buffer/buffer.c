// A layer buffer's memory, lifetime and plain facts.
#include "buffer/buffer.h"

#include "base/error.h"
#include "base/memory.h"
#include "simd/dispatch.h"

#include <string.h>

static const double MIN_COARSENESS = 0x1p-24;

hm_buffer_def hm_default_buffer_def(void) {
    return (hm_buffer_def){.coarseness = 0.25, .layer_count = 4, .sampling = HM_SAMPLE_ANY};
}

/// A size that is a whole number of cells but for rounding, in floats too, gets no more than that.
static double cells_for(double size, double coarseness) { return hm_max(ceil(size * coarseness * (1 - 0x1p-22)), 1); }

static hm_status check_def(const hm_buffer_def *def, hm_error *error) {
    if (!def)
        return hm_fail(error, HM_INVALID_ARGUMENT, "a buffer needs a def that gives its size");
    if (!(def->size.x > 0 && def->size.y > 0 && hm_is_finite(def->size)))
        return hm_fail(error, HM_INVALID_ARGUMENT, "a buffer's size cannot be %g x %g px", def->size.x, def->size.y);
    if (!(def->coarseness >= MIN_COARSENESS && def->coarseness <= 1))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the coarseness is %g cells per px, but must be from 2^-24 to 1",
                       def->coarseness);
    if (def->layer_count < 1 || def->layer_count > HM_MAX_BUFFER_LAYERS)
        return hm_fail(error, HM_INVALID_ARGUMENT, "a buffer has 1 to %d layers, not %d", HM_MAX_BUFFER_LAYERS,
                       def->layer_count);
    if (def->sampling != HM_SAMPLE_ANY && def->sampling != HM_SAMPLE_CENTER)
        return hm_fail(error, HM_INVALID_ARGUMENT, "%d is not an hm_sampling", (int)def->sampling);
    if (!hm_allocator_is_valid(&def->allocator))
        return hm_fail(error, HM_INVALID_ARGUMENT, "an allocator needs both allocate and release");
    double columns = cells_for(def->size.x, def->coarseness), rows = cells_for(def->size.y, def->coarseness);
    if (columns > HM_MAX_BUFFER_SIDE || rows > HM_MAX_BUFFER_SIDE || columns * rows > HM_MAX_BUFFER_CELLS)
        return hm_fail(error, HM_OVER_LIMIT,
                       "a buffer of %.9g x %.9g cells is past the limit of %d a side and 2^28 cells", columns, rows,
                       HM_MAX_BUFFER_SIDE);
    return HM_OK;
}

hm_buffer *hm_buffer_create(const hm_buffer_def *def, hm_error *error) {
    if (check_def(def, error) != HM_OK)
        return NULL;
    hm_buffer plan = {.columns = (int)cells_for(def->size.x, def->coarseness),
                      .rows = (int)cells_for(def->size.y, def->coarseness),
                      .layer_count = def->layer_count,
                      .sampling = def->sampling,
                      .cell_size = 1 / def->coarseness,
                      .coarseness = def->coarseness,
                      .allocator = def->allocator};
    plan.pitch = (plan.rows + HM_PLANE_PADDING - 1) / HM_PLANE_PADDING * HM_PLANE_PADDING + HM_PLANE_PADDING;
    plan.plane_words = ((plan.columns + HM_PLANE_STRIP_WIDTH - 1) / HM_PLANE_STRIP_WIDTH + 1) * plan.pitch;
    size_t header = (sizeof plan + HM_CACHE_LINE - 1) / HM_CACHE_LINE * HM_CACHE_LINE;
    plan.bytes = header + (size_t)plan.layer_count * (size_t)plan.plane_words * sizeof *plan.words;
    hm_buffer *buffer = hm_allocate(&plan.allocator, plan.bytes, HM_CACHE_LINE);
    if (!buffer) {
        hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a buffer of %d x %d cells (%zu bytes)", plan.columns, plan.rows,
                plan.bytes);
        return NULL;
    }
    hm_simd_choose();
    plan.words = (void *)((char *)buffer + header);
    *buffer = plan;
    hm_buffer_clear(buffer, hm_v2(0, 0));
    return buffer;
}

void hm_buffer_destroy(hm_buffer *buffer) {
    if (buffer) {
        hm_allocator allocator = buffer->allocator;
        hm_release(&allocator, buffer, buffer->bytes);
    }
}

int hm_buffer_column_count(const hm_buffer *buffer) { return buffer ? buffer->columns : 0; }

int hm_buffer_row_count(const hm_buffer *buffer) { return buffer ? buffer->rows : 0; }

int hm_buffer_layer_count(const hm_buffer *buffer) { return buffer ? buffer->layer_count : 0; }

double hm_buffer_cell_size(const hm_buffer *buffer) { return buffer ? buffer->cell_size : 0; }

hm_vec2 hm_buffer_origin(const hm_buffer *buffer) { return buffer ? buffer->origin : hm_v2(0, 0); }

void hm_buffer_clear(hm_buffer *buffer, hm_vec2 origin) {
    if (!buffer)
        return;
    buffer->origin = origin;
    memset(buffer->words, 0, (size_t)buffer->layer_count * (size_t)buffer->plane_words * sizeof *buffer->words);
}

bool hm_buffer_get(const hm_buffer *buffer, int layer, int column, int row) {
    return buffer && hm_has_layer(buffer, layer) && (unsigned)column < (unsigned)buffer->columns &&
           (unsigned)row < (unsigned)buffer->rows && hm_cell_is_set(buffer, layer, column, row);
}
