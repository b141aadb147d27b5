"""What a colony's buildings and lines yield, with known dice and with dice still to be rolled."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import weights
from santa_maria_burgundy.ai.santa_maria.prices import Prices
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import effects, goods, spaces
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.grid import CELLS, LINES, SIDE
from santa_maria_burgundy.santa_maria.tiles import Face

# Lines are numbered as in `LINES`: the rows, then the columns.
ROWS_FROM: Final = 0
COLUMNS_FROM: Final = SIDE

# Sorts of effect that compete with their like. The first four are the resources produced.
_SHIPPING: Final = 4
_CONQUISTADOR: Final = 5
_RELIGION: Final = 6
_TRADE: Final = 7
_OTHER: Final = 8
_SORT_OF_KIND: Final = {
    effects.SHIPPING: _SHIPPING,
    effects.CONQUISTADOR: _CONQUISTADOR,
    effects.RELIGION: _RELIGION,
    effects.TRADE: _TRADE,
}
_USUAL_SUPPLIERS: Final = 5
_SECOND_TRADE: Final = 1.7
_SORTS: Final[dict[Effect, int]] = {}


def _sort(effect: Effect) -> int:
    if effect not in _SORTS:
        sort = _SORT_OF_KIND.get(effect.kind, _OTHER)
        if effect.kind == effects.PRODUCTION:
            for resource in range(goods.GOLD):
                if goods.count(effect.gains[0].pile, resource):
                    sort = resource
        _SORTS[effect] = sort
    return _SORTS[effect]


class Yields:
    """One colony at one set of prices, for a player with these scholars (a mask of spaces)."""

    def __init__(self, colony: Colony, scholars: int, prices: Prices) -> None:
        self._prices: Final = prices
        self._architect: Final = scholars & (1 << spaces.ARCHITECT) != 0
        self._philosopher: Final = scholars & (1 << spaces.PHILOSOPHER) != 0
        self._pip: Final[float] = prices.coin * weights.PIP.constant
        botanist = scholars & (1 << spaces.BOTANIST) != 0
        self._dearest_change: Final[float] = prices.resources[goods.WOOD] if botanist else 99.0
        self._buildings: Final[list[int]] = bits.cells_in(colony.buildings)
        self._shares: Final[list[float]] = _shares(colony, self._buildings, scholars)
        self.cells: Final[list[float]] = [0.0] * CELLS
        for cell in self._buildings:
            face = colony.faces[cell]
            assert face is not None
            self.cells[cell] = self.face(face)
        self._taxes: Final[list[float]] = [0.0] * len(LINES)
        if scholars & (1 << spaces.TAX_COLLECTOR):
            for line in range(len(LINES)):
                self._taxes[line] = colony.colonists(LINES[line]) // 2 * prices.coin

    def face(self, face: Face) -> float:
        points = 0.0
        for effect in face.effects:
            points += self._prices.effect(effect) * self._shares[_sort(effect)]
        return points

    def lines(self, vacant: int) -> list[float]:
        lines = self._taxes.copy()
        for cell in self._buildings:
            if vacant >> cell & 1:
                lines[cell // SIDE] += self.cells[cell]
                lines[SIDE + cell % SIDE] += self.cells[cell]
        return lines

    def known_dice(
        self,
        vacant: int,
        white: tuple[int, ...],
        whites: int,
        blue: tuple[int, ...],
        blues: int,
        fired: list[tuple[int, int]] | None = None,
    ) -> float:
        """The yield of that many dice from each pool, best first, each blocking a building.

        `fired` is given each die's buildings and the pips that it was turned.
        """
        lines = self.lines(vacant)
        white_pool, blue_pool = list(white), list(blue)
        total = 0.0
        while whites > 0 or blues > 0:
            best, best_line, best_die, best_is_white = 0.0, -1, 0, False
            for line in range(len(LINES)):
                if lines[line] <= best:
                    continue
                value = line % SIDE + 1
                if whites > 0 and line >= COLUMNS_FROM and white_pool:
                    die = _nearest(white_pool, value)
                    net = lines[line] - self._change(die, value)
                    if net > best:
                        best, best_line, best_die, best_is_white = net, line, die, True
                if blues > 0 and (line < COLUMNS_FROM or self._philosopher) and blue_pool:
                    die = _nearest(blue_pool, value)
                    net = lines[line] - self._change(die, value)
                    if net > best:
                        best, best_line, best_die, best_is_white = net, line, die, False
            if best_line < 0:
                break
            total += best
            if fired is not None:
                fired.append((vacant & LINES[best_line], abs(best_line % SIDE + 1 - best_die)))
            if best_is_white:
                white_pool.remove(best_die)
                whites -= 1
            else:
                blue_pool.remove(best_die)
                blues -= 1
            vacant = self._block(lines, best_line, vacant)
        return total + self._single_activations(vacant)

    def unrolled_die(self, vacant: int, first_line: int) -> float:
        """The mean over a die's faces of the best line that it can be turned to."""
        lines = self.lines(vacant)
        if first_line == ROWS_FROM and self._philosopher:
            for row in range(SIDE):
                lines[row] = max(lines[row], lines[SIDE + row])
        total = 0.0
        for die in range(SIDE):
            best = 0.0
            for value in range(SIDE):
                best = max(best, lines[first_line + value] - self._change(die + 1, value + 1))
            total += best
        return total / SIDE

    def chosen_dice(self, vacant: int, first_line: int, count: int) -> float:
        """The yield of that many dice, if they could show any face."""
        lines = self.lines(vacant)
        total = 0.0
        for _ in range(count):
            best = first_line
            for line in range(first_line + 1, first_line + SIDE):
                if lines[line] > lines[best]:
                    best = line
            total += lines[best]
            vacant = self._block(lines, best, vacant)
        return total

    def _change(self, die: int, value: int) -> float:
        return min(abs(die - value) * self._pip, self._dearest_change)

    def _block(self, lines: list[float], line: int, vacant: int) -> int:
        """Rest a die in the line, and return what stays vacant."""
        first, stride = (line * SIDE, 1) if line < SIDE else (line - SIDE, SIDE)
        resting = -1
        for place in range(SIDE):
            cell = first + place * stride
            if vacant >> cell & 1 and (
                resting < 0 or not self._architect or self.cells[cell] < self.cells[resting]
            ):
                resting = cell
        if resting < 0:
            return vacant
        lines[resting // SIDE] -= self.cells[resting]
        lines[SIDE + resting % SIDE] -= self.cells[resting]
        return vacant & ~(1 << resting)

    def _single_activations(self, vacant: int) -> float:
        best = second = 0.0
        for cell in self._buildings:
            if vacant >> cell & 1 and self.cells[cell] > second:
                second = min(best, self.cells[cell])
                best = max(best, self.cells[cell])
        return (best + second) * weights.SINGLE_ACTIVATION.constant


def _nearest(dice: list[int], value: int) -> int:
    nearest = dice[0]
    for die in dice:
        if abs(die - value) < abs(nearest - value):
            nearest = die
    return nearest


def _shares(colony: Colony, buildings: list[int], scholars: int) -> list[float]:
    """How much of its price each sort of effect keeps in this colony."""
    counts = [0] * (_OTHER + 1)
    for cell in buildings:
        face = colony.faces[cell]
        assert face is not None
        for effect in face.effects:
            counts[_sort(effect)] += 1
    gluts = [weights.GLUT_OF_BASICS] * 2 + [weights.GLUT_OF_LUXURIES] * 2
    gluts += [weights.GLUT_OF_SHIPPING, weights.GLUT_OF_CONQUISTADORS]
    gluts += [weights.GLUT_OF_RELIGION, weights.GLUT_OF_TRADES]
    shares = [1.0] * (_OTHER + 1)
    for sort in range(_OTHER):
        shares[sort] /= 1.0 + gluts[sort].constant * max(counts[sort] - 1, 0)
    suppliers = counts[goods.WOOD] + counts[goods.GRAIN] + counts[goods.SUGAR] + counts[goods.GEM]
    shares[_SHIPPING] *= 1.0 + weights.SHIPPING_PER_SUPPLIER.constant * (
        suppliers - _USUAL_SUPPLIERS
    )
    if scholars & (1 << spaces.INDUSTRIALIST):
        shares[_TRADE] *= _SECOND_TRADE
    return shares
