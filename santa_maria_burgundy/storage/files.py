"""The one place where text files are read as people save them, and written so that none is lost."""

import itertools
import json
import os
import re
import sys
import time
import tomllib
import unicodedata
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final, TypeVar

from santa_maria_burgundy.core.errors import BadInput

T = TypeVar("T")

MAX_MEGABYTES: Final = 1
MAX_DEPTH: Final = 64

_KEY_PART: Final = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY: Final = re.compile(rf"\.(?:{_KEY_PART}\.){{{MAX_DEPTH}}}")
"""Such as `a.b.c`, on which TOML's parser spends the square of its length."""
_QUOTES: Final = str.maketrans("“”„「」‘’、", '"' * 7 + ",")
_DRAFT_SECONDS: Final = 3600
_REFUSAL_PAUSES: Final = (0.01, 0.02, 0.04, 0.08, 0.16)


class OutOfReach(BadInput):
    """The file may be sound, and only held by another program."""


@contextmanager
def in_file(path: Path | str) -> Iterator[None]:
    """Put the file's name in front of any `BadInput` raised inside."""
    try:
        yield
    except BadInput as error:
        raise error.within("{file}", file=str(path)) from None


def read_json(path: Path, megabytes: int = MAX_MEGABYTES) -> dict[str, Any]:
    with in_file(path):
        return _parse(_read_text(path, megabytes), as_json=True)


def read_table(path: Path) -> dict[str, Any]:
    """A TOML or a JSON file, told apart by its first character or else by its suffix."""
    with in_file(path):
        text = _read_text(path)
        as_json = text.lstrip().startswith("{") or path.suffix.lower() == ".json"
        return _parse(text, as_json)


def write_bytes(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all, even if the power fails. Makes missing folders."""
    try:
        target = Path(os.path.realpath(path))  # Write through a link instead of replacing it.
        if target.exists() and not target.is_file():
            raise BadInput("{file}: cannot be written: it is not a plain file", file=str(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, content)
    except (OSError, ValueError) as error:
        raise BadInput(
            "{file}: cannot be written: {cause}", file=str(path), cause=system_cause(error)
        ) from None


def write_text(path: Path, text: str, megabytes: int = MAX_MEGABYTES) -> None:
    """For files that the program reads back, so none is written that it would refuse."""
    content = text.encode("utf-8", errors="replace")
    if len(content) > megabytes << 20:
        with in_file(path):
            raise _too_large(megabytes)
    write_bytes(path, content)


def unused_path(path: Path, label: str) -> Path:
    """Such as `settings.unread-1.json`, with the first number that is free."""
    names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def set_aside(path: Path, label: str) -> Path | None:
    """Rename a file that cannot be used, so that it is kept. None if that fails."""
    try:
        return path.rename(unused_path(path, label))
    except OSError:
        return None


def remove_old_drafts(folder: Path) -> None:
    """What a crash left in the middle of a write. A recent one may be another window's."""
    with suppress(OSError):
        for depth in range(3):
            for draft in folder.glob("*/" * depth + f".{'[0-9a-f]' * 32}.tmp"):
                if draft.stat().st_mtime < time.time() - _DRAFT_SECONDS:
                    draft.unlink()


def system_cause(error: Exception) -> str:
    """The system's own words for a failure, without the error number and the path."""
    return getattr(error, "strerror", None) or str(error)


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        _patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):  # It must not hide why the write failed.
            draft.unlink()
    with suppress(OSError):  # Windows and some file systems cannot sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network drives do not know it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _patiently(act: Callable[[], T]) -> T:
    """Windows refuses while anyone has the file open, such as a virus scanner."""
    for pause in _REFUSAL_PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def read_bytes(path: Path, megabytes: int = MAX_MEGABYTES) -> bytes:
    """At most one byte more than the largest file that is accepted."""
    try:
        with _patiently(lambda: path.open("rb")) as file:
            return file.read((megabytes << 20) + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file") from None
    except (OSError, ValueError) as error:
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise.
            raise OutOfReach("cannot be read: {cause}", cause=system_cause(error)) from None
        raise BadInput("cannot be read: {cause}", cause=system_cause(error)) from None


def _read_text(path: Path, megabytes: int = MAX_MEGABYTES) -> str:
    content = read_bytes(path, megabytes)
    if len(content) > megabytes << 20:
        raise _too_large(megabytes)
    try:
        # This tells UTF-8, -16 and -32 apart, with or without a byte order mark, in any text.
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise BadInput(
            "line {line}: this is not UTF-8 text; save the file as UTF-8",
            line=content.count(b"\n", 0, error.start) + 1,
        ) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str, as_json: bool) -> dict[str, Any]:
    if not text.strip():
        raise BadInput("the file is empty")
    if not as_json and _DEEP_KEY.search(text):
        raise _too_deep()
    try:
        data = json.loads(text, object_pairs_hook=unique_keys) if as_json else tomllib.loads(text)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, str(error)) from None
    except ValueError:
        raise BadInput("a number has too many digits") from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(data, dict):
        raise BadInput("the file must hold one object with named keys")
    _check_depth(data)
    return _whole_characters(data) if as_json and "\\u" in text else data


def _whole_characters(data: dict[str, Any]) -> dict[str, Any]:
    """JSON can spell half a character, on which pydantic, SQLite and Qt all fail."""
    whole: dict[str, Any] = json.loads(
        json.dumps(data, ensure_ascii=False).encode(errors="replace")
    )
    return whole


def _not_json(error: json.JSONDecodeError) -> BadInput:
    text, position = error.doc, error.pos
    before = text[:position].rstrip()
    if before.endswith(",") and text.startswith(("]", "}"), position):
        position = len(before) - 1
    if re.match(r",\s*[]}]", text[position:]):
        cause = BadInput("not valid JSON: remove the comma after the last entry")
    else:
        words = error.msg.removesuffix(" at").removesuffix(" starting")
        cause = BadInput("not valid JSON: {cause}", cause=words)
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return _located(cause, text, line, column)


def _not_toml(text: str, message: str) -> BadInput:
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message)
    cause = BadInput("not valid TOML: {cause}", cause=found[1] if found else message)
    return _located(cause, text, int(found[2]), int(found[3])) if found else cause


def _located(error: BadInput, text: str, line: int, column: int) -> BadInput:
    """Quoting the spot shows up what an editor hides, such as a no-break space."""
    row = text.split("\n")[line - 1]
    near, sign = row[max(column - 15, 0) : column + 15].strip(" "), row[column - 1 : column]
    meant = unicodedata.normalize("NFKC", sign).translate(_QUOTES)
    if meant != sign and meant.isascii():  # From a Chinese keyboard or a word processor.
        error = BadInput(
            "type a plain {meant} instead of {sign}", meant=repr(meant), sign=repr(sign)
        )
    return error.within(
        "line {line}, column {column}, near {text}", line=line, column=column, text=repr(near)
    )


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise BadInput("the key {key} is given twice", key=repr(key[:60]))
        table[key] = value
    return table


def _check_depth(data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise _too_deep()


def _too_large(megabytes: int) -> BadInput:
    return BadInput("the file is larger than {limit} MB", limit=megabytes)


def _too_deep() -> BadInput:
    return BadInput("brackets are nested more than {limit} deep", limit=MAX_DEPTH)
