"""A Santa Maria position as the net sees it. No feature names a tile, a cell or a board."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import add, write_gates
from santa_maria_burgundy.ai.santa_maria import columns, races
from santa_maria_burgundy.ai.santa_maria.appraisal import Appraisal
from santa_maria_burgundy.ai.santa_maria.choices import Choices
from santa_maria_burgundy.ai.santa_maria.colony_view import gifts, rounded
from santa_maria_burgundy.ai.santa_maria.evaluation import RETIRED
from santa_maria_burgundy.ai.santa_maria.prospects import missing, write_prospects
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import goods, moves
from santa_maria_burgundy.santa_maria.components import DOCKS, YEARS, Tracks
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR, usable_dice
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.scoring import CONQUISTADORS
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import DOUBLE_COST, TRIPLE_COST

_EXACT: Final = bytes(columns.FEATURES)
_TIMES: Final = bytes([0, 1, 4, 5, 6, 7, 8, 9])
"""The time in a year, by dice left from `RETIRED` up. One year's end is the next one's start."""
_DISPLAY_BLOCK: Final = slice(columns.DISPLAY, columns.PROSPECTS)
_DICE_BLOCK: Final = slice(columns.VACANT_EFFECTS, columns.DICE_BLOCK_END)


class SantaMariaEncoder:
    def __init__(self) -> None:
        self._appraisals: Final[dict[int, Appraisal]] = {}
        self._choices: Final[dict[Appraisal, Choices]] = {}

    def appraisal(self, state: SantaMariaState, seat: int) -> Appraisal:
        # `Choices` remembers prices, which a drafted economist changes.
        key = (state.players[seat].private_scholar * 4 + state.year) * 4 + seat
        appraisal = self._appraisals.get(key)
        if appraisal is None:
            appraisal = self._appraisals[key] = Appraisal(state, seat)
            self._choices[appraisal] = Choices(appraisal)
        return appraisal

    def choices(self, appraisal: Appraisal) -> Choices:
        return self._choices[appraisal]

    def prize(self, state: SantaMariaState, seat: int) -> float:
        """The conquistador points that the seat can expect this year, or won in the last."""
        player = state.players[seat]
        appraisal = self.appraisal(state, seat)
        if state.over:
            return float(state.breakdown(seat)[CONQUISTADORS] - appraisal.earlier_prizes)
        return appraisal.prize(state, appraisal.view(state, appraisal.estate(player)))

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        assert isinstance(state, SantaMariaState)
        if state.over:
            rows.extend(_EXACT)
            return float(state.score(seat))
        player = state.players[seat]
        appraisal = self.appraisal(state, seat)
        estate = appraisal.estate(player)
        view = appraisal.view(state, estate)
        prize = appraisal.prize(state, view)
        dice = appraisal.dice_left(state)
        if dice == RETIRED and state.year == YEARS:
            rows.extend(_EXACT)
            return appraisal.last_word(state, prize)
        stage = appraisal.stage(dice)
        counts = player.dock_counts()
        row = view.row(state, player, max(counts))
        row[columns.TIME_LEFT] = rounded(20.0 * stage.years_left)
        write_gates(row, 0, columns.KNOTS, 10 * (YEARS - state.year) + _TIMES[dice + 1])
        worth = 0.0
        if player.retired == ACTIVE:
            dice_view = view.dice(state, player)
            row[_DICE_BLOCK], worth = dice_view.block, dice_view.worth
            _write_year(row, state, player, dice)
            row[_DISPLAY_BLOCK] = appraisal.display(state)
        else:
            row[columns.RETIRED + (state.year if dice == RETIRED else 0)] = 1
        _write_hand(row, player)
        _write_shipments(row, state, player, counts)
        _write_tracks(row, state.components.tracks, player, dice != RETIRED)
        _write_rivals(row, state, player)
        if state.mover == seat and len(state.pending) > 0:
            _write_turn(row, state, player)
        if dice != RETIRED:
            write_prospects(row, state, player)
        baseline = appraisal.baseline(state, estate, stage, prize, worth, row)
        rows += row
        return baseline


def _write_year(row: bytearray, state: SantaMariaState, player: Player, dice: int) -> None:
    blues = player.blue_unlocked - player.blue_used
    row[columns.DICE_LEFT + dice] = 1
    row[columns.DICE_BY_COLOUR] = WHITE_DICE_A_YEAR - player.white_used
    row[columns.DICE_BY_COLOUR + 1] = blues
    row[columns.DICE_BY_COLOUR + 2] = max(blues - len(usable_dice(state, player, moves.BLUE)), 0)
    for used in range(min(len(player.coin_cells), 4)):
        row[columns.ACTIVATIONS + used] = 1
    row[columns.TILES] = len(state.doubles)
    row[columns.TILES + 1] = len(state.triples)
    if state.doubles and not missing(player.stock, DOUBLE_COST.pile):
        row[columns.TILES + 2] = 1
    if state.triples and not missing(player.stock, TRIPLE_COST.pile):
        row[columns.TILES + 3] = 1


def _write_hand(row: bytearray, player: Player) -> None:
    for resource in range(5):
        for unit in range(player.held(resource)):
            row[columns.STOCK + 3 * resource + unit] = 1
    row[columns.COINS] = min(player.coins, 30)
    for coin in range(min(player.coins, 8)):
        row[columns.FEW_COINS + coin] = 1
    wealth = player.coins + goods.worth(player.stock)
    row[columns.WEALTH] = min(wealth, 50)
    row[columns.WEALTH + 1] = int(wealth > len(player.coin_cells))


def _write_shipments(
    row: bytearray, state: SantaMariaState, player: Player, counts: list[int]
) -> None:
    sets = min(counts)
    emptiest = 0
    for dock in range(DOCKS):
        row[columns.DOCKS + dock] = counts[dock]
        needed = counts[dock] == sets
        emptiest += int(needed)
        offer = state.offers[dock]
        first = columns.OFFERS + 3 * dock
        if offer is None:
            row[first] = 1
            continue
        lack = missing(player.stock, offer.cost.pile)
        row[first + 1] = max(3 - lack, 0)
        row[first + 2] = min(offer.points, 12)
        if lack < 2:
            first = columns.OFFERS_IN_REACH + 3 * lack
            add(row, first)
            add(row, first + 1, int(needed))
            row[first + 2] = max(row[first + 2], min(offer.points, 12))
    row[columns.SETS] = sets
    row[columns.SETS + 1] = max(counts)
    for count in counts:
        add(row, columns.SETS + 2, max(sets + 2 - count, 0))
        add(row, columns.SETS + 3, count)
    row[columns.EMPTIEST_DOCKS + emptiest - 1] = 1


def _write_tracks(row: bytearray, tracks: Tracks, player: Player, racing: bool) -> None:
    if racing:
        row[columns.CONQUISTADOR] = player.conquistador
        for space in tracks.gold:
            if space > player.conquistador:
                if not row[columns.CONQUISTADOR + 1]:
                    row[columns.NEXT_GOLD + min(space - player.conquistador, 3) - 1] = 1
                add(row, columns.CONQUISTADOR + 1)
    row[columns.RELIGION] = player.religion
    for space in tracks.monks:
        if space > player.religion:
            if not row[columns.RELIGION + 1]:
                row[columns.NEXT_MONK + min(space - player.religion, 3) - 1] = 1
                row[columns.RELIGION + 2] = int(tracks.unlocks_die(space))
            add(row, columns.RELIGION + 1)


def _write_rivals(row: bytearray, state: SantaMariaState, player: Player) -> None:
    bar = state.components.tracks.trees[state.year - 1] if state.variant.solo else 0
    starts = player.retired != ACTIVE
    for rival in state.players:
        if rival is player:
            continue
        bar = max(bar, rival.conquistador)
        if rival.retired == ACTIVE:
            add(row, columns.RIVALS)
            add(row, columns.RIVALS + 1, races.dice_left(rival))
            add(row, columns.RIVALS + 2, int(not missing(rival.stock, DOUBLE_COST.pile)))
        else:
            starts = starts and player.retired < rival.retired
            if player.retired == ACTIVE:
                row[columns.TAKEN_RETIREMENTS + rival.retired] = 1
        for space in state.spaces:
            if rival.monks >> space & 1 and not player.has(space):
                add(row, columns.RIVALS + 3)
    row[columns.RIVALS + 4] = (player.seat - state.mover) % state.seats
    row[columns.RACE_LEAD + max(min(player.conquistador - bar, 3), -3) + 3] = 1
    if starts and not state.variant.solo:
        row[columns.STARTS_NEXT] = 5 - player.retired


def _write_turn(row: bytearray, state: SantaMariaState, player: Player) -> None:
    owed: list[Effect] = []
    for decision in state.pending:
        row[columns.OWED + decision.kind] = 1
        owed.extend(decision.effects)
    if state.line is not None:
        for cell in state.line.remaining:
            face = player.colony.faces[cell]
            assert face is not None
            owed.extend(face.effects)
    for effect in owed:
        for sort, amount in gifts(effect):
            row[columns.OWED_EFFECTS + sort] = min(row[columns.OWED_EFFECTS + sort] + amount, 20)
    for dock in range(state.next_dock, DOCKS):
        row[columns.UNPAID_DOCKS + dock] = len(player.docks[dock])
