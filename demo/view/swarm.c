#include "view/swarm.h"

#include <string.h>

/// By how many bullets are on a pixel.
static const uint32_t HEAT[] = {0,          0xFF7A2878, 0xFFC03878, 0xFFF05868, 0xFFFF8C50,
                                0xFFFFB858, 0xFFFFDC78, 0xFFFFF0B0, 0xFFFFFFF0};
enum { HOTTEST = sizeof HEAT / sizeof *HEAT - 1 };

static void count_bullets(swarm_picture *swarm, const storm *s, hm_vec2 camera, float fraction) {
    float left = (float)camera.x, top = (float)camera.y;
    memset(swarm->counts, 0, sizeof swarm->counts);
    for (int i = 0; i < STORM_BULLETS; i++) {
        float x = s->from_x[i] + (s->to_x[i] - s->from_x[i]) * fraction - left;
        float y = s->from_y[i] + (s->to_y[i] - s->from_y[i]) * fraction - top;
        if (x >= 0 && x < VIEW_WIDTH && y >= 0 && y < VIEW_HEIGHT) {
            uint8_t *count = &swarm->counts[(int)y][(int)x];
            *count = (uint8_t)(*count + (*count < HOTTEST));
        }
    }
}

void swarm_picture_paint(swarm_picture *swarm, scenery *onto, const storm *s, hm_vec2 camera, double fraction) {
    count_bullets(swarm, s, camera, (float)fraction);
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        uint32_t *row = onto->pixels[y], bullets[VIEW_WIDTH];
        for (int x = 0; x < VIEW_WIDTH; x++) // Half as bright.
            row[x] = row[x] >> 1 & 0x7F7F7F;
        for (int x = 0; x < VIEW_WIDTH; x++)
            bullets[x] = HEAT[swarm->counts[y][x]];
        lay_over(row, bullets, VIEW_WIDTH);
    }
}
