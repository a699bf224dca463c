# shellcheck shell=bash disable=SC2154 # scripts/setup.sh comes first
# Builds and tests the Lua module, for scripts/run, scripts/test and CI.

binding=$root/bindings/lua

# Builds the library, in bindings/lua/hitmask.
prepare_lua() {
    local stamp=$root/build/lua/built
    need lua
    compgen -G "$binding/hitmask/hitmask-*" >/dev/null || rm -f "$stamp"
    is_stale "$stamp" include src bindings/lua/{build.py,tiles.c,wrappers.c} || return 0
    say "Building the Lua module in $binding/hitmask"
    quietly python3 "$binding/build.py"
    touch "$stamp"
}

# LÖVE reads only within a game's folder. This copies a folder of bindings/lua to build/love, with the module and the
# art dropped in, and sets game to the copy.
assemble_game() {
    game=$root/build/love/$1
    rm -rf "$game"
    mkdir -p "$game/assets"
    cp -R "$binding/$1/." "$binding/hitmask" "$game"
    cp "$root"/assets/*.png "$game/assets"
}

# run_love [example|bench] [ARGUMENT]...
run_love() {
    [[ ${1-example} =~ ^(example|bench)$ ]] || fail "Usage: scripts/run love [example | bench [--quick]]"
    prepare_lua
    assemble_game "${1-example}"
    exec love "$game" "${@:2}"
}

test_binding() {
    local display=()
    need specs
    prepare_lua
    cd "$binding" || exit
    say "Under LuaJIT"
    busted "$@" spec
    say "Under LÖVE"
    assemble_game spec_love
    ! has_program xvfb-run || display=(env SDL_VIDEODRIVER=x11 xvfb-run --auto-servernum)
    "${display[@]}" love "$game" --ignore-lua "$@" spec spec_love
}
