"""Typed access to the tables of a component file, with errors that name the entry."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria.components import STATUSES

T = TypeVar("T")

_MOST: Final = 99


class Entry:
    """One table of the file. Its keys ignore letter case, and spaces and `_` count as `-`."""

    def __init__(self, path: str, table: object, statuses: dict[str, str]) -> None:
        self.path: Final = path
        self.name: Final[str] = path.rpartition(".")[2]
        self.statuses: Final = statuses
        """Shared by the whole file; `status` adds to it."""
        self.values: Final[dict[str, object]] = {}
        if not isinstance(table, dict):
            raise self.blame(BadInput("it must be a table of names and values"))
        for written, value in table.items():
            key = "-".join(str(written).lower().replace("_", " ").split())
            if re.fullmatch(r"[a-z0-9][a-z0-9-]{0,29}", key) is None:
                raise self.blame(
                    BadInput(
                        "{name} is not a name of up to 30 letters a-z, digits and hyphens",
                        name=_shown(written),
                    )
                )
            if key in self.values:
                raise self.blame(BadInput("{name} is there twice", name=key))
            self.values[key] = value

    def _path_of(self, key: str) -> str:
        return ".".join([part for part in (self.path, key) if part])

    def blame(self, error: BadInput, key: str = "") -> BadInput:
        path = self._path_of(key)
        return error.within("{entry}", entry=path) if path else error

    def expect(self, keys: Sequence[str]) -> Entry:
        """Insist on exactly these keys."""
        for key in self.values:
            if key not in keys:
                raise self.blame(
                    BadInput("{name} is none of {names}", name=repr(key), names=", ".join(keys))
                )
        for key in keys:
            if key not in self.values:
                raise self.blame(BadInput("{name} is missing", name=key))
        return self

    def table(self, key: str) -> Entry:
        return Entry(self._path_of(key), self.values[key], self.statuses)

    def tables(self, needed: int) -> list[Entry]:
        if len(self.values) != needed:
            raise self.blame(
                BadInput(
                    "it has {found} entries, but needs {needed}",
                    found=len(self.values),
                    needed=needed,
                )
            )
        return [self.table(key) for key in self.values]

    def status(self, *fields: str) -> str:
        """Insist on these fields and a status, and note the status."""
        self.expect([*fields, "status"])
        status = self.parsed("status", _parse_status)
        self.statuses[self.path] = status
        return status

    def marked(self, key: str, field: str) -> Entry:
        """The table at `key`, which holds one field and its status."""
        entry = self.table(key)
        entry.status(field)
        return entry

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        return self._parse(key, self.values[key], parse)

    def parsed_list(self, key: str, length: int, parse: Callable[[str], T]) -> list[T]:
        return [self._parse(key, item, parse) for item in self._list(key, length)]

    def number(self, key: str, least: int, most: int = _MOST) -> int:
        return self._number(key, self.values[key], least, most)

    def numbers(self, key: str, length: int, least: int, most: int = _MOST) -> tuple[int, ...]:
        """A `length` below 0 allows any."""
        return tuple([self._number(key, item, least, most) for item in self._list(key, length)])

    def _parse(self, key: str, value: object, parse: Callable[[str], T]) -> T:
        if not isinstance(value, str):
            raise self.blame(BadInput("{value} must be text in quotes", value=_shown(value)), key)
        try:
            return parse(value)
        except BadInput as error:
            raise self.blame(error, key) from None

    def _number(self, key: str, value: object, least: int, most: int) -> int:
        if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
            return value
        if isinstance(value, (str, float)):
            whole = re.fullmatch(r"([0-9]{1,2})(?:\.0)?", str(value).strip())
            if whole is not None and least <= int(whole.group(1)) <= most:
                return int(whole.group(1))
        error = BadInput(
            "{value} is not a whole number from {least} to {most}",
            value=_shown(value),
            least=least,
            most=most,
        )
        raise self.blame(error, key)

    def _list(self, key: str, length: int) -> list[object]:
        value = self.values[key]
        if not isinstance(value, list):
            raise self.blame(BadInput("it must be a list in square brackets"), key)
        if length >= 0 and len(value) != length:
            error = BadInput(
                "it lists {found}, but needs {needed}", found=len(value), needed=length
            )
            raise self.blame(error, key)
        return value


def _shown(value: object) -> str:
    try:
        return repr(value)[:80]
    except ValueError:  # TOML allows integers that Python refuses to print.
        return "…"


def _parse_status(text: str) -> str:
    status = text.strip().lower()
    if status not in STATUSES:
        raise BadInput("{name} is none of {names}", name=_shown(text), names=", ".join(STATUSES))
    return status
