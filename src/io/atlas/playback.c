// Which frame of an animation shows at a time.
#include <hitmask/io_atlas.h>

#include <math.h>

/// Frames from first to last, which are both included and may be in either order.
typedef struct run {
    int first, last;
} run;

static int step_of(run frames) { return frames.first <= frames.last ? 1 : -1; }

/// In whole microseconds, so that a time of 0.3 is past three frames of 0.1.
static double to_ticks(double seconds) { return seconds > 0 ? floor(seconds * 1e6 + 0.5) : 0; }

static double ticks_shown(const hm_atlas *atlas, int frame) {
    double ticks = to_ticks(atlas->frames[frame]->duration);
    return atlas->has_browser_timing && ticks <= to_ticks(0.01) ? to_ticks(0.1) : ticks;
}

static double ticks_of(const hm_atlas *atlas, run frames) {
    double ticks = 0;
    for (int i = frames.first, step = step_of(frames); i != frames.last + step; i += step)
        ticks += ticks_shown(atlas, i);
    return ticks;
}

static int find_in_run(const hm_atlas *atlas, run frames, double ticks) {
    int i = frames.first;
    for (; i != frames.last; i += step_of(frames)) {
        ticks -= ticks_shown(atlas, i);
        if (ticks < 0)
            break;
    }
    return i;
}

/// The first pass is whole. Later ones alternate between two runs, which for ping-pong skip the frame that it turns on.
static int play(const hm_atlas *atlas, const hm_animation *animation, double ticks, bool *has_ended) {
    hm_playback playback = animation->playback;
    bool is_reversed = playback == HM_PLAY_REVERSE || playback == HM_PLAY_PING_PONG_REVERSE;
    run whole = is_reversed ? (run){animation->last, animation->first} : (run){animation->first, animation->last};
    run passes[] = {whole, whole};
    if ((playback == HM_PLAY_PING_PONG || playback == HM_PLAY_PING_PONG_REVERSE) && whole.first != whole.last) {
        passes[0] = (run){whole.last - step_of(whole), whole.first};
        passes[1] = (run){whole.first + step_of(whole), whole.last};
    }
    double opening = ticks_of(atlas, whole);
    if (ticks < opening || opening == 0) {
        *has_ended = opening == 0 && animation->repeat > 0;
        return opening == 0 ? whole.first : find_in_run(atlas, whole, ticks);
    }
    double odd = ticks_of(atlas, passes[0]), pair = odd + ticks_of(atlas, passes[1]);
    int pairs = (animation->repeat - 1) / 2, extra = (animation->repeat - 1) % 2;
    ticks -= opening;
    *has_ended = animation->repeat > 0 && ticks >= pairs * pair + extra * odd;
    if (*has_ended)
        return passes[!extra].last;
    ticks = isfinite(ticks) ? fmod(ticks, pair) : 0;
    return ticks < odd ? find_in_run(atlas, passes[0], ticks) : find_in_run(atlas, passes[1], ticks - odd);
}

const hm_frame *hm_atlas_frame_at(const hm_atlas *atlas, const hm_animation *animation, double seconds,
                                  bool *has_ended) {
    bool ignored;
    has_ended = has_ended ? has_ended : &ignored;
    *has_ended = false;
    if (!atlas)
        return NULL;
    hm_animation played = animation ? *animation : (hm_animation){.last = atlas->frame_count - 1};
    played.last = played.last < atlas->frame_count ? played.last : atlas->frame_count - 1;
    played.repeat = played.repeat > 0 ? played.repeat : 0;
    if (played.first < 0 || played.first > played.last)
        return NULL;
    return atlas->frames[play(atlas, &played, to_ticks(seconds), has_ended)];
}
