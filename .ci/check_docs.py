#!/usr/bin/env python3
"""Compiles each C and C++ block of some Markdown pages, runs the README's programs, and follows each local link.

A block is skipped if the line before it is <!-- not compiled: why -->, or if it includes SDL3 and pkg-config finds
none.
"""
import argparse
import pathlib
import re
import subprocess
import sys
import tempfile
from typing import Iterator, Optional

ROOT = pathlib.Path(__file__).resolve().parents[1]
BLOCK = re.compile(r"(?P<skipped><!-- not compiled[^\n]*\s*)?^ *```(?P<language>\S*)\n(?P<code>.*?)^ *```$",
                   re.M | re.S)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)")
COMPILERS = {"c": ["cc", "-std=c11", "-xc"], **dict.fromkeys(["cpp", "c++"], ["c++", "-std=c++17", "-xc++"])}
WARNINGS = ["-Wall", "-Werror", "-Wno-unused"]


def sdl_flags(code: str) -> Optional[list[str]]:
    """The flags for the SDL that code includes. None if that is SDL3 and it is not installed: Debian 12 has none."""
    module = "sdl3" if "<SDL3/" in code else "sdl2"
    if module == "sdl3" and subprocess.run(["pkg-config", "--exists", module]).returncode:
        return None
    return subprocess.check_output(["pkg-config", "--cflags", module], text=True).split()


def block_problems(page: pathlib.Path, libraries: pathlib.Path, scratch: pathlib.Path) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    compiled = ran = 0
    for block in BLOCK.finditer(text):
        if block["skipped"] or block["language"] not in COMPILERS:
            continue
        line = text.count("\n", 0, block.start("code")) + 1
        sdl = sdl_flags(block["code"])
        if sdl is None:
            print(f"{page}:{line}: not compiled, as SDL3 is not installed", flush=True)
            continue
        runs = page.name == "README.md" and "int main(" in block["code"]
        linking = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lhitmask-io", "-lhitmask", "-lm"] if runs else ["-c"]
        command = [*COMPILERS[block["language"]], *WARNINGS, f"-I{ROOT / 'include'}", *sdl, "-", *linking]
        source = f'#line {line} "{page}"\n{block["code"]}'
        compiled += 1
        ran += runs
        if subprocess.run([*command, "-o", str(scratch / "block")], input=source, text=True).returncode:
            yield f"{page}:{line}: this block does not compile"
        elif runs and subprocess.run([scratch / "block"], cwd=ROOT, timeout=60).returncode:
            yield f"{page}:{line}: this program fails"
    print(f"{page}: {compiled} compiled, {ran} run", flush=True)
    if page.name == "README.md" and not ran:
        yield f"{page} has no example with a main()"


def prose(page: pathlib.Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page: pathlib.Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def link_problems(page: pathlib.Path) -> Iterator[str]:
    for name, anchor in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page))):
        target = page.parent / name if name else page
        if not target.exists():
            yield f"{page}: there is no {name}"
        elif anchor and target.suffix == ".md" and anchor not in anchors(target):
            yield f"{page}: {target.name} has no heading for #{anchor}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", type=pathlib.Path, help="the folder of the shared libraries")
    parser.add_argument("pages", type=pathlib.Path, nargs="+")
    arguments = parser.parse_args()
    problems: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for page in arguments.pages:
            problems += block_problems(page, arguments.libraries.resolve(), pathlib.Path(scratch))
            problems += link_problems(page)
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
