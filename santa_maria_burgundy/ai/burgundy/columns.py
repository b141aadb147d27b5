"""Where each feature lies in an encoded position. A change here calls for new nets."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import Columns

KNOTS: Final = bytes([0, 2, 5, 10, 18, 30, 50])
"""The numbers of dice still to be spent in the game at which the net has an output."""
COLOURS: Final = 6
PLAIN_KINDS: Final = 12
"""Castle, ship, animal, mine and the 8 buildings."""
KINDS: Final = PLAIN_KINDS + 27
"""The plain kinds, the knowledge tiles and the blank."""

# Within the block of one colour.
_block: Final = Columns()
GAP: Final = _block.next()
SMALL_GAP: Final = _block.next(3)
BONUS: Final = _block.next()
REGIONS_LEFT: Final = _block.next()
YIELDS: Final = _block.next(5)
REGIONS_BY_GAP: Final = _block.next(2)
POINTS_BY_GAP: Final = _block.next(5)
COLOUR_WIDTH: Final = _block.used

_row: Final = Columns(len(KNOTS))
COLOUR_BLOCKS: Final = _row.next(COLOURS * COLOUR_WIDTH)

# The clock.
SEATS: Final = _row.next(3)
LATER_EDITION: Final = _row.next(2)
PHASE: Final = _row.next(5)
LEFT_IN_PHASE: Final = _row.next(5)
DICE_LEFT: Final = _row.next()

# The duchy.
EMPTY_SPACES: Final = _row.next()
OPEN_SPACES: Final = _row.next()
NEAR_SPACES: Final = _row.next()
EASED_SPACES: Final = _row.next()
OPEN_FACES: Final = _row.next(COLOURS)
CLOSED: Final = _row.next(COLOURS)
SHUT_SPACES: Final = _row.next(COLOURS)
SHUT_PROMISE: Final = _row.next(COLOURS)
LAST_SPACE_FACES: Final = _row.next()
KNOWN: Final = _row.next(26)
BUILT: Final = _row.next(8)
CITIES_LACKING: Final = _row.next(8)
SCORED_ROOM: Final = _row.next(2)
HERDS: Final = _row.next(5)
BONUS_TILES: Final = _row.next()
MINE_INCOME: Final = _row.next(2)

# The hand.
WORKERS: Final = _row.next()
FEW_WORKERS: Final = _row.next(6)
SILVER: Final = _row.next()
LITTLE_SILVER: Final = _row.next(5)
GOODS: Final = _row.next(3)
GOODS_TYPES: Final = _row.next(3)
SOLD: Final = _row.next(3)
CARGO: Final = _row.next(4)
STORED: Final = _row.next(KINDS)
STORED_COUNT: Final = _row.next(3)
STORED_USELESS: Final = _row.next()
STORED_CLOSED: Final = _row.next(COLOURS)
STORED_POINTS: Final = _row.next(COLOURS)
STORED_FACES: Final = _row.next(COLOURS)
STORED_GAIN: Final = _row.next(3)
STORED_TWINS: Final = _row.next(COLOURS)

# What each colour yields with the stored tiles, one more, and those on offer.
YIELD_STORED: Final = _row.next(COLOURS)
YIELD_NEXT: Final = _row.next(COLOURS)
YIELD_OFFERED: Final = _row.next(COLOURS)
LACKING: Final = _row.next(2 * COLOURS)
SHORTFALL: Final = _row.next(COLOURS)
HARVEST: Final = _row.next(4)

# The depots, as far as they outlast the round or the seat has yet to move.
OFFERED: Final = _row.next(KINDS)
OFFERED_COUNT: Final = _row.next(COLOURS)
OFFERED_APPEAL: Final = _row.next(COLOURS)
BLACK_APPEAL: Final = _row.next(COLOURS)
BEST_BLACK: Final = _row.next(3)
UNTHREATENED: Final = _row.next()

# What the faces of a die would do: take, place, and the best of all.
FACES: Final = _row.next(3 * 5)

# The turn.
DICE: Final = _row.next(2)
USES: Final = 10
DIE_USES: Final = _row.next(2 * USES)
IN_REACH: Final = _row.next(PLAIN_KINDS + 1)
PLACEABLE: Final = _row.next(PLAIN_KINDS + 1)
TWO_DICE: Final = _row.next(3)
MOVING: Final = _row.next()
MAY_BUY: Final = _row.next(3)
DECISIONS: Final = 12
OWED: Final = _row.next(DECISIONS)
OWED_GAIN: Final = _row.next()

# The solo game has these in place of the rivals.
_solo: Final = Columns(_row.used)
TARGET: Final = _solo.next(2)
LOW_TARGET: Final = _solo.next(8)
MISSING: Final = _solo.next(3)
FEW_MISSING: Final = _solo.next(8)
TARGETS_IN_SIGHT: Final = _solo.next(3)
HOLD: Final = _solo.next(6)
CLAIMS: Final = _solo.next(2)
FIRST_TO_GO: Final = _solo.next(COLOURS)
SOLO_OWED: Final = _solo.next(8)
DEPTHS: Final = _solo.next(5)
SLACK: Final = _solo.next(3)
SOLO_FEATURES: Final = _solo.used
SOLO_LAYOUT: Final = _block.starts + _row.starts + _solo.starts

# The rivals.
STILL_TO_MOVE: Final = _row.next(2)
NEXT_PLACE: Final = _row.next(4)
TRACK_LEAD: Final = _row.next(5)
RIVAL_HANDS: Final = _row.next(3)
RIVAL_LACK: Final = _row.next(COLOURS)
RIVAL_DEMAND: Final = _row.next(COLOURS)
RACE_LEAD: Final = _row.next(COLOURS)
RIVAL_STORAGE: Final = _row.next(3)
RIVAL_ENGINE: Final = _row.next(3)

# The contest for the tiles on offer.
RIVAL_APPEAL: Final = _row.next(COLOURS)
SAFE_APPEAL: Final = _row.next(COLOURS)
BEST_APPEALS: Final = _row.next(3)
BEST_SAFE: Final = _row.next(3)
SAFE_BY_DEPOT: Final = _row.next(2)
POINTS_AT_STAKE: Final = _row.next(3)
RIVAL_BEST: Final = _row.next(3)

# What the tiles and the next dice would do together. The solo game does without.
EFFECTS: Final = 7
STORED_EFFECTS: Final = _row.next(EFFECTS)
OFFERED_EFFECTS: Final = _row.next(EFFECTS)
STORED_ODDS: Final = _row.next(4)
BEST_FACES: Final = _row.next(5)

FEATURES: Final = _row.used
LAYOUT: Final = _block.starts + _row.starts
