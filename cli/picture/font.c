// A small font of pen strokes, for the labels in pictures.
#include "cli/geometry.h"
#include "cli/memory.h"
#include "cli/picture/picture.h"
#include "cli/text.h"

enum { BASELINE = 12, DESCENT = 16, CURVE_PIECES = 6, MAX_PIECES = 64 };
static const double LETTER_GAP = 3.1, SPACE_WIDTH = 2.6, PEN_WIDTH = 1.4;

// ASCII from '!'. A point is two base-36 digits, x then y: capitals run from y 0 to c, and small letters start
// at 4. Points in a row are joined. A space lifts the pen, and '~' marks the control point of a curve.
static const char *const GLYPHS[] = {
    "0008 0c0c",
    "0003 3033",
    "301c 705c 0484 0888",
    "72~6141~0104~0646~7679~7c4c~1c0a 404d",
    "20~0002~0424~4442~4020 901c 88~686a~6c8c~acaa~a888",
    "9c24~1120~5052~5425~0709~0c3c~7c97",
    "0003",
    "30~0307~0b3e",
    "00~3337~3b0e",
    "3036 0165 0561",
    "0787 434b",
    "1b0e",
    "0757",
    "0c0c",
    "500d",
    "30~0004 0408~0c3c4c~7c7874~704030",
    "03404c",
    "02~1040~7073~75570c7c",
    "02~1040~7073~7636~7679~7c4c~1c0a",
    "6c600989",
    "601005~2435~7579~7c3c~1c0a",
    "60~0008~0c3c4c~7c78~7545~1508",
    "00702c",
    "30~0003~063646~7673~704030 36~0609~0c3c4c~7c79~7646",
    "1c~7c74~704030~0004~0737~6774",
    "0505 0c0c",
    "1515 1b0e",
    "73077b",
    "0575 0979",
    "03770b",
    "02~1030~6063~653638 3c3c",
    "74~3437~3a79 7479~b9b6~b060~0007~0d7d",
    "0c50ac 2888",
    "000c4c~8c89~864606 46~7673~704000",
    "92~7050~0006~0c5c~7c9a",
    "000c3c~9c96~903000",
    "70000c7c 0666",
    "70000c 0666",
    "92~7050~0006~0c5c~9c99 999656",
    "000c 808c 0686",
    "000c",
    "5059~5c2c~1c0b",
    "000c 8007 358c",
    "000c7c",
    "0c005aa0ac",
    "0c008c80",
    "50~0006~0c5c~aca6~a050",
    "0c0040~8083~874707",
    "50~0006~0c5c~aca6~a050 69ad",
    "0c0040~8083~874707 478c",
    "82~6040~0003~0546~8789~8c4c~1c0a",
    "0080 404c",
    "0008~0c4c~8c8880",
    "005ca0",
    "003c62 629cc0",
    "008c 800c",
    "004680 464c",
    "00800c8c",
    "30000e3e",
    "005d",
    "00303e0e",
    "043064",
    "0e7e",
    "0022",
    "15~2434~6467 676c 6737~070a~0c2c~5c69",
    "000c 07~1434~7478~7c3c~1c09",
    "65~5444~0408~0c4c~5c6b",
    "707c 77~6444~0408~0c4c~6c79",
    "0878~7444~0408~0c4c~5c6b",
    "50~20232c 0454",
    "747c~7g3g~2g1f 77~6444~0408~0c4c~6c79",
    "000c 07~1444~64676c",
    "040c 0101",
    "242e~2g0g 2121",
    "000c 6409 286c",
    "000a~0c2c",
    "040c 07~1434~54575c 57~6484~a4a7ac",
    "040c 07~1444~64676c",
    "34~0408~0c3c4c~7c78~744434",
    "040g 07~1434~7478~7c3c~1c09",
    "747g 77~6444~0408~0c4c~6c79",
    "040c 08~1444",
    "65~5434~0406~0738~686a~6c3c~1c0b",
    "212a~2c5c 0454",
    "0409~0c2c~5c69 646c",
    "044c84",
    "042c55 558ca4",
    "046c 640c",
    "044c 843e~2g1g",
    "04640c6c",
    "40~202225~2707~27292c~2e4e",
    "000e",
    "00~202225~2747~27292c~2e0e",
    "08~2547~6986",
};

