"""The features that follow the base game's. A change here calls for a new net."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.learning.row import Columns
from santa_maria_burgundy.burgundy.expansions.moves import SHIELDS

ADDED_TILES: Final = 7

# They are counted from the end of the base game's row.
_row: Final = Columns()
IN_PLAY: Final = _row.next(7)
BY_CHAIN: Final = _row.next()

PLACED: Final = _row.next(ADDED_TILES)
STORED: Final = _row.next(ADDED_TILES)
OFFERED: Final = _row.next(ADDED_TILES)
OVERFLOW: Final = _row.next()
WHITE_CASTLE_ROOM: Final = _row.next()
SILVER_FOR_WORKERS: Final = _row.next()

CASTLE_PILE: Final = _row.next()
UNLINKED: Final = _row.next()

POST_GAPS: Final = _row.next(3)
SMALL_POST_GAP: Final = _row.next(3)
POST_WAY: Final = _row.next(2)
BORDER_BONUS: Final = _row.next(2)

ROUTE_FREE: Final = _row.next()
ROUTE_GAIN: Final = _row.next(3)
ROUTE_HELD: Final = _row.next(3)
ROUTE_ON_QUAYS: Final = _row.next(2)
ROUTE_BY_DICE: Final = _row.next()

HELD: Final = _row.next(SHIELDS)
POWER: Final = _row.next(SHIELDS)
TRIBUTE: Final = _row.next(4)
FREE_CASTLES: Final = _row.next(2)
SHIELD_OFFERS: Final = _row.next(3)
NO_MENTOR: Final = _row.next()
MAY_SET_DIE: Final = _row.next()

CLOSING: Final = _row.next(2)
DECISIONS: Final = 10
OWED: Final = _row.next(DECISIONS)
CLOSING_GAIN: Final = _row.next()

WIDTH: Final = _row.used
FEATURES: Final = columns.FEATURES + WIDTH
LAYOUT: Final = columns.LAYOUT + [columns.FEATURES + start for start in _row.starts]
