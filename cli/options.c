#include "cli/art_guard.h"
#include "cli/geometry.h"
#include "cli/option_table.h"
#include "cli/report.h"
#include "cli/scene/scene.h"
#include "cli/text.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/// What getopt_long returns for an operand, and for the first of our options.
enum { CODE_OPERAND = 1, CODE_FIRST_OPTION = 256 };

static const char *const FORMAT_NAMES[] = {"png", "c", "json", "svg", NULL};

typedef struct parser {
    options *parsed;
    operand shared; ///< What applies to every operand.
    bool given[OPTION_COUNT];
    int operands_before[OPTION_COUNT]; ///< How many came before each option's last use.
} parser;

/// Reads a finite decimal number that ends at a separator or at the text's end, and moves to there.
static bool scan_number(const char **text, const char *separators, double *value) {
    char digits[64], *end = NULL;
    size_t length = strcspn(*text, separators);
    if (length >= sizeof digits || strspn(*text, "0123456789+-.eE ") < length)
        return false;
    memcpy(digits, *text, length);
    digits[length] = '\0';
    *value = strtod(digits, &end);
    *text += length;
    return end != digits && !*end && isfinite(*value);
}

static bool parse_number(const char *text, double low, double high, double *value) {
    return scan_number(&text, "", value) && *value >= low && *value <= high;
}

static bool is_whole(double value, double low, double high) {
    return value == floor(value) && value >= low && value <= high;
}

static bool parse_int(const char *text, int low, int high, int *value) {
    double number = 0;
    if (!scan_number(&text, "", &number) || !is_whole(number, low, high))
        return false;
    *value = (int)number;
    return true;
}

/// Two numbers, or where allowed one that stands for both.
static bool parse_pair(const char *text, const char *separators, bool allows_one, hm_vec2 *pair) {
    if (!scan_number(&text, separators, &pair->x) || fabs(pair->x) > MAX_COORDINATE)
        return false;
    pair->y = pair->x;
    return *text ? parse_number(text + 1, -MAX_COORDINATE, MAX_COORDINATE, &pair->y) : allows_one;
}

static bool parse_grid(const char *text, hm_sheet_grid *grid) {
    hm_vec2 size;
    if (!parse_pair(text, "xX,", true, &size) || !is_whole(size.x, 1, HM_MAX_MASK_SIDE) ||
        !is_whole(size.y, 1, HM_MAX_MASK_SIDE))
        return false;
    grid->cell_width = (int)size.x;
    grid->cell_height = (int)size.y;
    return true;
}

static bool parse_values(const char *text, art_settings *settings) {
    settings->value_count = 0;
    do {
        double value = 0;
        if (settings->value_count == MAX_ART_VALUES || !scan_number(&text, ",", &value) || !is_whole(value, 1, INT_MAX))
            return false;
        settings->values[settings->value_count++] = (int)value;
    } while (*text++);
    return true;
}

static int find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], name) == 0)
            return i;
    return -1;
}

static bool set_text(const char **target, const char *text) {
    *target = text;
    return *text;
}

static bool set_art_option(art_settings *settings, option_id id, const char *text) {
    switch (id) {
    case OPTION_MIN_ALPHA:
        return parse_int(text, 0, 255, &settings->min_alpha);
    case OPTION_COLOR_KEY:
        settings->use_color_key = true;
        return parse_color(text, &settings->color_key);
    case OPTION_GRID:
        return parse_grid(text, &settings->grid);
    case OPTION_MARGIN:
        return parse_int(text, 0, HM_MAX_MASK_SIDE, &settings->grid.margin);
    case OPTION_SPACING:
        return parse_int(text, 0, HM_MAX_MASK_SIDE, &settings->grid.spacing);
    case OPTION_LAYER:
        return settings->layer_count < MAX_ART_LAYERS && set_text(&settings->layers[settings->layer_count++], text);
    case OPTION_SLICE:
        return set_text(&settings->slice, text);
    case OPTION_LEVEL:
        return set_text(&settings->level, text);
    case OPTION_VALUES:
        return parse_values(text, settings);
    case OPTION_PROPERTY:
        return set_text(&settings->property, text) && *text != '=';
    case OPTION_CLASS:
        return set_text(&settings->tile_class, text);
    default:
        settings->auto_tiles |= id == OPTION_AUTO_TILES;
        settings->shapes |= id == OPTION_SHAPES;
        settings->all_layers |= id == OPTION_ALL_LAYERS;
        return true;
    }
}

