"""The features that depend on a colony, worked out once for all the positions that share it."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import columns
from santa_maria_burgundy.ai.santa_maria.evaluation import Estate
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import effects, goods, moves, spaces
from santa_maria_burgundy.santa_maria.bishops import bishop_points
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import EVERYWHERE, LINES, SIDE, around
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR, usable_dice
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_COINS: Final = 5
_POINTS: Final = 6
_ACTIONS: Final = {effects.SHIPPING: 7, effects.CONQUISTADOR: 8, effects.RELIGION: 9}
_TRADES: Final = 10
_PROFIT: Final = 11
_GIFTS: Final[dict[Effect, list[tuple[int, int]]]] = {}
_NO_PULL: Final = [0.0] * SIDE
_EVEN_PULL: Final = [1.0] * SIDE


def byte(value: float) -> int:
    return 0 if value <= 0.0 else 255 if value >= 255.0 else int(value + 0.5)


def gifts(effect: Effect) -> list[tuple[int, int]]:
    """Each sort of thing that the effect gives, with its amount."""
    found = _GIFTS.get(effect)
    if found is None:
        amounts = [0] * columns.SORTS
        if effect.kind == effects.PRODUCTION:
            gain = effect.gains[0]
            amounts[:_COINS] = [goods.count(gain.pile, resource) for resource in range(_COINS)]
            amounts[_COINS], amounts[_POINTS] = gain.coins, gain.points
        elif effect.kind == effects.TRADE:
            amounts[_TRADES] = 1
            paid = min([_in_coins(cost) for cost in effect.costs])
            amounts[_PROFIT] = max(max([_in_coins(gain) for gain in effect.gains]) - paid, 0)
        elif effect.kind in _ACTIONS:
            amounts[_ACTIONS[effect.kind]] = 1
        found = _GIFTS[effect] = [(sort, count) for sort, count in enumerate(amounts) if count]
    return found


def _in_coins(amount: Goods) -> int:
    return goods.worth(amount.pile) + amount.coins + 3 * amount.points


class ColonyView:
    """Serves the positions that share an `Estate`."""

    def __init__(self, state: SantaMariaState, player: Player, estate: Estate) -> None:
        self._estate: Final = estate
        self._gifts: Final[list[tuple[int, int, int]]] = []
        for cell in bits.cells_in(player.colony.buildings):
            face = player.colony.faces[cell]
            assert face is not None
            for effect in face.effects:
                for sort, amount in gifts(effect):
                    self._gifts.append((cell, sort, amount))
        row = bytearray(columns.FEATURES)
        row[0] = row[columns.SEATS + state.seats - 1] = row[columns.YEAR + state.year - 1] = 1
        row[columns.SHARED_BLUE] = int(state.variant.shared_blue)
        row[columns.BLUE_UNLOCKED + player.blue_unlocked - 1] = 1
        row[columns.LATER_DICE] = byte(estate.later * 1.5)
        for scholar in player.scholars():
            row[columns.SCHOLARS + scholar] = 1
        self._write_lines(row, player.colony.buildings)
        _write_space(row, player)
        self.conquistadors: Final[int] = row[columns.EFFECTS + _ACTIONS[effects.CONQUISTADOR]]
        self._row: Final = row
        self._rows: Final[dict[int, bytearray]] = {}
        self._dice: Final[dict[object, bytearray]] = {}

    def row(self, state: SantaMariaState, player: Player, fullest_dock: int) -> bytearray:
        """A new row with the colony's and the monks' columns."""
        key = player.monks * 64 + fullest_dock
        row = self._rows.get(key)
        if row is None:
            row = self._rows[key] = bytearray(self._row)
            _write_monks(row, state, player)
        return bytearray(row)

    def dice(self, state: SantaMariaState, player: Player) -> bytearray:
        """The block of columns for this year's dice."""
        vacant = player.vacant
        if state.line is not None and state.mover == player.seat:
            vacant &= ~(1 << state.line.cells[-1])
        white = usable_dice(state, player, moves.WHITE)
        blue = usable_dice(state, player, moves.BLUE)
        key = (vacant, white, blue, player.white_used * 4 + player.blue_used)
        block = self._dice.get(key)
        if block is None:
            row = bytearray(columns.DICE_BLOCK_END)
            lines = self._estate.yields.lines(vacant)
            across, down = _reached(lines[:SIDE], blue), _reached(lines[SIDE:], white)
            self._write_effects(row, columns.VACANT_EFFECTS, vacant, _EVEN_PULL, _NO_PULL)
            rows = _pulls(across, 8.0 * (player.blue_unlocked - player.blue_used))
            pulls = _pulls(down, 8.0 * (WHITE_DICE_A_YEAR - player.white_used))
            self._write_effects(row, columns.DICE_EFFECTS, vacant, rows, pulls)
            _write_best(row, columns.BEST_LINES, across, 2)
            _write_best(row, columns.BEST_LINES + 2, down, 2)
            cells = self._estate.yields.cells
            _write_best(row, columns.BEST_VACANT, [cells[c] for c in bits.cells_in(vacant)], 3)
            block = self._dice[key] = row[columns.VACANT_EFFECTS :]
        return block

    def _write_lines(self, row: bytearray, buildings: int) -> None:
        lines = self._estate.yields.lines(buildings)
        rows, down = _pulls(lines[:SIDE], 24.0), _pulls(lines[SIDE:], 24.0)
        self._write_effects(row, columns.EFFECTS, buildings, _EVEN_PULL, _NO_PULL)
        self._write_effects(row, columns.ROW_EFFECTS, buildings, rows, _NO_PULL)
        self._write_effects(row, columns.COLUMN_EFFECTS, buildings, _NO_PULL, down)
        _write_best(row, columns.LINE_WORTHS, lines[:SIDE], SIDE)
        _write_best(row, columns.LINE_WORTHS + SIDE, lines[SIDE:], SIDE)
        for side, pulls in enumerate((rows, down)):
            # A line in the middle is fewer pips from the average roll.
            row[columns.CENTRED + side] = byte(
                3 * (pulls[2] + pulls[3]) + 2 * (pulls[1] + pulls[4])
            )

    def _write_effects(
        self, row: bytearray, first: int, cells: int, rows: list[float], down: list[float]
    ) -> None:
        """What the cells give when each row and each column fires so many times."""
        totals = [0.0] * columns.SORTS
        for cell, sort, amount in self._gifts:
            if cells >> cell & 1:
                totals[sort] += amount * (rows[cell // SIDE] + down[cell % SIDE])
        for sort in range(columns.SORTS):
            if totals[sort] > 0.0:
                row[first + sort] = byte(totals[sort])


def _reached(lines: list[float], dice: tuple[int, ...]) -> list[float]:
    """Each line's worth, less the pips from the nearest die."""
    worths = [0.0] * SIDE
    for die in dice:
        for line in range(SIDE):
            pips = die - 1 - line if die > line else line + 1 - die
            if lines[line] - 1.3 * pips > worths[line]:
                worths[line] = lines[line] - 1.3 * pips
    return worths


def _pulls(lines: list[float], dice: float) -> list[float]:
    """Share the dice among the lines, the richer ones drawing far more."""
    total = 0.001
    for worth in lines:
        total += worth * worth * worth
    return [worth * worth * worth * dice / total for worth in lines]


def _write_best(row: bytearray, first: int, worths: list[float], count: int) -> None:
    ranked = sorted([byte(worth * 6.0) for worth in worths])
    for rank in range(min(count, len(ranked))):
        row[first + rank] = ranked[-1 - rank]


def _write_space(row: bytearray, player: Player) -> None:
    colony = player.colony
    empty = EVERYWHERE & ~colony.developed
    lone = empty & ~around(empty)
    row[columns.SPACE] = bits.count(empty)
    row[columns.SPACE + 1] = bits.count(lone)
    row[columns.SPACE + 2] = colony.colonists(EVERYWHERE)
    for line in LINES:
        holes = bits.count(line & empty)
        if holes < 4:
            colonists = colony.colonists(line)
            row[columns.LINES_BY_HOLES + holes] += 1
            row[columns.COLONISTS_BY_HOLES + holes] += colonists
            if line & lone:
                row[columns.SPACE + 3] += colonists


def _write_monks(row: bytearray, state: SantaMariaState, player: Player) -> None:
    best = 0
    for space in state.spaces:
        held = player.has(space)
        if space >= spaces.FIRST_STATION:
            row[columns.OPEN_STATIONS] += int(not held)
        elif space >= spaces.SQUARE:
            points = bishop_points(player, space, state.components)
            first = columns.BISHOPS + 4 * (space - spaces.SQUARE) + (0 if held else 2)
            row[first], row[first + 1] = 1, points
            best = best if held else max(best, points)
        elif not held:
            row[columns.OPEN_SCHOLARS + space] = 1
    row[columns.BEST_OPEN_BISHOP] = best
