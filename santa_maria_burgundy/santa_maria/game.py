"""Setting up, dealing and starting a game of Santa Maria."""

from typing import Final

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Deal, Game, Setup
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import goods, years
from santa_maria_burgundy.santa_maria.component_file import STANDARD, built_in_set
from santa_maria_burgundy.santa_maria.components import ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.deal import SantaMariaDeal, draw_deal
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.scoring import REASONS
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.variant import OPTIONS, Variant

STARTING_WOOD: Final = 2
FIRST_SEAT_COINS: Final = 3


def _pieces(components: Components | None) -> ComponentSet:
    if components is None:
        return built_in_set(STANDARD)
    assert isinstance(components, ComponentSet)
    return components


class SantaMaria(Game):
    def complete(self, setup: Setup) -> Setup:
        pieces = _pieces(setup.components)
        options = dict(setup.options)
        if setup.seats == 1:
            options["setup"] = "advanced"
        known = self.boards(pieces)
        boards: list[Board | None] = []
        for board in setup.boards:
            if board is not None and options["setup"] == "advanced":
                raise BadInput(
                    "the solo game and the advanced set-up use the B board, not {name}",
                    name=repr(board.name),
                )
            if board is not None and board.name not in known:
                raise BadInput(
                    "the set has no board {name}; it has {names}",
                    name=repr(board.name),
                    names=", ".join(known),
                )
            boards.append(None if board is None else known[board.name])
        return Setup(options, tuple(boards), pieces, setup.rules)

    def boards(self, components: Components | None = None) -> dict[str, Board]:
        return {board.name: board for board in _pieces(components).a_boards}

    def deal(self, setup: Setup, seed: int) -> SantaMariaDeal:
        return draw_deal(Variant(setup), Rng(seed, "santa-maria"))

    def start(self, setup: Setup, deal: Deal) -> SantaMariaState:
        assert isinstance(deal, SantaMariaDeal)
        variant = Variant(setup)
        dealt = list(deal.opening.boards)
        players = []
        for seat, board in enumerate(setup.boards):
            if board is None:
                board = dealt.pop(0) if dealt else variant.components.b_board
            assert isinstance(board, ColonyBoard)
            player = Player(seat, board)
            player.stock = STARTING_WOOD * goods.one(goods.WOOD)
            player.coins = FIRST_SEAT_COINS + seat
            players.append(player)
        state = SantaMariaState(variant, deal, players)
        if variant.choose_boards:
            state.spare_boards = tuple(variant.spare_boards)
        if variant.advanced:
            state.halls = variant.components.halls
        years.open_game(state)
        return state


GAME: Final = SantaMaria("santa-maria", (1, 2, 3, 4), OPTIONS, REASONS, rules_revision=1)
