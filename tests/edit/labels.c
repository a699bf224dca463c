#include "labels.h"

#include <stdlib.h>

int label_at(const test_labels *labels, int x, int y) {
    return x < 0 || y < 0 || x >= labels->width || y >= labels->height ? -1 : labels->of_texel[y * labels->width + x];
}

static void flood(const hm_mask *mask, hm_neighbors neighbors, test_labels *labels, int seed, int *stack) {
    static const hm_texel STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    labels->of_texel[stack[0] = seed] = labels->count;
    for (int waiting = 1; waiting;) {
        int from = stack[--waiting];
        for (int i = 0; i < (neighbors == HM_NEIGHBORS_8 ? 8 : 4); i++) {
            int x = from % labels->width + STEPS[i].x, y = from / labels->width + STEPS[i].y;
            if (hm_mask_get(mask, x, y) && label_at(labels, x, y) < 0)
                labels->of_texel[stack[waiting++] = y * labels->width + x] = labels->count;
        }
    }
    labels->count++;
}

test_labels label_pieces(const hm_mask *mask, hm_neighbors neighbors) {
    int width = hm_mask_width(mask), area = width * hm_mask_height(mask);
    test_labels labels = {width, hm_mask_height(mask), 0, malloc((2 * (size_t)area + 1) * sizeof(int))};
    if (!labels.of_texel)
        abort();
    for (int i = 0; i < area; i++)
        labels.of_texel[i] = -1;
    for (int i = 0; i < area; i++)
        if (labels.of_texel[i] < 0 && hm_mask_get(mask, i % width, i / width))
            flood(mask, neighbors, &labels, i, labels.of_texel + area);
    return labels;
}
