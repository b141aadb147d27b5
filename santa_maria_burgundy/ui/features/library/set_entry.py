"""What each key of the set editor does to the piece that is being entered."""

from copy import deepcopy
from typing import Final

from santa_maria_burgundy.santa_maria.grid import cell_name
from santa_maria_burgundy.santa_maria.tiles import KINDS, ROAD, TOWN_HALL
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library import santa_maria as sets
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.storage.library.icons import (
    ACTIONS,
    ALSO,
    FOR,
    GOODS,
    OR,
    icons_of,
    text_of,
)
from santa_maria_burgundy.storage.schema import LONGEST_TEXT

BUILDINGS: Final = tuple(kind.replace("-", " ") for kind in KINDS[:ROAD])
ROADS: Final = ("road 0", "road 1", "road 2")
EMPTY, ERASE, MORE, LESS = "empty", "erase", "more", "less"
LONGEST_TRACK: Final = 30
_MOST_POINTS: Final = 99

Key = str | int


def keys_for(piece: Place) -> list[Key]:
    """Those that mean something to such a piece."""
    section = piece[0]
    effects: list[Key] = [*GOODS, *ACTIONS, FOR, OR, ALSO, ERASE]
    if section == "road-tile":
        return [*ROADS]
    if section in sets.TILES + sets.BOARDS:
        has_hall = section in ("halls", "boards")
        grounds = BUILDINGS if has_hall else BUILDINGS[:TOWN_HALL]
        return [*grounds, *ROADS, *[EMPTY] * (section in sets.BOARDS), *effects]
    if section in sets.SHIPS:
        return [*GOODS[:-1], ERASE, *range(11), LESS, MORE]
    if section in sets.TEXT_FIELDS:
        return effects
    if section in sets.TRACKS:
        return [*range(1, LONGEST_TRACK + 1)]
    if section == "bishops":
        return [*range(1, 22), LESS, MORE, sets.NO_CAP]
    return [1, 2, 3] if section == "scholars" else [*range(22), LESS, MORE]


def with_status(draft: Json, piece: Place, status: str) -> Json:
    draft = deepcopy(draft)
    for part in sets.parts_with_status(draft, piece):
        part["status"] = status
    return draft


class Entry:
    """A piece is entered as it is read. The first icon replaces what its part had, further ones
    add to it, and a terrain after a finished face goes on to the tile's next face."""

    def __init__(self, piece: Place, part: int = 0) -> None:
        self.piece, self.part = piece, part
        """The part is a tile's face, a board's cell or an award's place."""
        self._begun = False

    def press(self, before: Json, key: Key) -> Json:
        """The draft after the key. A piece that changes is no longer checked."""
        draft = deepcopy(before)
        if key == EMPTY:
            self._empty(draft)
        elif key in BUILDINGS + ROADS:
            self._lay(draft, str(key))
        elif isinstance(key, int) or key in (MORE, LESS, sets.NO_CAP):
            self._number(sets.entry_at(draft, self.piece), key)
        else:
            self._add_icon(draft, key)
        if draft == before or self.piece[0] in sets.BOARDS:
            return draft
        return with_status(draft, self.piece, sets.UNCHECKED)

    def accepts(self, draft: Json, key: Key) -> bool:
        if key == EMPTY:  # A board keeps at least one cell of its own.
            cells = sets.entry_at(draft, self.piece)
            return cell_name(self.part) in cells and len(cells) > 1
        if key in (*GOODS, *ACTIONS, FOR, OR, ALSO, ERASE):
            return self._text(draft) is not None
        return True

    def numbers(self, draft: Json) -> list[Key]:
        """The number keys that stand for what the part has now."""
        entry = sets.entry_at(draft, self.piece)
        if self.piece[0] == "awards":
            return list(entry["points"][self.part : self.part + 1])
        return [
            *entry.get("spaces", ()),
            *(entry[k] for k in ("space", "points", "cap") if k in entry),
        ]

    def _text(self, draft: Json) -> str | None:
        """The effects or the cost, if the part can have any."""
        if field := sets.TEXT_FIELDS.get(self.piece[0]):
            return str(sets.entry_at(draft, self.piece)[field])
        face = sets.faces_of(draft, self.piece).get(self.part, "")
        return None if sets.kind_of(face) in (None, ROAD) else face.partition(":")[2]

    def _put_face(self, draft: Json, face: str) -> None:
        entry = sets.entry_at(draft, self.piece)
        if self.piece[0] in sets.BOARDS:
            entry[cell_name(self.part)] = {"status": sets.UNCHECKED, "face": face}
        elif "faces" in entry:
            entry["faces"][self.part] = face
        else:
            entry["face"] = face

    def _empty(self, draft: Json) -> None:
        cells = sets.entry_at(draft, self.piece)
        del cells[cell_name(self.part)]
        for cell in cells.values():
            cell["status"] = sets.UNCHECKED

    def _lay(self, draft: Json, ground: str) -> None:
        if self._begun and self.piece[0] in sets.TILES and self._text(draft) != "":
            self.part = min(self.part + 1, len(sets.faces_of(draft, self.piece)) - 1)
        self._put_face(draft, ground if ground in ROADS else f"{ground}:")
        self._begun = True

    def _add_icon(self, draft: Json, key: str) -> None:
        icons = icons_of(self._text(draft) or "")
        if self.piece[0] in sets.SHIPS:
            icons = [icon for icon in icons if icon in GOODS]
        if key == ERASE:
            icons = icons[:-1]
        else:
            icons = [*icons, key] if self._begun or key in (FOR, OR, ALSO) else [key]
        self._begun, text = True, text_of(icons)
        if field := sets.TEXT_FIELDS.get(self.piece[0]):
            if len(text) <= LONGEST_TEXT:
                sets.entry_at(draft, self.piece)[field] = text
            return
        ground = sets.faces_of(draft, self.piece)[self.part].partition(":")[0]
        if len(face := f"{ground}: {text}".strip()) <= LONGEST_TEXT:
            self._put_face(draft, face)

    def _number(self, entry: Json, key: Key) -> None:
        def stepped(now: Key, least: int) -> Key:
            if key not in (MORE, LESS):
                return key
            wanted = (now if isinstance(now, int) else 0) + (1 if key == MORE else -1)
            return min(max(wanted, least), _MOST_POINTS)

        if "spaces" in entry:
            entry["spaces"] = sorted(set(entry["spaces"]) ^ {key})
        elif "space" in entry:
            entry["space"] = key
        elif "cap" in entry:
            entry["cap"] = stepped(entry["cap"], 1)
        elif self.piece[0] == "awards":
            places = sets.paid_places(self.piece)
            if self._begun and isinstance(key, int):
                self.part = (self.part + 1) % places
            entry["points"] = (entry["points"] + [0] * places)[:places]
            entry["points"][self.part] = stepped(entry["points"][self.part], 0)
            self._begun = True
        else:
            entry["points"] = stepped(entry["points"], 0)
