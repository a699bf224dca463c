// An Aseprite file as an atlas: its frames, cropped if that is asked for, and its layers, tags and slices.
#include "io/aseprite/sprite.h"
#include "io/atlas/builder.h"

/// What a frame shows of the canvas.
typedef struct crop {
    hm_texel_rect view;
    hm_vec2 pivot; ///< From the view's corner.
    bool is_key;
} crop;

static void crop_to_slice(const hm_sprite *sprite, const char *name, crop *crops) {
    bool is_found = false;
    const hm_slice *keys = sprite->slices.items;
    for (int i = 0; i < sprite->slices.count; i++) {
        const hm_slice *key = &keys[i];
        if (!hm_text_is(key->name, name))
            continue;
        is_found = true;
        // Of two slices with one name the first counts, as for hm_atlas_find_slice.
        if (key->frame >= sprite->frames.count || crops[key->frame].is_key)
            continue;
        hm_vec2 pivot = {key->pivot.x - key->bounds.x, key->pivot.y - key->bounds.y};
        crops[key->frame] = key->bounds.width ? (crop){key->bounds, pivot, true} : (crop){.is_key = true};
    }
    if (!is_found)
        hm_load_fail(sprite->load, HM_INVALID_ARGUMENT, sprite->path, "it has no slice \"%s\"",
                     hm_excerpt_of(name).text);
    for (int i = 1; i < sprite->frames.count; i++)
        if (!crops[i].is_key)
            crops[i] = crops[i - 1];
}

static void draw_frames(hm_sprite *sprite, const crop *crops, hm_sequence *sequence) {
    hm_load *load = sprite->load;
    int64_t total = 0;
    for (int i = 0; i < sprite->frames.count; i++) {
        hm_texel_rect view = crops[i].view;
        if (!hm_check_image_size(load, sprite->path, (unsigned long)view.width, (unsigned long)view.height,
                                 &(hm_image){0}) ||
            !hm_plan_sprite_frame(sprite, i, view))
            return;
        total += (int64_t)view.width * view.height;
    }
    hm_sequence_expect(sequence, 1, total);
    for (int i = 0; i < sprite->frames.count && hm_load_is_ok(load); i++) {
        hm_picture_request request = {load->def.keep_pixels, true, HM_NO_COLOR};
        hm_picture picture;
        if (hm_draw_sprite_frame(sprite, i, crops[i].view, request, &picture))
            hm_sequence_add_picture(sequence, &picture, hm_sprite_frame_at(sprite, i)->duration);
    }
}

static void add_frames(hm_atlas_builder *builder, hm_sprite *sprite, const char *slice) {
    crop *crops = hm_load_scratch(builder->load, (uint64_t)sprite->frames.count * sizeof *crops);
    if (!crops)
        return;
    crop whole = {{0, 0, sprite->width, sprite->height}, {sprite->width / 2.0, sprite->height / 2.0}, false};
    for (int i = 0; i < sprite->frames.count; i++)
        crops[i] = slice ? (crop){0} : whole;
    if (slice)
        crop_to_slice(sprite, slice, crops);
    hm_sequence sequence = {.extractor = &builder->extractor};
    draw_frames(sprite, crops, &sequence);
    hm_atlas_add_sequence(builder, &sequence);
    hm_frame_entry *entries = builder->entries.items;
    for (int i = 0; i < builder->entries.count; i++) {
        entries[i].has_pivot = true;
        entries[i].pivot = crops[i].pivot;
    }
}

void hm_read_aseprite_atlas(hm_atlas_builder *builder, const hm_file *file, const hm_atlas_options *options) {
    hm_load *load = builder->load;
    hm_sprite sprite;
    if (hm_parse_sprite(load, load->path, file, &sprite) &&
        hm_choose_sprite_layers(&sprite, options->layers, options->layer_count))
        add_frames(builder, &sprite, options->slice);
    for (int i = 0; i < sprite.layers.count; i++)
        hm_load_append(load, &builder->layers, &hm_sprite_layer_at(&sprite, i)->about, sizeof(hm_atlas_layer));
    builder->animations = sprite.animations;
    builder->slices = sprite.slices;
    sprite.animations = sprite.slices = (hm_load_array){0};
    const hm_animation *tags = builder->animations.items;
    for (int i = 0; i < builder->animations.count; i++)
        if (tags[i].last >= sprite.frames.count)
            HM_SPRITE_WARN(&sprite, "tag \"%s\" ends at frame %d, but there are only %d frames",
                           hm_excerpt_of(tags[i].name).text, tags[i].last, sprite.frames.count);
    hm_release_sprite(&sprite);
}
