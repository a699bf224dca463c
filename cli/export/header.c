// Masks as a C header of packed rows. Users' names reach it only as identifiers and escaped strings.
#include "cli/export/export.h"
#include "cli/export/names.h"
#include "cli/files.h"
#include "cli/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_PER_LINE = 16 };

typedef struct header {
    FILE *stream;
    const sprite *sprites;
    int count;
    char *upper, *lower; ///< The prefix of every identifier.
} header;

static void choose_prefix(header *out, const char *path) {
    const char *name = strcmp(path, "-") == 0 ? "masks" : hm_base_name(path);
    char *stem = format_text("%.*s", (int)strcspn(name, "."), name), *safe = safe_name(stem, NAME_FOR_C);
    out->upper = format_text("%s%s", isdigit((unsigned char)*safe) ? "MASKS_" : "", safe);
    out->lower = format_text("%s", out->upper);
    for (char *letter = out->lower; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    free(safe);
    free(stem);
}

static void write_opening(const header *out) {
    fprintf(out->stream,
            "/* Written by hitmask export. To make a mask of an entry:\n"
            " *     hm_mask_create_from_bits(entry->bits, entry->width, entry->height, 0, NULL, &error)\n"
            " */\n"
            "#ifndef %s_H\n#define %s_H\n\n"
            "typedef struct %s_entry {\n"
            "    const char *name;\n"
            "    int width, height;\n"
            "    double pivot_x, pivot_y;\n"
            "    const unsigned char *bits; /* Rows of (width + 7) / 8 bytes. The highest bit is leftmost. */\n"
            "} %s_entry;\n\n",
            out->upper, out->upper, out->lower, out->lower);
}

static void write_indexes(const header *out) {
    json_t *taken = json_pack("{si si}", "h", 1, "count", 1);
    fputs("enum {\n", out->stream);
    for (int i = 0; i < out->count; i++) {
        char *name = unique_name(taken, &out->sprites[i], NAME_FOR_C);
        fprintf(out->stream, "    %s_%s,\n", out->upper, name);
        free(name);
    }
    fprintf(out->stream, "    %s_COUNT\n};\n\n", out->upper);
    json_decref(taken);
}

static void write_bits(const header *out, int index) {
    const hm_mask *mask = out->sprites[index].shape.mask;
    size_t size = ((size_t)hm_mask_width(mask) + 7) / 8 * (size_t)hm_mask_height(mask);
    uint8_t *bits = allocate_zeroed(size, 1);
    hm_mask_to_bits(mask, bits, 0);
    fprintf(out->stream, "static const unsigned char %s_bits_%d[] = {", out->lower, index);
    // C has no empty array.
    for (size_t i = 0; i < size || i == 0; i++) {
        if (i % BYTES_PER_LINE == 0) {
            fputs("\n   ", out->stream);
            progress_show("exporting", (index + (double)i / (double)(size + 1)) / out->count);
        }
        fprintf(out->stream, " 0x%02x,", bits[i]);
    }
    fputs("\n};\n\n", out->stream);
    free(bits);
}

/// Equal frames share a mask, and so an array.
static int first_with_same_mask(const header *out, int index) {
    int first = 0;
    while (out->sprites[first].shape.mask != out->sprites[index].shape.mask)
        first++;
    return first;
}

/// Octal, since a hexadecimal escape would run on into the next letter. '?' could start a trigraph.
static void write_string(FILE *stream, const char *text) {
    fputc('"', stream);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        fprintf(stream, isprint(*byte) && !strchr("\"\\?", *byte) ? "%c" : "\\%03o", *byte);
    fputc('"', stream);
}

static void write_entries(const header *out) {
    fprintf(out->stream, "static const %s_entry %s_entries[%s_COUNT] = {\n", out->lower, out->lower, out->upper);
    for (int i = 0; i < out->count; i++) {
        const hm_shape *shape = &out->sprites[i].shape;
        fputs("    {", out->stream);
        write_string(out->stream, out->sprites[i].name);
        fprintf(out->stream, ", %d, %d, %.17g, %.17g, %s_bits_%d},\n", hm_mask_width(shape->mask),
                hm_mask_height(shape->mask), shape->pivot.x + 0.0, shape->pivot.y + 0.0, out->lower,
                first_with_same_mask(out, i));
    }
    fputs("};\n\n#endif\n", out->stream);
}

void write_c_header(FILE *stream, const sprite *sprites, int count, const char *path) {
    header out = {.stream = stream, .sprites = sprites, .count = count};
    choose_prefix(&out, path);
    write_opening(&out);
    write_indexes(&out);
    for (int i = 0; i < count; i++)
        if (first_with_same_mask(&out, i) == i)
            write_bits(&out, i);
    write_entries(&out);
    free(out.upper);
    free(out.lower);
}
