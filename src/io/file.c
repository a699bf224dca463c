#include "io/file.h"

#include "io/shared/system.h"

#include <errno.h>
#include <string.h>

bool hm_check_file_size(hm_load *load, const char *path, uint64_t size) {
    return size <= load->def.max_file_bytes ||
           hm_load_fail(load, HM_OVER_LIMIT, path, "it has %llu bytes, over the limit of %zu (max_file_bytes)",
                        (unsigned long long)size, load->def.max_file_bytes);
}

static bool read_from_disk(hm_load *load, const char *path, hm_file *file, hm_excerpt *absence) {
    hm_entry entry = hm_system_look_up(path);
    // Reading a pipe or a device might never end.
    FILE *stream = entry.kind == HM_ENTRY_FILE ? hm_system_open(path, "rb") : NULL;
    if (!stream) {
        *absence = entry.kind == HM_ENTRY_FOLDER   ? hm_excerpt_of("it is a directory")
                   : entry.kind == HM_ENTRY_DEVICE ? hm_excerpt_of("it is a pipe or a device, not a file")
                                                   : hm_describe_errno(errno);
        return false;
    }
    void *bytes = hm_check_file_size(load, path, entry.size) ? hm_load_scratch(load, entry.size) : NULL;
    if (bytes) {
        *file = (hm_file){bytes, fread(bytes, 1, (size_t)entry.size, stream), bytes};
        if (ferror(stream))
            hm_load_fail(load, HM_BAD_FILE, path, "cannot read it: %s", hm_describe_errno(errno).text);
    }
    (void)fclose(stream);
    return hm_load_is_ok(load);
}

static bool read_from_reader(hm_load *load, const char *path, hm_file *file, hm_excerpt *absence) {
    if (!load->def.reader.open(path, file, load->def.reader.context)) {
        *absence = hm_excerpt_of("there is no such file");
        return false;
    }
    if (!file->bytes && file->size)
        hm_load_fail(load, HM_INVALID_ARGUMENT, path, "the reader gave a size but no bytes");
    hm_check_file_size(load, path, file->size);
    if (!hm_load_is_ok(load))
        hm_close_file(load, file);
    return hm_load_is_ok(load);
}

static bool record_path(hm_load *load, const char *path) {
    const char *copy = hm_load_keep_text(load, path);
    return hm_load_append(load, &load->paths, &copy, sizeof copy);
}

bool hm_open_file(hm_load *load, const char *path, hm_file *file, hm_excerpt *absence) {
    *file = (hm_file){0};
    hm_excerpt cause = {""};
    bool is_open = hm_load_is_ok(load) && (load->def.reader.open ? read_from_reader(load, path, file, &cause)
                                                                 : read_from_disk(load, path, file, &cause));
    if (is_open && !record_path(load, path)) {
        hm_close_file(load, file);
        is_open = false;
    }
    if (absence)
        *absence = cause;
    else if (!is_open)
        hm_load_fail(load, HM_BAD_FILE, path, "cannot open it: %s", cause.text);
    return is_open;
}

void hm_close_file(hm_load *load, const hm_file *file) {
    if (!load->def.reader.open)
        hm_load_release(load, file->handle);
    else if (load->def.reader.close)
        load->def.reader.close(file, load->def.reader.context);
}

/// TGA has no signature, so this looks for a header that makes sense.
static bool is_tga(const hm_file *file) {
    enum { HEADER_BYTES = 18, RUN_LENGTH = 8 };
    const uint8_t *header = file->bytes;
    if (file->size < HEADER_BYTES)
        return false;
    int type = header[2] & ~RUN_LENGTH, depth = header[16];
    bool has_palette = header[1] == 1 && type == 1;
    bool has_colors = header[1] == 0 && (type == 2 || type == 3) && memcmp(header + 3, "\0\0\0\0", 4) == 0;
    return (has_palette || has_colors) && (depth == 15 || (depth && depth <= 32 && depth % 8 == 0));
}

/// Sets advice to what to do instead, if there is any.
static const char *name_foreign_format(const hm_file *file, const char **advice) {
    static const char CONVERT[] = "save it as a PNG file, or decode it yourself and call hm_mask_create()";
    static const struct {
        size_t offset;
        const char *mark, *name, *advice;
    } FORMATS[] = {{0, "\xff\xd8\xff", "a JPEG image", "it has no alpha, so save the art as a PNG file"},
                   {0, "qoif", "a QOI image", CONVERT},
                   {4, "ftypavif", "an AVIF image", CONVERT},
                   {0, "8BPS", "a Photoshop document", CONVERT},
                   {0, "DDS |", "a DDS texture", CONVERT},
                   {0, "\xabKTX", "a KTX texture", CONVERT},
                   {0, "PVR\3", "a PVR texture", CONVERT},
                   {0, "CCZ!", "a compressed PVR texture", CONVERT},
                   {0, "PK\3\4", "a ZIP archive", ""},
                   {0, "\x1f\x8b", "a gzip archive", ""},
                   {0, "bplist0", "a binary property list", ""},
                   {0, "version https://git-lfs", "a Git LFS pointer", ""}};
    const char *bytes = file->bytes;
    // Some marks may occur in text, but a binary header has a zero byte.
    bool is_binary = file->size && memchr(bytes, 0, file->size < 128 ? file->size : 128);
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        size_t offset = FORMATS[i].offset, length = strlen(FORMATS[i].mark);
        if (file->size >= offset + length && (is_binary || offset != 4) &&
            memcmp(bytes + offset, FORMATS[i].mark, length) == 0) {
            *advice = FORMATS[i].advice;
            return FORMATS[i].name;
        }
    }
    *advice = CONVERT;
    if (is_binary && file->size > 2 && memcmp(bytes, "BM", 2) == 0)
        return "a BMP image";
    return is_tga(file) ? "a TGA image" : NULL;
}

bool hm_check_not_foreign(hm_load *load, const char *path, const hm_file *file, const char *wanted) {
    const char *advice, *format = name_foreign_format(file, &advice);
    if (format && *advice)
        return hm_load_fail(load, HM_BAD_FILE, path, "it is %s, which hitmask does not read: %s", format, advice);
    return !format || hm_load_fail(load, HM_BAD_FILE, path, "it is %s, not %s", format, wanted);
}
