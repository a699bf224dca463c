// The scene reader gives either a scene whose indexes all hold, or a problem that starts with its place.
#include "cli/scene/scene.h"

#include <ctype.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool is_consistent(const scene *script) {
    bool holds = script->steps >= 1 && script->steps <= SCENE_MAX_STEPS;
    for (int i = 0; i < script->rule_count; i++)
        holds &= script->rules[i].a < script->layer_count && script->rules[i].b < script->layer_count;
    for (int i = 0; i < script->body_count; i++)
        holds &= script->bodies[i].sprite < script->sprite_count && script->bodies[i].layer < script->layer_count;
    for (int i = 0; i < script->emitter_count; i++)
        holds &= script->emitters[i].layer < script->layer_count &&
                 emitter_shot_count(&script->emitters[i], script->steps) <= SCENE_MAX_SHOTS;
    return holds;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    scene script;
    bool parsed = scene_parse(&script, (const char *)data, size, -1);
    if (parsed ? !is_consistent(&script) : !isdigit((unsigned char)script.doc.problem[0]))
        abort();
    scene_release(&script);
    return 0;
}
