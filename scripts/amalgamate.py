#!/usr/bin/env python3
"""Writes the core library as one pair of files, hitmask.h and hitmask.c.

Guarded headers come once, before their first user. Each *_kernel.c comes once for each vector unit, with the unguarded
headers that it includes. Names that were local to a file get that file's name in front, so that none can meet another.
"""
from __future__ import annotations

import argparse
import collections
import functools
import pathlib
import re
from typing import Iterable, Iterator

import c_names

ROOT = pathlib.Path(__file__).resolve().parents[1]
PUBLIC = ROOT / "include/hitmask/hitmask.h"
NOT_CORE = {"io", "gl"}
UNITS = ["scalar", "sse2", "avx2", "avx512", "neon", "wasm"]
KERNEL_BEGIN, KERNEL_END = ROOT / "src/simd/kernel_begin.h", ROOT / "src/simd/kernel_end.h"
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(?:"([^"]+)"|<(hitmask/[^>]+)>).*\n', re.M)
PRAGMA_ONCE = re.compile(r"^#pragma once\n", re.M)

SOURCE_PROLOGUE = """
// Compile this as C11 or later, and link with -lm. Optimize it (-O2 or -O3): the vector kernels need no other flag.
// Define HM_NO_SIMD to leave out the vector kernels, and HM_NO_THREADS to leave out the worker threads.

// Every machine must get the same bits, so each operation has to round by itself.
#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "hitmask.c is exact only without -ffast-math, -Ofast or /fp:fast"
#endif
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Wunused-function"
#pragma clang diagnostic ignored "-Wunused-const-variable"
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-math-errno")
#if __GNUC__ < 13 // Its vectorizer fuses the steps of a rotation all the same.
#pragma GCC optimize("fp-contract=off", "no-math-errno", "no-tree-slp-vectorize")
#endif
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#include "hitmask.h"
"""

Path = pathlib.Path
Renames = dict[str, str]


@functools.cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def is_public(file: Path) -> bool:
    return ROOT / "include" in file.parents


def is_guarded(file: Path) -> bool:
    return is_public(file) or bool(PRAGMA_ONCE.search(text_of(file)))


def locate(include: re.Match[str], includer: Path) -> Path:
    name = include[1] or include[2]
    for folder in includer.parent, ROOT / "src", ROOT / "include":
        if (folder / name).is_file():
            return (folder / name).resolve()
    raise SystemExit(f"{includer}: cannot find {name}")


def closure(files: Iterable[Path]) -> list[Path]:
    """The files and all that they include, each after what it includes."""
    seen: set[Path] = set()

    def visit(file: Path) -> Iterator[Path]:
        if file not in seen:
            seen.add(file)
            for include in INCLUDE.finditer(text_of(file)):
                yield from visit(locate(include, file))
            yield file

    return [found for file in files for found in visit(file)]


def section(file: Path, text: str) -> str:
    return f"\n// ---- {file.relative_to(ROOT).as_posix()}\n{PRAGMA_ONCE.sub('', text)}"


def undefine(files: Iterable[Path]) -> str:
    macros = {macro for file in files for macro in c_names.macros(text_of(file))}
    return "".join(f"#undef {macro}\n" for macro in sorted(macros))


