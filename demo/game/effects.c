#include "game/effects.h"

#include "base/vec.h"

static particle *emit(effects *fx, particle_kind kind, hm_vec2 point, double size, uint32_t color, int life) {
    particle *p = &fx->particles[fx->next];
    fx->next = (fx->next + 1) % MAX_PARTICLES;
    *p = (particle){.kind = kind, .position = point, .size = size, .color = color, .life = life};
    return p;
}

static hm_vec2 scatter(effects *fx, double reach) {
    double angle = roll(&fx->dice, 0, 2 * PI);
    return polar(roll(&fx->dice, 0.3, 1) * reach, angle);
}

static void spray(effects *fx, particle_kind kind, hm_vec2 point, uint32_t color, int count, double speed) {
    for (int i = 0; i < count; i++) {
        particle *p =
            emit(fx, kind, point, 1 + i % 2, color, (int)roll(&fx->dice, 10, kind == PARTICLE_CHIP ? 45 : 28));
        p->velocity = scatter(fx, speed);
    }
}

void effects_tick(effects *fx) {
    fx->shake *= 0.88;
    for (particle *p = fx->particles; p < fx->particles + MAX_PARTICLES; p++) {
        if (p->age >= p->life)
            continue;
        p->age++;
        p->position = add(p->position, p->velocity);
        p->velocity = p->kind == PARTICLE_CHIP ? add(p->velocity, vec(0, 0.09)) : scaled(p->velocity, 0.93);
    }
}

void effects_spark(effects *fx, hm_vec2 point, uint32_t color) {
    emit(fx, PARTICLE_GLOW, point, 14, color, 7);
    spray(fx, PARTICLE_SPARK, point, color, 3, 3);
}

void effects_rubble(effects *fx, hm_vec2 point) {
    emit(fx, PARTICLE_GLOW, point, 18, COLOR_FIRE, 26);
    spray(fx, PARTICLE_CHIP, point, COLOR_STONE, 4, 1.8);
    spray(fx, PARTICLE_SPARK, point, COLOR_GOLD, 2, 2.5);
}

void effects_crumble(effects *fx, hm_rect area, int texels) {
    for (int i = 0; i <= texels / 14; i++) {
        double x = roll(&fx->dice, area.x, area.x + area.width), y = roll(&fx->dice, area.y, area.y + area.height);
        emit(fx, PARTICLE_CHIP, vec(x, y), 2 + i % 3, i % 2 ? COLOR_STONE : 0x623B5A, 50)->velocity = scatter(fx, 0.9);
    }
}

void effects_ring(effects *fx, hm_vec2 point, double radius, uint32_t color) {
    emit(fx, PARTICLE_GLOW, point, radius * 1.3, color, 20);
    emit(fx, PARTICLE_RING, point, radius, color, 18);
}

void effects_explode(effects *fx, hm_vec2 point, double radius) {
    for (int i = 0; i < radius / 9; i++) {
        particle *p = emit(fx, PARTICLE_BLAST, i ? add(point, scatter(fx, radius)) : point, 0, COLOR_WHITE, 30);
        p->age = -3 * i;
        p->size = i ? roll(&fx->dice, 0.5, 1) : 1;
    }
    effects_ring(fx, point, radius * 2.6, COLOR_FIRE);
    spray(fx, PARTICLE_SPARK, point, COLOR_GOLD, (int)radius, 3 + radius / 8);
    fx->shake = fmax(fx->shake, radius / 9);
}
