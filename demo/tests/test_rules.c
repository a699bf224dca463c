// The rules and the referee, in scenes with a known answer.
#include "game/boss.h"
#include "tests/stage.h"

#include <hitmask/parts.h>

#include <string.h>

static const hm_vec2 OPEN_AIR = {360, 384};

static entity *place(game *g, kind which, hm_vec2 position, double angle, hm_vec2 velocity) {
    entity *e = entities_add(&g->entities, which, assets_sprite(g->assets, KINDS[which].art, 0), position, angle);
    assert_non_null(e);
    e->velocity = velocity;
    return e;
}

static void assert_tally(const game *g, method m, int real, int missed, int invented) {
    assert_int_equal(g->referee.tallies[m].counts[VERDICT_REAL], real);
    assert_int_equal(g->referee.tallies[m].counts[VERDICT_MISSED], missed);
    assert_int_equal(g->referee.tallies[m].counts[VERDICT_INVENTED], invented);
}

static void only_the_sweep_sees_a_hit_between_ticks(void **state) {
    (void)state;
    for (method m = 0; m < METHOD_COUNT; m++) {
        session *s = stage_open(m);
        const entity *orb = place(s->game, KIND_ORB, OPEN_AIR, 0, vec(0, 0));
        place(s->game, KIND_LASER, add(OPEN_AIR, vec(-30, 0)), 0, vec(60, 0));
        stage_play(s, 1);
        assert_int_equal(orb->alive, m != METHOD_SWEEP);
        assert_tally(s->game, m, 1, m != METHOD_SWEEP, 0);
    }
}

static void boxes_and_circles_invent_a_hit_beside_a_wing(void **state) {
    (void)state;
    for (method m = 0; m < METHOD_COUNT; m++) {
        session *s = stage_open(m);
        const entity *ship = &s->game->entities.slots[SHIP_SLOT];
        place(s->game, KIND_ORB, add(ship->position, vec(17, -15)), 0, vec(0, 0));
        stage_play(s, 1);
        bool is_rough = m == METHOD_BOX || m == METHOD_CIRCLE;
        assert_int_equal(ship->health, KINDS[KIND_SHIP].health - is_rough);
        assert_tally(s->game, m, 0, 0, is_rough);
    }
}

static void a_lasting_mistake_counts_once(void **state) {
    (void)state;
    session *s = stage_open(METHOD_BOX);
    referee *r = &s->game->referee;
    stage_play(s, 1);
    place(s->game, KIND_ORB, add(s->game->entities.slots[SHIP_SLOT].position, vec(17, -15)), 0, vec(0, 0));
    for (int i = 0; i < 5; i++)
        assert_int_equal(referee_find_hits(r, METHOD_BOX, &s->game->entities, arena_of(s->game)), HM_OK);
    assert_tally(s->game, METHOD_BOX, 0, 0, 1);
}

static void lasers_pass_power_ups_and_destroy_a_black_bat(void **state) {
    (void)state;
    for (method m = 0; m < METHOD_COUNT; m++) {
        session *s = stage_open(m);
        const entity *prize = place(s->game, KIND_SPREAD, OPEN_AIR, 0, vec(0, 0));
        const entity *laser = place(s->game, KIND_LASER, OPEN_AIR, 0, vec(1, 0));
        const entity *bat = place(s->game, KIND_BAT, add(OPEN_AIR, vec(100, 0)), 0, vec(0, 0));
        for (int health = KINDS[KIND_BAT].health; health > 0; health--) {
            assert_true(bat->alive);
            assert_int_equal(bat->health, health);
            place(s->game, KIND_LASER, bat->position, 0, vec(0, 0));
            stage_play(s, 1);
        }
        assert_false(bat->alive);
        assert_true(prize->alive && laser->alive);
    }
}

static void off_screen_rock_stops_bullets_and_only_lasers_carve_it(void **state) {
    (void)state;
    for (method m = 0; m < METHOD_COUNT; m++) {
        session *s = stage_open(m);
        const cave *c = &s->game->cave;
        hm_vec2 deep = {300, 80};
        assert_false(holds(view_of(s->game), deep));
        const entity *orb = place(s->game, KIND_ORB, deep, 0, vec(0, 0));
        stage_play(s, 1);
        assert_false(orb->alive);
        assert_int_equal(hm_mask_count(c->mask), c->first_count);
        const entity *laser = place(s->game, KIND_LASER, deep, 0, vec(0, 0));
        stage_play(s, 1);
        assert_false(laser->alive);
        assert_true(hm_mask_count(c->mask) < c->first_count);
    }
}

static void a_piece_cut_loose_crumbles(void **state) {
    (void)state;
    game *g = stage_open(METHOD_SWEEP)->game;
    for (int i = 0; i < 16; i++) {
        assert_true(i > 8 || hm_mask_get(g->cave.mask, 300, 80));
        cave_carve(&g->cave, add(vec(300, 80), polar(14, i * PI / 8)), 6, &g->effects);
    }
    assert_false(hm_mask_get(g->cave.mask, 300, 80));
}

