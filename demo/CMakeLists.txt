hitmask_find_modules(SDL2 FOR "the demo" MODULES sdl2)
if(NOT TARGET PkgConfig::SDL2)
    return()
endif()

# All but main(), so that the tests can play too. Each folder uses only those above it.
add_library(hitmask_demo_code STATIC
    base/assets.c base/entities.c
    collision/box.c collision/buffer.c collision/circle.c collision/hits.c collision/pixel.c collision/referee.c
    collision/sweep.c
    game/boss.c game/cave.c game/effects.c game/enemies.c game/game.c game/rules.c game/ship.c game/storm.c
    view/actors.c view/hud.c view/overlay.c view/painter.c view/rock.c view/swarm.c view/view.c
    app/audit.c app/autopilot.c app/headless.c app/input.c app/options.c app/session.c app/window.c)
hitmask_configure_target(hitmask_demo_code)
target_include_directories(hitmask_demo_code PUBLIC .)
target_compile_definitions(hitmask_demo_code PUBLIC DEMO_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
target_link_libraries(hitmask_demo_code PUBLIC hitmask::io hitmask::hitmask PkgConfig::SDL2)

add_executable(hitmask-demo main.c)
hitmask_configure_target(hitmask-demo)
target_link_libraries(hitmask-demo PRIVATE hitmask_demo_code)
