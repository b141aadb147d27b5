"""What is malformed in a Santa Maria draft, and what the rules could never lead to."""

from collections.abc import Iterator
from typing import Final

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.play.luck.santa_maria import by_name
from santa_maria_burgundy.play.positions.composer import (
    MOST_MONEY,
    Fault,
    check_length,
    check_names,
    check_points,
    check_range,
)
from santa_maria_burgundy.play.positions.santa_maria.draft import (
    COINS,
    DIE_COLOURS,
    SantaMariaDraft,
    Settlement,
    ships_by_name,
    tiles_by_name,
)
from santa_maria_burgundy.santa_maria import goods, scoring, spaces
from santa_maria_burgundy.santa_maria.components import (
    DISPLAY,
    DOCKS,
    YEARS,
    ColonyBoard,
    ComponentSet,
)
from santa_maria_burgundy.santa_maria.deal import DICE_PER_SEAT, REVEALED
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.santa_maria.tiles import ROAD
from santa_maria_burgundy.santa_maria.variant import Variant

REASONS_IN_PLAY: Final = scoring.REASONS[: scoring.REASONS.index(scoring.COINS)]
SCHOLARS: Final = [spaces.NAMES[space] for space in spaces.SCHOLARS]
BISHOPS: Final = [spaces.NAMES[space] for space in spaces.BISHOPS]
STATIONS: Final = [spaces.NAMES[space] for space in spaces.STATIONS]


def boards_for(variant: Variant, seat: int) -> dict[str, ColonyBoard]:
    named = variant.setup.boards[seat]
    if isinstance(named, ColonyBoard):
        return by_name([named])
    return by_name([variant.components.b_board] if variant.advanced else variant.spare_boards)


def check_shape(draft: SantaMariaDraft, variant: Variant) -> None:
    pieces, last_seat = variant.components, variant.seats - 1
    check_range("year", [draft.year], 1, YEARS)
    check_range("start_player", [draft.start_player], 0, last_seat)
    check_range("to_move", [draft.to_move], 0, last_seat)
    check_range("conquistador_order", draft.conquistador_order, 0, last_seat)
    check_range("white_dice", draft.white_dice, 1, 6)
    check_range("shared_blue_dice", draft.shared_blue_dice, 1, 6)
    for key, length, names in (
        ("doubles", DISPLAY, by_name(pieces.doubles)),
        ("triples", DISPLAY, by_name(pieces.triples)),
        ("offers", DOCKS, ships_by_name(pieces)),
        ("scholars", REVEALED, SCHOLARS),
        ("bishops", REVEALED, BISHOPS),
    ):
        check_length(key, getattr(draft, key), length)
        check_names(key, getattr(draft, key), names)
    check_length("seats", draft.seats, variant.seats)
    for seat, own in enumerate(draft.seats):
        with at_place(f"seats[{seat}]"):
            check_names("board", [own.board], boards_for(variant, seat))
            _check_settlement(own, pieces)


def _check_settlement(own: Settlement, pieces: ComponentSet) -> None:
    check_names("tiles", [laid.tile for laid in own.tiles], tiles_by_name(pieces))
    check_range("tiles", [laid.turn for laid in own.tiles], 0, 3)
    check_names("dice", [die.colour for die in own.dice], DIE_COLOURS)
    check_range("dice", [die.face for die in own.dice], 1, 6)
    for key in ("tiles", "roads", "dice", "coins_on"):
        with at_place(key):
            for each in getattr(own, key):
                parse_cell(each if isinstance(each, str) else each.at)
    check_range("blue_dice", own.blue_dice, 1, 6)
    check_names("stock", own.stock, (*goods.RESOURCES, COINS))
    for name, count in own.stock.items():
        check_range(f"stock.{name}", [count], 0, MOST_MONEY if name == COINS else goods.STORAGE)
    check_range("conquistador", [own.conquistador], 0, pieces.tracks.last_conquistador)
    check_range("religion", [own.religion], 0, pieces.tracks.last_religion)
    check_names("monks", own.monks, spaces.NAMES)
    check_names("scholar", [own.scholar], SCHOLARS)
    check_length("docks", own.docks, DOCKS)
    check_names("docks", [name for dock in own.docks for name in dock], ships_by_name(pieces))
    check_range("retired", [] if own.retired is None else [own.retired], 1, len(RETIREMENT_REWARDS))
    check_points(own.points, REASONS_IN_PLAY)


