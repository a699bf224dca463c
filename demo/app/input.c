#include "app/input.h"

#include <SDL_events.h>

static const double DEAD_ZONE = 0.2;

static void press_key(session *s, const SDL_KeyboardEvent *event) {
    // Flying and the digits go by a key's place, and the rest by its letter, so that every layout works.
    SDL_Scancode place = event->keysym.scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_5)
        s->hud.method = (method)(place - SDL_SCANCODE_1);
    switch (event->keysym.sym) {
    case SDLK_SPACE:
        s->fire_tapped = true;
        break;
    case SDLK_TAB:
        s->hud.overlay ^= !(event->keysym.mod & (KMOD_ALT | KMOD_GUI));
        break;
    case SDLK_b:
        s->storm = !s->storm;
        break;
    case SDLK_p:
        s->hud.paused = !s->hud.paused;
        break;
    case SDLK_r:
        s->restart = true;
        break;
    case SDLK_F11: {
        SDL_Window *window = SDL_GetWindowFromID(event->windowID);
        SDL_SetWindowFullscreen(window, ~SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN_DESKTOP);
        break;
    }
    case SDLK_ESCAPE:
        s->quit = true;
        break;
    default:
        break;
    }
}

static void press_button(session *s, int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        s->fire_tapped = true;
        break;
    case SDL_CONTROLLER_BUTTON_X:
        s->hud.overlay = !s->hud.overlay;
        break;
    case SDL_CONTROLLER_BUTTON_Y:
        s->storm = !s->storm;
        break;
    case SDL_CONTROLLER_BUTTON_START:
        s->hud.paused = !s->hud.paused;
        break;
    case SDL_CONTROLLER_BUTTON_BACK:
        s->restart = true;
        break;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        s->hud.method = (s->hud.method + METHOD_COUNT - 1) % METHOD_COUNT;
        break;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        s->hud.method = (s->hud.method + 1) % METHOD_COUNT;
        break;
    default:
        break;
    }
}

static void handle(input *in, session *s, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        s->quit = true;
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        s->hud.gamepad = false;
        press_key(s, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        session_name_at(s, event->button.x, event->button.y);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        in->pad = SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        in->pad = SDL_GameControllerFromInstanceID(event->cbutton.which);
        s->hud.gamepad = true;
        press_button(s, event->cbutton.button);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameController *gone = SDL_GameControllerFromInstanceID(event->cdevice.which);
        if (gone == in->pad) {
            s->hud.paused |= s->hud.gamepad && !s->hud.title;
            s->hud.gamepad = false;
            in->pad = NULL;
        }
        SDL_GameControllerClose(gone);
    }
}

static double pad_axis(SDL_GameController *pad, SDL_GameControllerAxis axis, SDL_GameControllerButton less,
                       SDL_GameControllerButton more) {
    double tilt = SDL_GameControllerGetAxis(pad, axis) / 32767.0;
    return copysign(fmax(fabs(tilt) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), tilt) + SDL_GameControllerGetButton(pad, more) -
           SDL_GameControllerGetButton(pad, less);
}

void input_poll(input *in, session *s) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        handle(in, s, &event);

    const Uint8 *held = SDL_GetKeyboardState(NULL);
    double x = (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) - (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]);
    double y = (held[SDL_SCANCODE_DOWN] | held[SDL_SCANCODE_S]) - (held[SDL_SCANCODE_UP] | held[SDL_SCANCODE_W]);
    s->fire = held[SDL_SCANCODE_SPACE];
    if (in->pad) {
        x += pad_axis(in->pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                      SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        y += pad_axis(in->pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP,
                      SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        s->fire = s->fire || SDL_GameControllerGetButton(in->pad, SDL_CONTROLLER_BUTTON_A);
    }
    s->move = vec(clamp(x, -1, 1), clamp(y, -1, 1));
}
