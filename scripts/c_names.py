"""Finds and renames what a C file keeps to itself. It reads tokens, so it takes every branch of an #if."""
from __future__ import annotations

import functools
import re
from typing import Iterator, Mapping

TOKEN = re.compile(r"""
    (?P<skip> //[^\n]* | /\*.*?\*/ | ^[ \t]*\#[ \t]*(?:include|pragma|error)[^\n]* )
  | (?P<directive> ^[ \t]*\#(?:\\\n|[^\n])* )
  | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \.?\d(?:[eEpP][+-]|[\w.])* | \w+ | -> | \.\.\. | \S
""", re.M | re.S | re.X)
DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\n|[^\n])*)", re.M)
FOR_CPLUSPLUS = re.compile(r"^#ifdef __cplusplus\n.*?^#endif", re.M | re.S)
CLOSERS = {"(": ")", "[": "]", "{": "}"}
TAGGED = {"struct", "union", "enum"}
ATTRIBUTES = {"__attribute__", "__declspec", "_Alignas", "alignas", "_Pragma"}


@functools.cache
def macros(text: str) -> dict[str, str]:
    return dict(DEFINE.findall(text))


def identifiers(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*", text))


def tags(text: str) -> set[str]:
    return {tag for before, tag in zip(_words(text), _words(text)[1:]) if before in TAGGED}


@functools.cache
def _code(text: str) -> list[re.Match[str]]:
    return [token for token in TOKEN.finditer(text) if not token.lastgroup]


@functools.cache
def _words(text: str) -> list[str]:
    return [token[0] for token in _code(text)]


def _after(words: list[str], start: int) -> int:
    """The index after the token at start, or after the whole group that it opens."""
    depth = 0
    for i in range(start, len(words)):
        depth += (words[i] in CLOSERS) - (words[i] in CLOSERS.values())
        if depth <= 0:
            return i + 1
    raise SystemExit(f"unbalanced brackets after: {' '.join(words[max(start - 8, 0):start + 1])}")


def _groups(words: list[str]) -> Iterator[list[str]]:
    """Each token, or each bracketed group as a whole."""
    i = 0
    while i < len(words):
        end = _after(words, i)
        yield words[i:end]
        i = end


def _declarations(words: list[str]) -> Iterator[list[list[str]]]:
    """The groups of each declaration at file scope, without a function's body."""
    current: list[list[str]] = []
    for group in _groups(words):
        is_body = group[0] == "{" and bool(current) and current[-1][0] == "(" and ["="] not in current
        if group == [";"] or is_body:
            yield current
            current = []
        else:
            current.append(group)


def _split(groups: list[list[str]]) -> Iterator[list[list[str]]]:
    commas = [-1, *(i for i, group in enumerate(groups) if group == [","]), len(groups)]
    return (groups[start + 1:end] for start, end in zip(commas, commas[1:]) if end > start + 1)


def _declared(declarator: list[list[str]], known_macros: Mapping[str, str]) -> str | None:
    name, before = None, ""
    for group in declarator:
        word = group[0]
        if word == "=":
            break
        if word == "(" and before not in ATTRIBUTES and not known_macros.get(before, "").startswith("("):
            return _declared(list(_groups(group[1:-1])), known_macros) if "*" in group[1:2] else name
        if word.isidentifier() and word not in ATTRIBUTES:
            name = None if word in known_macros or word in TAGGED or before in TAGGED else word
        before = word
    return name


def _type_names(words: list[str]) -> Iterator[str]:
    """The tags and the enumerators that some tokens define."""
    for i, word in enumerate(words):
        if word in TAGGED and "{" in words[i + 1:i + 3]:
            start = words.index("{", i)
            yield from words[i + 1:start]
            if word == "enum":
                body = list(_groups(words[start + 1:_after(words, start) - 1]))
                yield from (item[0][0] for item in _split(body))


def declared_names(text: str, known_macros: Mapping[str, str], only_local: bool = False) -> set[str]:
    """The names at file scope. The local ones are statics, typedefs, tags and enumerators."""
    markers = {"static", "typedef", *(name for name, body in known_macros.items() if body.split()[:1] == ["static"])}
    names: set[str | None] = set()
    for groups in _declarations(_words(FOR_CPLUSPLUS.sub("", text))):
        names.update(_type_names([word for group in groups for word in group]))
        if not only_local or any(group[0] in markers for group in groups):
            names.update(_declared(declarator, known_macros) for declarator in _split(groups))
    return {name for name in names if name}


@functools.cache
def _members(text: str) -> set[int]:
    """Where members are named other than after . and ->: in their struct, and in offsetof."""
    words = _words(text)
    found = set()
    for i, word in enumerate(words):
        if word == "offsetof":
            found.add(words.index(",", i) + 1)
        if word in ("struct", "union") and "{" in words[i + 1:i + 3]:
            j = words.index("{", i) + 1
            while words[j] != "}":
                if words[j:j + 2] == ["(", "*"]:
                    found.add(j + 2)
                elif words[j + 1] in (";", ",", "[", ":"):
                    found.add(j)
                j = _after(words, j)
    return {_code(text)[i].start() for i in found}


def rename(text: str, renames: Mapping[str, str]) -> str:
    """Members keep their names: their struct may be another file's."""
    members = _members(text)
    before = ""

    def replace(token: re.Match[str]) -> str:
        nonlocal before
        if token.lastgroup == "directive":
            head, rest = re.split(r"(?<=\w)\b", token[0], maxsplit=1)
            return head + rename(rest, renames)
        if token.lastgroup:
            return token[0]
        is_member = before in (".", "->") or token.start() in members
        before = token[0]
        return token[0] if is_member else renames.get(token[0], token[0])

    return TOKEN.sub(replace, text)
