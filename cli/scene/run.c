// hitmask run: plays a scene.
#include "cli/scene/run.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/picture/animation.h"
#include "cli/picture/picture.h"
#include "cli/report.h"

#include <stdlib.h>

enum { MAX_FRAMES = 2000 };

typedef struct film {
    hm_canvas picture; ///< No pixels unless frames are wanted.
    animation movie;
} film;

static int count_frames(const stage *set, const options *given) {
    return given->animation || given->frames ? (set->script.steps + given->every - 1) / given->every : 0;
}

/// The caller frees it.
static char *frame_path(const options *given, int index) {
    return format_text("%s/%04d.png", given->frames, index + 1);
}

static bool claim_outputs(const stage *set, const options *given) {
    int count = count_frames(set, given);
    if (count > MAX_FRAMES)
        return complain("%s: %d frames to draw, but the limit is %d; use --every or --steps", set->path, count,
                        MAX_FRAMES);
    bool claimed = (!given->png || claim_output(given->png)) && (!given->animation || claim_output(given->animation));
    for (int i = 0; claimed && given->frames && i < count; i++) {
        char *path = frame_path(given, i);
        claimed = claim_made_up_output(path, given->force);
        free(path);
    }
    return claimed;
}

static void start_film(film *reel, const stage *set, const options *given) {
    if (!given->animation && !given->frames)
        return;
    reel->picture = create_step_picture(set);
    if (given->animation)
        animation_start(&reel->movie, &reel->picture, count_frames(set, given));
}

static bool shoot_frame(film *reel, const play *game, const judge *referee, const options *given) {
    if (!reel->picture.pixels || (game->step - 1) % given->every != 0)
        return true;
    paint_step(&reel->picture, game, referee);
    if (given->animation)
        animation_add(&reel->movie, &reel->picture);
    if (!given->frames)
        return true;
    char *path = frame_path(given, (game->step - 1) / given->every);
    bool saved = picture_save(&reel->picture, path);
    free(path);
    return saved;
}

static bool play_through(play *game, judge *referee, const options *given) {
    film reel = {0};
    start_film(&reel, game->set, given);
    bool worked = true;
    while (worked && game->step < game->set->script.steps) {
        progress_show("playing", (double)game->step / game->set->script.steps);
        worked = play_step(game, referee) && shoot_frame(&reel, game, referee, given);
        if (worked && !given->summary)
            print_events(game, given->json);
        // With no reader left and no picture to make, there is no point in going on.
        if (ferror(stdout) && !given->png && !reel.picture.pixels)
            worked = false;
    }
    worked = worked && (!given->animation || animation_save(&reel.movie, given->animation));
    animation_release(&reel.movie);
    free(reel.picture.pixels);
    return worked;
}

static bool conclude(const play *game, const options *given) {
    bool compares = game->set->script.compares;
    comparison compared = compares ? compare_shots(game->set) : (comparison){0};
    print_summary(game, compares ? &compared : NULL, given);
    bool worked = !given->png || save_overview(game, compares ? &compared : NULL, given->png);
    comparison_release(&compared);
    return worked;
}

static bool run_stage(stage *set, const options *given) {
    judge *referee = given->method == METHOD_WORLD
                         ? world_judge_create(set)
                         : buffer_judge_create(set, given->coarseness, given->method == METHOD_GL);
    if (!referee)
        return false;
    play game = play_start(set);
    bool worked = play_through(&game, referee, given) && conclude(&game, given);
    play_release(&game);
    referee->destroy(referee);
    return worked;
}

bool command_run(const options *given) {
    stage set;
    bool worked = stage_open(&set, given) && claim_outputs(&set, given) && run_stage(&set, given);
    stage_close(&set);
    return worked;
}
