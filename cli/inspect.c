// hitmask inspect: the facts about each mask.
#include "cli/commands.h"
#include "cli/contents.h"
#include "cli/geometry.h"
#include "cli/output.h"
#include "cli/picture/sheet.h"
#include "cli/report.h"

#include <inttypes.h>

typedef struct inspection {
    const options *given;
    json_t *masks, *errors, *contents;
    sheet page;
} inspection;

static hm_vec2 pivot_of(const sprite *subject) { return along(subject->shape.pivot, subject->origin, 1); }

static json_t *describe(const art *source, const sprite *subject, const survey *facts) {
    json_t *warnings = json_array();
    for (const art_warning *warning = facts->warnings; warning < facts->warnings + facts->warning_count; warning++)
        json_array_append_new(warnings,
                              json_pack("{ss so}", "code", warning->code, "message", to_json_name(warning->message)));
    json_t *entry = json_pack(
        "{so si si s[oooo] sI sI}", "name", to_json_name(subject->name), "width", facts->width, "height", facts->height,
        "bounds", to_json_number(facts->bounds.x), to_json_number(facts->bounds.y), to_json_number(facts->bounds.width),
        to_json_number(facts->bounds.height), "solid", (json_int_t)facts->solid, "crc32", (json_int_t)facts->crc32);
    json_object_set_new(entry, "file", to_json_name(source->path));
    json_object_set_new(entry, "pivot", to_json_vec2(pivot_of(subject)));
    json_object_set_new(entry, "circle",
                        json_pack("{so so}", "center", to_json_vec2(facts->circle_center), "radius",
                                  to_json_number(facts->circle_radius)));
    json_object_set_new(entry, "empty_box", to_json_number(facts->empty_box));
    json_object_set_new(entry, "empty_circle", to_json_number(facts->empty_circle));
    json_object_set_new(entry, "warnings", warnings);
    if (subject->frame)
        describe_timing(entry, source->atlas, subject->frame);
    return entry;
}

static void print_facts(const art *source, const sprite *subject, const survey *facts) {
    print_name(source->path);
    if (!source->mask) {
        print("#");
        print_name(subject->name);
    }
    print("\n  size     %d x %d, pivot (%.10g, %.10g)\n", facts->width, facts->height, rounded(pivot_of(subject).x, 3),
          rounded(pivot_of(subject).y, 3));
    print("  solid    %" PRId64 " texels, crc32 %" PRIu32 "\n", facts->solid, facts->crc32);
    if (facts->solid) {
        print("  bounds   %.0f x %.0f at (%.10g, %.10g), %.0f%% empty air\n", facts->bounds.width, facts->bounds.height,
              facts->bounds.x, facts->bounds.y, 100 * facts->empty_box);
        print("  circle   radius %.1f at (%.1f, %.1f), %.0f%% empty air\n", facts->circle_radius,
              facts->circle_center.x, facts->circle_center.y, 100 * facts->empty_circle);
    }
    if (subject->frame)
        print_timing(source->atlas, subject->frame);
    for (int i = 0; i < facts->warning_count; i++)
        print("  warning  %s\n", facts->warnings[i].message);
}

static void note_problem(inspection *job, const art *source) {
    complain("%s", source->problem);
    json_array_append_new(job->errors, json_pack("{so so}", "file", to_json_name(source->path), "message",
                                                 to_json_name(source->problem)));
}

static void inspect_sprite(inspection *job, art *source, int index) {
    sprite subject;
    if (!art_get_sprite(source, index, &subject)) {
        note_problem(job, source);
        return;
    }
    survey facts = survey_sprite(&subject, &source->settings);
    if (job->given->json)
        json_array_append_new(job->masks, describe(source, &subject, &facts));
    else
        print_facts(source, &subject, &facts);
    if (job->given->png)
        sheet_add(&job->page, &subject, &facts,
                  (int)fmin(1e6, (double)source->sprite_count * job->given->operand_count));
    sprite_release(&subject);
}

static void inspect_file(inspection *job, int index) {
    const operand *file = &job->given->operands[index];
    art source;
    bool opened = art_open(&source, file->name, &file->art, job->given->png ? PICTURES_ALL : PICTURES_BUT_LAYERS);
    if (!opened)
        note_problem(job, &source);
    else if (source.sprite_count == 0)
        complain("warning: %s has no tile layer", source.path);
    for (int i = 0; opened && i < source.sprite_count; i++) {
        progress_show("inspecting", (index + (double)i / source.sprite_count) / job->given->operand_count);
        inspect_sprite(job, &source, i);
    }
    if (opened && !source.part && job->given->json)
        contents_add(job->contents, &source);
    else if (opened && !source.part)
        contents_print(&source);
    art_close(&source);
}

bool command_inspect(const options *given) {
    inspection job = {.given = given, .masks = json_array(), .errors = json_array(), .contents = contents_create()};
    for (int i = 0; i < given->operand_count; i++)
        inspect_file(&job, i);
    if (given->json) {
        json_t *answer = json_pack("{sO sO}", "masks", job.masks, "errors", job.errors);
        json_object_update(answer, job.contents);
        write_json_line(stdout, answer);
    }
    bool worked = !given->png || (claim_output(given->png) && sheet_save(&job.page, given->png));
    worked = worked && json_array_size(job.errors) == 0;
    sheet_release(&job.page);
    json_decref(job.masks);
    json_decref(job.errors);
    json_decref(job.contents);
    return worked;
}
