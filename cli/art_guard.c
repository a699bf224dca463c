#include "cli/art_guard.h"
#include "cli/files.h"
#include "cli/report.h"

#include <hitmask/io.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SIGNATURE_BYTES = 8, CRC_BYTES = 4, START_BYTES = 16 };

/// Searches the chunks that come before a PNG's pixels. NULL content matches any.
static bool has_chunk(FILE *png, const char *type, const char *content, size_t size) {
    unsigned char head[8];
    for (off_t at = SIGNATURE_BYTES; fseeko(png, at, SEEK_SET) == 0 && fread(head, sizeof head, 1, png) == 1;) {
        if (memcmp(head + 4, "IDAT", 4) == 0)
            break;
        uint32_t length = (uint32_t)head[0] << 24 | (uint32_t)head[1] << 16 | (uint32_t)head[2] << 8 | head[3];
        bool matches = memcmp(head + 4, type, 4) == 0 && (!content || length == size);
        for (size_t i = 0; matches && content && i < size; i++)
            matches = getc(png) == content[i];
        if (matches)
            return true;
        at += (off_t)sizeof head + length + CRC_BYTES;
    }
    return false;
}

/// These are art even where the loader would refuse them: cut short, too large, or left out of the build.
static bool starts_as_art(const char *start) {
    // Aseprite's mark may occur in text, but its header always has a zero byte.
    return memcmp(start, "GIF87a", 6) == 0 || memcmp(start, "GIF89a", 6) == 0 ||
           (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WEBP", 4) == 0) ||
           (memcmp(start + 4, "\xe0\xa5", 2) == 0 && memchr(start, 0, START_BYTES));
}

/// An LDtk level's own file is half of a project, and no loader takes it alone.
static bool is_external_level(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && strcasecmp(ending, ".ldtkl") == 0;
}

static bool is_art(const char *path, bool is_animation) {
    static const char MARK[] = "Software\0hitmask"; // From hm_image_save().
    FILE *stream = is_regular_file(path) ? fopen(path, "rb") : NULL;
    if (!stream)
        return false;
    char start[START_BYTES] = {0};
    bool is_png = fread(start, 1, sizeof start, stream) >= 4 && memcmp(start, "\x89PNG", 4) == 0;
    bool is_ours = is_png && (has_chunk(stream, "tEXt", MARK, sizeof MARK - 1) ||
                              (is_animation && has_chunk(stream, "acTL", NULL, 0)));
    (void)fclose(stream);
    hm_file_kind kind = HM_FILE_IMAGE;
    return is_png
               ? !is_ours
               : starts_as_art(start) || is_external_level(path) || hm_file_identify(path, NULL, &kind, NULL) == HM_OK;
}

bool spares_art(const char *path, bool is_animation) {
    char *target = resolve_path(path);
    bool is_spared = !is_art(target, is_animation);
    free(target);
    return is_spared ||
           complain("this would replace %s, which looks like art; write somewhere else, or add --force", path);
}
