"""Santa Maria's component sets as drafts: their pieces, and all that is wrong with each."""

import re
from collections.abc import Callable, Iterator
from functools import reduce
from operator import getitem
from typing import Final

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.santa_maria.component_file import (
    AWARD_TABLES,
    YEAR_KEYS,
    built_in_set,
    parse_components,
)
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.effects import parse_effects
from santa_maria_burgundy.santa_maria.goods import parse_cost
from santa_maria_burgundy.santa_maria.grid import cell_name, parse_cell
from santa_maria_burgundy.santa_maria.spaces import MONKS
from santa_maria_burgundy.santa_maria.tiles import ROAD, SPOTS, TOWN_HALL, parse_face
from santa_maria_burgundy.storage.component_schema import tidy_components
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library.drafts import Drafts, Place, Problem
from santa_maria_burgundy.storage.library.icons import FOR, GOODS, OR, icons_of
from santa_maria_burgundy.storage.santa_maria import FILES

CHECKED, UNCHECKED = "published", "designed"
"""The status of a piece that is as in the box, and of one that has been changed since."""
NO_CAP: Final = "none"
TILES: Final = ("doubles", "triples", "halls")
SHIPS: Final = ("starting-shipments", "shipments")
BOARDS: Final = ("printed", "boards")
TRACKS: Final = ("conquistador", "religion")
TEXT_FIELDS: Final = {"docks": "income", "stations": "reward"} | dict.fromkeys(SHIPS, "cost")
_SYMBOLS: Final = {"trees": YEARS, "monks": MONKS}


def pieces_of(draft: Json) -> list[Place]:
    """The tiles and ships come first, since those are what an owner has to enter."""

    def each_of(*sections: str) -> list[Place]:
        return [(section, key) for section in sections for key in draft[section]]

    return [
        *each_of(*TILES),
        ("road-tile",),
        *each_of(*SHIPS),
        ("printed",),
        *each_of("boards", "docks", "stations", "scholars", "bishops", *TRACKS),
        *(("awards", players, year) for players in AWARD_TABLES for year in YEAR_KEYS),
    ]


def entry_at(draft: Json, piece: Place) -> Json:
    return reduce(getitem, piece, draft)


def parts_with_status(draft: Json, piece: Place) -> list[Json]:
    """A board has a status for each cell."""
    entry = entry_at(draft, piece)
    return list(entry.values()) if piece[0] in BOARDS else [entry]


def is_checked(draft: Json, piece: Place) -> bool:
    return all(part["status"] == CHECKED for part in parts_with_status(draft, piece))


def faces_of(draft: Json, piece: Place) -> dict[int, str]:
    """By their order on a tile, or by their cell. An A board has the B board's too."""
    entry = entry_at(draft, piece)
    if piece[0] in BOARDS:
        return {parse_cell(key): cell["face"] for key, cell in (draft["printed"] | entry).items()}
    return dict(enumerate([entry["face"]] if "face" in entry else entry.get("faces", [])))


def kind_of(face: str) -> int | None:
    """Also of a building whose effects are unfinished."""
    try:
        return parse_face(
            face if face.startswith("road") else f"{face.partition(':')[0]}: wood"
        ).kind
    except BadInput:
        return None


def paid_places(piece: Place) -> int:
    """Of an award: every place but the last."""
    return max(AWARD_TABLES.index(piece[1]), 1)


def _refusal(read: Callable[[str], object], text: str) -> Iterator[BadInput]:
    try:
        read(text)
    except BadInput as error:
        del error.parts[:-1]  # They quote the file.
        yield error


def _effect_faults(text: str) -> Iterator[BadInput]:
    """The parser's own words for an unfinished effect would speak of the file."""
    icons = icons_of(text)
    if not text.strip():
        yield BadInput("an effect is missing")
    elif re.search(r"(^|->|/|,) *(->|/|,|$)", text) or (OR in icons and FOR not in icons):
        yield BadInput("an effect is unfinished; a trade needs goods on both sides of its arrow")
    else:
        yield from _refusal(parse_effects, text)


