"""Errors caused by what a person typed, chose or saved.

A message is an English template plus its values, so that the window can translate it. Qt's
`lupdate` collects the first argument of these classes and of `within`: keep it a string literal.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class Phrase:
    """Words that can be translated. Pass one as a value, where a plain string would stay English.

    >>> str(BadInput("{tile} is not {colour}", tile="bank", colour=Phrase("blue")))
    'bank is not blue'
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class BadInput(Exception):
    """Input that cannot be used, with where it stands and why."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.parts = [Phrase(template, **values)]
        """The places from the outside in, and last the cause."""

    def within(self, template: str, /, **values: object) -> Self:
        """Name the place that holds the mistake; call it from the inside out.

        >>> str(BadInput("no such tile").within("depot {n}", n=2).within("{file}", file="a.json"))
        'a.json: depot 2: no such tile'
        """
        self.parts.insert(0, Phrase(template, **values))
        return self

    def __str__(self) -> str:
        """The places and the cause, on one line."""
        return " ".join(": ".join(map(str, self.parts)).splitlines())


class MalformedMove(BadInput):
    """Text that is no move of this game in any position."""


class IllegalMove(BadInput):
    """A well-formed move that the position does not allow."""


@contextmanager
def at_place(place: str) -> Iterator[None]:
    """Put a key, such as `seats[0].board`, in front of any `BadInput` raised inside."""
    try:
        yield
    except BadInput as error:
        raise error.within("{place}", place=place) if place else error from None
