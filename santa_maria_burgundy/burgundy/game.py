"""Setting up, dealing and starting a game of Burgundy."""

from typing import Final

from santa_maria_burgundy.burgundy import goods, pending
from santa_maria_burgundy.burgundy.deal import BurgundyDeal, draw_deal
from santa_maria_burgundy.burgundy.duchy import BEGINNER_BOARDS, Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.edition import OPTIONS, RULES_REVISION, Edition
from santa_maria_burgundy.burgundy.islands import BEGINNER_ISLANDS, Islands, built_in_islands
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.scoring import REASONS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Deal, Game, Setup
from santa_maria_burgundy.core.rng import Rng

SOLO_WORKERS: Final = 2


def starts_in_centre(setup: Setup) -> bool:
    """The standard set-up of 2011 and 2019: one beginner board for all, and no choice of space."""
    if setup.options["first_castle"] != "printed" or setup.options["edition"] == "special":
        return False
    return any(all(_is_built_in(board, name) for board in setup.boards) for name in BEGINNER_BOARDS)


def _is_built_in(board: Board | None, name: str) -> bool:
    """A player's own board can give itself any name."""
    stock = built_in_duchies()[name]
    if not isinstance(board, Duchy) or isinstance(board, Islands):
        return False
    return (board.name, board.colours, board.numbers) == (name, stock.colours, stock.numbers)


class Burgundy(Game):
    def complete(self, setup: Setup) -> Setup:
        if setup.components is not None:
            raise BadInput("burgundy has no component sets")
        alone = setup.seats == 1
        default = self.boards()[BEGINNER_ISLANDS if alone else BEGINNER_BOARDS[0]]
        boards = tuple([default if board is None else board for board in setup.boards])
        for board in boards:
            if isinstance(board, Islands) and not alone:
                raise BadInput(
                    "board {name} is for the solo game, not for {seats} players",
                    name=board.name,
                    seats=setup.seats,
                )
            if alone and not isinstance(board, Islands):
                raise BadInput(
                    "board {name} is for 2 to 4 players; the solo boards are {ids}",
                    name=board.name,
                    ids=", ".join(built_in_islands()),
                )
        return Setup(setup.options, boards, None, setup.rules)

    def oldest_alike(self, setup: Setup) -> Setup:
        options = dict(setup.options)
        if not starts_in_centre(setup):
            options["first_castle"] = "free"
        # Revision 2 corrects only the solo game.
        return Setup(options, setup.boards, None, setup.rules if setup.seats == 1 else 1)

    def boards(self, components: Components | None = None) -> dict[str, Board]:
        boards: dict[str, Board] = dict(built_in_duchies())
        boards.update(built_in_islands())
        return boards

    def deal(self, setup: Setup, seed: int) -> BurgundyDeal:
        return draw_deal(setup.seats, Rng(seed, "burgundy"))

    def start(self, setup: Setup, deal: Deal) -> BurgundyState:
        assert isinstance(deal, BurgundyDeal)
        alone = setup.seats == 1
        players = []
        for seat, duchy in enumerate(setup.boards):
            assert isinstance(duchy, Duchy)
            player = Player(seat, duchy)
            player.silver = 1
            player.workers = SOLO_WORKERS if alone else seat + 1
            player.hold = goods.pile_of(deal.start_goods[seat])
            players.append(player)
        edition = Edition(setup.options, setup.rules, starts_in_centre(setup))
        state = (
            SoloState(edition, deal, players) if alone else BurgundyState(edition, deal, players)
        )
        state.track_order = state.round_order = tuple(range(setup.seats))
        state.owe(pending.FIRST_CASTLE)
        return state


GAME: Final = Burgundy("burgundy", (1, 2, 3, 4), OPTIONS, REASONS, RULES_REVISION)
