// Plays with SDL's virtual gamepad, through the same events as a real one.
#include "app/input.h"
#include "tests/stage.h"

#include <SDL.h>

typedef struct rig {
    session *session;
    input input;
    SDL_Joystick *stick;
    int device;
} rig;

static void run_frames(rig *r, int count) {
    for (int i = 0; i < count; i++) {
        input_poll(&r->input, r->session);
        stage_play(r->session, 1);
    }
}

static void press(rig *r, SDL_GameControllerButton button, int frames) {
    SDL_JoystickSetVirtualButton(r->stick, button, SDL_PRESSED);
    run_frames(r, frames);
    SDL_JoystickSetVirtualButton(r->stick, button, SDL_RELEASED);
    run_frames(r, 1);
}

static rig plug_in(void) {
    SDL_Quit();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    rig r = {.session = stage_open(METHOD_SWEEP)};
    r.device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    r.stick = SDL_JoystickOpen(r.device);
    run_frames(&r, 1);
    assert_non_null(r.input.pad);
    return r;
}

static void the_stick_and_the_cross_fly_the_ship(void **state) {
    (void)state;
    rig r = plug_in();
    const entity *ship = &r.session->game->entities.slots[SHIP_SLOT];
    double start = ship->position.y;
    SDL_JoystickSetVirtualAxis(r.stick, SDL_CONTROLLER_AXIS_LEFTY, 4000); // Within the dead zone.
    run_frames(&r, 10);
    assert_true(ship->position.y == start);
    SDL_JoystickSetVirtualAxis(r.stick, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    run_frames(&r, 10);
    assert_true(ship->position.y < start - 20);
    SDL_JoystickSetVirtualAxis(r.stick, SDL_CONTROLLER_AXIS_LEFTY, 0);
    press(&r, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 25);
    assert_true(ship->position.y > start + 20);
    press(&r, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 10);
    assert_true(ship->position.x - r.session->game->camera.x > ship->home.x + 20);
}

static void every_button_does_its_job(void **state) {
    (void)state;
    rig r = plug_in();
    session *s = r.session;
    s->hud.title = true;
    press(&r, SDL_CONTROLLER_BUTTON_A, 1);
    assert_true(!s->hud.title && s->hud.gamepad);
    press(&r, SDL_CONTROLLER_BUTTON_A, 25);
    assert_int_equal(s->game->shots, 3);
    press(&r, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    assert_int_equal(s->hud.method, METHOD_BOX);
    press(&r, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    assert_int_equal(s->hud.method, METHOD_SWEEP);
    press(&r, SDL_CONTROLLER_BUTTON_X, 1);
    assert_true(s->hud.overlay);
    press(&r, SDL_CONTROLLER_BUTTON_Y, 1);
    assert_true(s->game->storm.active);

    int tick = s->game->tick;
    press(&r, SDL_CONTROLLER_BUTTON_START, 5);
    assert_int_equal(s->game->tick, tick);
    press(&r, SDL_CONTROLLER_BUTTON_BACK, 1);
    assert_int_equal(s->game->tick, 1);
}

static void pulling_the_plug_pauses(void **state) {
    (void)state;
    rig r = plug_in();
    press(&r, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(SDL_JoystickDetachVirtual(r.device), 0);
    run_frames(&r, 1);
    assert_null(r.input.pad);
    assert_true(r.session->hud.paused);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv; // SDL wants them.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_and_the_cross_fly_the_ship),
        cmocka_unit_test(every_button_does_its_job),
        cmocka_unit_test(pulling_the_plug_pauses),
    };
    int failures = cmocka_run_group_tests(tests, stage_load, stage_unload);
    SDL_Quit();
    return failures;
}
