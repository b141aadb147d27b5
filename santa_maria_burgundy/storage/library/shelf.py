"""The library's files. Each has a name of its own making, so a player's name is never a path."""

import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Final

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.files import in_file, read_bytes, write_bytes, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.game_files import Json, files_of
from santa_maria_burgundy.storage.kinds import recognise
from santa_maria_burgundy.storage.library.drafts import Problem, drafts_of
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.schema import plain, shown
from santa_maria_burgundy.storage.setups import table_for

LONGEST_NAME: Final = 60


@dataclass(frozen=True)
class Item:
    """A board or a component set, as its file was when last read or written."""

    game: Game
    path: Path
    draft: Json = field(default_factory=dict)
    error: BadInput | None = None
    """Why the file cannot be read. There is then no draft."""

    @property
    def name(self) -> str:
        return str(self.draft.get("name", self.path.name))

    @cached_property
    def problems(self) -> list[Problem]:
        return [] if self.error else drafts_of(self.game).problems(self.draft)

    @property
    def playable(self) -> bool:
        return not (self.error or self.problems)


def library_dir(game: Game) -> Path:
    return data_dir() / "library" / game.id


def read_item(game: Game, path: Path) -> Item:
    try:
        typed = table_for(game, path)
        with in_file(path):
            return Item(game, path, drafts_of(game).tidy(typed))
    except BadInput as error:
        return Item(game, path, error=error)


def items(game: Game) -> list[Item]:
    """By name, with those that cannot be read."""
    found = []
    with suppress(OSError):
        paths = library_dir(game).iterdir()
        found = [read_item(game, path) for path in paths if path.suffix.lower() == ".toml"]
    return sorted(found, key=lambda item: (plain(item.name), item.path))


def add(game: Game, draft: Json, name: str) -> Item:
    """A name that is taken gets a number."""
    with data_lock():
        return _add(game, draft, name)


def save(item: Item, draft: Json) -> Item:
    """If something else has changed the file meanwhile, the draft becomes a new item beside it."""
    with data_lock():
        if item.path.exists() and read_item(item.game, item.path).draft != item.draft:
            return _add(item.game, draft, draft["name"])
        return _write(item.game, item.path, draft)


def rename(item: Item, typed: str) -> Item:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput("a name needs 1 to {most} characters", most=LONGEST_NAME)
    if plain(name) in _taken_names(item.game, item.path):
        raise BadInput("the name {name} is taken", name=shown(name))
    return save(item, item.draft | {"name": name})


def import_file(game: Game, path: Path) -> Item:
    """A copy joins the library, even with problems that the editor can mend."""
    if recognise(path)[1] is not game:
        raise BadInput("{file}: it is no board or component set of this game", file=str(path))
    found = read_item(game, path)
    if found.error is not None:
        raise found.error
    return add(game, found.draft, found.name or path.stem)


def export(item: Item, path: Path) -> None:
    with in_file(item.path):
        content = read_bytes(item.path)
    write_bytes(path, content)


def _taken_names(game: Game, but: Path | None = None) -> set[str]:
    built_in = files_of(game).built_in_components() or game.boards()
    return {*map(plain, built_in), *(plain(each.name) for each in items(game) if each.path != but)}


def _add(game: Game, draft: Json, wanted: str) -> Item:
    wanted, taken = " ".join(wanted.split()), _taken_names(game)
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (wanted[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    name = next(name for name in names if plain(name) not in taken)
    return _write(game, library_dir(game) / f"{uuid.uuid4().hex[:12]}.toml", draft | {"name": name})


def _write(game: Game, path: Path, draft: Json) -> Item:
    from santa_maria_burgundy.storage.library.writing import as_toml, printable  # Loads tomlkit.

    draft = drafts_of(game).tidy(printable(draft))
    write_text(path, as_toml(draft))
    return Item(game, path, draft)
