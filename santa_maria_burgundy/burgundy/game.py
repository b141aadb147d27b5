"""Setting up, dealing and starting a game of Burgundy."""

from typing import Final

from santa_maria_burgundy.burgundy import actions, goods
from santa_maria_burgundy.burgundy.deal import BurgundyDeal, draw_deal
from santa_maria_burgundy.burgundy.duchy import BEGINNER_BOARDS, Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.edition import OPTIONS, RULES_REVISION, Edition
from santa_maria_burgundy.burgundy.expansions import boards
from santa_maria_burgundy.burgundy.expansions.catalogue import (
    EXPANSION_OPTIONS,
    checked,
    expansions_of,
)
from santa_maria_burgundy.burgundy.islands import BEGINNER_ISLANDS, Islands, built_in_islands
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.scoring import REASONS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Deal, Game, Setup

SOLO_WORKERS: Final = 2


def starts_in_centre(setup: Setup) -> bool:
    """The standard set-up of 2011 and 2019: one beginner board for all, and no choice of space."""
    return boards.start_in_centre(setup.options, setup.boards)


class Burgundy(Game):
    def complete(self, setup: Setup) -> Setup:
        if setup.components is not None:
            raise BadInput("burgundy has no component sets")
        alone = setup.seats == 1
        for board in setup.boards:
            if board is None:
                continue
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
        return checked(setup, self.boards()[BEGINNER_ISLANDS if alone else BEGINNER_BOARDS[0]])

    def oldest_alike(self, setup: Setup) -> Setup:
        options = dict(setup.options)
        if setup.boards[0] is not None:
            options["boards"] = "free"
        if not starts_in_centre(setup) and options["boards"] != "same":
            options["first_castle"] = "free"
        # Revision 2 corrects only the solo game.
        return Setup(options, setup.boards, None, setup.rules if setup.seats == 1 else 1)

    def boards(self, components: Components | None = None) -> dict[str, Board]:
        found: dict[str, Board] = dict(built_in_duchies())
        found.update(built_in_islands())
        return found

    def deal(self, setup: Setup, seed: int) -> BurgundyDeal:
        return draw_deal(setup.seats, seed, expansions_of(setup))

    def start(self, setup: Setup, deal: Deal) -> BurgundyState:
        assert isinstance(deal, BurgundyDeal)
        alone = setup.seats == 1
        players = []
        expansions = expansions_of(setup)
        for seat, board in enumerate(setup.boards):
            duchy = board or boards.dealt_duchy(setup, deal.lots, seat)
            assert isinstance(duchy, Duchy)
            player = Player(seat, duchy)
            player.expansions = expansions
            player.silver = 1
            player.workers = SOLO_WORKERS if alone else seat + 1
            player.hold = goods.pile_of(deal.start_goods[seat])
            players.append(player)
        in_centre = boards.start_in_centre(setup.options, tuple([each.duchy for each in players]))
        edition = Edition(setup.options, setup.rules, in_centre, expansions)
        state = (
            SoloState(edition, deal, players) if alone else BurgundyState(edition, deal, players)
        )
        state.track_order = state.round_order = tuple(range(setup.seats))
        for expansion in expansions:
            expansion.lay_out(state)
        actions.begin_set_up(state)
        return state


GAME: Final = Burgundy(
    "burgundy", (1, 2, 3, 4), OPTIONS, REASONS, RULES_REVISION, EXPANSION_OPTIONS
)
