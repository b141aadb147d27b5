"""The features that depend on a colony, worked out once for all the positions that share it."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import add, rank
from santa_maria_burgundy.ai.santa_maria import columns, layout
from santa_maria_burgundy.ai.santa_maria.evaluation import Estate
from santa_maria_burgundy.ai.santa_maria.yields import ROWS_FROM
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import effects, goods, moves, spaces
from santa_maria_burgundy.santa_maria.bishops import bishop_points
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import EVERYWHERE, LINES, SIDE, around, groups, spread
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR, usable_dice
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState

COINS: Final = 5
_POINTS: Final = 6
SHIPPING: Final = 7
CONQUISTADOR: Final = 8
RELIGION: Final = 9
_ACTIONS: Final = {
    effects.SHIPPING: SHIPPING,
    effects.CONQUISTADOR: CONQUISTADOR,
    effects.RELIGION: RELIGION,
}
_TRADES: Final = 10
PROFIT: Final = 11
_SOON: Final = [0.55**holes for holes in range(SIDE + 1)]
_LIKELY: Final = [0.8**holes for holes in range(SIDE + 1)]
"""Two guesses at the chance that a line with so many holes fills."""
_GIFTS: Final[dict[Effect, list[tuple[int, int]]]] = {}


def rounded(value: float) -> int:
    return 0 if value <= 0.0 else 255 if value >= 255.0 else int(value + 0.5)


def gifts(effect: Effect) -> list[tuple[int, int]]:
    """Each sort of thing that the effect gives, with its amount."""
    found = _GIFTS.get(effect)
    if found is None:
        amounts = [0] * columns.SORTS
        if effect.kind == effects.PRODUCTION:
            gain = effect.gains[0]
            amounts[:COINS] = [goods.count(gain.pile, resource) for resource in range(COINS)]
            amounts[COINS], amounts[_POINTS] = gain.coins, gain.points
        elif effect.kind == effects.TRADE:
            amounts[_TRADES] = 1
            paid = min([_in_coins(cost) for cost in effect.costs])
            amounts[PROFIT] = max(max([_in_coins(gain) for gain in effect.gains]) - paid, 0)
        elif effect.kind in _ACTIONS:
            amounts[_ACTIONS[effect.kind]] = 1
        found = _GIFTS[effect] = [(sort, count) for sort, count in enumerate(amounts) if count]
    return found


def _in_coins(amount: Goods) -> int:
    return goods.worth(amount.pile) + amount.coins + 3 * amount.points


class _Gift:
    def __init__(self, cell: int, sort: int, amount: int) -> None:
        self.bit: Final[int] = 1 << cell
        self.row: Final[int] = cell // SIDE
        self.column: Final[int] = cell % SIDE
        self.sort: Final = sort
        self.amount: Final = amount


class DiceView:
    def __init__(self, block: bytearray, worth: float) -> None:
        self.block: Final = block
        """The columns from `VACANT_EFFECTS` to `DICE_BLOCK_END`."""
        self.worth: Final = worth
        """What `normal` expects of the dice."""


class ColonyView:
    """Serves the positions that share an `Estate`."""

    def __init__(self, state: SantaMariaState, player: Player, estate: Estate) -> None:
        self._estate: Final = estate
        self._gifts: Final[list[_Gift]] = []
        self._buildings: Final = bits.cells_in(player.colony.buildings)
        for cell in self._buildings:
            face = player.colony.faces[cell]
            assert face is not None
            for effect in face.effects:
                for sort, amount in gifts(effect):
                    self._gifts.append(_Gift(cell, sort, amount))
        row = bytearray(columns.FEATURES)
        row[columns.SEATS + state.seats - 1] = row[columns.YEAR + state.year - 1] = 1
        row[columns.SHARED_BLUE] = int(state.variant.shared_blue)
        row[columns.BLUE_UNLOCKED + player.blue_unlocked - 1] = 1
        row[columns.LATER_DICE] = rounded(estate.later * 1.5)
        for scholar in player.scholars():
            row[columns.SCHOLARS + scholar] = 1
        self._write_lines(row, player.colony.buildings)
        _write_space(row, player)
        self.conquistadors: Final[int] = row[columns.EFFECTS + CONQUISTADOR]
        self._row: Final = row
        self._rows: Final[dict[int, bytearray]] = {}
        self._dice: Final[dict[object, DiceView]] = {}

    def row(self, state: SantaMariaState, player: Player, fullest_dock: int) -> bytearray:
        """A new row with the colony's and the monks' columns."""
        key = player.monks * 64 + fullest_dock
        row = self._rows.get(key)
        if row is None:
            row = self._rows[key] = bytearray(self._row)
            _write_monks(row, state, player)
        return row[:]

    def dice(self, state: SantaMariaState, player: Player) -> DiceView:
        vacant = player.vacant
        if state.line is not None and state.mover == player.seat:
            vacant &= ~(1 << state.line.cells[-1])
        white = usable_dice(state, player, moves.WHITE)
        blue = usable_dice(state, player, moves.BLUE)
        key = (vacant << 4 | player.white_used << 2 | player.blue_used, white, blue)
        view = self._dice.get(key)
        if view is None:
            view = self._dice[key] = self._new_dice(player, vacant, white, blue)
        return view

    def _new_dice(
        self, player: Player, vacant: int, white: tuple[int, ...], blue: tuple[int, ...]
    ) -> DiceView:
        yields = self._estate.yields
        row = bytearray(columns.DICE_BLOCK_END)
        whites = WHITE_DICE_A_YEAR - player.white_used
        blues = player.blue_unlocked - player.blue_used
        fired: list[tuple[int, int]] = []
        worth = yields.known_dice(vacant, white, whites, blue, blues, fired)
        if blues > len(blue):
            worth += (blues - len(blue)) * yields.unrolled_die(vacant, ROWS_FROM)
        self._add_gifts(row, columns.VACANT_EFFECTS, vacant)
        for cells, pips in fired:
            self._add_gifts(row, columns.DICE_EFFECTS, cells)
            add(row, columns.PIPS, pips)
        if fired:
            self._add_gifts(row, columns.FIRST_EFFECTS, fired[0][0])
            row[columns.PIPS + 1] = fired[0][1]
        lines = yields.lines(vacant)
        for line in range(SIDE):
            rank(row, columns.BEST_LINES, 2, _reached(lines[line], line, blue))
            rank(row, columns.BEST_LINES + 2, 2, _reached(lines[SIDE + line], line, white))
        for cell in self._buildings:
            if vacant >> cell & 1:
                rank(row, columns.BEST_VACANT, 3, rounded(6.0 * yields.cells[cell]))
        return DiceView(row[columns.VACANT_EFFECTS :], worth)

    def _add_gifts(self, row: bytearray, first: int, cells: int) -> None:
        for gift in self._gifts:
            if cells & gift.bit:
                row[first + gift.sort] = min(row[first + gift.sort] + gift.amount, 60)

    def _write_lines(self, row: bytearray, buildings: int) -> None:
        lines = self._estate.yields.lines(buildings)
        rows, down = _pulls(lines[:SIDE], 24.0), _pulls(lines[SIDE:], 24.0)
        self._add_gifts(row, columns.EFFECTS, buildings)
        across, along = [0.0] * columns.SORTS, [0.0] * columns.SORTS
        for gift in self._gifts:
            across[gift.sort] += gift.amount * rows[gift.row]
            along[gift.sort] += gift.amount * down[gift.column]
        for sort in range(columns.SORTS):
            row[columns.ROW_EFFECTS + sort] = rounded(across[sort])
            row[columns.COLUMN_EFFECTS + sort] = rounded(along[sort])
        for line in range(SIDE):
            rank(row, columns.LINE_WORTHS, SIDE, rounded(6.0 * lines[line]))
            rank(row, columns.LINE_WORTHS + SIDE, SIDE, rounded(6.0 * lines[SIDE + line]))
            rank(row, columns.STACKED, 2, bits.count(buildings & LINES[line]))
            rank(row, columns.STACKED + 2, 2, bits.count(buildings & LINES[SIDE + line]))
        for side, pulls in enumerate((rows, down)):
            # A line in the middle is fewer pips from the average roll.
            row[columns.CENTRED + side] = rounded(
                3 * (pulls[2] + pulls[3]) + 2 * (pulls[1] + pulls[4])
            )


def _reached(worth: float, line: int, dice: tuple[int, ...]) -> int:
    """A line's worth, less the pips from the nearest die."""
    pips = 99
    for die in dice:
        pips = min(pips, abs(die - 1 - line))
    return rounded(6.0 * (worth - 1.3 * pips))


