// Outlines as JSON and as SVG.
#include "cli/export/export.h"
#include "cli/geometry.h"
#include "cli/report.h"
#include "cli/text.h"

#include <hitmask/outline.h>

#include <stdlib.h>

enum { SVG_GAP = 4 };

static hm_outlines *trace(const sprite *sprites, int index, int count, double tolerance) {
    progress_show("tracing", (double)index / count);
    hm_outlines_def def = hm_default_outlines_def();
    def.tolerance = tolerance;
    hm_error error;
    hm_outlines *outlines = hm_outlines_create(sprites[index].shape.mask, &def, &error);
    if (!outlines)
        complain("%s: %s", sprites[index].name, error.message);
    return outlines;
}

/// Points are printed directly: as a tree of JSON values, a large map's would take a hundred times the memory.
static void write_json_mask(FILE *stream, const sprite *subject, const hm_outlines *outlines) {
    json_t *name = to_json_name(subject->name);
    hm_vec2 pivot = along(subject->shape.pivot, subject->origin, 1);
    fputs("  {\"name\": ", stream);
    json_dumpf(name, stream, JSON_ENCODE_ANY);
    json_decref(name);
    fprintf(stream, ", \"width\": %d, \"height\": %d, \"pivot\": [%.15g, %.15g], \"outlines\": [",
            hm_mask_width(subject->shape.mask), hm_mask_height(subject->shape.mask), pivot.x, pivot.y);
    for (int i = 0; i < outlines->count; i++) {
        const hm_polygon *loop = &outlines->items[i];
        fprintf(stream, "%s\n    {\"parent\": %d, \"points\": [", i ? "," : "", loop->parent);
        for (int j = 0; j < loop->count; j++)
            fprintf(stream, "%s[%.15g, %.15g]", j ? ", " : "", subject->origin.x + loop->points[j].x,
                    subject->origin.y + loop->points[j].y);
        fputs("]}", stream);
    }
    fputs("]}", stream);
}

bool write_outlines_json(FILE *stream, const sprite *sprites, int count, double tolerance) {
    fputs("{\"version\": 1, \"masks\": [\n", stream);
    for (int i = 0; i < count; i++) {
        hm_outlines *outlines = trace(sprites, i, count, tolerance);
        if (!outlines)
            return false;
        write_json_mask(stream, &sprites[i], outlines);
        fputs(i + 1 < count ? ",\n" : "\n", stream);
        hm_outlines_destroy(outlines);
    }
    fputs("]}\n", stream);
    return true;
}

static void write_xml_text(FILE *stream, const char *text) {
    while (*text) {
        uint32_t character = next_character(&text);
        if (character < ' ' || character == 0xfffe || character == 0xffff)
            character = NOT_UTF8;
        bool is_plain = character < 0x7f && character != '<' && character != '>' && character != '&';
        fprintf(stream, is_plain ? "%c" : "&#%d;", (int)character);
    }
}

/// Layers keep their places in the map. Anything else is set out in rows. Returns what they cover.
static hm_rect lay_out(const sprite *sprites, int count, hm_vec2 *corners) {
    double area = 0;
    bool is_map = true;
    for (int i = 0; i < count; i++) {
        area += (double)(hm_mask_width(sprites[i].shape.mask) + SVG_GAP) *
                (hm_mask_height(sprites[i].shape.mask) + SVG_GAP);
        is_map &= sprites[i].is_layer;
    }
    hm_rect covered = {0};
    hm_vec2 next = {0, 0};
    for (int i = 0; i < count; i++) {
        const hm_mask *mask = sprites[i].shape.mask;
        if (next.x > sqrt(area))
            next = vec2(0, covered.height + SVG_GAP);
        corners[i] = is_map ? sprites[i].origin : next;
        covered = joined(covered, (hm_rect){corners[i].x, corners[i].y, hm_mask_width(mask), hm_mask_height(mask)});
        next.x += hm_mask_width(mask) + SVG_GAP;
    }
    return covered;
}

static void write_svg_mask(FILE *stream, const char *name, hm_vec2 corner, const hm_outlines *outlines) {
    fprintf(stream, "<path transform=\"translate(%.15g %.15g)\" d=\"", corner.x, corner.y);
    for (int i = 0; i < outlines->count; i++) {
        const hm_polygon *loop = &outlines->items[i];
        for (int j = 0; j < loop->count; j++)
            fprintf(stream, "%c%.15g %.15g", j ? 'L' : 'M', loop->points[j].x, loop->points[j].y);
        fputs("Z", stream);
    }
    fputs("\"><title>", stream);
    write_xml_text(stream, name);
    fputs("</title></path>\n", stream);
}

bool write_outlines_svg(FILE *stream, const sprite *sprites, int count, double tolerance) {
    hm_vec2 *corners = allocate_zeroed((size_t)count, sizeof *corners);
    hm_rect view = grown(lay_out(sprites, count, corners), 1);
    fprintf(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.15g\" height=\"%.15g\" "
        "viewBox=\"%.15g %.15g %.15g %.15g\"\n"
        "     fill=\"#55b4ff\" fill-opacity=\"0.4\" fill-rule=\"evenodd\" stroke=\"#1b5f9c\" stroke-width=\"0.5\">\n",
        view.width, view.height, view.x, view.y, view.width, view.height);
    bool traced = true;
    for (int i = 0; traced && i < count; i++) {
        hm_outlines *outlines = trace(sprites, i, count, tolerance);
        traced = outlines;
        if (traced)
            write_svg_mask(stream, sprites[i].name, corners[i], outlines);
        hm_outlines_destroy(outlines);
    }
    fputs("</svg>\n", stream);
    free(corners);
    return traced;
}
