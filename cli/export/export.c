// hitmask export: masks and outlines as files. Nothing is written unless every input loads.
#include "cli/export/export.h"
#include "cli/commands.h"
#include "cli/export/names.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/text.h"

#include <hitmask/derive.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct export_job {
    const options *given;
    art *sources;
    sprite *sprites;
    char **paths; ///< Where each sprite goes.
    int count;
} export_job;

static bool gather(export_job *job, art *source, const operand *file) {
    if (!art_open(source, file->name, &file->art, PICTURES_NONE))
        return complain("%s", source->problem);
    for (int i = 0; i < source->sprite_count; i++) {
        job->sprites = grow_array(job->sprites, job->count, sizeof *job->sprites);
        if (!art_get_sprite(source, i, &job->sprites[job->count++]))
            return complain("%s", source->problem);
    }
    return true;
}

static bool choose_paths(export_job *job) {
    const char *output = job->given->output;
    size_t length = strlen(output);
    bool is_one_png = length > 4 && strcasecmp(output + length - 4, ".png") == 0;
    if (job->count == 0)
        return complain("there is no mask to export");
    if (job->given->format == EXPORT_PNG && is_one_png && job->count > 1)
        return complain("%s: %d masks do not fit in one PNG; give a folder, or name one as FILE#NAME", output,
                        job->count);
    json_t *taken = json_object();
    bool is_folder = job->given->format == EXPORT_PNG && !is_one_png;
    bool is_safe = is_folder || strcmp(output, "-") == 0 || claim_output(output);
    for (int i = 0; is_safe && i < job->count; i++) {
        char *name = unique_name(taken, &job->sprites[i], NAME_FOR_FILE);
        if (is_folder)
            job->paths[i] = format_text("%s%s%s.png", output, output[length - 1] == '/' ? "" : "/", name);
        else
            job->paths[i] = format_text("%s", output);
        is_safe = !is_folder || claim_made_up_output(job->paths[i], job->given->force);
        free(name);
    }
    json_decref(taken);
    return is_safe;
}

/// A PNG cannot be 0 wide or high, so such a mask becomes one clear pixel.
static bool save_mask(const hm_mask *mask, const char *path) {
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    bool has_texels = width > 0 && height > 0;
    hm_pixels_def def = hm_default_pixels_def();
    def.format = HM_ALPHA8;
    void *alpha = allocate_zeroed((size_t)width * (size_t)height, 1);
    hm_mask_to_pixels(mask, &def, alpha, 0);
    bool saved = save_image(&(hm_image){alpha, has_texels ? width : 1, has_texels ? height : 1, 0, HM_ALPHA8}, path);
    free(alpha);
    return saved;
}

static bool save_pngs(const export_job *job) {
    for (int i = 0; i < job->count; i++) {
        progress_show("exporting", (double)i / job->count);
        if (!save_mask(job->sprites[i].shape.mask, job->paths[i]))
            return false;
    }
    return true;
}

static bool save_text(const export_job *job) {
    const options *given = job->given;
    draft text;
    draft_open(&text);
    bool is_whole = true;
    if (given->format == EXPORT_C)
        write_c_header(text.stream, job->sprites, job->count, given->output);
    else if (given->format == EXPORT_JSON)
        is_whole = write_outlines_json(text.stream, job->sprites, job->count, given->tolerance);
    else
        is_whole = write_outlines_svg(text.stream, job->sprites, job->count, given->tolerance);
    bool saved = is_whole && draft_save(&text, given->output);
    draft_close(&text);
    return saved;
}

static void print_written(const export_job *job) {
    if (job->given->json) {
        json_t *masks = json_array();
        for (int i = 0; i < job->count; i++)
            json_array_append_new(masks, json_pack("{so so}", "name", to_json_name(job->sprites[i].name), "output",
                                                   to_json_name(job->paths[i])));
        write_json_line(stdout, json_pack("{so}", "masks", masks));
    } else if (strcmp(job->given->output, "-") != 0) {
        print("wrote %d mask%s to ", job->count, plural(job->count));
        print_name(job->given->output);
        print("\n");
    }
}

bool command_export(const options *given) {
    export_job job = {.given = given, .sources = allocate_zeroed((size_t)given->operand_count, sizeof(art))};
    bool worked = true;
    for (int i = 0; i < given->operand_count; i++)
        worked &= gather(&job, &job.sources[i], &given->operands[i]);
    job.paths = allocate_zeroed((size_t)job.count, sizeof *job.paths);
    worked = worked && choose_paths(&job) && (given->format == EXPORT_PNG ? save_pngs(&job) : save_text(&job));
    if (worked)
        print_written(&job);
    for (int i = 0; i < job.count; i++) {
        sprite_release(&job.sprites[i]);
        free(job.paths[i]);
    }
    for (int i = 0; i < given->operand_count; i++)
        art_close(&job.sources[i]);
    free(job.paths);
    free(job.sprites);
    free(job.sources);
    return worked;
}
