#include "cli/option_table.h"
#include "cli/report.h"

#include <limits.h>

enum {
    INSPECT = 1 << COMMAND_INSPECT,
    HIT = 1 << COMMAND_HIT,
    RUN = 1 << COMMAND_RUN,
    EXPORT = 1 << COMMAND_EXPORT,
    LOADERS = INSPECT | HIT | EXPORT,
    ANY = LOADERS | RUN | 1 << COMMAND_NONE,
    HELP_COLUMN = 24
};

const char *const METHOD_NAMES[] = {"world", "buffer", "gl", NULL};

const option_info OPTIONS[OPTION_COUNT] = {
    [OPTION_MIN_ALPHA] = {"min-alpha", "N", LOADERS, "solid means alpha >= N (default 128)",
                          "a whole number from 0 to 255"},
    [OPTION_COLOR_KEY] = {"color-key", "RRGGBB", LOADERS, "pixels of this color are empty", "a color such as ff00ff"},
    [OPTION_GRID] = {"grid", "WxH", LOADERS, "cut an image into cells, numbered from 0", "a cell size such as 32x32"},
    [OPTION_MARGIN] = {"margin", "N", LOADERS, "pixels before a grid's first cell", "a whole number from 0 to 65536"},
    [OPTION_SPACING] = {"spacing", "N", LOADERS, "pixels between a grid's cells", "a whole number from 0 to 65536"},
    [OPTION_LAYER] = {"layer", "NAME", LOADERS, "Aseprite: only this layer or group; repeatable",
                      "a layer's name, at most 64 times"},
    [OPTION_SLICE] = {"slice", "NAME", LOADERS, "Aseprite: crop each frame to this slice", "a slice's name"},
    [OPTION_LEVEL] = {"level", "NAME", LOADERS, "LDtk: this level (default: the first)", "a level's name"},
    [OPTION_VALUES] = {"values", "N,N...", LOADERS, "LDtk: the solid IntGrid values (default: all)",
                       "up to 64 whole numbers from 1, such as 1,3"},
    [OPTION_AUTO_TILES] = {"auto-tiles", NULL, LOADERS, "LDtk: IntGrid layers give their tiles, not cells", NULL},
    [OPTION_PROPERTY] = {"property", "NAME[=V]", LOADERS, "Tiled: only tiles with this value (default true)",
                         "a property such as solid or kind=lava"},
    [OPTION_CLASS] = {"class", "NAME", LOADERS, "only tiles of this Tiled class or LDtk enum tag", "a class's name"},
    [OPTION_SHAPES] = {"shapes", NULL, LOADERS, "Tiled: tiles' collision shapes replace alpha", NULL},
    [OPTION_ALL_LAYERS] = {"all-layers", NULL, LOADERS, "maps: object and image layers too", NULL},
    [OPTION_AT] = {"at", "X,Y", HIT, "where the pivot is, with y down (default 0,0)",
                   "a position such as 40,-12.5, within 16777216 of 0"},
    [OPTION_ANGLE] = {"angle", "DEGREES", HIT, "turn clockwise about the pivot", "a number of degrees"},
    [OPTION_SCALE] = {"scale", "S|X,Y", HIT, "scale about the pivot; a negative one flips",
                      "a scale such as 2 or -1,1, from 1/1024 to 1024 in size"},
    [OPTION_PIVOT] = {"pivot", "X,Y", HIT, "in texels (default: the file's, or the center)",
                      "a point such as 0,0, within 16777216 of 0"},
    [OPTION_METHOD] = {"method", "NAME", RUN, "world (exact, the default), buffer or gl", "world, buffer or gl"},
    [OPTION_COARSENESS] = {"coarseness", "C", RUN, "the buffer's cells per px (default 0.25)",
                           "a number from 0.001 to 1"},
    [OPTION_STEPS] = {"steps", "N", RUN, "play N steps, not the scene's number", "a whole number from 1 to 1000000"},
    [OPTION_SEED] = {"seed", "N", RUN, "use this seed, not the scene's", "a whole number from 0 to 4294967295"},
    [OPTION_SUMMARY] = {"summary", NULL, RUN, "print the summary alone", NULL},
    [OPTION_ANIMATION] = {"animation", "FILE", RUN, "write an animated PNG", "a file's name"},
    [OPTION_FRAMES] = {"frames", "FOLDER", RUN, "write numbered PNGs", "a folder's name"},
    [OPTION_EVERY] = {"every", "N", RUN, "draw only every Nth step in those two", "a whole number from 1 to 1000000"},
    [OPTION_OUTPUT] = {"output", "PATH", EXPORT, "the file, or a folder for PNGs; also -o", "a path"},
    [OPTION_FORMAT] = {"format", "NAME", EXPORT, "png, c, json or svg (default: by PATH's ending)",
                       "png, c, json or svg"},
    [OPTION_TOLERANCE] = {"tolerance", "PX", EXPORT, "simplify outlines this much (default 0)",
                          "a number from 0 to 65536"},
    [OPTION_PNG] = {"png", "FILE", INSPECT | HIT | RUN, "write a picture", "a file's name"},
    [OPTION_FORCE] = {"force", NULL, LOADERS | RUN, "let an output replace art, though never an input", NULL},
    [OPTION_JSON] = {"json", NULL, ANY, "print JSON (for run, JSON Lines)", NULL},
    [OPTION_HELP] = {"help", NULL, ANY, "print this help; also -h", NULL},
    [OPTION_VERSION] = {"version", NULL, ANY, "print the version and the vector unit in use", NULL},
};

