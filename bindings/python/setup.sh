# shellcheck shell=bash disable=SC2154 # scripts/setup.sh comes first
# Builds and tests the Python package, for scripts/run, scripts/test and CI.

python=$root/build/venv/bin/python

# Makes a virtual environment in a folder. It sees the system's packages, so that on Debian pip fetches nothing.
make_environment() {
    local system=python3
    ! has_program apt-get || system=/usr/bin/python3
    quietly "${HITMASK_PYTHON:-$system}" -m venv --system-site-packages "$1"
}

# Installs the package, and what its tests use, for $python.
prepare_python() {
    local stamp=$root/build/venv/installed
    need python
    is_stale "$stamp" setup.py pyproject.toml include src bindings/python/{src,hitmask} || return 0
    say "Building the Python package in $root/build/venv"
    make_environment "$root/build/venv"
    quietly "$python" -m pip install setuptools wheel pytest numpy pillow pygame
    # Setuptools would pack the modules of an earlier build too.
    rm -rf "$root/build/python"
    quietly "$python" -m pip install --no-build-isolation --force-reinstall "$root"
    touch "$stamp"
}

test_binding() {
    prepare_python
    cd "$root" && "$python" -m pytest --quiet "$@"
}
