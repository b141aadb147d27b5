"""`normal`'s evaluation, made to depend on the position alone: the net's baseline."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import add, lift, mixed
from santa_maria_burgundy.ai.santa_maria import columns, races, weights
from santa_maria_burgundy.ai.santa_maria.colony_view import ColonyView, gifts, rounded
from santa_maria_burgundy.ai.santa_maria.evaluation import RETIRED, Estate, Evaluation, Stage
from santa_maria_burgundy.santa_maria import effects, scoring, spaces
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState


class Appraisal(Evaluation):
    """Serves one seat for one year, at the prices of a typical moment of that year."""

    def __init__(self, state: SantaMariaState, seat: int) -> None:
        super().__init__(_typical(state, seat))
        self.earlier_prizes: Final[int] = state.breakdown(seat)[scoring.CONQUISTADORS]
        self._conquering_docks: Final = [
            dock
            for dock, income in enumerate(state.components.docks)
            if any(effect.kind == effects.CONQUISTADOR for effect in income)
        ]
        self._conquistadors: Final[dict[Colony, int]] = {}
        self._last_player: Player | None = None
        self._last_estate: Estate | None = None
        self._views: Final[dict[Estate, ColonyView]] = {}
        self._prizes: Final[dict[int, list[float]]] = {}
        self._displays: Final[dict[object, bytearray]] = {}

    def estate(self, player: Player) -> Estate:
        """Most positions have the colony of the one before, and hashing its faces is slow."""
        last, estate = self._last_player, self._last_estate
        if (
            last is None
            or estate is None
            or last.colony is not player.colony
            or last.monks != player.monks
            or last.blue_unlocked != player.blue_unlocked
        ):
            self._last_player = player.clone()
            estate = self._last_estate = super().estate(player)
        return estate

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
        key = mixed(dice + 1, view.conquistadors)
        for seat in state.conquistadors:
            key = mixed(key, seat)
        for player in state.players:
            counts = player.conquistador
            for dock in self._conquering_docks:
                counts = counts << 6 | len(player.docks[dock])
            if player.seat != self.seat:
                left = races.dice_left(player) if player.retired == ACTIVE else RETIRED
                key = mixed(key, self._conquistadors_in(player.colony))
                counts = counts << 3 | left + 1
            key = mixed(key, counts)
        worths = self._prizes.get(key)
        if worths is None:
            worths = self._prizes[key] = races.conquistador_worths(state, self.seat, dice, 0.0)
        return worths[state.players[self.seat].conquistador] / weights.PRIZE.constant

    def _conquistadors_in(self, colony: Colony) -> int:
        if colony not in self._conquistadors:
            self._conquistadors[colony] = races.steps_in(colony)
        return self._conquistadors[colony]

    def last_word(self, state: SantaMariaState, prize: float) -> float:
        """The final score of a seat that has played its last turn."""
        player = state.players[self.seat]
        return (
            player.ledger.total
            + sum(scoring.final_points(player, state.components).values())
            + prize
        )

    def baseline(
        self,
        state: SantaMariaState,
        estate: Estate,
        stage: Stage,
        prize: float,
        dice: float,
        row: bytearray,
    ) -> float:
        """The expected final score, given this year's prize and dice. Its terms go in the row."""
        player = state.players[self.seat]
        shape = self._shape(player, estate, stage)
        docks = self._docks(state, player, stage)
        holding = stage.prices.holding(player.stock, player.coins)
        religion = stage.religion[player.religion]
        dice *= stage.dice_share
        rest = 0.0
        if state.mover == self.seat and len(state.pending) > 0:
            rest = self._rest_of_turn(state, player, estate.yields, stage)
        points = player.ledger.total + estate.later + prize + shape + docks + holding + religion
        for scholar in range(spaces.SQUARE):
            if player.has(scholar):
                points += state.components.scholar_points[scholar]
                points += weights.SCHOLARS[scholar].constant * stage.years_left
        for dock in player.docks:
            for shipment in dock:
                docks -= shipment.points
        row[columns.TERMS] = rounded(4.0 * shape + 16.0)
        row[columns.TERMS + 1] = rounded(4.0 * docks)
        row[columns.TERMS + 2] = rounded(8.0 * holding)
        row[columns.TERMS + 3] = rounded(12.0 * religion)
        row[columns.TERMS + 4] = rounded(5.0 * dice)
        row[columns.TERMS + 5] = rounded(8.0 * rest)
        row[columns.TERMS + 6] = rounded(16.0 * prize)
        return points + dice + rest

    def display(self, state: SantaMariaState) -> bytearray:
        """The block of columns for the tiles on display."""
        key = (state.doubles, state.triples)
        block = self._displays.get(key)
        if block is None:
            block = self._displays[key] = bytearray(columns.SORTS + 5)
            for tile in state.doubles + state.triples:
                worth = 0.0
                for face in tile.faces:
                    worth += self._soon.effects(face.effects) + face.colonists
                    add(block, columns.SORTS + tile.size, face.colonists)
                    add(block, columns.SORTS + 4, 1 if face.colonists == 2 else 0)
                    for effect in face.effects:
                        for sort, amount in gifts(effect):
                            block[sort] = min(block[sort] + amount, 30)
                lift(block, columns.SORTS + tile.size - 2, rounded(8.0 * worth))
        return block


def _typical(state: SantaMariaState, seat: int) -> SantaMariaState:
    typical = state.clone()
    typical.mover = seat
    player = typical.players[seat]
    player.retired, player.white_used, player.blue_used = ACTIVE, 1, 0
    player.blue_unlocked = state.year
    player.religion = state.components.tracks.last_religion * (2 * state.year - 1) // 8
    return typical
