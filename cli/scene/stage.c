#include "cli/scene/stage.h"
#include "cli/files.h"
#include "cli/geometry.h"
#include "cli/report.h"

#include <hitmask/derive.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double VIEW_MARGIN = 16;

static bool complain_of_scene(const stage *set) { return complain("%s:%s", set->path, set->script.doc.problem); }

static bool read_script(stage *set, int steps) {
    size_t size = 0;
    char *bytes = read_file(set->path, SCENE_MAX_BYTES, &size);
    if (!bytes && errno == EFBIG)
        return complain("%s: a scene may have at most %d MiB", set->path, SCENE_MAX_BYTES >> 20);
    if (!bytes)
        return complain("%s: %s", set->path, strerror(errno));
    bool parsed = scene_parse(&set->script, bytes, size, steps);
    const char *art_kind = parsed ? NULL : name_art_kind(bytes, size);
    free(bytes);
    if (art_kind)
        return complain("%s: this is %s, not a scene; try 'hitmask inspect'", set->path, art_kind);
    return parsed || complain_of_scene(set);
}

/// Relative to the scene's folder, and with Windows' backslashes understood.
static char *resolve(const char *scene_path, const char *file) {
    int folder_length = *file == '/' ? 0 : (int)(hm_base_name(scene_path) - scene_path);
    char *name = format_text("%.*s%s", folder_length, scene_path, file);
    if (!file_exists(name))
        for (char *letter = name + folder_length; *letter && *letter != '#'; letter++)
            *letter = *letter == '\\' ? '/' : *letter;
    return name;
}

/// Frames of one atlas share one load.
static art *find_source(const stage *set, int index) {
    for (int i = 0; i < index; i++)
        if (set->sources[i].path &&
            art_holds(&set->sources[i], set->source_names[index], &set->script.sprites[index].art))
            return &set->sources[i];
    return &set->sources[index];
}

static bool load_sprite(stage *set, int index, art_pictures wanted) {
    const scene_sprite *entry = &set->script.sprites[index];
    const char *name = set->source_names[index] = resolve(set->path, entry->file);
    art *source = find_source(set, index);
    if ((source->path ? art_choose(source, name) : art_open(source, name, &entry->art, wanted)) &&
        art_get_only_sprite(source, &set->sprites[index])) {
        if (hm_mask_count(set->sprites[index].shape.mask) == 0)
            complain("warning: %s has nothing solid, so it hits nothing", name);
        return true;
    }
    node root = document_root(&set->script.doc), table = node_member(&root, "sprites");
    node place = node_member(&table, entry->name);
    node_fail(&place, "%s", source->problem);
    return complain_of_scene(set);
}

static bool load_sprites(stage *set, art_pictures wanted) {
    size_t count = (size_t)set->script.sprite_count;
    set->sources = allocate_zeroed(count, sizeof *set->sources);
    set->source_names = allocate_zeroed(count, sizeof *set->source_names);
    set->sprites = allocate_zeroed(count, sizeof *set->sprites);
    for (int i = 0; i < set->script.sprite_count; i++) {
        const scene_sprite *entry = &set->script.sprites[i];
        sprite *look = &set->sprites[i];
        look->shape = entry->shape;
        if (entry->file && !load_sprite(set, i, wanted))
            return false;
        if (entry->has_pivot)
            look->shape.pivot = difference(entry->pivot, look->origin);
    }
    return true;
}

/// From 0 to 1, by Knuth's 64-bit linear congruential generator.
static double next_random(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11) * 0x1p-53;
}

static void deal_shots(stage *set, int index) {
    const scene_emitter *emitter = &set->script.emitters[index];
    // A stream for each emitter, so that changing one leaves the others' shots alone.
    uint64_t random = ((uint64_t)set->script.seed << 16 | (uint64_t)index) * 0x9e3779b97f4a7c15U;
    hm_vec2 ahead = direction_of(emitter->direction), across = vec2(-ahead.y, ahead.x);
    for (int i = 0, count = (int)emitter_shot_count(emitter, set->script.steps); i < count; i++) {
        shot bullet = {.emitter = index, .hit_time = HUGE_VAL};
        bullet.first_step = emitter->start + i / emitter->count * emitter->every;
        bullet.last_step = (int)fmin(bullet.first_step + emitter->life - 1, set->script.steps);
        bullet.origin = along(emitter->position, across, (next_random(&random) - 0.5) * emitter->width);
        hm_vec2 heading = direction_of(emitter->direction + (next_random(&random) - 0.5) * emitter->spread);
        double speed = emitter->min_speed + next_random(&random) * (emitter->max_speed - emitter->min_speed);
        bullet.velocity = along(vec2(0, 0), heading, speed);
        set->shots = grow_array(set->shots, set->shot_count, sizeof *set->shots);
        set->shots[set->shot_count++] = bullet;
    }
}

