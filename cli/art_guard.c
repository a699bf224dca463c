#include "cli/art_guard.h"
#include "cli/files.h"
#include "cli/report.h"
#include "io/shared/png_chunks.h"

#include <hitmask/io.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SIGNATURE_BYTES = 16,
    START_BYTES = 4096 ///< Enough for the chunks that come before the pixels of our own pictures.
};

/// These are art even where the loader would refuse them: cut short, too large, or left out of the build.
static bool starts_as_art(const char *start) {
    // Aseprite's mark may occur in text, but its header always has a zero byte.
    return memcmp(start, "GIF87a", 6) == 0 || memcmp(start, "GIF89a", 6) == 0 ||
           (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WEBP", 4) == 0) ||
           (memcmp(start + 4, "\xe0\xa5", 2) == 0 && memchr(start, 0, SIGNATURE_BYTES));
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
    size_t size = fread(start, 1, sizeof start, stream);
    bool is_png = memcmp(start, "\x89PNG", 4) == 0;
    bool is_ours =
        hm_png_has_chunk(start, size, "tEXt", MARK, sizeof MARK - 1) || (is_animation && hm_is_apng(start, size));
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
