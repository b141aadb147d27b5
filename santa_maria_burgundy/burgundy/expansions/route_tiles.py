"""The faces of the trade-route tiles, and an owner's corrections to them."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from santa_maria_burgundy.burgundy import tiles
from santa_maria_burgundy.burgundy.expansions import pieces
from santa_maria_burgundy.burgundy.expansions.hooks import Options
from santa_maria_burgundy.burgundy.expansions.moves import ROUTE_TILES
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Option, OptionValue, entries_of

ANY_TILE: Final = "any-tile"
REWARDS: Final = (*tiles.BUILDINGS, ANY_TILE)
SPACES: Final = 3

Face = tuple[tuple[int, str], ...]
"""The goods type and the reward of each space, from left to right."""


@cache
def stock_faces() -> dict[int, Face]:
    entries = pieces.facts("trade-routes")["tiles"]
    return {each["id"]: tuple([(kind, gift) for kind, gift in each["spaces"]]) for each in entries}


def stand_ins() -> list[int]:
    """The tiles whose stock faces are ours, and not the publisher's."""
    entries = pieces.facts("trade-routes")["tiles"]
    return [entry["id"] for entry in entries if entry["origin"] == "ours"]


def faces(options: Options) -> dict[int, Face]:
    """Every tile by its number, as corrected for this game."""
    corrected = [_read(entry) for entry in entries_of(options["route_tiles"], ";")]
    return stock_faces() | dict(corrected)


def written(number: int, face: Face) -> str:
    """One entry of the option `route_tiles`."""
    return f"{number}: " + ", ".join([f"{kind} {reward}" for kind, reward in face])


def _read(entry: str) -> tuple[int, Face]:
    words = entry.lower().replace(":", " ").replace(",", " ").split()
    numbers = [str(number) for number in range(1, ROUTE_TILES + 1)]
    kinds, rewards = words[1::2], words[2::2]
    if (
        len(words) != 1 + 2 * SPACES
        or words[0] not in numbers
        or any(kind not in numbers[:6] for kind in kinds)
    ):
        raise BadInput(
            "{text} is no route tile: write its number from 1 to 12, then three goods types from "
            "1 to 6 with their rewards, such as '4: 1 market, 5 bank, 3 church'",
            text=repr(entry[:80]),
        )
    for reward in rewards:
        if reward not in REWARDS:
            raise BadInput(
                "{name} is no reward of a route tile; they are {names}",
                name=repr(reward[:80]),
                names=", ".join(REWARDS),
            )
    return int(words[0]), tuple([(int(kinds[n]), rewards[n]) for n in range(SPACES)])


@dataclass(frozen=True)
class Corrections(Option):
    def read(self, value: object) -> OptionValue:
        """From a list, or from text with semicolons. A tile given as it is anyway is left out."""
        given: dict[int, Face] = {}
        for entry in entries_of(value, ";"):
            number, face = _read(entry)
            if number in given:
                raise BadInput("route tile {number} is given twice", number=number)
            given[number] = face
        return tuple([written(n, given[n]) for n in sorted(given) if given[n] != stock_faces()[n]])
