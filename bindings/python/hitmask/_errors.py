"""The library's exceptions. Running out of memory is a plain MemoryError."""


class Error(Exception):
    """A call that the library refused. It changed nothing."""

    __module__ = "hitmask"


class InvalidArgumentError(Error, ValueError):
    """A NaN, an infinity, a value out of range, or a call at the wrong time."""

    __module__ = "hitmask"


class OverLimitError(Error, ValueError):
    """The input is past a stated limit."""

    __module__ = "hitmask"


class StaleBodyError(Error, ReferenceError):
    """The body was destroyed."""

    __module__ = "hitmask"
