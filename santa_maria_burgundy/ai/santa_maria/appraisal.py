"""`normal`'s evaluation, made to depend on the position alone: the net's baseline."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import columns, races, weights
from santa_maria_burgundy.ai.santa_maria.colony_view import ColonyView, byte
from santa_maria_burgundy.ai.santa_maria.evaluation import RETIRED, Estate, Evaluation, Stage
from santa_maria_burgundy.santa_maria import scoring
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Tile


class Appraisal(Evaluation):
    """Serves one seat for one year, at the prices of a typical moment of that year."""

    def __init__(self, state: SantaMariaState, seat: int) -> None:
        super().__init__(_typical(state, seat))
        self.earlier_prizes: Final[int] = state.breakdown(seat)[scoring.CONQUISTADORS]
        self._views: Final[dict[Estate, ColonyView]] = {}
        self._prizes: Final[dict[object, list[float]]] = {}
        self._displays: Final[dict[tuple[Tile, ...], int]] = {}

    def view(self, state: SantaMariaState, estate: Estate) -> ColonyView:
        view = self._views.get(estate)
        if view is None:
            view = self._views[estate] = ColonyView(state, state.players[self.seat], estate)
        return view

    def dice_left(self, state: SantaMariaState) -> int:
        """`RETIRED` only once the turn of retiring has nothing more to decide."""
        player = state.players[self.seat]
        if player.retired == ACTIVE or (state.mover == self.seat and len(state.pending) > 0):
            return races.dice_left(player)
        return RETIRED

    def prize(self, state: SantaMariaState, view: ColonyView) -> float:
        """The conquistador points that the seat can expect this year."""
        dice = self.dice_left(state)
        facts: list[object] = [dice, view.conquistadors, state.conquistadors]
        for player in state.players:
            counts = player.conquistador
            for dock in player.docks:
                counts = counts * 64 + len(dock)
            facts.append(counts)
            if player.seat != self.seat:
                facts.append(player.colony)
                facts.append(races.dice_left(player) if player.retired == ACTIVE else RETIRED)
        key = tuple(facts)
        worths = self._prizes.get(key)
        if worths is None:
            worths = self._prizes[key] = races.conquistador_worths(state, self.seat, dice, 0.0)
        return worths[state.players[self.seat].conquistador] / weights.PRIZE.constant

    def last_word(self, state: SantaMariaState, prize: float) -> float:
        """The final score of a seat that has played its last turn."""
        player = state.players[self.seat]
        return (
            player.ledger.total
            + sum(scoring.final_points(player, state.components).values())
            + prize
        )

    def baseline(
        self, state: SantaMariaState, estate: Estate, stage: Stage, prize: float, row: bytearray
    ) -> float:
        """The expected final score. Its terms are written to the row."""
        player = state.players[self.seat]
        shape = self._shape(player, estate, stage)
        docks = self._docks(state, player, stage)
        holding = stage.prices.holding(player.stock, player.coins)
        religion = stage.religion[player.religion]
        dice = rest = 0.0
        if player.retired == ACTIVE:
            dice = self._dice(_between_turns(state, player), player, estate) * stage.dice_share
        if state.mover == self.seat and len(state.pending) > 0:
            rest = self._rest_of_turn(state, player, estate.yields, stage)
        points = player.ledger.total + estate.later + prize + shape + docks + holding + religion
        for scholar in player.scholars():
            points += state.components.scholar_points[scholar]
            points += weights.SCHOLARS[scholar].constant * stage.years_left
        for dock in player.docks:
            for shipment in dock:
                docks -= shipment.points
        row[columns.TERMS] = byte(4.0 * shape + 16.0)
        row[columns.TERMS + 1] = byte(4.0 * docks)
        row[columns.TERMS + 2] = byte(8.0 * holding)
        row[columns.TERMS + 3] = byte(12.0 * religion)
        row[columns.TERMS + 4] = byte(5.0 * dice)
        row[columns.TERMS + 5] = byte(8.0 * rest)
        row[columns.TERMS + 6] = byte(16.0 * prize)
        return points + dice + rest

    def richest(self, tiles: tuple[Tile, ...]) -> int:
        """The worth of the best of these tiles, as a byte."""
        if tiles not in self._displays:
            best = 0.0
            for tile in tiles:
                worth = 0.0
                for face in tile.faces:
                    worth += self._soon.effects(face.effects) + face.colonists
                best = max(best, worth)
            self._displays[tiles] = byte(8.0 * best)
        return self._displays[tiles]


def _typical(state: SantaMariaState, seat: int) -> SantaMariaState:
    typical = state.clone()
    typical.mover = seat
    player = typical.players[seat]
    player.retired, player.white_used, player.blue_used = ACTIVE, 1, 0
    player.blue_unlocked = state.year
    player.religion = state.components.tracks.last_religion * (2 * state.year - 1) // 8
    return typical


def _between_turns(state: SantaMariaState, player: Player) -> SantaMariaState:
    """The line that a rival is resolving blocks nothing of this player's."""
    if state.line is None or state.mover == player.seat:
        return state
    copy = state.clone()
    copy.line = None
    return copy