def broken_rules(draft: SantaMariaDraft, variant: Variant) -> Iterator[Fault]:
    for seat, own in enumerate(draft.seats):
        for error, cell in _misplaced(
            own, boards_for(variant, seat)[own.board], variant.components
        ):
            yield Fault(error, seat, cell)
        yield from (Fault(error, seat) for error in _unearned(draft, own, variant))
    yield from map(Fault, _on_the_main_board(draft, variant))


def _misplaced(
    own: Settlement, board: ColonyBoard, pieces: ComponentSet
) -> Iterator[tuple[BadInput, int | None]]:
    faces = {cell: face for cell, face in enumerate(board.colony.faces) if face is not None}
    for covered in own.additions(pieces):
        if not covered:
            yield BadInput("a tile sticks out of the colony"), None
        for cell in faces.keys() & dict(covered).keys():
            yield BadInput("two tiles cover the same space"), cell
        faces.update(covered)
    cells = [parse_cell(at) for at in (*own.coins_on, *(die.at for die in own.dice))]
    for cell in cells:
        if cell not in faces or faces[cell].kind == ROAD or cells.count(cell) > 1:
            yield BadInput("each die and each pile of coins needs a building of its own"), cell


def _unearned(draft: SantaMariaDraft, own: Settlement, variant: Variant) -> Iterator[BadInput]:
    pieces = variant.components
    halls = sum(laid.tile in by_name(pieces.halls) for laid in own.tiles)
    if variant.advanced and (halls != 1 or own.scholar is None):
        yield BadInput("the advanced set-up gives one town hall tile, with its scholar")
    if not variant.advanced and (halls or own.scholar):
        yield BadInput("only the advanced set-up has town hall tiles and their scholars")
    earned = sum(space <= own.religion for space in pieces.tracks.monks)
    if len(own.monks) > earned:
        yield BadInput("the religion track has given only {count} of these monks", count=earned)
    open_spaces = {*draft.scholars, *draft.bishops, *STATIONS} - {own.scholar}
    if len(open_spaces.intersection(own.monks)) < len(own.monks):
        yield BadInput("each monk needs a space of its own on the main board")
    if own.used("white") > DICE_PER_SEAT:
        yield BadInput("nobody uses more than three white dice in a year")
    unused = own.blue_unlocked(pieces) - own.used("blue")
    if unused < 0 or len(own.blue_dice) != (0 if variant.shared_blue else unused):
        yield BadInput("the blue dice must be those that the religion track has given")


def _on_the_main_board(draft: SantaMariaDraft, variant: Variant) -> Iterator[BadInput]:
    pieces, seats = variant.components, draft.seats
    white = DICE_PER_SEAT * len(seats)
    if len(draft.white_dice) + sum(own.used("white") for own in seats) != white:
        yield BadInput("the pool and the colonies must hold {count} white dice", count=white)
    blue = sum(own.blue_unlocked(pieces) - own.used("blue") for own in seats)
    if len(draft.shared_blue_dice) != (blue if variant.shared_blue else 0):
        yield BadInput("the blue dice must be those that the religion track has given")
    retired = [own.retired for own in seats if own.retired]
    if len({*retired}) < len(retired):
        yield BadInput("two players have retired to the same space")
    if seats[draft.to_move].retired:
        yield BadInput("a player who has retired cannot be the one to move")
    steps = [seats[seat].conquistador for seat in draft.conquistador_order]
    marching = [seat for seat, own in enumerate(seats) if own.conquistador]
    if sorted(draft.conquistador_order) != marching or steps != sorted(steps, reverse=True):
        yield BadInput("the conquistadors' order must list all who have advanced, furthest first")
    if sum(len(own.roads) for own in seats) > draft.year:
        yield BadInput("retiring gives only one road tile a year")
    stack = len(pieces.shipments) - len(draft.docked)
    if draft.offers.count(None) != max(-stack, 0):
        yield BadInput("each dock has a shipment on offer for as long as the stack lasts")
    halls = [laid.tile for own in seats for laid in own.tiles if laid.tile in by_name(pieces.halls)]
    chosen = [own.board for own in seats if own.board in by_name(variant.spare_boards)]
    if len({*halls}) < len(halls) or len({*chosen}) < len(chosen):
        yield BadInput("two players have the same town hall tile or board")
