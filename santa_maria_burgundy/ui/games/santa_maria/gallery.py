"""Every piece of a component set, to be checked against the box."""

from collections.abc import Sequence

from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.grid import cell_name
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Group, Look, Panel, Phrase, Piece, label
from santa_maria_burgundy.ui.games.santa_maria import art, words
from santa_maria_burgundy.ui.model.frontend import Exhibit


def exhibits(pieces: ComponentSet) -> dict[str, list[Exhibit]]:
    def shown(look: Look, path: str, details: str = "") -> Exhibit:
        return Exhibit(look, path.rpartition(".")[2], pieces.statuses[path], details)

    def tiles(group: Sequence[Tile]) -> list[Exhibit]:
        return [
            Exhibit(
                art.tile_look(tile, 0),
                tile.name,
                tile.status,
                words.tile_rule(tile),
            )
            for tile in group
        ]

    def shipments(group: Sequence[Shipment]) -> list[Exhibit]:
        return [
            Exhibit(art.shipment_look(each), each.name, each.status, words.amounts(each.cost))
            for each in group
        ]

    def cards(group: Sequence[int], table: str) -> list[Exhibit]:
        return [
            shown(
                art.space_look(space, pieces),
                f"{table}.{spaces.NAMES[space].removeprefix('station-')}",
                words.space_rule(space, pieces),
            )
            for space in group
        ]

    boards = (*pieces.a_boards, pieces.b_board)
    printed = [
        Exhibit(
            art.face_look(face), f"{board.name} {cell_name(cell)}", status, words.face_rule(face)
        )
        for board in boards
        for cell, status in board.statuses.items()
        if (face := board.colony.faces[cell]) is not None
        and (board is pieces.b_board or face is not pieces.b_board.colony.faces[cell])
    ]
    docks = [
        shown(_card(art.effects_phrase(income)), f"docks.{number}", words.effects_name(income))
        for number, income in enumerate(pieces.docks, start=1)
    ]
    return {
        tr("Boards"): [Exhibit(art.colony_look(b.colony), b.name, b.status) for b in boards],
        tr("Printed on the boards"): printed,
        tr("Doubles"): tiles(pieces.doubles),
        tr("Triples"): tiles(pieces.triples),
        tr("Town halls and the road tile"): [
            *tiles(pieces.halls),
            shown(art.face_look(pieces.road_tile), "road-tile"),
        ],
        tr("Starting shipments"): shipments(pieces.starting_shipments),
        tr("Shipments"): shipments(pieces.shipments),
        tr("Docks"): docks,
        tr("Scholars"): cards(spaces.SCHOLARS, "scholars"),
        tr("Bishops"): cards(spaces.BISHOPS, "bishops"),
        tr("Mission stations"): cards(spaces.STATIONS, "stations"),
        tr("Tracks"): _tracks(pieces),
    }


def _card(phrase: Phrase) -> Group:
    paper = Piece(Panel(theme.SEA.paper), art.CARD)
    words_on_it = label(art.CARD.inset(6), *phrase, size=22, colour=theme.INK)
    return Group(art.CARD.w, art.CARD.h, (paper, words_on_it))


def _tracks(pieces: ComponentSet) -> list[Exhibit]:
    tracks = pieces.tracks
    marks = {
        "conquistador.gold": ("gold", tracks.gold),
        "conquistador.trees": ("tree", tracks.trees),
        "conquistador.last": ("conquistador", (tracks.last_conquistador,)),
        "religion.monks": ("monk", tracks.monks),
        "religion.last": ("religion", (tracks.last_religion,)),
    }
    for seats, name in enumerate(("solo", "two-players", "three-players", "four-players"), start=1):
        for year, prizes in enumerate(tracks.awards[seats], start=1):
            marks[f"awards.{name}.year-{year}"] = ("point", prizes)
    return [
        Exhibit(
            _card((art.sprite(picture), " ".join(str(number) for number in numbers))),
            path.removeprefix("awards."),
            pieces.statuses[path],
            listing([str(number) for number in numbers]),
        )
        for path, (picture, numbers) in marks.items()
    ]