static bool set_operand_option(operand *target, option_id id, const char *text) {
    if (id < OPTION_AT)
        return set_art_option(&target->art, id, text);
    double degrees = 0;
    switch (id) {
    case OPTION_AT:
        return parse_pair(text, ",", false, &target->pose.position);
    case OPTION_SCALE:
        return parse_pair(text, ",", true, &target->pose.scale) && is_valid_scale(target->pose.scale);
    case OPTION_PIVOT:
        target->has_pivot = true;
        return parse_pair(text, ",", false, &target->pivot);
    default:
        if (!scan_number(&text, "", &degrees))
            return false;
        target->pose.angle = to_radians(degrees);
        return true;
    }
}

static bool set_command_option(options *parsed, option_id id, const char *text) {
    double seed = 0;
    switch (id) {
    case OPTION_METHOD:
        parsed->method = (method)find_name(METHOD_NAMES, text);
        return find_name(METHOD_NAMES, text) >= 0;
    case OPTION_FORMAT:
        parsed->format = (export_format)find_name(FORMAT_NAMES, text);
        return find_name(FORMAT_NAMES, text) >= 0;
    case OPTION_COARSENESS:
        return parse_number(text, 0.001, 1, &parsed->coarseness);
    case OPTION_TOLERANCE:
        return parse_number(text, 0, HM_MAX_MASK_SIDE, &parsed->tolerance);
    case OPTION_STEPS:
        return parse_int(text, 1, SCENE_MAX_STEPS, &parsed->steps);
    case OPTION_EVERY:
        return parse_int(text, 1, SCENE_MAX_STEPS, &parsed->every);
    case OPTION_SEED:
        if (!scan_number(&text, "", &seed) || !is_whole(seed, 0, UINT32_MAX))
            return false;
        parsed->seed = (int64_t)seed;
        return true;
    case OPTION_ANIMATION:
        return set_text(&parsed->animation, text);
    case OPTION_FRAMES:
        return set_text(&parsed->frames, text);
    case OPTION_OUTPUT:
        return set_text(&parsed->output, text);
    default:
        return set_text(&parsed->png, text);
    }
}

static bool set_option(parser *state, option_id id, const char *text) {
    options *parsed = state->parsed;
    if (id > OPTION_PIVOT)
        return set_command_option(parsed, id, text);
    if (parsed->command == COMMAND_HIT && parsed->operand_count > 0 && id >= OPTION_GRID)
        return set_operand_option(&parsed->operands[parsed->operand_count - 1], id, text);
    for (int i = 0; i < parsed->operand_count; i++)
        set_operand_option(&parsed->operands[i], id, text);
    return set_operand_option(&state->shared, id, text);
}

static bool take_option(parser *state, option_id id, const char *text) {
    // A second filter would look as if it added to the first.
    bool is_for_same_art =
        state->parsed->command != COMMAND_HIT || state->operands_before[id] == state->parsed->operand_count;
    if ((id == OPTION_PROPERTY || id == OPTION_CLASS || id == OPTION_VALUES) && state->given[id] && is_for_same_art)
        return complain("--%s can be given only once for each ART", OPTIONS[id].name);
    state->given[id] = true;
    state->operands_before[id] = state->parsed->operand_count;
    if (!OPTIONS[id].value)
        return id > OPTION_PIVOT || set_option(state, id, "");
    if (strncmp(text, "--", 2) == 0)
        return complain("--%s needs %s before '%s'", OPTIONS[id].name, OPTIONS[id].expected, text);
    return set_option(state, id, text) ||
           complain("--%s needs %s, not '%s'", OPTIONS[id].name, OPTIONS[id].expected, text);
}