/// Around all that a part or a growing body can reach, if its shape fits a disc about its pivot.
static hm_rect range_of(const scene_body *body, hm_shape disc, int steps) {
    double reach = excursion_of(body, disc.radius, 0, steps).reach + VIEW_MARGIN;
    return joined(rect_around(position_at_time(root_of(body), 0), reach),
                  rect_around(position_at_time(root_of(body), steps), reach));
}

/// Everywhere that a body goes, and every emitter.
static hm_rect find_view(const stage *set) {
    const scene *script = &set->script;
    hm_shape *discs = allocate_zeroed((size_t)script->sprite_count, sizeof *discs);
    hm_rect view = {0};
    for (const scene_body *body = script->bodies; body < script->bodies + script->body_count; body++) {
        hm_shape shape = body_look(set, body)->shape;
        if ((body->motion.turn != 0 || !is_rigid(body)) && discs[body->sprite].kind == HM_SHAPE_NONE)
            discs[body->sprite] = hm_shape_spin_circle(shape);
        if (!is_rigid(body)) {
            view = joined(view, range_of(body, discs[body->sprite], script->steps));
            continue;
        }
        for (int end = 0; end < 2; end++) {
            hm_collider placed =
                place_at_time(body->motion.turn != 0 ? discs[body->sprite] : shape, body, end * script->steps);
            if (shape.mask == NULL || hm_mask_count(shape.mask) > 0)
                view = joined(view, grown(hm_collider_bounds(&placed), VIEW_MARGIN));
        }
    }
    for (int i = 0; i < script->emitter_count; i++)
        view = joined(view, rect_around(script->emitters[i].position, script->emitters[i].width / 2 + VIEW_MARGIN));
    free(discs);
    return view.width > 0 ? view : rect_around(vec2(0, 0), VIEW_MARGIN);
}

bool stage_open(stage *set, const options *given) {
    *set = (stage){.path = given->operands[0].name};
    if (!read_script(set, given->steps) ||
        !load_sprites(set, given->png || given->animation || given->frames ? PICTURES_ALL : PICTURES_NONE))
        return false;
    if (given->seed != -1)
        set->script.seed = (uint32_t)given->seed;
    for (int i = 0; i < set->script.emitter_count; i++)
        deal_shots(set, i);
    set->view = set->script.view.width > 0 ? set->script.view : find_view(set);
    return true;
}

void stage_close(stage *set) {
    for (int i = 0; set->sprites && i < set->script.sprite_count; i++) {
        sprite_release(&set->sprites[i]);
        art_close(&set->sources[i]);
        free(set->source_names[i]);
    }
    free(set->sprites);
    free(set->sources);
    free(set->source_names);
    free(set->shots);
    scene_release(&set->script);
}

const sprite *body_look(const stage *set, const scene_body *body) { return &set->sprites[body->sprite]; }

static hm_vec2 position_between_steps(const shot *bullet, double whole_time) {
    hm_vec2 exact = along(bullet->origin, bullet->velocity, whole_time - (bullet->first_step - 1));
    return vec2((float)exact.x, (float)exact.y);
}

hm_vec2 shot_position(const shot *bullet, double time) {
    double whole = floor(time);
    hm_vec2 from = position_between_steps(bullet, whole);
    return along(from, difference(position_between_steps(bullet, whole + 1), from), time - whole);
}

hm_collider shot_collider(const stage *set, const shot *bullet, double time) {
    hm_vec2 at = shot_position(bullet, time);
    return hm_place(hm_shape_circle(set->script.emitters[bullet->emitter].radius), at.x, at.y, 0);
}
