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
    view/actors.c view/hud.c view/overlay.c view/painter.c view/rock.c view/scenery.c view/swarm.c view/view.c
    app/audit.c app/autopilot.c app/headless.c app/input.c app/options.c app/session.c app/window.c)
hitmask_configure_target(hitmask_demo_code)
target_include_directories(hitmask_demo_code PUBLIC .)
target_compile_definitions(hitmask_demo_code PUBLIC DEMO_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
target_link_libraries(hitmask_demo_code PUBLIC hitmask::io hitmask::hitmask PkgConfig::SDL2)

add_executable(hitmask-demo main.c)
hitmask_configure_target(hitmask-demo)
target_link_libraries(hitmask-demo PRIVATE hitmask_demo_code)

if(NOT HITMASK_TESTS)
    return()
endif()

# The autopilot plays the whole game with the sweep, and the first part of it with each other method.
add_test(NAME demo.autopilot.sweep
         COMMAND hitmask-demo --frames 8400 --seed 1 --check --screenshot ${CMAKE_CURRENT_BINARY_DIR}/autopilot.png)
set_tests_properties(demo.autopilot.sweep PROPERTIES FAIL_REGULAR_EXPRESSION "(playing|lost) after")
foreach(method box circle pixel buffer)
    add_test(NAME demo.autopilot.${method} COMMAND hitmask-demo --frames 1800 --seed 2 --check --method ${method})
endforeach()

hitmask_find_modules(CMOCKA FOR "the demo's cmocka tests" MODULES cmocka)
if(TARGET PkgConfig::CMOCKA)
    foreach(name rules gamepad)
        add_executable(test_demo_${name} tests/test_${name}.c tests/stage.c)
        hitmask_configure_target(test_demo_${name})
        target_link_libraries(test_demo_${name} PRIVATE hitmask_demo_code PkgConfig::CMOCKA)
        add_test(NAME demo.${name} COMMAND test_demo_${name})
    endforeach()
endif()

find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    foreach(name command window)
        add_test(NAME demo.${name}
                 COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tests/${name}.py $<TARGET_FILE:hitmask-demo>)
    endforeach()
    set_tests_properties(demo.window PROPERTIES SKIP_RETURN_CODE 77
                         ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/tests/leaks.txt)
else()
    hitmask_leave_out("the demo's command and window tests" "Python 3.9 was not found")
endif()