static bool take_operand(parser *state, const char *name) {
    options *parsed = state->parsed;
    if (parsed->command != COMMAND_NONE) {
        state->shared.name = name;
        parsed->operands[parsed->operand_count++] = state->shared;
        return true;
    }
    if (strcmp(name, "help") == 0)
        return take_option(state, OPTION_HELP, "");
    suggestion guess = {.word = name};
    for (int i = 0; i < COMMAND_NONE; i++) {
        suggestion_offer(&guess, COMMANDS[i].name);
        if (strcmp(name, COMMANDS[i].name) == 0)
            parsed->command = (command)i;
    }
    if (parsed->command != COMMAND_NONE)
        return true;
    if (guess.best)
        return complain("unknown command '%s'; did you mean '%s'?", name, guess.best);
    return complain("unknown command '%s'; the commands are inspect, hit, run and export", name);
}

static option_id option_of_code(int code) {
    if (code == 'h' || code == 'o')
        return code == 'h' ? OPTION_HELP : OPTION_OUTPUT;
    return (option_id)(code - CODE_FIRST_OPTION);
}

static bool refuse_option(const char *argument) {
    if (optopt >= CODE_FIRST_OPTION)
        return complain("--%s takes no value", OPTIONS[option_of_code(optopt)].name);
    if (optopt >= '0' && optopt <= '9')
        return complain("a stray number starts with -%c; write a pair without a space, as in 40,-12", optopt);
    if (optopt)
        return complain("unknown option '-%c'", optopt);
    suggestion guess = {.word = argument + 2};
    for (int i = 0; i < OPTION_COUNT; i++)
        suggestion_offer(&guess, OPTIONS[i].name);
    if (guess.best)
        return complain("unknown option '%s'; did you mean '--%s'?", argument, guess.best);
    return complain("unknown option '%s'", argument);
}

static bool take_argument(parser *state, int code, const char *argument) {
    if (code == CODE_OPERAND)
        return take_operand(state, optarg);
    if (code == '?')
        return refuse_option(argument);
    if (code != ':')
        return take_option(state, option_of_code(code), optarg);
    const option_info *option = &OPTIONS[option_of_code(optopt)];
    return complain("--%s needs %s", option->name, option->expected);
}

static bool take_arguments(parser *state, int count, char **arguments) {
    // These abbreviations keep their meaning, although --force and --values start the same.
    struct option known[OPTION_COUNT + 4] = {
        [OPTION_COUNT] = {"fo", required_argument, NULL, CODE_FIRST_OPTION + OPTION_FORMAT},
        {"for", required_argument, NULL, CODE_FIRST_OPTION + OPTION_FORMAT},
        {"v", no_argument, NULL, CODE_FIRST_OPTION + OPTION_VERSION}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument, NULL,
                                   CODE_FIRST_OPTION + i};
    // The leading '-' keeps operands in order among the options, and ':' leaves the messages to us.
    for (int code; (code = getopt_long(count, arguments, "-:ho:", known, NULL)) != -1;)
        if (!take_argument(state, code, arguments[optind - 1]))
            return false;
    for (int i = optind; i < count; i++)
        if (!take_operand(state, arguments[i]))
            return false;
    return true;
}

static bool check_export(options *parsed, const bool *given) {
    if (!parsed->output)
        return complain("export needs --output PATH");
    bool is_printed = strcmp(parsed->output, "-") == 0;
    const char *dot = strrchr(parsed->output, '.'), *ending = dot && !strchr(dot, '/') && dot[1] ? dot + 1 : "png";
    if (!given[OPTION_FORMAT]) {
        int format = find_name(FORMAT_NAMES, strcasecmp(ending, "h") == 0 ? "c" : ending);
        if (format < 0 || is_printed)
            return complain("cannot tell the format from '%s'; add --format png, c, json or svg", parsed->output);
        parsed->format = (export_format)format;
    }
    if (is_printed && parsed->format == EXPORT_PNG)
        return complain("PNGs need a file or a folder, not standard output");
    if (is_printed && parsed->json)
        return complain("--json and --output - would both write to standard output");
    if (given[OPTION_TOLERANCE] && parsed->format != EXPORT_JSON && parsed->format != EXPORT_SVG)
        return complain("--tolerance is for outlines, as json or svg");
    return true;
}

