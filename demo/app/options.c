#include "app/options.h"

#include "base/fail.h"

#include <errno.h>
#include <string.h>

const char USAGE[] = "Usage: hitmask-demo [OPTION]...\n"
                     "A cave shooter that compares five ways to collide. The keys are shown on screen.\n"
                     "\n"
                     "  --seed S           the seed, a whole number (default 1)\n"
                     "  --method NAME      start with box, circle, pixel, buffer or sweep (default sweep)\n"
                     "  --overlay          start with the debug overlay\n"
                     "  --storm            start with the storm of 100,000 bullets\n"
                     "  --assets FOLDER    take the art and the map from this folder\n"
                     "  --trace            print the state of the game for each frame in the window\n"
                     "  --help             show this\n"
                     "\n"
                     "With any of these there is no window. An autopilot plays, its controls are replayed\n"
                     "at another frame rate, and the two games must be the same.\n"
                     "\n"
                     "  --frames N         play this many frames (default 3600)\n"
                     "  --fps N            of which this many make a second (default 60)\n"
                     "  --screenshot FILE  save the last frame as a PNG file\n"
                     "  --check            also fail unless every kind of collision happened\n"
                     "\n"
                     "Exit status: 0 if all went well, 1 on a failure, 2 for a bad command line.\n";

static bool read_number(const char *name, const char *text, uint64_t least, uint64_t most, uint64_t *number,
                        hm_error *error) {
    char *end, cause[80];
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (*text >= '0' && *text <= '9' && !*end && !errno && *number >= least && *number <= most)
        return true;
    snprintf(cause, sizeof cause, "expected a whole number from %llu to %llu", (unsigned long long)least,
             (unsigned long long)most);
    return fail(error, HM_INVALID_ARGUMENT, name, cause);
}

static bool read_method(const char *text, method *chosen, hm_error *error) {
    for (*chosen = 0; *chosen < METHOD_COUNT; ++*chosen)
        if (strcmp(text, METHOD_NAMES[*chosen]) == 0)
            return true;
    return fail(error, HM_INVALID_ARGUMENT, "--method", "expected box, circle, pixel, buffer or sweep");
}

static bool read_path(const char *name, const char *text, const char **path, hm_error *error) {
    *path = text;
    return *text || fail(error, HM_INVALID_ARGUMENT, name, "expected a path");
}

static bool read_setting(options *o, const char *name, const char *value, hm_error *error) {
    if (strcmp(name, "--seed") == 0)
        return read_number(name, value, 0, UINT64_MAX, &o->seed, error);
    if (strcmp(name, "--method") == 0)
        return read_method(value, &o->method, error);
    if (strcmp(name, "--assets") == 0)
        return read_path(name, value, &o->assets, error);

    o->headless = true;
    if (strcmp(name, "--screenshot") == 0)
        return read_path(name, value, &o->screenshot, error);
    int *count = strcmp(name, "--frames") == 0 ? &o->frames : strcmp(name, "--fps") == 0 ? &o->frame_rate : NULL;
    if (!count)
        return fail(error, HM_INVALID_ARGUMENT, name, "no such option");
    uint64_t number;
    bool ok = count == &o->frames ? read_number(name, value, 1, 1000000, &number, error)
                                  : read_number(name, value, 15, 1000, &number, error);
    *count = ok ? (int)number : 0;
    return ok;
}

static bool *find_switch(options *o, const char *name) {
    const struct {
        const char *name;
        bool *value;
    } switches[] = {{"--overlay", &o->overlay}, {"--storm", &o->storm}, {"--trace", &o->trace},
                    {"--check", &o->check},     {"--help", &o->help},   {"-h", &o->help}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        if (strcmp(name, switches[i].name) == 0)
            return switches[i].value;
    return NULL;
}

bool options_parse(options *o, int count, char **arguments, hm_error *error) {
    *o = (options){.assets = o->assets, .seed = 1, .method = METHOD_SWEEP, .frames = 3600, .frame_rate = 60};
    for (int i = 1; i < count; i++) {
        const char *name = arguments[i];
        bool *on = find_switch(o, name);
        if (on)
            *on = true;
        else if (!read_setting(o, name, ++i < count ? arguments[i] : "", error))
            return false;
    }
    o->headless = o->headless || o->check;
    return true;
}
