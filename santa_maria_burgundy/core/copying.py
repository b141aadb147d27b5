"""How the rules' objects are pickled and deep-copied, in the pure and the compiled build alike.

A compiled object can only be made by its constructor, so Python's own way of copying fails there.
"""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from functools import cache
from inspect import signature
from typing import Any, ClassVar, Final, TypeVar


class Copyable:
    """Copied by calling its constructor again, so it keeps each argument under that name."""

    SETS_FIELDS_LATER: ClassVar[bool] = False
    """Whether fields change after the constructor has run, and so must be copied too."""

    def __reduce__(self) -> str | tuple[Any, ...]:
        if isinstance(self, Shared):
            shared(self)  # A copy that comes back to this process is then the original.
        return _rebuild, _recipe(self)


class Shared(Copyable):
    """Known by identity, to the rules or to a cache. All its copies in a process are one object."""


S = TypeVar("S", bound=Shared)
_SHARED: Final[dict[Hashable, Any]] = {}


def shared(value: S) -> S:
    """The one object that stands for all with these contents. It is kept until the process ends."""
    first: S = _SHARED.setdefault(_key(_recipe(value)), value)
    return first


@cache
def _parameters(kind: Any) -> tuple[str, ...]:
    return tuple(signature(kind).parameters)


def _recipe(value: Any) -> tuple[Any, ...]:
    kind: Any = type(value)
    names = _parameters(kind)
    fields = value.__getstate__() if kind.SETS_FIELDS_LATER else {}
    later = [(name, field) for name, field in fields.items() if name not in names]
    return kind, [getattr(value, name) for name in names], later


def _rebuild(kind: Any, arguments: list[object], later: list[tuple[str, object]]) -> object:
    value = kind(*arguments)
    for name, field in later:
        with suppress(AttributeError):  # A compiled `Final` field, which the constructor has set.
            setattr(value, name, field)
    return shared(value) if isinstance(value, Shared) else value


def _key(value: object) -> Hashable:
    if isinstance(value, Shared):
        return value
    if isinstance(value, Copyable):
        return _key(_recipe(value))
    if isinstance(value, tuple | list):
        return tuple([_key(item) for item in value])
    return repr(value)
