# shellcheck shell=bash disable=SC2154 # scripts/setup.sh comes first
# Builds and tests the npm package and the playground, for scripts/run, scripts/test and CI.

# install_node_modules --include=dev|--omit=dev
install_node_modules() {
    local stamp=node_modules/.installed
    # An install with the development packages serves for both.
    is_stale "$stamp--include=dev" package-lock.json && is_stale "$stamp$1" package-lock.json || return 0
    say "Installing npm packages in $root/node_modules"
    quietly npm ci "$1" --engine-strict --ignore-scripts --no-audit --no-fund ||
        fail "npm could not install them. They need Node 20.19, or 22.12 or later; this is $(node --version)."
    touch "$stamp$1"
}

# Builds bindings/js/dist and build/playground. Its argument is for install_node_modules.
prepare_js() {
    local stamp=build/js/built
    need js
    cd "$root" || exit
    install_node_modules "$1"
    if [ ! -d bindings/js/dist ] ||
        is_stale "$stamp" include src bindings/api.py bindings/js/{src,build.py,glue.c,package.json,tsconfig.json}; then
        say "Building the npm package in $root/bindings/js/dist"
        quietly npm --prefix bindings/js run build
        touch "$stamp"
    fi
    quietly node playground/build.js
}

test_binding() {
    [ -n "${HITMASK_CHROMIUM-}" ] || need browser
    prepare_js --include=dev
    # shellcheck disable=SC2046 # a list
    node --test --test-reporter=spec "$@" $(find bindings/js/test playground/test -name '*.test.js' | sort)
}
