# shellcheck shell=bash
# What the stages share. Each builds what it needs under build/ci, so that it can run alone.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

ci=$root/build/ci
mkdir -p "$ci"
cd "$root"
# Tests that would skip themselves for want of a driver or a tool fail instead.
export CI=true
export UBSAN_OPTIONS=print_stacktrace=1

# use_build NAME PRESET [CMAKE_OPTION]...
# Configures build/ci/NAME and makes it the one that `compile` builds. Another stage that wants it waits until this
# one ends or calls release_build.
use_build() {
    build=$ci/$1 preset=$2
    exec 9>"$build.lock"
    flock 9
    configure -DHITMASK_WERROR=ON "${@:3}"
}

release_build() { exec 9>&-; }

# Everything, on gcc, optimized, as shared libraries. Several stages use it.
use_main_build() { use_build main shared -DCMAKE_C_COMPILER=gcc -DHITMASK_REQUIRE_DEPENDENCIES=ON; }

# Everything, on clang, optimized, as static libraries.
use_clang_build() { use_build clang release -DCMAKE_C_COMPILER=clang -DHITMASK_REQUIRE_DEPENDENCIES=ON; }

run_tests() { ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@"; }

# Sets scratch to an empty folder outside the checkout, which is removed at the end.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# Prints the project's files whose names match a regular expression.
files_like() {
    find . -regextype egrep -regex '.*/(build|dist|node_modules|__pycache__|\.git|\.mypy_cache|.*\.egg-info)' -prune \
        -o -type f -printf '%P\n' | grep -E "$1" | sort
}

# Makes a git repository of a folder's files.
commit_folder() {
    git -C "$1" init --quiet --initial-branch=main
    git -C "$1" add --all
    git -C "$1" -c user.name=CI -c user.email= -c commit.gpgsign=false commit --quiet --message=Sources
}

# conform LABEL UNIT COMMAND...
# The conformance program fails unless it gets the pinned hash. It must also have run on the vector unit meant.
conform() {
    local output
    output=$("${@:3}" 2>&1 | tr -d '\r') || fail "$1: $output"
    grep -qwE "$2" <<<"$output" || fail "$1 did not run on $2: $output"
    printf '%-40s %s\n' "$1" "$(tail -n 1 <<<"$output")"
}

# A fused multiply-add rounds once where other machines round twice. The hash may miss one on a rare path.
require_no_fusing() {
    ! objdump -d "$@" | awk '/>:$/ { name = $2 } /\tvfn?m(add|sub)/ { print name }' | sort -u | grep . ||
        fail "Those functions of $1 fuse a multiply and an add"
}

# The x86 vector units that this CPU has, from the slowest.
native_units() {
    echo scalar sse2
    ! grep -qw avx2 /proc/cpuinfo || echo avx2
    ! grep -qw avx512_vbmi2 /proc/cpuinfo || echo avx512
}

# conform_on_each_unit LABEL COMMAND...
conform_on_each_unit() {
    local unit
    for unit in $(native_units); do
        HITMASK_SIMD=$unit conform "$1, $unit" "$unit" "${@:2}"
    done
}
