"""Where each feature lies in an encoded position. Changing any of them needs a new net."""

from typing import Final

SORTS: Final = 12
"""What effects give: five resources, coins, points, the three actions, trades and their profit."""

_widths: Final[list[int]] = [1]


def _next(width: int) -> int:
    _widths.append(width)
    return sum(_widths) - width


# The colony.
EFFECTS: Final = _next(SORTS)
COLUMN_EFFECTS: Final = _next(SORTS)
ROW_EFFECTS: Final = _next(SORTS)
LINE_WORTHS: Final = _next(12)
CENTRED: Final = _next(2)
LATER_DICE: Final = _next(1)
SPACE: Final = _next(4)
LINES_BY_HOLES: Final = _next(4)
COLONISTS_BY_HOLES: Final = _next(4)
SCHOLARS: Final = _next(10)
BLUE_UNLOCKED: Final = _next(3)
SEATS: Final = _next(4)
SHARED_BLUE: Final = _next(1)
YEAR: Final = _next(3)

# Monks. A bishop has: held, its points if so, open, its points if so.
OPEN_SCHOLARS: Final = _next(10)
BISHOPS: Final = _next(24)
OPEN_STATIONS: Final = _next(1)
BEST_OPEN_BISHOP: Final = _next(1)

# This year's dice. These columns are one block.
VACANT_EFFECTS: Final = _next(SORTS)
DICE_EFFECTS: Final = _next(SORTS)
BEST_VACANT: Final = _next(3)
BEST_LINES: Final = _next(4)
DICE_BLOCK_END: Final = _next(0)

TERMS: Final = _next(7)
DICE_LEFT: Final = _next(7)
DICE_BY_COLOUR: Final = _next(3)
TIME_LEFT: Final = _next(1)
RETIRED: Final = _next(3)
ACTIVATIONS: Final = _next(4)
STOCK: Final = _next(15)
COINS: Final = _next(1)
FEW_COINS: Final = _next(8)
WEALTH: Final = _next(2)
TILES: Final = _next(6)
DOCKS: Final = _next(4)
SETS: Final = _next(2)
EMPTIEST_DOCKS: Final = _next(4)
OFFERS: Final = _next(12)
OFFERS_IN_REACH: Final = _next(6)
CONQUISTADOR: Final = _next(2)
NEXT_GOLD: Final = _next(3)
RACE_LEAD: Final = _next(7)
RELIGION: Final = _next(3)
NEXT_MONK: Final = _next(3)
RIVALS: Final = _next(5)
TAKEN_RETIREMENTS: Final = _next(5)
STARTS_NEXT: Final = _next(1)
OWED: Final = _next(7)
OWED_EFFECTS: Final = _next(SORTS)
UNPAID_DOCKS: Final = _next(4)

FEATURES: Final = _next(0)
