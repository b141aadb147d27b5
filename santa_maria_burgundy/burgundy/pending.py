"""The decisions that can be owed in the middle of a turn. The state keeps them as a stack."""

from typing import Final

from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, CASTLE, KNOWLEDGE, MINE, SHIP

NOTHING: Final = 0
FIRST_CASTLE: Final = 1
DISCARD: Final = 2
LOAD: Final = 3
LOAD_OR_JETTISON: Final = 4
KEEP: Final = 5
CASTLE_ACTION: Final = 6
WAREHOUSE_SALE: Final = 7
CARPENTER_TAKE: Final = 8
CHURCH_TAKE: Final = 9
MARKET_TAKE: Final = 10
CITY_HALL_PLACE: Final = 11

# The solo game's own.
TARGET_ACTION: Final = 12
BUY_POINTS: Final = 13
EXCHANGE: Final = 14
KEEP_FROM_EXCHANGE: Final = 15
CLAIM: Final = 16
NEXT_PART: Final = 17
FURTHER_CLAIM: Final = 18
"""A claim that may be declined."""

# The expansions' own.
CHOOSE_BOARD: Final = 19
CRANE_COPY: Final = 20
WHITE_CASTLE_ACTION: Final = 21
GATHER: Final = 22
SHIELD_CLAIM: Final = 23
TRIBUTE: Final = 24
DISCARD_ANY: Final = 25
"""The storage has shrunk, and the newest tile may go too."""
NAME_MENTOR: Final = 26
ARRANGE_ROUTE: Final = 27
ANY_TAKE: Final = 28
COVER_ROUTE: Final = 29
"""Plus a goods type: a sold tile that waits for the route. It is never on top between moves.

It takes the numbers up to 35.
"""

# The parts of a solo placement that `NEXT_PART` chooses among, one bit each.
EFFECT: Final = 1
REGION: Final = 2
COLOUR: Final = 4
PHASE: Final = 8
"""In revision 1 there is none: `REGION` scores the phase with the size."""
PARTS: Final = (EFFECT, REGION, PHASE, COLOUR)

ALL_COLOURS: Final = 0b111111
TAKE_COLOURS: Final = {
    CARPENTER_TAKE: 1 << BUILDING,
    CHURCH_TAKE: 1 << MINE | 1 << KNOWLEDGE | 1 << CASTLE,
    MARKET_TAKE: 1 << SHIP | 1 << ANIMAL,
    ANY_TAKE: ALL_COLOURS,
}
"""The colours that each taking effect reaches, one bit a colour."""


def is_claim(decision: int) -> bool:
    return decision in (CLAIM, FURTHER_CLAIM)


def grants_any_action(decision: int) -> bool:
    """Whether it is answered as with a die of any number."""
    return decision in (CASTLE_ACTION, TARGET_ACTION)


def precedes_action(decision: int) -> bool:
    """Whether an action or a free placement comes next, which a purchase may go before."""
    return decision in (CASTLE_ACTION, TARGET_ACTION, CITY_HALL_PLACE, WHITE_CASTLE_ACTION)


def is_pause(decision: int) -> bool:
    """Whether a player may now do what the rules allow at any time."""
    return decision in (NOTHING, TRIBUTE) or precedes_action(decision)
