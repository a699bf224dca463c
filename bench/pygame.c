#define _POSIX_C_SOURCE 200809L
#include "pygame.h"

#include "harness.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef __wasi__
#include <dlfcn.h>
#endif

/// Columns of words, each with its leftmost texel in the lowest bit.
struct pygame_mask {
    int width, height;
    unsigned long words[];
};

enum { WORD_BITS = sizeof(unsigned long) * CHAR_BIT, LINE_SIZE = 1024 };

#ifdef __wasi__
// WASI loads no libraries.
bool bench_pygame_find(const char *name, void *function_pointer) { return (void)name, (void)function_pointer, false; }
#else
/// Prints Python's shared library, the mask module and pygame's version, a line each.
static const char QUESTION[] = "PYGAME_HIDE_SUPPORT_PROMPT=1 \"%s\" -c '"
                               "import os, pygame.mask, sysconfig; get = sysconfig.get_config_var;"
                               "folder = get(\"PYTHONFRAMEWORKPREFIX\") or get(\"LIBDIR\");"
                               "print(os.path.join(folder, get(\"INSTSONAME\")), pygame.mask.__file__,"
                               " pygame.version.ver, sep=\"\\n\")' 2>/dev/null";

static void *python, *module;

static bool read_line(FILE *stream, char line[LINE_SIZE]) {
    if (!fgets(line, LINE_SIZE, stream))
        return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
}

static bool load_from(const char *interpreter) {
    char command[LINE_SIZE], library[LINE_SIZE], file[LINE_SIZE], version[LINE_SIZE];
    snprintf(command, sizeof command, QUESTION, interpreter);
    FILE *answer = popen(command, "r"); // NOLINT(cert-env33-c): only Python knows where its modules are
    if (!answer)
        return false;
    bool has_answered = read_line(answer, library) && read_line(answer, file) && read_line(answer, version);
    pclose(answer);
    // The module refers to Python's data, so Python must be loaded, though it never starts.
    python = has_answered ? dlopen(library, RTLD_LAZY | RTLD_GLOBAL) : NULL;
    module = python ? dlopen(file, RTLD_LAZY) : NULL;
    if (module)
        bench_note("pygame %s", version);
    else if (has_answered)
        bench_note("pygame does not load: %s", dlerror());
    return module != NULL;
}

static bool load(void) {
    static bool has_tried;
    if (!has_tried) {
        has_tried = true;
        bool is_loaded = getenv("HITMASK_PYTHON") ? load_from("$HITMASK_PYTHON")
                                                  : load_from("python3") || load_from("/usr/bin/python3");
        if (!is_loaded)
            bench_note("pygame was not found, so its rows have no peer");
    }
    return module != NULL;
}

bool bench_pygame_find(const char *name, void *function_pointer) {
    if (!load())
        return false;
    void *address = dlsym(module, name);
    if (!address)
        address = dlsym(python, name);
    memcpy(function_pointer, &address, sizeof address);
    return address != NULL;
}
#endif

const pygame_functions *bench_pygame(void) {
    static pygame_functions functions;
    static bool is_complete;
#define FIND(name) bench_pygame_find("bitmask_" #name, &functions.name)
    if (!is_complete)
        is_complete = FIND(create) && FIND(free) && FIND(copy) && FIND(clear) && FIND(fill) && FIND(invert) &&
                      FIND(count) && FIND(overlap) && FIND(overlap_pos) && FIND(overlap_area) && FIND(overlap_mask) &&
                      FIND(draw) && FIND(erase) && FIND(scale) && FIND(convolve);
#undef FIND
    return is_complete ? &functions : NULL;
}

pygame_mask *bench_pygame_mask(const hm_mask *mask) {
    if (!bench_pygame())
        return NULL;
    pygame_mask *copy = bench_pygame()->create(hm_mask_width(mask), hm_mask_height(mask));
    bench_require(copy != NULL, "creating a pygame mask");
    for (int x = 0; x < copy->width; x++)
        for (int y = 0; y < copy->height; y++)
            copy->words[(size_t)(x / WORD_BITS) * copy->height + y] |= (unsigned long)hm_mask_get(mask, x, y)
                                                                       << x % WORD_BITS;
    return copy;
}
