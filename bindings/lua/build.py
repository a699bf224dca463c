#!/usr/bin/env python3
"""Builds the module: the Lua files and one shared library, in a folder to drop into a game.

It needs GCC or Clang: CC names the compiler, and CFLAGS adds options.
"""
import argparse
import hashlib
import os
import pathlib
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULE = HERE / "hitmask"
OBJECTS = ROOT / "build/lua"
COMPILER = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-O3", "-fPIC", "-fvisibility=hidden", "-DNDEBUG",
            "-DHM_BUILDING_SHARED", *shlex.split(os.environ.get("CFLAGS", ""))]
# From Python's names to LuaJIT's jit.os and jit.arch.
SYSTEMS = {"darwin": "osx"}
PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "i686": "x86", "armv7l": "arm"}
SUFFIXES = {"windows": "dll", "osx": "dylib"}


def this_target() -> str:
    system, processor = platform.system().lower(), platform.machine().lower()
    return f"{SYSTEMS.get(system, system)}-{PROCESSORS.get(processor, processor)}"


def build_library(scratch: pathlib.Path, name: str) -> pathlib.Path:
    subprocess.check_call([sys.executable, "-B", ROOT / "scripts/amalgamate.py", scratch])
    # The core's object is named by a hash of all that went into it, so that it is compiled only when that changes.
    inputs = repr(COMPILER).encode() + (scratch / "hitmask.c").read_bytes() + (scratch / "hitmask.h").read_bytes()
    core = OBJECTS / f"hitmask-{hashlib.sha256(inputs).hexdigest()[:16]}.o"
    if not core.exists():
        subprocess.check_call([*COMPILER, "-c", "hitmask.c", "-o", "hitmask.o"], cwd=scratch)
        (scratch / "hitmask.o").replace(core)
    libraries = [] if name.endswith(".dll") else ["-pthread", "-lm"]
    subprocess.check_call([*COMPILER, "-shared", f"-I{ROOT / 'include'}", core, *sorted(HERE.glob("*.c")),
                           "-o", scratch / name, *libraries])
    return scratch / name


def build(folder: pathlib.Path, target: str) -> None:
    name = f"hitmask-{target}.{SUFFIXES.get(target.partition('-')[0], 'so')}"
    OBJECTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=OBJECTS) as scratch:
        files = [build_library(pathlib.Path(scratch), name)]
        if folder.resolve() != MODULE:
            files += [*MODULE.glob("*.lua"), ROOT / "LICENSE"]
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            (folder / file.name).unlink(missing_ok=True)  # Writing into a library would crash a game that is running.
            shutil.copy(file, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path, nargs="?", default=MODULE,
                        help="the module's own folder, such as mygame/hitmask (default: bindings/lua/hitmask)")
    parser.add_argument("--target", default=this_target(),
                        help="what CC compiles for, as jit.os and jit.arch in lower case (default: %(default)s)")
    arguments = parser.parse_args()
    if any(arguments.folder.glob("*.lua")) and not (arguments.folder / "declarations.lua").exists():
        sys.exit(f"{arguments.folder} holds other Lua files: name a folder of its own, as {arguments.folder}/hitmask")
    try:
        build(arguments.folder, arguments.target)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed")


if __name__ == "__main__":
    main()
