"""The facts about the expansions' pieces, from `resources/burgundy/expansions.toml`."""

import tomllib
from functools import cache
from typing import Any

from santa_maria_burgundy.burgundy.tiles import BLACK_BAG, COLOURS, TILE_NAMED, Tile
from santa_maria_burgundy.core.resources import resource


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(resource("burgundy", "expansions.toml").read_text(encoding="utf-8"))


def facts(section: str) -> Any:
    return _table()[section]


def add_to_bags(section: str, bags: list[list[Tile]]) -> None:
    for bag, copies in facts(section)["bags"].items():
        for name, count in copies.items():
            bags[BLACK_BAG if bag == "black" else COLOURS.index(bag)] += [TILE_NAMED[name]] * count
