#!/usr/bin/env python3
"""Runs a release's examples, command and scenes as they were, and with today's libraries and command.

Text must be the same, and so must whole numbers. Other numbers may differ by the tolerances of docs/concepts.md.
"""
import argparse
import os
import pathlib
import re
import subprocess
import sys
import tempfile
from typing import Iterator

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)")
FIELD = re.compile(r'"(\w+)": [^"]*$')
TOLERANCES = {"point": 1 / 32, "time": 1 / 1024, "normal": 1 / 1024}
SCENES = ["assets/saw.json", "assets/shooter.json"]
ART = ["assets/rock.png", "assets/level.tmx", "demo/assets/sprites.json"]


def agree(old: str, new: str) -> bool:
    old_parts, new_parts = NUMBER.split(old), NUMBER.split(new)
    if old_parts[::2] != new_parts[::2]:
        return False
    for i in range(1, len(old_parts), 2):
        field = FIELD.search("".join(old_parts[:i]))
        if abs(float(old_parts[i]) - float(new_parts[i])) > TOLERANCES.get(field[1] if field else "", 0):
            return False
    return True


def differences(what: str, old: str, new: str) -> Iterator[str]:
    old_lines, new_lines = old.splitlines(), new.splitlines()
    print(f"{what}: {len(old_lines)} lines", flush=True)
    if not old_lines or len(old_lines) != len(new_lines):
        yield f"{what}: {len(old_lines)} lines became {len(new_lines)}"
    else:
        changed = ((a, b) for a, b in zip(old_lines, new_lines) if a != b and not agree(a, b))
        yield from (f"{what}:\n  was {a}\n  is  {b}" for a, b in changed)


def problems(source: pathlib.Path, old: pathlib.Path, new: pathlib.Path, scratch: pathlib.Path) -> Iterator[str]:
    def run(libraries: pathlib.Path, *command: object) -> str:
        environment = {**os.environ, "LD_LIBRARY_PATH": str(libraries / "lib"), "LIBGL_ALWAYS_SOFTWARE": "1"}
        return subprocess.check_output([str(word) for word in command], cwd=source, env=environment, text=True)

    def export(build: pathlib.Path, art: str, name: str) -> str:
        run(build, build / "bin/hitmask", "export", art, "-o", scratch / name)
        return (scratch / name).read_text(encoding="utf-8")

    examples = sorted(old.glob("bin/example_*"))
    if len(examples) != len(list(source.glob("examples/*.c*"))):
        yield "Some of the release's examples were not built"
    for example in examples:
        if str(new / "lib") not in run(new, "ldd", example):
            yield f"{example.name} does not load today's libraries"
        yield from differences(example.name, run(old, example), run(new, example))
    for scene in SCENES:
        for method in "world", "buffer":
            arguments = "run", scene, "--json", "--method", method
            was = run(old, old / "bin/hitmask", *arguments)
            for label, build in ("its command", old), ("today's command", new):
                yield from differences(f"{scene}, {method}, {label}", was, run(new, build / "bin/hitmask", *arguments))
    for art in ART:
        for name in "masks.h", "outlines.json":
            yield from differences(f"{art} as {name}", export(old, art, name), export(new, art, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=pathlib.Path, help="the release's files")
    parser.add_argument("old", type=pathlib.Path, help="its build, with shared libraries")
    parser.add_argument("new", type=pathlib.Path, help="today's build")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        found = problems(arguments.source, arguments.old.resolve(), arguments.new.resolve(), pathlib.Path(scratch))
        sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
