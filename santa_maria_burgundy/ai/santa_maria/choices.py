"""The few moves worth trying in a position, each after the trades that pay for it."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.evaluation import Estate, Evaluation, Stage
from santa_maria_burgundy.ai.santa_maria.purse import Means, Purse
from santa_maria_burgundy.ai.santa_maria.sites import Sites
from santa_maria_burgundy.ai.search import Step
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import legal, moves, spaces
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.costs import SHIFT_PRICE
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState


class Breadth:
    """How many of each sort of move to try, and the width of the turn's search."""

    def __init__(self, lines: int, buildings: int, tiles: int, spots: int, beam: int) -> None:
        self.lines: Final = lines
        self.buildings: Final = buildings
        self.tiles: Final = tiles
        self.spots: Final = spots
        self.beam: Final = beam


class _Shortlist:
    """Keeps the best step for each key."""

    def __init__(self) -> None:
        self._scores: Final[dict[int, float]] = {}
        self._steps: Final[dict[int, Step]] = {}

    def offer(self, key: int, score: float, trades: Step, last: Step) -> None:
        if key not in self._scores or score > self._scores[key]:
            self._scores[key] = score
            self._steps[key] = trades + last

    def best(self, count: int) -> list[Step]:
        ranked = sorted([(-score, key) for key, score in self._scores.items()])
        return [self._steps[key] for _, key in ranked[:count]]


class Choices:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation: Final = evaluation
        self._sites: Final[dict[Estate, Sites]] = {}
        self._means: Final[dict[object, Means]] = {}

    def actions(self, state: SantaMariaState, stage: Stage, breadth: Breadth) -> list[Step]:
        """Main actions other than retiring, and the Logistician's moves before them."""
        player = state.players[state.mover]
        yields = self._evaluation.estate(player).yields
        worths = yields.lines(player.vacant)
        lines, buildings = _Shortlist(), _Shortlist()
        purse = self._purse(state, stage)
        for payment, shelf in purse.shelves.items():
            for move in shelf:
                if isinstance(move, moves.UseDie):
                    line = move.value - 1 + SIDE * int(move.column)
                    score = worths[line] - payment.loss
                    lines.offer(2 * line + move.colour, score, payment.trades, (move,))
                elif isinstance(move, moves.Activate):
                    buildings.offer(move.cell, yields.cells[move.cell], payment.trades, (move,))
                elif isinstance(move, moves.Expand):
                    break
        steps = lines.best(breadth.lines) + buildings.best(breadth.buildings)
        steps += self._expansions(state, purse, stage, breadth)
        if player.has(spaces.LOGISTICIAN):
            steps += _shifts(player, purse, yields.cells)
        return steps

    def answers(self, state: SantaMariaState, stage: Stage, breadth: Breadth) -> list[Step]:
        """To the pending decision: one payment for each shipment, and a few cells for a road."""
        player = state.players[state.mover]
        steps: list[Step] = []
        ships = _Shortlist()
        roads = False
        for payment, shelf in self._purse(state, stage).shelves.items():
            for move in shelf:
                if isinstance(move, moves.Ship):
                    ships.offer(
                        move.offer * DOCKS + move.dock, -payment.loss, payment.trades, (move,)
                    )
                elif isinstance(move, moves.PlaceRoad):
                    roads = True
                elif not isinstance(move, moves.Draft):
                    steps.append((*payment.trades, move))
        if roads:
            cells = self._sites_of(player, stage).cells(state.components.road_tile)
            steps += [(moves.PLACE_ROAD[cell],) for cell in cells[: 2 * breadth.spots]]
        for hall in state.halls:
            drafts = state.variant.catalogue.drafts(hall)
            for _, spot in self._sites_of(player, stage).ranked(hall)[: 4 * breadth.spots]:
                steps.append((drafts[spot],))
        return ships.best(breadth.lines) + steps

    def _expansions(
        self, state: SantaMariaState, purse: Purse, stage: Stage, breadth: Breadth
    ) -> list[Step]:
        steps: list[Step] = []
        for tiles in (state.doubles, state.triples):
            cheapest = _Shortlist()
            for payment, shelf in purse.shelves.items():
                sample = shelf[0] if shelf else None
                if isinstance(sample, moves.Expand) and sample.tile in tiles:
                    cheapest.offer(0, -payment.loss, payment.trades, (sample,))
            for step in cheapest.best(1):
                paid = step[-1]
                assert isinstance(paid, moves.Expand)
                sites = self._sites_of(purse.player, stage)
                ranked = sorted([(sites.ranked(tile)[0][0], at) for at, tile in enumerate(tiles)])
                for _, at in ranked[: breadth.tiles]:
                    placements = state.variant.catalogue.expansions(tiles[at], paid.pay)
                    for _, spot in sites.ranked(tiles[at])[: breadth.spots]:
                        steps.append((*step[:-1], placements[spot]))
        return steps

    def _purse(self, state: SantaMariaState, stage: Stage) -> Purse:
        player = state.players[state.mover]
        key = (stage.dice, player.stock, player.coins, player.monks)
        means = self._means.get(key)
        if means is None:
            means = self._means[key] = Means(player, stage.prices)
        purse = Purse(player, means)
        legal.collect(state, purse)
        return purse

    def _sites_of(self, player: Player, stage: Stage) -> Sites:
        estate = self._evaluation.estate(player)
        if estate not in self._sites:
            bishops = self._evaluation.bishops
            self._sites[estate] = Sites(player.colony, estate.yields, stage, bishops)
        return self._sites[estate]


def retirements(state: SantaMariaState) -> list[Step]:
    return [(move,) for move in moves.RETIRE if state.retired_on(move.space) is None]


def _shifts(player: Player, purse: Purse, worths: list[float]) -> list[Step]:
    """Move a die to the poorest building in reach, when that frees a better one."""
    shifts = _Shortlist()
    payment = purse.means.payment(0, SHIFT_PRICE)
    if payment is not None:
        for die in player.resting:
            for target in bits.cells_in(player.colony.connected(1 << die.cell) & player.vacant):
                gain = worths[die.cell] - worths[target]
                if gain > 0.0:
                    shifts.offer(
                        die.cell, gain, payment.trades, (moves.SHIFT_DIE[die.cell][target],)
                    )
    return shifts.best(2)