typedef struct glyph {
    hm_vec2 from[MAX_PIECES], to[MAX_PIECES];
    int count;
    double width;
} glyph;

static double digit_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static hm_vec2 next_point(const char **code) {
    *code += 2;
    return vec2(digit_value((*code)[-2]), digit_value((*code)[-1]));
}

static void draw_to(glyph *shape, hm_vec2 *pen, hm_vec2 point) {
    shape->from[shape->count] = *pen;
    shape->to[shape->count++] = point;
    shape->width = fmax(shape->width, fmax(pen->x, point.x));
    *pen = point;
}

static void curve_to(glyph *shape, hm_vec2 *pen, hm_vec2 control, hm_vec2 end) {
    hm_vec2 start = *pen;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        double share = (double)i / CURVE_PIECES;
        hm_vec2 early = along(start, difference(control, start), share);
        hm_vec2 late = along(control, difference(end, control), share);
        draw_to(shape, pen, along(early, difference(late, early), share));
    }
}

/// What is not ASCII shows as '?'.
static glyph glyph_of(uint32_t character) {
    _Static_assert(COUNT_OF(GLYPHS) == '~' - ' ', "one glyph for each character");
    if (character == ' ')
        return (glyph){.width = SPACE_WIDTH};
    const char *code = GLYPHS[(character > ' ' && character <= '~' ? character : '?') - '!'];
    glyph shape = {0};
    for (hm_vec2 pen = next_point(&code); *code;) {
        if (*code == ' ') {
            code++;
            pen = next_point(&code);
        } else if (*code == '~') {
            code++;
            hm_vec2 control = next_point(&code);
            curve_to(&shape, &pen, control, next_point(&code));
        } else {
            draw_to(&shape, &pen, next_point(&code));
        }
    }
    return shape;
}

static void paint_glyph(const hm_canvas *canvas, const glyph *shape, hm_vec2 corner, double unit, uint32_t color) {
    for (int y = (int)(corner.y - unit - 1); y < corner.y + (DESCENT + 1) * unit + 1; y++) {
        for (int x = (int)(corner.x - unit - 1); x < corner.x + (shape->width + 1) * unit + 1; x++) {
            hm_vec2 point = vec2((x + 0.5 - corner.x) / unit, (y + 0.5 - corner.y) / unit);
            double nearest = DESCENT;
            for (int i = 0; i < shape->count; i++)
                nearest = clamped(distance_to_segment(point, shape->from[i], shape->to[i]), 0, nearest);
            paint_pixel(canvas, x, y, color, (PEN_WIDTH / 2 - nearest) * unit + 0.5);
        }
    }
}

static bool fits(const char *text, double units) {
    while (*text && units >= 0)
        units -= glyph_of(next_character(&text)).width + LETTER_GAP;
    return units >= 0;
}

double paint_text(const hm_canvas *canvas, hm_vec2 at, double size, double max_width, uint32_t color,
                  const char *text) {
    double unit = size / BASELINE;
    double cut = fits(text, max_width / unit) ? HUGE_VAL : at.x + max_width - 3 * LETTER_GAP * unit;
    while (*text) {
        glyph shape = glyph_of(next_character(&text));
        if (at.x + (shape.width + LETTER_GAP) * unit > cut) {
            text = "...";
            cut = HUGE_VAL;
            continue;
        }
        paint_glyph(canvas, &shape, vec2(at.x + 0.5, at.y - size - 0.5), unit, color);
        at.x += (shape.width + LETTER_GAP) * unit;
    }
    return at.x;
}

hm_vec2 paint_key(const hm_canvas *canvas, hm_vec2 at, double size, uint32_t color, const char *meaning) {
    paint_dot(canvas, along(at, vec2(size, -size), 0.5), size, color);
    at.x += 1.7 * size;
    return vec2(paint_text(canvas, at, size, canvas->width - at.x, COLOR_FAINT, meaning) + 2 * size, at.y);
}
