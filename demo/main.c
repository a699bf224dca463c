// A cave shooter that shows what hitmask does. docs/demo.md is the guide to it.
#include "app/headless.h"
#include "app/window.h"

#include <SDL.h>

#include <stdio.h>

int main(int argc, char **argv) {
    hm_error error;
    options o = {.assets = DEMO_ASSETS};
    if (!options_parse(&o, argc, argv, &error)) {
        fprintf(stderr, "hitmask-demo: %s\nTry hitmask-demo --help.\n", error.message);
        return 2;
    }
    if (o.help) {
        fputs(USAGE, stdout);
        return 0;
    }

    assets *loaded = assets_load(o.assets, &error);
    if (!loaded) {
        fprintf(stderr, "hitmask-demo: cannot load the assets: %s\n", error.message);
        fprintf(stderr, "They are in demo/assets in hitmask's source. Name that folder with --assets.\n");
        return 1;
    }
    bool ok = o.headless ? headless_run(loaded, &o, &error) : window_run(loaded, &o, &error);
    fflush(stdout);
    if (!ok)
        fprintf(stderr, "hitmask-demo: %s\n", error.message);
    assets_destroy(loaded);
    SDL_Quit();
    return ok ? 0 : 1;
}
