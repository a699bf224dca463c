"""Makes the answers of hitmask.pygame and of pygame.mask comparable."""
from __future__ import annotations

from typing import Any, Callable


def plain(answer: Any) -> Any:
    """An answer with its masks and surfaces as bytes, and the type of everything else beside it."""
    if isinstance(answer, (list, tuple)):
        return type(answer)(plain(item) for item in answer)
    if hasattr(answer, "get_masks"):
        return answer.get_size(), answer.get_masks(), answer.get_flags(), answer.get_buffer().raw
    if hasattr(answer, "overlap_area"):
        return answer.get_size(), memoryview(answer).tobytes() if all(answer.get_size()) else b""
    return answer if isinstance(answer, str) else repr(answer)


def outcome(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    """The plain answer, or the built-in class of the error."""
    try:
        return plain(function(*arguments, **keywords))
    except Exception as error:
        return next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