/// Refuses options that would otherwise be ignored.
static bool check_combinations(const options *parsed, const bool *given) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (given[i] && !(OPTIONS[i].commands & 1U << parsed->command))
            return complain("%s does not take --%s", COMMANDS[parsed->command].name, OPTIONS[i].name);
    for (const operand *file = parsed->operands; file < parsed->operands + parsed->operand_count; file++)
        if ((file->art.grid.margin || file->art.grid.spacing) && !file->art.grid.cell_width)
            return complain("--margin and --spacing need --grid");
    if (given[OPTION_COARSENESS] && parsed->method == METHOD_WORLD)
        return complain("--coarseness needs --method buffer or --method gl");
    if (given[OPTION_EVERY] && !parsed->animation && !parsed->frames)
        return complain("--every needs --animation or --frames");
    return true;
}

static bool check_picture(option_id id, const char *path) {
    static const char *const OTHER_ENDINGS[] = {".gif",  ".jpg",      ".jpeg", ".webp",  ".bmp", ".svg",   ".mp4",
                                                ".webm", ".json",     ".tmx",  ".tmj",   ".xml", ".plist", ".atlas",
                                                ".ase",  ".aseprite", ".ldtk", ".ldtkl", NULL};
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return complain("a picture needs a file: standard output carries the answer");
    const char *ending = strrchr(path, '.');
    return !ending || find_name(OTHER_ENDINGS, ending) < 0 ||
           complain("--%s needs the name of a PNG file to write, not '%s'", OPTIONS[id].name, path);
}

/// Whoever takes an option for a switch, as in "--png *.png", would lose their first sprite.
static bool check_order(const parser *state, option_id id, const char *path) {
    const options *parsed = state->parsed;
    return !path || parsed->force || state->operands_before[id] == parsed->operand_count || strcmp(path, "-") == 0 ||
           spares_art(path, id == OPTION_ANIMATION);
}

static bool check_usage(const parser *state) {
    options *parsed = state->parsed;
    if (parsed->command == COMMAND_NONE)
        return complain("no command given; the commands are inspect, hit, run and export");
    const command_info *info = &COMMANDS[parsed->command];
    if (parsed->operand_count < info->min_operands || parsed->operand_count > info->max_operands)
        return complain("%s needs %s%d file%s, but was given %d", info->name,
                        info->max_operands > info->min_operands ? "at least " : "", info->min_operands,
                        plural(info->min_operands), parsed->operand_count);
    return check_combinations(parsed, state->given) && check_picture(OPTION_PNG, parsed->png) &&
           check_picture(OPTION_ANIMATION, parsed->animation) &&
           (parsed->command != COMMAND_EXPORT || check_export(parsed, state->given)) &&
           check_order(state, OPTION_PNG, parsed->png) && check_order(state, OPTION_ANIMATION, parsed->animation) &&
           check_order(state, OPTION_OUTPUT, parsed->output);
}

bool options_parse(options *parsed, int argument_count, char **arguments) {
    *parsed = (options){.command = COMMAND_NONE, .coarseness = 0.25, .every = 1, .steps = -1, .seed = -1};
    parsed->operands = allocate_zeroed((size_t)argument_count, sizeof *parsed->operands);
    parser state = {.parsed = parsed, .shared = {.art = default_art_settings(), .pose = hm_pose_at(0, 0, 0)}};
    bool is_valid = take_arguments(&state, argument_count, arguments);
    parsed->wants_help = state.given[OPTION_HELP];
    parsed->wants_version = state.given[OPTION_VERSION];
    parsed->json = state.given[OPTION_JSON];
    parsed->force = state.given[OPTION_FORCE];
    parsed->summary = state.given[OPTION_SUMMARY];
    if (is_valid && (parsed->wants_help || parsed->wants_version || check_usage(&state)))
        return true;
    bool has_command = parsed->command != COMMAND_NONE;
    (void)fprintf(stderr, "Try 'hitmask %s%s--help'.\n", has_command ? COMMANDS[parsed->command].name : "",
                  has_command ? " " : "");
    return false;
}
