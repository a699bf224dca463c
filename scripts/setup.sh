# shellcheck shell=bash
# What scripts/run, scripts/test and CI share: installing what is missing, and building quietly.
# Everything here prints to standard error alone.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${HITMASK_PRESET:-release}
build=${HITMASK_BUILD_DIR:-$root/build/$preset}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# Its group, how to tell that it is there, its name there, the Debian packages, the Homebrew formula.
# One marked `debian` is optional: it is installed where that can be done, and not asked for elsewhere.
dependencies='
command compiler cc         gcc,libc6-dev   -
command program  cmake      cmake           cmake
command builder  make       ninja-build     ninja
command program  pkg-config pkg-config      pkgconf
command module   libpng     libpng-dev      libpng
command module   jansson    libjansson-dev  jansson
command module   expat      libexpat1-dev   expat
command module   zlib       zlib1g-dev      zlib
command module   libzstd    libzstd-dev     zstd
command module   libwebp    libwebp-dev     webp
command header   gif_lib.h  libgif-dev      giflib
demo    module   sdl2       libsdl2-dev     sdl2
tests   module   cmocka     libcmocka-dev   cmocka
tests   program  python3    python3         python
extras  debian   c++        g++             -
extras  debian   gles       libegl-dev,libgles-dev,libegl-mesa0,libgl1-mesa-dri -
python  compiler cc         gcc,libc6-dev   -
python  program  python3    python3         python
python  debian   headers    python3-dev,python3-venv,python3-setuptools,python3-wheel -
python  debian   libraries  python3-pytest,python3-numpy,python3-pil,python3-pygame -
js      program  clang      clang           llvm
js      program  wasm-ld    lld             lld
js      debian   wasi       wasi-libc,libclang-rt-dev-wasm32 -
js      program  python3    python3         python
js      program  node       nodejs          node
js      program  npm        npm             node
lua     compiler cc         gcc,libc6-dev   -
lua     program  python3    python3         python
lua     program  love       love            love
specs   program  luajit     luajit          luajit
specs   program  busted     lua-busted      busted
specs   debian   display    xvfb,xauth,libgl1,libgl1-mesa-dri -
browser debian   chromium   chromium        -
peers   debian   peers      libbox2d-dev,python3-pygame,libpython3-dev -
'

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

has_program() { command -v "$1" >/dev/null 2>&1; }

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        say "$output"
        return 1
    }
}

# Prints those of the given Debian packages that are not installed.
missing_debian_packages() {
    local package
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done
}

install_debian_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    say "Installing $*"
    if [ "$(id -u)" != 0 ]; then
        if ! has_program sudo || ! { sudo -n true 2>/dev/null || sudo -v; }; then
            say "That takes root. Have this run as root: apt-get update && apt-get install $*"
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    # One source that is out of reach fails the update, though the packages may come from another.
    quietly "${as_root[@]}" apt-get update || true
    # Slim images leave out manual pages, and love fails to install without its own.
    quietly "${as_root[@]}" apt-get -o DPkg::Lock::Timeout=300 \
        -o 'DPkg::Options::=--path-include=/usr/share/man/man6*' install -y --no-install-recommends "$@"
}

# is_present HOW NAME
is_present() {
    case $1 in
    compiler) is_present header stdio.h ;;
    header) ${CC:-cc} ${kegs:+"-I$kegs/giflib/include"} -E -x c - <<<"#include <$2>" >/dev/null 2>&1 ;;
    builder) has_program ninja || has_program make ;;
    program) has_program "$2" ;;
    module) pkg-config --exists "$2" 2>/dev/null ;;
    esac
}

# Sets names, packages and formulas to what the given groups lack, and extras to the optional packages among that.
find_missing() {
    local group how name debian formula
    names='' packages='' formulas='' extras=''
    while read -r group how name debian formula; do
        if [ -z "$group" ] || [[ " $* " != *" $group "* ]]; then
            continue
        elif [ "$how" = debian ]; then
            # shellcheck disable=SC2086 # a list
            has_program apt-get && extras+=$(missing_debian_packages ${debian//,/ } | tr '\n' ' ')
        elif ! is_present "$how" "$name"; then
            names+=" $name" packages+="${debian//,/ } "
            [ "$formula" = - ] || formulas+=" $formula"
        fi
    done <<<"$dependencies"
    return 0
}

# Installs what the given groups of dependencies lack, or says what that is and exits.
# shellcheck disable=SC2086 # lists
need() {
    local names packages formulas extras kegs
    if has_program brew && ! has_program apt-get; then
        # Homebrew keeps these two off pkg-config's path.
        kegs=$(brew --prefix)/opt
        export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$kegs/expat/lib/pkgconfig:$kegs/zlib/lib/pkgconfig
    fi
    find_missing "$@"
    if [ -n "$packages$extras" ] && has_program apt-get; then
        install_debian_packages $packages $extras || true
    elif [ -n "$formulas" ] && has_program brew; then
        say "Installing$formulas"
        brew install $formulas >&2 || true
    else
        [ -n "$names" ] || return 0
    fi
    find_missing "$@"
    [ -z "$names" ] || fail "Missing:$names. Install them, with their development files, and run this again."
}

# shellcheck disable=SC2120 # CI passes options
configure() {
    # CMake reads the variable only for a new build folder.
    if has_program ninja; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    quietly cmake -S "$root" -B "$build" --preset "$preset" "$@"
}

# is_stale FILE SOURCE...
# Whether a file is missing, or older than something in the given files and folders of the checkout.
is_stale() {
    [ ! -e "$1" ] || (cd "$root" && [ -n "$(find "${@:2}" -type f -newer "$1" ! -name '*.pyc' -print -quit)" ])
}

# Builds the given targets, or all of them.
compile() { quietly cmake --build "$build" --parallel "$jobs" --target "${@:-all}"; }
