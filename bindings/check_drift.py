#!/usr/bin/env python3
"""Fails if a function of the core is neither called by a binding nor listed as left out, or if such a list is stale.

bindings/left_out.txt holds for every binding, and bindings/NAME/left_out.txt for one. Each line has names, a colon and
the reason.
"""
import argparse
import pathlib
import re
import sys
from typing import Iterator

from api import read_api

HERE = pathlib.Path(__file__).resolve().parent
# The sources written by hand, and what starts a comment in them.
SOURCES = {"python": ("src/*.[ch]", "//"), "js": ("src/**/*.ts", "//"), "lua": ("hitmask/*.lua", "--")}


def listed_in(path: pathlib.Path) -> set[str]:
    names: set[str] = set()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        listed, _, reason = line.partition(":")
        if line and not reason.strip():
            sys.exit(f"{path}:{number}: this line gives no reason")
        names.update(listed.split())
    return names


def called_by(binding: str) -> set[str]:
    pattern, comment = SOURCES[binding]
    texts = (path.read_text(encoding="utf-8") for path in (HERE / binding).glob(pattern))
    code = "\n".join(text for text in texts if "Do not edit" not in text[:200])
    return set(re.findall(r"\bhm_\w+", re.sub(rf'"(?:\\.|[^"\\\n])*"|/\*[\s\S]*?\*/|{comment}.*', "", code)))


def problems(binding: str, declared: set[str]) -> Iterator[str]:
    called, own = called_by(binding), listed_in(HERE / binding / "left_out.txt")
    left_out = own | listed_in(HERE / "left_out.txt")
    yield from (f"{binding}: {name} is neither bound nor left out" for name in sorted(declared - called - left_out))
    yield from (f"{binding}: {name} is left out, but no header declares it" for name in sorted(left_out - declared))
    yield from (f"{binding}: {name} is bound, but listed as left out" for name in sorted(own & called))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binding", choices=SOURCES)
    binding = parser.parse_args().binding
    declared = {function.name for function in read_api().functions}
    if found := list(problems(binding, declared)):
        sys.exit("\n".join(found))
    print(f"{binding} binds {len(declared & called_by(binding))} of the core's {len(declared)} functions")


if __name__ == "__main__":
    main()
