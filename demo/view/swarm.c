#include "view/swarm.h"

#include "game/effects.h"

#include <string.h>

/// 0xAARRGGBB, by how many bullets are on a pixel. With none it darkens the backdrop.
static const uint32_t HEAT[] = {0xA0080618, 0xE07A2878, 0xF0C03878, 0xFFF05868, 0xFFFF8C50,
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

void swarm_picture_paint(swarm_picture *swarm, const painter *p, const storm *s, double fraction) {
    count_bullets(swarm, s, p->camera, (float)fraction);
    void *pixels;
    int pitch;
    if (SDL_LockTexture(swarm->canvas, NULL, &pixels, &pitch) != 0)
        return;
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        uint32_t *row = (uint32_t *)pixels + y * (pitch / 4);
        for (int x = 0; x < VIEW_WIDTH; x++)
            row[x] = HEAT[swarm->counts[y][x]];
    }
    SDL_UnlockTexture(swarm->canvas);
    SDL_RenderCopy(p->renderer, swarm->canvas, NULL, NULL);
    paint_glow(p, s->eye, 70, COLOR_FIRE, 0.8);
    paint_glow(p, s->eye, 26, COLOR_WHITE, 1);
}
