"""The ways of choosing boards. Those that draw them have hooks like an expansion."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.burgundy.duchy import BEGINNER_BOARDS, Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.expansions import castle_link, events, pieces
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Lot, Lots, Options
from santa_maria_burgundy.burgundy.expansions.moves import ChooseBoard
from santa_maria_burgundy.burgundy.islands import Islands
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.core.errors import BadInput, IllegalMove
from santa_maria_burgundy.core.game import Board, Option, SetOption, Setup, entries_of
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.text import listed

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

WAY_OPTION: Final[Option] = Option("boards", ("free", "same", "deal", "random"), file_format=2)
GROUPS_OPTION: Final[Option] = SetOption("board_groups", ((),), 2, ("11-18", "19-22"))
WITHOUT_8_OPTION: Final[Option] = Option("without_board_8", (False, True), file_format=2)

_LEFT_OUT: Final = "2011-8"
_CASTLE_SPACES: Final = 4


def start_in_centre(options: Options, boards: tuple[Board | None, ...]) -> bool:
    if options["first_castle"] != "printed" or options["edition"] == "special":
        return False
    if options["boards"] in ("deal", "random"):
        return False
    return any(all(_is_built_in(board, name) for board in boards) for name in BEGINNER_BOARDS)


def _is_built_in(board: Board | None, name: str) -> bool:
    """A player's own board can give itself any name."""
    return board is not None and _are_alike(board, built_in_duchies()[name])


def _are_alike(one: Board, other: Board) -> bool:
    if not isinstance(one, Duchy) or not isinstance(other, Duchy) or isinstance(one, Islands):
        return False
    return (one.name, one.colours, one.numbers) == (other.name, other.colours, other.numbers)


def seated(setup: Setup, default: Board) -> tuple[Board | None, ...]:
    """Each seat's board, or None for all where the deal has them."""
    way = setup.options["boards"]
    if way == "free":
        return tuple([board or default for board in setup.boards])
    named = [board for board in setup.boards if board is not None]
    if named and way != "same":
        raise BadInput("with boards={way} the boards are drawn, so none can be named", way=way)
    if not all(_are_alike(board, named[0]) for board in named):
        raise BadInput("with boards=same every seat needs the same board")
    return tuple([named[0] if named else None for _ in setup.boards])


def is_linked(options: Options) -> bool:
    return castle_link.ID in entries_of(options["expansions"], ",")


def _box(options: Options) -> str:
    return "special" if is_linked(options) else str(options["edition"])


def sheets(options: Options) -> list[str]:
    """The two-sided sheets that are drawn from, each copy once, by their printed numbers: `6/7`."""
    box = _box(options)
    facts = pieces.facts("boards")["sheets"][box]
    groups = (
        ["11-18"] if is_linked(options) else ["1-10", *entries_of(options["board_groups"], ",")]
    )
    found = []
    for group in groups:
        first, last = group.split("-")
        found += [f"{a}/{b}" for a, b in facts["pairs"] if int(first) <= a <= int(last)]
    return [sheet for sheet in found for _ in range(facts["copies"])]


def faces(options: Options, sheet: str) -> list[str]:
    """The ids of the boards on a sheet that may be played."""
    ids = pieces.facts("boards")["numbers"][_box(options)]
    both = [str(ids[int(number) - 1]) for number in sheet.split("/")]
    return [board for board in both if board != _LEFT_OUT or not options["without_board_8"]]


def printed_number(options: Options, board: str) -> int:
    """The number that a board bears in the box that is drawn from."""
    return list(pieces.facts("boards")["numbers"][_box(options)]).index(board) + 1


def pool(options: Options) -> list[str]:
    """The boards that a random one is among."""
    return list(dict.fromkeys([face for each in sheets(options) for face in faces(options, each)]))


def dealt_duchy(setup: Setup, lots: Lots, seat: int) -> Duchy:
    """A seat that has yet to choose a face of its sheet has the first in front of it."""
    way = setup.options["boards"]
    if way == "deal":
        return built_in_duchies()[faces(setup.options, str(lots["sheets"][seat]))[0]]
    return built_in_duchies()[str(lots["boards"][0 if way == "same" else seat])]


class DrawnBoards(Expansion):
    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        self.way: Final = str(options["boards"])

    def choices(self, state: BurgundyState, seat: int) -> list[str]:
        return faces(self.options, str(state.deal.lots["sheets"][seat]))

    def lots(self) -> list[Lot]:
        each = [1] * self.seats
        if self.way == "deal":
            return [Lot("sheets", list(sheets(self.options)), each)]
        if self.way == "same":
            return [Lot("boards", list(pool(self.options)), [1])]
        # A first castle is drawn as the first to fourth castle space, in reading order.
        castles = Lot("first_castles", list(range(1, _CASTLE_SPACES + 1)), each, put_back=True)
        return [Lot("boards", list(pool(self.options)), each), castles]

    def seat_sets_up(self, state: BurgundyState, player: Player) -> None:
        if self.way == "deal":
            state.owe(pending.CHOOSE_BOARD)

    def first_castles(self, state: BurgundyState, player: Player, cells: list[int]) -> list[int]:
        if self.way != "random":
            return cells
        return [cells[int(state.deal.lots["first_castles"][player.seat]) - 1]]

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        if state.owed == pending.CHOOSE_BOARD:
            found += [ChooseBoard(board) for board in self.choices(state, player.seat)]

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        if not isinstance(move, ChooseBoard):
            return False
        state.settle()
        player.duchy = built_in_duchies()[move.board]
        state.report(events.BoardChosen(player.seat, move.board))
        return True

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        if self.way == "random" and state.owed == pending.FIRST_CASTLE:
            return IllegalMove("the first castle must go on the space that was drawn for it")
        if self.way != "deal" or not isinstance(move, ChooseBoard):
            return None
        if state.owed == pending.CHOOSE_BOARD:
            sheet = listed(self.choices(state, player.seat))
            return IllegalMove("the sheet that was dealt offers only {boards}", boards=sheet)
        if self._is_choosing(state, player):
            return None
        return IllegalMove("the board has been chosen")

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        if owed == pending.CHOOSE_BOARD:
            return IllegalMove("a face of the sheet that was dealt must be chosen first")
        return None

    def holdings(self, state: BurgundyState, player: Player) -> dict[str, object]:
        if self.way != "deal":
            return {"board": player.duchy.name}
        board = None if self._is_choosing(state, player) else player.duchy.name
        return {"board": board, "sheet": self.choices(state, player.seat)}

    def seat_lines(self, state: BurgundyState, player: Player, names: list[str]) -> list[str]:
        if self.way != "deal" or not self._is_choosing(state, player):
            return []
        return [f"has yet to choose among {listed(self.choices(state, player.seat))}"]

    def _is_choosing(self, state: BurgundyState, player: Player) -> bool:
        if player.seat == state.mover:
            return pending.CHOOSE_BOARD in state.pending
        return state.setting_up and player.seat > state.mover