class Source:
    """Puts hitmask.c together."""

    def __init__(self, sources: list[Path]) -> None:
        self.sources = sources
        self.files = closure([PUBLIC, *sources])
        self.headers = [file for file in self.files if is_guarded(file) and not is_public(file)]
        self.macros = {name: body for file in self.files for name, body in c_names.macros(text_of(file)).items()}
        self.taken = {name for file in self.files for name in c_names.identifiers(text_of(file))}
        self.header_renames = self.separate_headers()

    def fresh_names(self, names: Iterable[str], owner: Path, unit: str = "") -> Renames:
        """New names that say whose they are. A name that is in use already ends the run."""
        words = [owner.parent.name, owner.stem.removesuffix("_kernel"), unit]
        prefix = "_".join(dict.fromkeys(word for word in words if word))
        renames = {name: re.sub(r"^(hm_)?", rf"\g<0>{prefix}_", name) for name in names}
        for name, new in renames.items():
            if new in self.taken:
                raise SystemExit(f"{owner}: {name} would become {new}, which is in use; rename one of them")
            self.taken.add(new)
        return renames

    def local_names(self, file: Path) -> set[str]:
        return c_names.declared_names(text_of(file), self.macros, only_local=True)

    def separate_headers(self) -> dict[Path, Renames]:
        """Two headers may use one name for two things as long as no source sees both. Here they all meet."""
        views = [set(closure([source])) for source in self.sources]
        owners: dict[str, Path] = {}
        macro_owners: dict[str, Path] = {}
        renames: dict[Path, Renames] = collections.defaultdict(dict)
        for header in filter(is_guarded, self.files):
            for name in sorted(c_names.declared_names(text_of(header), self.macros)):
                first = owners.setdefault(name, header)
                if not is_public(header) and not any({first, header} <= view for view in views):
                    renames[header].update(self.fresh_names([name], header))
            for name in c_names.macros(text_of(header)):
                if macro_owners.setdefault(name, header) != header:
                    raise SystemExit(f"{header}: the macro {name} is in {macro_owners[name]} too; rename one of them")
        return renames

    def inherited(self, file: Path) -> Renames:
        return {old: new for header in closure([file]) for old, new in self.header_renames[header].items()}

    def expand(self, file: Path, renames: Renames, inlined: list[Path]) -> str:
        """A file's text, with those of its includes that are in `inlined` in place, and without the others."""

        def replace(include: re.Match[str]) -> str:
            header = locate(include, file)
            return self.expand(header, renames, inlined) if header in inlined else ""

        return INCLUDE.sub(replace, c_names.rename(text_of(file), renames))

    def source(self, file: Path, unit: str = "", unit_renames: Renames | None = None) -> str:
        seen = closure([file])
        per_unit = closure([KERNEL_BEGIN, KERNEL_END])
        own = [part for part in seen if not is_guarded(part) and part not in per_unit]
        # A struct that a header declares and the source defines is the same struct.
        shared = {tag for header in seen if is_guarded(header) for tag in c_names.tags(text_of(header))}
        names = {name for part in own for name in self.local_names(part)} - shared
        renames = self.inherited(file) | (unit_renames or {}) | self.fresh_names(names, file, unit)
        return section(file, self.expand(file, renames, own) + undefine(own))

    def unit(self, unit: str, kernels: list[Path]) -> str:
        operations = KERNEL_BEGIN.with_name(f"{unit}.h")
        renames = self.fresh_names(self.local_names(operations) | self.local_names(KERNEL_BEGIN), operations)
        number = f"HM_UNIT_{unit.upper()}"
        return "".join([f"\n#if HM_UNIT_IS_BUILT({number})\n#define HM_UNIT {number}\n",
                        section(KERNEL_BEGIN, self.expand(KERNEL_BEGIN, renames, [operations])),
                        *(self.source(kernel, unit, renames) for kernel in kernels),
                        section(KERNEL_END, text_of(KERNEL_END)), undefine([KERNEL_BEGIN, operations]),
                        f"#endif // {number}\n"])

    def parts(self) -> Iterator[str]:
        waiting = set(self.headers)

        def headers_for(files: list[Path]) -> Iterator[str]:
            for header in closure(files):
                if header in waiting:
                    waiting.remove(header)
                    yield section(header, self.expand(header, self.inherited(header), []))

        vectored = [file for file in self.sources if KERNEL_BEGIN in closure([file])]
        kernels = [file for file in vectored if file.stem.endswith("_kernel")]
        yield SOURCE_PROLOGUE
        if vectored:
            yield from headers_for(vectored)
            yield from (self.unit(unit, vectored if unit == "scalar" else kernels) for unit in UNITS)
        # windows.h defines everyday words as macros, so whatever includes it goes last.
        for file in sorted((file for file in self.sources if file not in vectored),
                           key=lambda file: any("<windows.h>" in text_of(part) for part in closure([file]))):
            yield from headers_for([file])
            yield self.source(file)


def banner() -> str:
    version = ".".join(re.findall(r"#define HM_VERSION_[A-Z]+ (\d+)", text_of(ROOT / "include/hitmask/base.h")))
    lines = [f"hitmask {version}: pixel-exact collision for 2D games. Generated by scripts/amalgamate.py.", "",
             *text_of(ROOT / "LICENSE").splitlines()]
    return "".join(f"// {line}".rstrip() + "\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where to write the two files")
    folder = parser.parse_args().folder
    header = "".join(section(file, INCLUDE.sub("", text_of(file))) for file in closure([PUBLIC]))
    sources = [file for file in sorted(ROOT.glob("src/*/*.c")) if file.parent.name not in NOT_CORE]
    source = "".join(Source(sources).parts())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "hitmask.h").write_text(banner() + header, encoding="utf-8")
        (folder / "hitmask.c").write_text(banner() + source, encoding="utf-8")
    except OSError as error:
        raise SystemExit(f"{error.filename}: {error.strerror}") from None


if __name__ == "__main__":
    main()