static void an_idle_ship_is_lost_and_can_start_again(void **state) {
    (void)state;
    session *s = stage_open(METHOD_SWEEP);
    s->game->spawned_to = VIEW_WIDTH;
    stage_play(s, 60 * TICK_RATE);
    assert_int_equal(s->game->outcome, OUTCOME_LOST);
    assert_true(hm_mask_count(s->game->cave.mask) < s->game->cave.first_count);
    s->restart = true;
    stage_play(s, 1);
    assert_int_equal(s->game->outcome, OUTCOME_PLAYING);
    assert_int_equal(s->game->entities.slots[SHIP_SLOT].health, KINDS[KIND_SHIP].health);
    assert_int_equal(hm_mask_count(s->game->cave.mask), s->game->cave.first_count);
}

static void the_boss_dies_and_the_game_is_won(void **state) {
    (void)state;
    session *s = stage_open(METHOD_SWEEP);
    entity *boss = place(s->game, KIND_BOSS, vec(480, 384), 0, vec(0, 0));
    boss->health = 1;
    place(s->game, KIND_LASER, boss->position, 0, vec(0, 0));
    stage_play(s, 3 * TICK_RATE);
    assert_int_equal(s->game->outcome, OUTCOME_WON);
    assert_null(boss_of(s->game));
    for (const entity *e = s->game->entities.slots; e < s->game->entities.slots + MAX_ENTITIES; e++)
        assert_false(e->alive && e->joint.parent);
}

static void the_world_has_the_boss_parts_and_its_blast_where_they_are_drawn(void **state) {
    (void)state;
    session *s = stage_open(METHOD_SWEEP);
    const game *g = s->game;
    place(s->game, KIND_BOSS, vec(480, 384), 0, vec(0, 0));
    stage_play(s, 1);
    entity *boss = &s->game->entities.slots[boss_of(g) - g->entities.slots];
    boss->age = 470; // Just before a blast.
    stage_play(s, 60);
    int parts = 0, blasts = 0;
    for (int slot = FIRST_FREE_SLOT; slot < g->entities.count; slot++) {
        const entity *e = &g->entities.slots[slot];
        if (!e->alive || layer_of(e) != LAYER_ENEMY)
            continue;
        hm_body body = g->referee.sweep.proxies[slot].body;
        hm_collider drawn = collider_of(e), swept = hm_body_collider(g->referee.sweep.world, body);
        assert_true(length(subtract(hm_collider_to_world(&drawn, vec(0, 0)), hm_collider_to_world(&swept, vec(0, 0)))) <
                    1e-3);
        parts += hm_body_parent(g->referee.sweep.world, body).id != 0;
        blasts += e->kind == KIND_WAVE && e->scale > 1;
    }
    assert_int_equal(parts, 4);
    assert_int_equal(blasts, 1);
}

static void a_click_names_what_is_under_it(void **state) {
    (void)state;
    session *s = stage_open(METHOD_BOX);
    place(s->game, KIND_SAW, OPEN_AIR, 0, vec(0, 0));
    stage_play(s, 1);
    session_name_at(s, (int)OPEN_AIR.x, (int)OPEN_AIR.y);
    assert_non_null(strstr(s->hud.label, "saw: texel"));
    session_name_at(s, (int)OPEN_AIR.x + 38, (int)OPEN_AIR.y + 38); // In its box, but on none of its pixels.
    assert_string_equal(s->hud.label, "nothing");
    session_name_at(s, 300, 80);
    assert_non_null(strstr(s->hud.label, "in cell 9, 2"));
}

static void every_storm_bullet_flies_and_none_enters_the_rock(void **state) {
    (void)state;
    session *s = stage_open(METHOD_SWEEP);
    const storm *st = &s->game->storm;
    s->storm = true;
    stage_play(s, 36);
    int flying = 0, buried = 0;
    for (int i = 0; i < STORM_BULLETS; i++) {
        flying += st->from_x[i] != st->to_x[i] || st->from_y[i] != st->to_y[i];
        buried += hm_mask_get(s->game->cave.mask, (int)st->from_x[i], (int)st->from_y[i]);
    }
    assert_int_equal(flying, 100000);
    assert_int_equal(buried, 0);
    assert_true(st->total_hits > 1000);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv; // SDL wants them.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_sweep_sees_a_hit_between_ticks),
        cmocka_unit_test(boxes_and_circles_invent_a_hit_beside_a_wing),
        cmocka_unit_test(a_lasting_mistake_counts_once),
        cmocka_unit_test(lasers_pass_power_ups_and_destroy_a_black_bat),
        cmocka_unit_test(off_screen_rock_stops_bullets_and_only_lasers_carve_it),
        cmocka_unit_test(a_piece_cut_loose_crumbles),
        cmocka_unit_test(an_idle_ship_is_lost_and_can_start_again),
        cmocka_unit_test(the_boss_dies_and_the_game_is_won),
        cmocka_unit_test(the_world_has_the_boss_parts_and_its_blast_where_they_are_drawn),
        cmocka_unit_test(a_click_names_what_is_under_it),
        cmocka_unit_test(every_storm_bullet_flies_and_none_enters_the_rock),
    };
    return cmocka_run_group_tests(tests, stage_load, stage_unload);
}
