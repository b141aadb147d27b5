"""Boards and component sets, by a built-in id or from a player's own file."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Game, Setup
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import in_file, read_table
from santa_maria_burgundy.storage.game_files import Json, files_of
from santa_maria_burgundy.storage.schema import plain, plain_keys, shown

T = TypeVar("T")


def load_board(game: Game, id_or_path: str | Path, components: Components | None = None) -> Board:
    """A `Path` always means a file; text means a built-in id if there is one."""
    from_json = partial(files_of(game).board_from_json, components=components)
    return _load(game, id_or_path, game.boards(components), from_json)


def load_components(game: Game, id_or_path: str | Path) -> Components:
    files = files_of(game)
    if not files.components_keys:
        raise BadInput("{game} has no component sets", game=game.id)
    return _load(game, id_or_path, files.built_in_components(), files.components_from_json)


def load_setup(
    game: Game,
    boards: Sequence[str | Path | None],
    options: Mapping[str, object] | None = None,
    components: str | Path | None = None,
    rules: int | None = None,
) -> Setup:
    """`Game.setup` from ids and files, with one board a seat. None stands for the default."""
    pieces = None if components is None else load_components(game, components)
    loaded = [None if board is None else load_board(game, board, pieces) for board in boards]
    return game.setup(loaded, options, pieces, rules)


def built_in(choices: Mapping[str, T], wanted: str) -> T:
    """A board or a component set by its id alone: a record must not make us open other files."""
    found = _find(choices, wanted)
    if found is None:
        raise BadInput(
            "{name} is not built in; the ids are {ids}", name=shown(wanted), ids=", ".join(choices)
        )
    return found


def is_stock(record: Record) -> bool:
    """Whether its boards and tiles are the built-in ones. A file can give itself any name."""
    files, setup = files_of(record.game), record.setup
    if setup.components is not None:
        sets = map(files.components_to_json, files.built_in_components().values())
        if files.components_to_json(setup.components) not in sets:
            return False
    stock = record.game.boards(setup.components)
    return all(
        board.name in stock and files.board_to_json(board) == files.board_to_json(stock[board.name])
        for board in setup.boards
        if board is not None
    )


def _find(choices: Mapping[str, T], wanted: str) -> T | None:
    return {plain(name): choice for name, choice in choices.items()}.get(plain(wanted))


def _load(
    game: Game, id_or_path: str | Path, choices: Mapping[str, T], from_json: Callable[[Json], T]
) -> T:
    if isinstance(id_or_path, str):
        if (found := _find(choices, id_or_path)) is not None:
            return found
        if not os.path.lexists(id_or_path):
            raise BadInput(
                "{name} is neither a file nor built in; the ids are {ids}",
                name=id_or_path,
                ids=", ".join(choices),
            )
    data = table_for(game, id_or_path)
    with in_file(id_or_path):
        return from_json(data)


def table_for(game: Game, path: str | Path) -> Json:
    """A board or component file's keys, less the one that may name its game."""
    data = read_table(Path(path))
    with in_file(path):
        data = plain_keys(data)
        meant_for = plain(str(data.pop("game", game.id)))
        if meant_for != game.id:
            raise BadInput(
                "it is for {other}, not for {game}", other=shown(meant_for), game=game.id
            )
    return data
