"""Writing a position as a row of bytes."""

from typing import Final

GATE_SUM: Final = 12


class Columns:
    """Hands out the places in a row, one feature after another."""

    def __init__(self, first: int = 0) -> None:
        self.used = first
        self.starts: list[int] = []

    def next(self, width: int = 1) -> int:
        self.starts.append(self.used)
        self.used += width
        return self.starts[-1]


def byte(number: int) -> int:
    return 0 if number < 0 else 255 if number > 255 else number


def add(row: bytearray, column: int, number: int = 1) -> None:
    """Compiled, `+=` on a byte takes ten times as long."""
    row[column] = row[column] + number


def lift(row: bytearray, column: int, number: int) -> None:
    if number > row[column]:
        row[column] = number


def rank(row: bytearray, first: int, count: int, number: int) -> None:
    """Keep the highest numbers so far in `count` columns, in order."""
    for column in range(first, first + count):
        if number > row[column]:
            row[column], number = number, row[column]
            if not number:
                return


def write_gates(row: bytearray, at: int, knots: bytes, time: int) -> None:
    """Share `GATE_SUM` between the two of the rising `knots` that lie around `time`."""
    upper = 1
    while upper < len(knots) - 1 and knots[upper] < time:
        upper += 1
    lower = knots[upper - 1]
    share = min(GATE_SUM * (time - lower) // (knots[upper] - lower), GATE_SUM)
    row[at + upper - 1] = GATE_SUM - share
    row[at + upper] = share


def mixed(key: int, number: int) -> int:
    """A running 60-bit hash. It shifts and adds, since compiled products leave the fast path."""
    key ^= number
    key = (key + ((key & 0x7FFFFFFFF) << 25) + 0x9E3779B97F4A7C1) & 0xFFFFFFFFFFFFFFF
    key ^= key >> 27
    key = (key + ((key & 0x1FFFFFFFFFFFF) << 11)) & 0xFFFFFFFFFFFFFFF
    return key ^ (key >> 31)
