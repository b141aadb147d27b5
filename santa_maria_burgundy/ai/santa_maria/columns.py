"""Where each feature lies in an encoded position. Changing any of them needs a new net."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import Columns

KNOTS: Final = bytes([0, 4, 10, 14, 20, 27])
"""The times at which the net has an output: ten for each later year, and the dice left in this."""
SORTS: Final = 12
"""What effects give: five resources, coins, points, the three actions, trades and their profit."""

_row: Final = Columns(len(KNOTS))

# The colony.
EFFECTS: Final = _row.next(SORTS)
COLUMN_EFFECTS: Final = _row.next(SORTS)
ROW_EFFECTS: Final = _row.next(SORTS)
LINE_WORTHS: Final = _row.next(12)
CENTRED: Final = _row.next(2)
LATER_DICE: Final = _row.next()
SPACE: Final = _row.next(4)
GAPS: Final = _row.next(4)
COLONIST_OUTLOOK: Final = _row.next(3)
STACKED: Final = _row.next(4)
LINES_BY_HOLES: Final = _row.next(4)
COLONISTS_BY_HOLES: Final = _row.next(4)
SCHOLARS: Final = _row.next(10)
BLUE_UNLOCKED: Final = _row.next(3)
SEATS: Final = _row.next(4)
SHARED_BLUE: Final = _row.next()
YEAR: Final = _row.next(3)

# Monks. A bishop has: held, with its points and room to grow; then the same if open.
OPEN_SCHOLARS: Final = _row.next(10)
BISHOPS: Final = _row.next(36)
OPEN_STATIONS: Final = _row.next()
BEST_OPEN_BISHOPS: Final = _row.next(2)

# This year's dice. These columns are one block.
VACANT_EFFECTS: Final = _row.next(SORTS)
DICE_EFFECTS: Final = _row.next(SORTS)
FIRST_EFFECTS: Final = _row.next(SORTS)
PIPS: Final = _row.next(2)
BEST_VACANT: Final = _row.next(3)
BEST_LINES: Final = _row.next(4)
DICE_BLOCK_END: Final = _row.used

TERMS: Final = _row.next(7)
DICE_LEFT: Final = _row.next(7)
DICE_BY_COLOUR: Final = _row.next(3)
TIME_LEFT: Final = _row.next()
RETIRED: Final = _row.next(3)
ACTIVATIONS: Final = _row.next(4)
STOCK: Final = _row.next(15)
COINS: Final = _row.next()
FEW_COINS: Final = _row.next(8)
WEALTH: Final = _row.next(2)
TILES: Final = _row.next(4)
DISPLAY: Final = _row.next(SORTS + 5)
PROSPECTS: Final = _row.next(12)
WANTED: Final = _row.next(4)
DOCKS: Final = _row.next(4)
SETS: Final = _row.next(4)
EMPTIEST_DOCKS: Final = _row.next(4)
OFFERS: Final = _row.next(12)
OFFERS_IN_REACH: Final = _row.next(6)
CONQUISTADOR: Final = _row.next(2)
NEXT_GOLD: Final = _row.next(3)
RACE_LEAD: Final = _row.next(7)
RELIGION: Final = _row.next(3)
NEXT_MONK: Final = _row.next(3)
RIVALS: Final = _row.next(5)
TAKEN_RETIREMENTS: Final = _row.next(5)
STARTS_NEXT: Final = _row.next()
OWED: Final = _row.next(7)
OWED_EFFECTS: Final = _row.next(SORTS)
UNPAID_DOCKS: Final = _row.next(4)

FEATURES: Final = _row.used
LAYOUT: Final = _row.starts
