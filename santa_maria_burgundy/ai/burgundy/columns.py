"""Where each feature lies in an encoded position. A change here calls for a new net."""

from typing import Final

_widths: Final[list[int]] = []


def _next(width: int = 1) -> int:
    _widths.append(width)
    return sum(_widths) - width


COLOURS: Final = 6
KINDS: Final = 38
"""Castle, ship, mine, animal, the 8 buildings and the 26 knowledge tiles."""
PLAIN_KINDS: Final = 12
REGION_WIDTH: Final = 7
REGION_SLOTS: Final = (2, 2, 2, 2, 2, 4)
"""By colour, how many of its most promising regions are described."""

# The game and the clock.
UNSETTLED: Final = _next()
SEATS: Final = _next(3)
LATER_EDITION: Final = _next(2)
PHASE: Final = _next(5)
ROUND_IN_PHASE: Final = _next(5)
ROUNDS_LEFT: Final = _next()
LAST_ROUNDS: Final = _next(4)

# The duchy.
EMPTY_SPACES: Final = _next()
OPEN_SPACES: Final = _next()
OPEN_FACES: Final = _next()
DUCHY_POINTS: Final = _next()
GAP: Final = _next(COLOURS)
SMALL_GAP: Final = _next(3 * COLOURS)
COLOUR_FACES: Final = _next(COLOURS)
COLOUR_REGIONS: Final = _next(COLOURS)
BONUS: Final = _next(COLOURS)
RIVAL_GAP: Final = _next(COLOURS)
RACE_LEAD: Final = _next(COLOURS)
REGIONS: Final = _next(REGION_WIDTH * sum(REGION_SLOTS))
KNOWN: Final = _next(26)
KNOWN_FOR_TIME: Final = _next(15)
BUILT: Final = _next(8)
CITIES_LACKING: Final = _next(8)
SCORED_ROOM: Final = _next(2)
HERDS: Final = _next(4)
BONUS_TILES: Final = _next()
MINE_INCOME: Final = _next()

# The hand.
WORKERS: Final = _next()
FEW_WORKERS: Final = _next(6)
SILVER: Final = _next()
LITTLE_SILVER: Final = _next(6)
GOODS: Final = _next(3)
GOODS_TYPES: Final = _next(3)
SOLD: Final = _next(3)
CARGO: Final = _next(3)
STORED: Final = _next(KINDS)
STORED_COUNT: Final = _next(3)
STORED_USELESS: Final = _next()
STORED_CLOSED: Final = _next(COLOURS)
STORED_GAIN: Final = _next(COLOURS)
STORED_POINTS: Final = _next(COLOURS)
STORED_FACES: Final = _next(COLOURS)
GAP_AFTER_STORED: Final = _next(2 * COLOURS)
COLOUR_POINTS: Final = _next(COLOURS)
POINTS_TO_COME: Final = _next()

# The depots, as far as they outlast the round or the seat has yet to move.
OFFERED: Final = _next(PLAIN_KINDS)
OFFERED_COUNT: Final = _next(COLOURS)
OFFERED_APPEAL: Final = _next(COLOURS)
BLACK_APPEAL: Final = _next(COLOURS)
BEST_BLACK: Final = _next(2)
AFFORDABLE: Final = _next()
COLOUR_IN_SIGHT: Final = _next(COLOURS)
UNTHREATENED: Final = _next()

# What each face would do, best first.
TAKE_BY_FACE: Final = _next(6)
PLACE_BY_FACE: Final = _next(6)
BEST_BY_FACE: Final = _next(6)

# The turn.
DICE: Final = _next(2)
DIE_USES: Final = _next(2 * 10)
TAKE_AND_PLACE: Final = _next()
MOVING: Final = _next()
MAY_BUY: Final = _next(3)
OWED: Final = _next(12)
OWED_GAIN: Final = _next()

# The rivals.
STILL_TO_MOVE: Final = _next(2)
NEXT_PLACE: Final = _next(4)
TRACK_LEAD: Final = _next(5)
RIVAL_HANDS: Final = _next(4)
RIVAL_STORED: Final = _next(COLOURS)
RIVAL_ROOM: Final = _next(COLOURS)

FEATURES: Final = sum(_widths)
