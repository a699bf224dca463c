// Sparks, fireballs and the shake of the screen. None of it collides or changes the game.
#ifndef DEMO_EFFECTS_H
#define DEMO_EFFECTS_H

#include "base/dice.h"

#include <hitmask/base.h>

/// Colors are 0xRRGGBB.
enum { COLOR_CYAN = 0x3FE0F0, COLOR_GOLD = 0xFFC040, COLOR_PINK = 0xFF5CB0, COLOR_GREEN = 0x78F070 };
enum { COLOR_FIRE = 0xFF7830, COLOR_WHITE = 0xFFFFFF, COLOR_STONE = 0xB67278 };
enum { MAX_PARTICLES = 1024 };

typedef enum particle_kind {
    PARTICLE_SPARK,
    PARTICLE_CHIP,
    PARTICLE_GLOW,
    PARTICLE_RING,
    PARTICLE_BLAST
} particle_kind;

typedef struct particle {
    particle_kind kind;
    hm_vec2 position, velocity;
    double size;
    uint32_t color;
    int age, life; ///< In ticks. It shows while 0 <= age < life.
} particle;

typedef struct effects {
    particle particles[MAX_PARTICLES]; ///< A new one replaces the oldest.
    int next;
    double shake; ///< In px.
    dice dice;
} effects;

void effects_tick(effects *fx);
void effects_spark(effects *fx, hm_vec2 point, uint32_t color);
void effects_rubble(effects *fx, hm_vec2 point);
void effects_crumble(effects *fx, hm_rect area, int texels);
void effects_ring(effects *fx, hm_vec2 point, double radius, uint32_t color);
void effects_explode(effects *fx, hm_vec2 point, double radius);

#endif
