"""An owner's corrections to Burgundy's trade-route tiles. A new game takes a copy of them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from santa_maria_burgundy.burgundy.expansions import route_tiles, trade_routes
from santa_maria_burgundy.burgundy.expansions.route_tiles import Face
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import OptionValue, entries_of
from santa_maria_burgundy.storage.files import OutOfReach, in_file, set_aside, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.schema import Id, Schema, validated
from santa_maria_burgundy.storage.setups import table_for

OPTION: Final = trade_routes.TILES_OPTION


class RouteTilesFile(Schema):
    route_tiles: list[Id]


def corrections_path() -> Path:
    return data_dir() / "library" / "route-tiles.toml"


def read_corrections(path: Path) -> OptionValue:
    """As a value of the option `route_tiles`."""
    data = table_for(GAME, path)
    with in_file(path):
        return OPTION.read(validated(RouteTilesFile, data).route_tiles)


def own_corrections() -> OptionValue:
    return read_corrections(corrections_path()) if os.path.lexists(corrections_path()) else ()


def own_faces() -> dict[int, Face]:
    return route_tiles.faces({OPTION.name: own_corrections()})


def with_own_route_tiles(options: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """A new game's options, with the corrections if it has trade routes."""
    others = {name: value for name, value in options.items() if name != OPTION.name}
    if trade_routes.ID not in entries_of(options.get("expansions", ()), ","):
        return others
    return others | {OPTION.name: own_corrections()}


def correct(changed: Mapping[int, Face]) -> None:
    """The other tiles stay as the file has them. A damaged file is kept under another name."""
    from santa_maria_burgundy.storage.library.writing import as_toml  # Loads tomlkit.

    with data_lock():
        try:
            faces = own_faces()
        except BadInput as error:
            if isinstance(error, OutOfReach) or not set_aside(corrections_path(), "unread"):
                raise
            faces = {}
        entries = [route_tiles.written(*tile) for tile in (faces | dict(changed)).items()]
        table = {"game": GAME.id, OPTION.name: entries_of(OPTION.read(entries), ";")}
        write_text(corrections_path(), as_toml(table))
