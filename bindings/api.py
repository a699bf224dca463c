"""Reads the public headers through clang, for the scripts that generate and check the bindings."""
from __future__ import annotations

import json
import pathlib
import re
import subprocess
from typing import Any, Iterator, NamedTuple

ROOT = pathlib.Path(__file__).resolve().parents[1]
CORE = "#include <hitmask/hitmask.h>\n"


class Variable(NamedTuple):
    name: str
    type: str


class Function(NamedTuple):
    name: str
    result: str
    parameters: list[Variable]


class Api(NamedTuple):
    functions: list[Function]
    structs: dict[str, list[Variable]]  # In the order of their definitions. An opaque struct is not listed.
    enums: dict[str, list[str]]


def clang(source: str, *options: str) -> str:
    command = ["clang", "-ffreestanding", f"-I{ROOT / 'include'}", *options, "-xc", "-"]
    return subprocess.check_output(command, input=source, text=True)


def children(node: dict[str, Any], kind: str) -> Iterator[dict[str, Any]]:
    return (child for child in node.get("inner", []) if child["kind"] == kind)


def variables(node: dict[str, Any], kind: str) -> list[Variable]:
    return [Variable(child["name"], child["type"]["qualType"]) for child in children(node, kind)]


def read_api() -> Api:
    """The core's interface. The bindings leave out hitmask-io and hitmask-gl: their engines load and draw."""
    unit = json.loads(clang(CORE, "-fsyntax-only", "-Xclang", "-ast-dump=json"))

    def ours(kind: str) -> list[dict[str, Any]]:
        return [node for node in children(unit, kind) if node.get("name", "").startswith("hm_")]

    return Api(
        [Function(node["name"], node["type"]["qualType"].partition("(")[0].strip(), variables(node, "ParmVarDecl"))
         for node in ours("FunctionDecl")],
        {node["name"]: variables(node, "FieldDecl") for node in ours("RecordDecl") if node.get("completeDefinition")},
        {node["name"]: [value["name"] for value in children(node, "EnumConstantDecl")] for node in ours("EnumDecl")})


def evaluate(expressions: list[str], *options: str) -> list[int]:
    """The values of integer constant expressions, such as offsetof(...), on the target that options name."""
    source = CORE + "".join(f"const long long value_{i} = {text};\n" for i, text in enumerate(expressions))
    code = clang(source, *options, "-S", "-emit-llvm", "-o-")
    values = re.findall(r"^@value_\d+ = .*constant i64 (-?\d+)", code, re.M)
    assert len(values) == len(expressions)
    return [int(value) for value in values]
