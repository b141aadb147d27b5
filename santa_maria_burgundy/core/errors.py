"""Errors caused by what a person typed, chose or saved.

A message is an English template plus its values, so that the window can translate it. Qt's
`lupdate` collects the first argument of these classes and of `within`: keep it a string literal.
"""

from collections.abc import Callable
from typing import Self


class BadInput(Exception):
    """Input that cannot be used, with where it stands and why."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self._parts = [(template, values)]

    def within(self, template: str, /, **values: object) -> Self:
        """Name the place that holds the mistake; call it from the inside out.

        >>> str(BadInput("no such tile").within("depot {n}", n=2).within("{file}", file="a.json"))
        'a.json: depot 2: no such tile'
        """
        self._parts.insert(0, (template, values))
        return self

    def message(self, translate: Callable[[str], str] = str) -> str:
        """The places and the cause, on one line."""
        text = ": ".join(translate(template).format(**values) for template, values in self._parts)
        return " ".join(text.splitlines())

    def __str__(self) -> str:
        return self.message()


class MalformedMove(BadInput):
    """Text that is no move of this game in any position."""


class IllegalMove(BadInput):
    """A well-formed move that the position does not allow."""