def _pulls(lines: list[float], dice: float) -> list[float]:
    """Share the dice among the lines, the richer ones drawing far more."""
    total = 0.001
    for worth in lines:
        total += worth * worth * worth
    return [worth * worth * worth * dice / total for worth in lines]


def _write_space(row: bytearray, player: Player) -> None:
    colony = player.colony
    empty = EVERYWHERE & ~colony.developed
    lone = empty & ~around(empty)
    row[columns.SPACE] = bits.count(empty)
    row[columns.SPACE + 1] = bits.count(lone)
    row[columns.SPACE + 2] = colony.colonists(EVERYWHERE)
    for group in groups(empty & ~lone):
        add(row, columns.GAPS + min(bits.count(group), 5) - 2)
    soon = likely = far = 0.0
    for line in LINES:
        holes = bits.count(line & empty)
        colonists = colony.colonists(line)
        if holes < 4:
            add(row, columns.LINES_BY_HOLES + holes)
            add(row, columns.COLONISTS_BY_HOLES + holes, colonists)
            if line & lone:
                add(row, columns.SPACE + 3, colonists)
        # A line fills only if every gap that it runs through does.
        around_it = bits.count(spread(line & empty, empty & (line | around(line)))) - holes
        worth = colonists + 0.45 * holes
        soon += worth * _SOON[holes] * (0.5 if line & lone else 1.0)
        likely += worth * _LIKELY[holes] * _SOON[min(around_it // 3, SIDE)]
        far += worth * _LIKELY[holes]
    row[columns.COLONIST_OUTLOOK] = rounded(5.0 * soon)
    row[columns.COLONIST_OUTLOOK + 1] = rounded(5.0 * likely)
    row[columns.COLONIST_OUTLOOK + 2] = rounded(5.0 * far)


def _write_monks(row: bytearray, state: SantaMariaState, player: Player) -> None:
    for space in state.spaces:
        held = player.has(space)
        if space >= spaces.FIRST_STATION:
            add(row, columns.OPEN_STATIONS, 0 if held else 1)
        elif space >= spaces.SQUARE:
            points = bishop_points(player, space, state.components)
            cap = state.components.bishop_caps.get(space, 99)
            first = columns.BISHOPS + 6 * (space - spaces.SQUARE) + (0 if held else 3)
            row[first], row[first + 1] = 1, points
            room = min(layout.bishop_room(player.colony, space), float(cap - points))
            row[first + 2] = rounded(8.0 * room)
            if not held:
                rank(row, columns.BEST_OPEN_BISHOPS, 2, points)
        elif not held:
            row[columns.OPEN_SCHOLARS + space] = 1
