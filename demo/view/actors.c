#include "view/actors.h"

#include "game/boss.h"

#include <string.h>

static void paint_exhaust(const painter *p, const entity *ship) {
    hm_vec2 tail = add(ship->position, turned(vec(-28, 0), ship->angle));
    paint_glow(p, tail, 26, COLOR_FIRE, 0.7);
    paint_sprite(p, assets_sprite(p->assets, ART_FLAME, ship->age), tail, ship->angle, PLAIN);
}

static void paint_behind(const painter *p, const entity *e) {
    switch (e->kind) {
    case KIND_SHIP:
        paint_exhaust(p, e);
        break;
    case KIND_LASER:
        paint_line(p, add(e->position, polar(e->age > 1 ? -34 : -8, e->angle)), e->position, COLOR_CYAN, 0.35);
        paint_glow(p, e->position, 14, COLOR_CYAN, 0.5);
        break;
    case KIND_ORB:
    case KIND_NEEDLE:
        paint_glow(p, e->position, 13, e->kind == KIND_ORB ? COLOR_PINK : COLOR_FIRE, 0.9);
        break;
    case KIND_BAT: // Black shows only against light.
        paint_glow(p, e->position, 44, 0x9078E0, 0.6);
        break;
    case KIND_JELLY:
        paint_glow(p, e->position, 48, COLOR_PINK, 0.45);
        break;
    case KIND_SAW:
        paint_sprite(p, e->sprite, e->position, e->angle - e->spin * 0.6, (brush){COLOR_WHITE, 0.22, e->scale, false});
        break;
    case KIND_SPREAD:
    case KIND_REPAIR:
        paint_glow(p, e->position, 34 + 5 * sin(e->age * 0.15), e->kind == KIND_REPAIR ? COLOR_GREEN : COLOR_GOLD, 0.8);
        break;
    default:
        break;
    }
}

static void paint_over(const painter *p, const game *g, const entity *e) {
    if (e->flash > 2) {
        double opacity = e->kind == KIND_BOSS && e->health > 0 ? 0.22 : 1;
        paint_sprite(p, e->sprite, e->position, e->angle, (brush){COLOR_WHITE, opacity, e->scale, true});
    }
    if (e->kind == KIND_BOSS) {
        paint_glow(p, boss_lure(e), 52 + 6 * sin(e->age * 0.1), COLOR_CYAN, 0.9);
        paint_glow(p, boss_mouth(e), 44, COLOR_FIRE, 0.6);
    }
    if (e->kind == KIND_SHIP && g->shield > 0) {
        double opacity = fmin(g->shield / 30.0, 1) * (0.6 + 0.3 * sin(g->shield * 0.7));
        paint_glow(p, e->position, 40, COLOR_CYAN, opacity * 0.6);
        paint_ring(p, e->position, 26, COLOR_CYAN, opacity);
    }
}

void paint_layer(const painter *p, const game *g, layer which, double fraction) {
    for (const entity *e = g->entities.slots; e < g->entities.slots + g->entities.count; e++) {
        if (!e->alive || layer_of(e) != which)
            continue;
        entity shown = *e;
        shown.position = between(e->last_position, e->position, fraction);
        shown.angle = e->last_angle + (e->angle - e->last_angle) * fraction;
        shown.scale = e->last_scale + (e->scale - e->last_scale) * fraction;
        brush ink = {COLOR_WHITE, e->kind == KIND_WAVE ? (WAVE_TICKS + 4 - e->age) / 12.0 : 1, shown.scale, false};
        paint_behind(p, &shown);
        paint_sprite(p, shown.sprite, shown.position, shown.angle, ink);
        paint_over(p, g, &shown);
    }
}

void paint_lights(const painter *p, const game *g) {
    if (g->storm.active) {
        paint_glow(p, g->storm.eye, 60, COLOR_FIRE, 0.8);
        paint_glow(p, g->storm.eye, 26, COLOR_WHITE, 1);
    }
    const hm_map *map = p->assets->map;
    hm_collider rock = cave_collider(&g->cave);
    for (int i = 0; i < map->object_count; i++) {
        const hm_map_object *light = map->objects[i];
        hm_vec2 at = light->pose.position;
        if (!holds(grown(view_of(g), 50), at) || strcmp(light->layer_name, "lights") != 0)
            continue;
        // A light goes out when its crystal is shot away.
        hm_collider crystal = hm_place(hm_shape_circle(2), at.x, at.y, 0);
        if (hm_overlap(&crystal, &rock))
            paint_glow(p, at, 50, strcmp(light->type, "pink") == 0 ? COLOR_PINK : COLOR_CYAN,
                       0.5 + 0.12 * sin(g->tick * 0.04 + i));
    }
}

static void paint_particle(const painter *p, const particle *q) {
    double left = 1 - (double)q->age / q->life;
    SDL_Point at = to_screen(p, q->position);
    switch (q->kind) {
    case PARTICLE_SPARK:
        paint_line(p, q->position, subtract(q->position, scaled(q->velocity, 2)), left > 0.7 ? COLOR_WHITE : q->color,
                   2 * left);
        break;
    case PARTICLE_CHIP:
        paint_box(p, (SDL_Rect){at.x, at.y, (int)q->size, (int)q->size}, q->color, 3 * left);
        break;
    case PARTICLE_GLOW:
        paint_glow(p, q->position, q->size, q->color, left);
        break;
    case PARTICLE_RING:
        paint_ring(p, q->position, q->size * (1 - left * left), q->color | 0x808080, left);
        break;
    case PARTICLE_BLAST:
        paint_sprite(p, assets_sprite(p->assets, ART_BLAST, q->age), q->position, 0,
                     (brush){q->color, 4 * left, q->size, false});
        break;
    }
}

void paint_effects(const painter *p, const effects *fx) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const particle *q = &fx->particles[(fx->next + i) % MAX_PARTICLES];
        if (q->age >= 0 && q->age < q->life)
            paint_particle(p, q);
    }
}
