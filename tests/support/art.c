#include "support/art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hm_mask *test_mask_from_rule(int width, int height, bool (*is_solid)(int x, int y, void *context), void *context) {
    uint8_t *alpha = malloc((size_t)width * (size_t)height + 1);
    if (!alpha)
        abort();
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            alpha[(size_t)y * (size_t)width + (size_t)x] = is_solid(x, y, context) ? 255 : 0;
    hm_mask *mask = hm_mask_create(&(hm_image){alpha, width, height, 0, HM_ALPHA8}, NULL, NULL);
    free(alpha);
    if (!mask)
        abort();
    return mask;
}

typedef struct text_art {
    const char *text;
    int width;
} text_art;

static bool in_text(int x, int y, void *context) {
    const text_art *art = context;
    return art->text[y * (art->width + 1) + x] == '#';
}

hm_mask *test_mask_from_text(const char *text) {
    text_art art = {text, (int)strcspn(text, "/")};
    return test_mask_from_rule(art.width, ((int)strlen(text) + 1) / (art.width + 1), in_text, &art);
}

typedef struct noise_art {
    test_random *random;
    double density;
} noise_art;

static bool in_noise(int x, int y, void *context) {
    (void)x, (void)y;
    const noise_art *art = context;
    return test_random_chance(art->random, art->density);
}

hm_mask *test_mask_noise(test_random *random, int width, int height, double density) {
    return test_mask_from_rule(width, height, in_noise, &(noise_art){random, density});
}

hm_mask *test_mask_solid(int width, int height) { return test_mask_noise(&(test_random){0}, width, height, 1); }

enum { LUMPS = 6, DENTS = 3 };

typedef struct blob_art {
    struct {
        double x, y, half_width, half_height;
    } ovals[LUMPS + DENTS];
} blob_art;

static bool in_blob(int x, int y, void *context) {
    const blob_art *art = context;
    for (int i = LUMPS + DENTS - 1; i >= 0; i--) {
        double u = (x + 0.5 - art->ovals[i].x) / art->ovals[i].half_width;
        double v = (y + 0.5 - art->ovals[i].y) / art->ovals[i].half_height;
        if (u * u + v * v < 1)
            return i < LUMPS;
    }
    return false;
}

hm_mask *test_mask_blob(test_random *random, int width, int height) {
    blob_art art;
    for (int i = 0; i < LUMPS + DENTS; i++) {
        double size = i == 0 ? 0.4 : i < LUMPS ? test_random_real(random, 0.12, 0.3) : 0.08;
        art.ovals[i].x = width * test_random_real(random, size, 1 - size);
        art.ovals[i].y = height * test_random_real(random, size, 1 - size);
        art.ovals[i].half_width = size * width + 0.3;
        art.ovals[i].half_height = size * height + 0.3;
    }
    return test_mask_from_rule(width, height, in_blob, &art);
}

static bool in_saw(int x, int y, void *context) {
    double half = *(const int *)context / 2.0, u = (x + 0.5) / half - 1, v = (y + 0.5) / half - 1;
    double radius = sqrt(u * u + v * v);
    if (radius < 0.2 || radius >= 1)
        return radius < 0.2;
    double through_quadrant = (u * v > 0 ? fabs(v) : fabs(u)) / (fabs(u) + fabs(v));
    return fmod(through_quadrant + 0.6 * radius, 1) < 0.17;
}

hm_mask *test_mask_saw(int size) { return test_mask_from_rule(size, size, in_saw, &size); }

/// A sine-like wave of period 1, without the C library's sine.
static double wave(double phase) {
    double t = 2 * (phase - floor(phase)) - 1;
    return 4 * t * (1 - fabs(t));
}

typedef struct terrain_art {
    double height, phase;
} terrain_art;

static bool in_terrain(int x, int y, void *context) {
    const terrain_art *art = context;
    double along = x + art->phase;
    double surface = art->height * (0.4 + 0.15 * wave(along / 1300) + 0.05 * wave(along / 330)) + 8 * wave(along / 47);
    return y > surface && wave(along / 560) * wave(y / 440.0) < 0.75;
}

hm_mask *test_mask_terrain(test_random *random, int width, int height) {
    return test_mask_from_rule(width, height, in_terrain, &(terrain_art){height, test_random_real(random, 0, 1e4)});
}

typedef enum pattern { RING, DIAGONAL, CHECKERBOARD, COMB, SLAB, PATTERN_COUNT } pattern;

typedef struct pattern_art {
    pattern kind;
    int width, height;
} pattern_art;

static bool in_pattern(int x, int y, void *context) {
    const pattern_art *art = context;
    switch (art->kind) {
    case RING:
        return x == 0 || y == 0 || x == art->width - 1 || y == art->height - 1;
    case DIAGONAL:
        return x == y;
    case CHECKERBOARD:
        return (x + y) % 2 == 0;
    case COMB:
        return y == 0 || x % 5 < 2;
    default:
        return true;
    }
}

static int awkward_side(test_random *random, int max_side) {
    static const int EDGES[] = {1, 8, 31, 32, 33, 63, 64, 65, 128, 129};
    int side = EDGES[test_random_int(random, 0, 9)];
    return side <= max_side && test_random_chance(random, 0.4) ? side : test_random_int(random, 1, max_side);
}

hm_mask *test_mask_awkward(test_random *random, int max_side) {
    for (;;) {
        int width = awkward_side(random, max_side), height = awkward_side(random, max_side);
        int kind = test_random_int(random, 0, PATTERN_COUNT + 5);
        hm_mask *mask = kind < PATTERN_COUNT
                            ? test_mask_from_rule(width, height, in_pattern, &(pattern_art){kind, width, height})
                        : kind == PATTERN_COUNT     ? test_mask_noise(random, width, height, 0.5)
                        : kind == PATTERN_COUNT + 1 ? test_mask_noise(random, width, height, 0.03)
                                                    : test_mask_blob(random, width, height);
        if (hm_mask_count(mask) > 0)
            return mask;
        hm_mask_destroy(mask);
    }
}