const command_info COMMANDS[COMMAND_NONE] = {
    [COMMAND_INSPECT] = {"inspect", "ART...", "describe masks, and warn of art that will surprise",
                         "Example: hitmask inspect ship.png atlas.json --png sheet.png\n", 1, INT_MAX},
    [COMMAND_HIT] = {"hit", "ART ART", "say whether two sprites touch, where, and the way out",
                     "Each option from --grid to --pivot applies to the ART before it.\n"
                     "Example: hitmask hit ship.png --angle -15 rock.png --at 66,-26\n",
                     2, 2},
    [COMMAND_RUN] = {"run", "SCENE.json", "play a scene and print its events",
                     "The manual page has the scene format: man hitmask\n"
                     "Example: hitmask run saw.json --summary --png saw-shots.png\n",
                     1, 1},
    [COMMAND_EXPORT] = {"export", "ART... -o PATH", "write masks as PNGs or C, or outlines as JSON or SVG",
                        "Example: hitmask export atlas.json -o masks.h\n", 1, INT_MAX},
};

static void print_options(unsigned commands) {
    for (const option_info *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (!(option->commands & commands))
            continue;
        char usage[HELP_COLUMN];
        (void)snprintf(usage, sizeof usage, "--%s %s", option->name, option->value ? option->value : "");
        print("  %-*s%s\n", HELP_COLUMN - 2, usage, option->help);
    }
}

static void print_art_and_status(bool takes_art) {
    if (takes_art)
        print("\nART is a PNG, GIF, WebP or Aseprite file, an atlas, a Tiled map or an LDtk\n"
              "project; or a part of it, as in atlas.json#frame, hero.aseprite#tag,\n"
              "hero.aseprite#tag@250 (ms), level.tmx#layer, or sheet.png#3 with a grid.\n");
    print("\nExit status: 0 answered, 1 a file could not be read or written, 2 bad usage.\n");
}

void options_print_help(command subject) {
    if (subject != COMMAND_NONE) {
        const command_info *info = &COMMANDS[subject];
        print("Usage: hitmask %s [OPTION...] %s\n  %s\n\nOptions:\n", info->name, info->operands, info->purpose);
        print_options(1U << subject);
        print("\n%s", info->details);
        print_art_and_status(subject != COMMAND_RUN);
        return;
    }
    print("Usage: hitmask COMMAND [OPTION...] FILE...\nPixel-exact collision for 2D games.\n\nCommands:\n");
    for (const command_info *info = COMMANDS; info < COMMANDS + COMMAND_NONE; info++)
        print("  %-8s%-16s%s\n", info->name, info->operands, info->purpose);
    print("\nOptions:\n");
    print_options(1U << COMMAND_NONE);
    print("\n'hitmask COMMAND --help' lists a command's own options.\n");
    print_art_and_status(true);
}