def _face_faults(piece: Place, faces: dict[int, str]) -> Iterator[BadInput]:
    kinds = [kind_of(face) for face in faces.values()]
    for face, kind in zip(faces.values(), kinds, strict=True):
        if kind is None:
            yield BadInput("a face is neither a building nor a road")
        elif kind != ROAD:
            yield from _effect_faults(face.partition(":")[2])
    found, needed = kinds.count(TOWN_HALL), int(piece[0] in ("halls", "boards"))
    if piece == ("road-tile",) and kinds != [ROAD]:
        yield BadInput("it must be a road")
    elif found != needed:
        yield BadInput("it has {found} town halls, but needs {needed}", found=found, needed=needed)
    built = sum(1 << cell for cell in faces)
    if piece == ("printed",) and all(spot.mask & built for spot in SPOTS[2]):
        yield BadInput("it leaves no room for a town hall tile")


def _count_faults(numbers: list[int], needed: int) -> Iterator[BadInput]:
    if len(numbers) != needed:
        yield BadInput("it lists {found}, but needs {needed}", found=len(numbers), needed=needed)


def _faults(draft: Json, piece: Place) -> Iterator[BadInput]:
    entry, section = entry_at(draft, piece), piece[0]
    if faces := faces_of(draft, piece):
        yield from _face_faults(piece, faces)
    elif section in SHIPS:
        if any(icon in GOODS for icon in icons_of(entry["cost"])):
            yield from _refusal(parse_cost, re.sub(r"(?:, *)?\band\b|,", "+", entry["cost"]))
        else:
            yield BadInput("the cost is missing")
    elif section in TEXT_FIELDS:
        yield from _effect_faults(entry[TEXT_FIELDS[section]])
    elif section == "awards":
        yield from _count_faults(entry["points"], paid_places(piece))
        if entry["points"] != sorted(entry["points"], reverse=True):
            yield BadInput("they must run from first place down, highest first")
    elif "spaces" in entry:
        spaces, last = entry["spaces"], draft[section]["last"]["space"]
        yield from _count_faults(spaces, _SYMBOLS.get(piece[1], len(spaces)))
        if spaces != sorted(set(spaces)):
            yield BadInput("each space must be higher than the one before")
        if max(spaces, default=0) > last:
            yield BadInput("the track ends at space {last}", last=last)


def _with_cell_names(cells: Json, place: str) -> Json:
    with at_place(place):
        return {cell_name(parse_cell(key.replace("-", ""))): cell for key, cell in cells.items()}


class SantaMariaDrafts(Drafts):
    def built_in(self, name: str) -> Json:
        return self.tidy(FILES.components_to_json(built_in_set(name)))

    def tidy(self, typed: Json) -> Json:
        draft = tidy_components(typed)
        draft["printed"] = _with_cell_names(draft["printed"], "printed")
        for name, cells in draft["boards"].items():
            draft["boards"][name] = _with_cell_names(cells, f"boards.{name}")
        for bishop in draft["bishops"].values():
            bishop["cap"] = bishop["cap"] or NO_CAP
        for sections in (TILES, SHIPS):
            names = [name for section in sections for name in draft[section]]
            if twice := [name for name in names if names.count(name) > 1]:
                raise BadInput("two pieces are called {name}", name=twice[0])
        return draft

    def problems(self, draft: Json) -> list[Problem]:
        found = [
            Problem(piece, cause)
            for piece in pieces_of(draft)
            for cause in {str(each): each for each in _faults(draft, piece)}.values()
        ]
        if not found:
            try:  # The rules have the last word.
                parse_components(draft)
            except BadInput as error:
                return [Problem((), error)]
        return found


DRAFTS = SantaMariaDrafts()
