"""Runs the manual page's code. The comment after each print() is what it must print."""
import pathlib
import re
import subprocess
import sys

import hitmask

PAGE = pathlib.Path(__file__).parents[3] / "docs" / "python.md"
BLOCKS = re.findall(r"^```python\n(.*?)^```$", PAGE.read_text(encoding="utf-8"), re.M | re.S)


def check(code: str, *options: str) -> None:
    expected = re.findall(r"^ *print\(.*\) +# (.*)$", code, re.M)
    assert len(expected) == code.count("print(") > 0
    prelude = ("import os, sys; os.environ['PYGAME_HIDE_SUPPORT_PROMPT'] = '1'; "
               f"sys.path.insert(0, {str(pathlib.Path(hitmask.__file__).parents[1])!r})\n")
    printed = subprocess.check_output([sys.executable, *options, "-c", prelude + code], text=True, timeout=60)
    assert printed.splitlines() == expected


def test_the_first_example_needs_no_other_package() -> None:
    check("sys.modules.update(pygame=None, numpy=None, PIL=None)\n" + BLOCKS[0], "-S")


def test_the_page_prints_what_it_says() -> None:
    check("".join(BLOCKS))
