"""The final score that a seat can expect from a position."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import layout, races, weights
from santa_maria_burgundy.ai.santa_maria.prices import Prices
from santa_maria_burgundy.ai.santa_maria.yields import COLUMNS_FROM, ROWS_FROM, Yields
from santa_maria_burgundy.santa_maria import goods, moves, pending, scoring, spaces
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST
from santa_maria_burgundy.santa_maria.components import DOCKS, YEARS
from santa_maria_burgundy.santa_maria.deal import DICE_PER_SEAT
from santa_maria_burgundy.santa_maria.effects import PRODUCTION, Effect
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR, usable_dice
from santa_maria_burgundy.santa_maria.player import ACTIVE, NO_SCHOLAR, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Shipment

RETIRED: Final = -1
"""Stands for the number of dice left once the seat has retired."""

_SCHOLAR_BITS: Final = (1 << len(spaces.SCHOLARS)) - 1
_YEAR_AFTER_DICE: Final = 0.15
_SETS_AHEAD: Final = 3


class Stage:
    """The weights at one point of the year. All the positions of one turn share a stage."""

    def __init__(self, root: SantaMariaState, seat: int, dice: int, religion_share: float) -> None:
        left = _years_left(root, root.players[seat], dice)
        self.dice: Final = dice
        self.years_left: Final = left
        self.prices: Final = Prices(left, religion_share)
        self.conquistador: Final[list[float]] = races.conquistador_worths(
            root, seat, dice, self.prices.resources[goods.GOLD]
        )
        self.religion: Final[list[float]] = races.religion_worths(root.components.tracks, left)
        ongoing = 1.0 if left > 0.0 else 0.0
        self.fill_chance: Final[float] = weights.FILL_CHANCE.at(left) * ongoing
        self.set_chance: Final[float] = weights.SET_CHANCE.at(left) * ongoing
        self.growth: Final[float] = weights.BISHOP_GROWTH.at(left) * ongoing
        self.bishop_in_reach: Final[float] = weights.BISHOP_IN_REACH.at(left) * ongoing
        self.dice_share: Final[float] = weights.DICE_THIS_YEAR.at(left)
        self.ready_share: Final[float] = weights.READY_TO_SHIP.at(left)


class Estate:
    """What is known of one colony with one set of scholars, worked out when first needed."""

    def __init__(self, yields: Yields, later: float) -> None:
        self.yields: Final = yields
        """What the colony's lines give, at this year's prices."""
        self.later: Final = later
        """What the dice of the years to come will yield."""
        self.shapes: Final[dict[int, float]] = {}
        self.dice: Final[dict[object, float]] = {}


class Evaluation:
    """Values what the mover can reach from `root` this year, with no new shipment offered."""

    def __init__(self, root: SantaMariaState) -> None:
        self._root: Final = root
        self.seat: Final[int] = root.mover
        player = root.players[root.mover]
        self._later_years: Final[int] = YEARS - root.year
        self._religion_share: Final[float] = _religion_share(root, player)
        left = _years_left(root, player, races.dice_left(player))
        self._soon: Final = Prices((left + self._later_years) / 2, self._religion_share)
        self._later: Final = Prices(self._later_years / 2, self._religion_share)
        self.bishops: Final[list[int]] = [s for s in root.spaces if s in spaces.BISHOPS]
        self._income_soon: Final[list[float]] = []
        self._income_later: Final[list[float]] = []
        for dock in root.components.docks:
            self._income_soon.append(_income(dock, self._soon, left))
            self._income_later.append(_income(dock, self._later, left) * self._later_years)
        self._stages: Final[dict[int, Stage]] = {}
        self._estates: Final[dict[object, Estate]] = {}
        self._profits: Final[dict[int, float]] = {}

    def stage(self, dice: int) -> Stage:
        if dice not in self._stages:
            self._stages[dice] = Stage(self._root, self.seat, dice, self._religion_share)
        return self._stages[dice]

    def estate(self, player: Player) -> Estate:
        scholars = player.monks & _SCHOLAR_BITS
        if player.private_scholar != NO_SCHOLAR:
            scholars |= 1 << player.private_scholar
        key = (player.colony.faces, scholars, player.blue_unlocked)
        estate = self._estates.get(key)
        if estate is None:
            yields = Yields(player.colony, scholars, self._soon)
            estate = self._estates[key] = Estate(yields, self._later_dice(player, scholars))
        return estate

    def value(self, state: SantaMariaState, stage: Stage) -> float:
        player = state.players[self.seat]
        if state.over:
            return float(player.ledger.total)
        in_turn = state.mover == self.seat and len(state.pending) > 0
        if player.retired != ACTIVE and not in_turn:
            stage = self.stage(RETIRED)
        estate = self.estate(player)
        points = player.ledger.total + estate.later + stage.conquistador[player.conquistador]
        points += self._shape(player, estate, stage) + self._docks(state, player, stage)
        for scholar in spaces.SCHOLARS:
            if player.has(scholar):
                points += state.components.scholar_points[scholar]
                points += weights.SCHOLARS[scholar].constant * stage.years_left
        if stage.years_left == 0.0:
            # The fraction only breaks ties.
            coins = player.coins + goods.worth(player.stock)
            return points + coins // scoring.COINS_PER_POINT + coins / 1000
        points += stage.prices.holding(player.stock, player.coins) + stage.religion[player.religion]
        if player.retired == ACTIVE:
            points += self._dice(state, player, estate) * stage.dice_share
            points += self._best_offer(state, player) * stage.ready_share
        if in_turn:
            points += self._rest_of_turn(state, player, estate.yields, stage)
        return points

    def unrolled_dice(self, state: SantaMariaState) -> float:
        """What the blue dice unlocked while planning ahead would yield, which no plan can use."""
        player = state.players[self.seat]
        unrolled = player.blue_unlocked - player.blue_used
        unrolled -= len(usable_dice(state, player, moves.BLUE))
        if unrolled <= 0:
            return 0.0
        return unrolled * self.estate(player).yields.unrolled_die(player.vacant, ROWS_FROM)

    def _later_dice(self, player: Player, scholars: int) -> float:
        if not self._later_years:
            return 0.0
        yields = Yields(player.colony, scholars, self._later)
        buildings = player.colony.buildings
        solo = self._root.variant.solo
        choice = (weights.SOLO_WHITE_CHOICE if solo else weights.WHITE_CHOICE).constant
        white = choice * yields.chosen_dice(buildings, COLUMNS_FROM, WHITE_DICE_A_YEAR)
        white += (1.0 - choice) * WHITE_DICE_A_YEAR * yields.unrolled_die(buildings, COLUMNS_FROM)
        choice = weights.BLUE_CHOICE.constant
        blue = choice * yields.chosen_dice(buildings, ROWS_FROM, 2) / 2
        blue += (1.0 - choice) * yields.unrolled_die(buildings, ROWS_FROM)
        locked = DICE_PER_SEAT - player.blue_unlocked
        blues = player.blue_unlocked + locked * weights.DIE_TO_UNLOCK.constant
        share = weights.DICE_LATER.at(float(self._later_years))
        return (white + blue * blues) * self._later_years * share

    def _dice(self, state: SantaMariaState, player: Player, estate: Estate) -> float:
        vacant = player.vacant
        if state.line is not None:
            vacant &= ~(1 << state.line.cells[-1])
        blue = usable_dice(state, player, moves.BLUE)
        blues = player.blue_unlocked - player.blue_used
        whites = WHITE_DICE_A_YEAR - player.white_used
        key = (player.blocked, vacant, state.white, whites, blue, blues)
        if key not in estate.dice:
            points = estate.yields.known_dice(vacant, state.white, whites, blue, blues)
            estate.dice[key] = points + self.unrolled_dice(state)
        return estate.dice[key]

    def _shape(self, player: Player, estate: Estate, stage: Stage) -> float:
        """Colonists and bishops, including those that a monk to come could take."""
        monks_to_come = 0
        for space in self._root.components.tracks.monks:
            if space > player.religion:
                monks_to_come += 1
        key = ((player.monks * 16 + stage.dice + 1) * 64 + max(player.dock_counts())) * 2
        key += int(monks_to_come > 0)
        if key not in estate.shapes:
            points = layout.colonist_outlook(player.colony, stage.fill_chance)
            reach = stage.bishop_in_reach if monks_to_come else 0.0
            for bishop in self.bishops:
                held = player.has(bishop)
                if held or reach:
                    net = layout.bishop_outlook(player, bishop, self._root.components, stage.growth)
                    net -= BISHOP_COST
                    points += net if held else max(net, 0.0) * reach
            estate.shapes[key] = points
        return estate.shapes[key]

    def _docks(self, state: SantaMariaState, player: Player, stage: Stage) -> float:
        first_unpaid = 0 if player.retired == ACTIVE else state.next_dock
        points = 0.0
        sets = len(player.docks[0])
        for dock in range(DOCKS):
            shipments = player.docks[dock]
            sets = min(sets, len(shipments))
            for shipment in shipments:
                points += shipment.points
            points += len(shipments) * self._income_later[dock]
            if dock >= first_unpaid:
                points += len(shipments) * self._income_soon[dock]
        points += sets * scoring.POINTS_PER_SET
        for level in range(sets + 1, sets + 1 + _SETS_AHEAD):
            hope = float(scoring.POINTS_PER_SET)
            for shipments in player.docks:
                for _ in range(level - len(shipments)):
                    hope *= stage.set_chance
            points += hope
        return points

    def _best_offer(self, state: SantaMariaState, player: Player) -> float:
        best = 0.0
        for dock in range(DOCKS):
            shipment = state.offers[dock]
            if shipment is not None:
                best = max(best, self._profit(shipment, dock, player.stock))
        return best

    def _profit(self, shipment: Shipment, dock: int, stock: int) -> float:
        """The profit of an offer, reduced for each resource that is still missing."""
        key = stock * DOCKS + dock
        if key not in self._profits:
            profit = shipment.points + self._income_soon[dock] + self._income_later[dock]
            profit -= self._soon.goods(shipment.cost) - scoring.POINTS_PER_SET / DOCKS
            missing = -goods.count(stock, goods.GOLD)
            for resource in range(goods.GOLD):
                needed = goods.count(shipment.cost.pile, resource)
                missing += max(needed - goods.count(stock, resource), 0)
            for _ in range(missing):
                profit *= weights.MISSING_RESOURCE.constant
            self._profits[key] = profit
        return self._profits[key]

    def _rest_of_turn(
        self, state: SantaMariaState, player: Player, yields: Yields, stage: Stage
    ) -> float:
        points = 0.0
        for decision in state.pending:
            if decision.kind == pending.EFFECTS:
                points += self._soon.effects(decision.effects)
            elif decision.kind == pending.MONK:
                points += weights.MONK.at(stage.years_left)
            elif decision.kind == pending.EXTRA_STEP and player.held(goods.GRAIN):
                points += 0.5
        if state.line is not None:
            for cell in state.line.remaining:
                points += yields.cells[cell]
        return points


def _income(dock: tuple[Effect, ...], prices: Prices, years_left: float) -> float:
    """What one shipment at the dock pays at one retirement."""
    points = 0.0
    for effect in dock:
        if effect.kind == PRODUCTION:
            sure = effect.gains[0].points
            points += sure + (prices.effect(effect) - sure) * weights.DOCK_GOODS.constant
        else:
            points += prices.effect(effect) * weights.DOCK_ACTIONS.at(years_left)
    return points


def _years_left(root: SantaMariaState, player: Player, dice: int) -> float:
    later = float(YEARS - root.year)
    if dice == RETIRED:
        return later
    unused = min(dice / (WHITE_DICE_A_YEAR + player.blue_unlocked), 1.0)
    return later + _YEAR_AFTER_DICE + (1.0 - _YEAR_AFTER_DICE) * unused


def _religion_share(root: SantaMariaState, player: Player) -> float:
    """Religion is worth less as the monks run out."""
    gone = player.religion / root.components.tracks.last_religion
    return 1.0 - gone * (1.0 - weights.LATE_RELIGION.constant)
