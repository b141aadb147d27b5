"""The names of a set's pieces and of the editor's keys, and how to enter each piece."""

from contextlib import suppress

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.component_file import AWARD_TABLES, YEAR_KEYS
from santa_maria_burgundy.santa_maria.effects import parse_effects
from santa_maria_burgundy.santa_maria.tiles import parse_face
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library import santa_maria as sets
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.storage.library.icons import ALSO, FOR, GOODS, OR
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.features.library.set_entry import (
    BUILDINGS,
    EMPTY,
    ERASE,
    LESS,
    MORE,
    ROADS,
    Key,
)
from santa_maria_burgundy.ui.games.santa_maria import words


def section_name(piece: Place) -> str:
    names = {
        ("doubles",): tr("Doubles"),
        ("triples",): tr("Triples"),
        ("halls", "road-tile"): tr("Town halls and the road tile"),
        ("starting-shipments",): tr("Starting shipments"),
        ("shipments",): tr("Shipments"),
        sets.BOARDS: tr("Boards"),
        ("docks",): tr("Docks"),
        ("stations",): tr("Mission stations"),
        ("scholars",): tr("Scholars"),
        ("bishops",): tr("Bishops"),
        sets.TRACKS: tr("Tracks"),
        ("awards",): tr("Conquistador points"),
    }
    return next(name for sections, name in names.items() if piece[0] in sections)


def piece_name(draft: Json, piece: Place) -> str:
    match piece:
        case ("road-tile",):
            return tr("The road tile")
        case ("printed",):
            return tr("Board {name}", name="B")
        case ("boards", name):
            return tr("Board {name}", name=name.upper())
        case ("scholars" | "bishops", name):
            return words.space_name(spaces.NAMES.index(name))
        case ("awards", players, year):
            count, number = AWARD_TABLES.index(players) + 1, YEAR_KEYS.index(year) + 1
            if count == 1:
                return tr("Solo game, year {year}", year=number)
            return tr("{count} players, year {year}", count=count, year=number)
        case ("religion", "last"):
            return tr("End of the religion track")
        case ("conquistador" | "religion", name):
            return {
                "gold": tr("Gold on the conquistador track"),
                "trees": tr("Trees on the conquistador track"),
                "last": tr("End of the conquistador track"),
                "monks": tr("Monks on the religion track"),
            }[name]
    number = list(draft[piece[0]]).index(piece[1]) + 1
    return {
        "doubles": tr("Double {number}", number=number),
        "triples": tr("Triple {number}", number=number),
        "halls": tr("Town hall tile {number}", number=number),
        "starting-shipments": tr("Starting shipment {number}", number=number),
        "shipments": tr("Shipment {number}", number=number),
        "docks": tr("Dock {number}", number=piece[1]),
        "stations": tr("Mission station {number}", number=piece[1]),
    }[piece[0]]


def face_words(face: str | None) -> str:
    try:
        return tr("Empty") if face is None else words.face_rule(parse_face(face))
    except BadInput:
        return tr("Unfinished")


def piece_words(draft: Json, piece: Place) -> str:
    """What its picture shows."""
    if faces := sets.faces_of(draft, piece):
        return "\n".join(map(face_words, faces.values()))
    entry, lines = sets.entry_at(draft, piece), []
    if field := sets.TEXT_FIELDS.get(piece[0]):
        with suppress(BadInput):
            lines.append(words.effects_name(parse_effects(entry[field])))
    for value in (entry[key] for key in ("points", "cap", "space", "spaces") if key in entry):
        lines.append(
            listing([key_name(n) for n in (value if isinstance(value, list) else [value])])
        )
    return "\n".join(lines)


def advice(piece: Place) -> str:
    section = piece[0]
    if section in sets.TILES:
        return tr(
            "For each face in turn, click its terrain and then its icons. "
            "Click an icon twice for two. To correct one face, click it first."
        )
    if section in sets.BOARDS:
        return tr(
            "Click a cell, then its terrain and its icons. "
            "What is on board B is on every A board too."
        )
    if section in sets.SHIPS:
        return tr("Click the goods that it costs, and then its points.")
    if section in sets.TEXT_FIELDS:
        return tr("Click what it gives. Click an icon twice for two.")
    if section in sets.TRACKS:
        last = tr("Click the number of the last space. The start is space 0.")
        return last if piece[1] == "last" else tr("Switch on each space that shows the symbol.")
    return {
        "road-tile": tr("Click the road with the right number of colonists."),
        "scholars": tr("Click the points that it scores."),
        "bishops": tr("Click the most that it can score."),
        "awards": tr("Click the points for each place, from first place down."),
    }[section]


def key_name(key: Key) -> str:
    if isinstance(key, int):
        return str(key)
    if key in BUILDINGS:
        return words.face_name(parse_face(f"{key}: wood"))
    if key in ROADS:
        return words.face_rule(parse_face(key))
    if key in GOODS[:-2]:
        return words.resource_name(GOODS.index(key))
    return {
        "coin": tr("Coins"),
        "point": tr("Points"),
        "shipping": tr("Shipping"),
        "conquistador": tr("Conquistador"),
        "religion": tr("Religion"),
        FOR: tr("Trade for"),
        OR: tr("Or"),
        ALSO: tr("And also"),
        ERASE: tr("Erase"),
        EMPTY: tr("Empty"),
        LESS: tr("One less"),
        MORE: tr("One more"),
        sets.NO_CAP: tr("No limit"),
    }[key]
