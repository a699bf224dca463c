"""Runs the programs whose lines the playground shows. Each asserts its own result."""
import pathlib
import runpy

import pytest

ROOT = pathlib.Path(__file__).parents[3]


def test_the_snippets_run(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
    snippets = sorted(ROOT.glob("playground/snippets/*.py"))
    assert snippets
    for snippet in snippets:
        runpy.run_path(str(snippet), run_name="__main__")
