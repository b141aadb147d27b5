"""Pictures of a set's pieces, finished or not."""

from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria import tiles
from santa_maria_burgundy.santa_maria.component_file import AWARD_TABLES, YEAR_KEYS
from santa_maria_burgundy.santa_maria.goods import NOTHING, parse_goods
from santa_maria_burgundy.santa_maria.grid import CELLS, SIDE
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library import santa_maria as sets
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.storage.library.icons import ALSO, FOR, GOODS, OR, icons_of, text_of
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    BOARD,
    Group,
    Panel,
    Phrase,
    Piece,
    Sprite,
    label,
)
from santa_maria_burgundy.ui.games.santa_maria import art

_CELL = Rect(0, 0, art.UNIT, art.UNIT)
_PAPER = Panel(theme.SEA.paper, theme.INK, 8)
_SIGNS: dict[str, str | Sprite] = {FOR: ARROW, OR: "/", ALSO: "·"}
_TRACK_EMBLEMS = {"gold": "gold", "trees": "tree", "monks": "monk"}


def _phrase(text: str) -> Phrase:
    parts: list[str | Sprite] = []
    for name, run in groupby(icons_of(text)):
        count = len(list(run))
        parts += [str(count)] * (count > 1) + [_SIGNS.get(name) or art.sprite(name)]
    return tuple(parts) or ("?",)


def _inked(rect: Rect, *parts: str | Sprite, size: int = 28) -> Piece:
    return label(rect, *parts, size=size, colour=theme.INK)


@lru_cache(maxsize=256)
def face_look(face: str) -> Group:
    with suppress(BadInput):
        return art.face_look(tiles.parse_face(face))
    kind, plaque = sets.kind_of(face), Rect(6, 55, 88, 41)
    ground = Piece(art.sprite("empty" if kind is None else tiles.KINDS[kind]), _CELL, BOARD)
    effects = _inked(plaque.inset(3, 0), *_phrase(face.partition(":")[2]))
    return Group(art.UNIT, art.UNIT, (ground, Piece(_PAPER, plaque), effects))


def picture_of(draft: Json, piece: Place) -> tuple[Group, list[Rect]]:
    """With the places of the parts that are entered one by one."""
    faces = sets.faces_of(draft, piece)
    if piece[0] in sets.BOARDS:
        box = Rect(0, 0, SIDE * art.UNIT, SIDE * art.UNIT)
        rects = [art.cell_rect(box, cell) for cell in range(CELLS)]
        built = (Piece(face_look(face), rects[cell]) for cell, face in faces.items())
        return Group(box.w, box.h, (Piece(art.bare_land(), box), *built)), rects
    if faces:
        steps = [(0, 0), (0, 1)][: len(faces)] if len(faces) < 3 else [(0, 0), (1, 0), (1, 1)]
        rects = [_CELL.moved(right * art.UNIT, down * art.UNIT) for down, right in steps]
        laid = tuple(Piece(face_look(faces[at]), rect) for at, rect in enumerate(rects))
        return Group(rects[-1].right, rects[-1].bottom, laid), rects
    entry = sets.entry_at(draft, piece)
    if piece[0] in sets.SHIPS:
        return _ship(entry), []
    if piece[0] == "awards":
        return _award(piece, entry["points"])
    return Group(art.CARD.w, art.CARD.h, tuple(_card(piece, entry))), []


def _ship(entry: Json) -> Group:
    cost = NOTHING
    with suppress(BadInput):
        cost = parse_goods(text_of([icon for icon in icons_of(entry["cost"]) if icon in GOODS]))
    return art.shipment_look(tiles.Shipment("", cost, entry["points"], ""))


def _award(piece: Place, points: list[int]) -> tuple[Group, list[Rect]]:
    top, rest = art.CARD.inset(6).cut_top(36, 4)
    seats, year = AWARD_TABLES.index(piece[1]) + 1, YEAR_KEYS.index(piece[2]) + 1
    when = tr("Year {year}", year=year)
    rects = rest.columns(sets.paid_places(piece), 2)
    pieces = (  # The heading leaves the corner to the mark of a checked piece.
        Piece(_PAPER, art.CARD),
        _inked(top.cut_left(24)[1], str(seats), Sprite("common/person"), when, size=21),
        *(_inked(rect, str(each), size=32) for rect, each in zip(rects, points, strict=False)),
    )
    return Group(art.CARD.w, art.CARD.h, pieces), rects


def _card(piece: Place, entry: Json) -> list[Piece]:
    (section, key), (top, bottom) = piece, art.CARD.inset(6).rows(2)
    if section in ("scholars", "bishops"):
        figure = entry["points"] if section == "scholars" else entry["cap"]
        words = "–" if figure == sets.NO_CAP else str(figure)
        badge, portrait = Rect(108, 0, 32, 26), art.sprite(f"{section[:-1]}-{key}")
        return [Piece(portrait, art.CARD), Piece(_PAPER, badge), _inked(badge, words, size=21)]
    if section in sets.TRACKS:
        head: Phrase = (art.sprite(section), art.sprite(_TRACK_EMBLEMS.get(key, "marker")))
        spaces = entry["spaces"] if "spaces" in entry else [entry["space"]]
        figures: Phrase = tuple(f"{space} " for space in spaces) or ("–",)
    else:
        head = (art.sprite("dock" if section == "docks" else "monk"), key)
        figures = _phrase(entry[sets.TEXT_FIELDS[section]])
    return [Piece(_PAPER, art.CARD), _inked(top, *head), _inked(bottom, *figures)]
