"""The keys of the spots on a Burgundy table, and what lies on them."""

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, INN, Tile
from santa_maria_burgundy.play.luck.burgundy import supply_slots as supply_slots
from santa_maria_burgundy.ui.base.pieces import Key

# The first part of a key, with what follows it.
DEPOT = "depot"  # depot
SUPPLY = "supply"  # depot, slot
QUAY = "quay"  # depot
CARGO = "cargo"  # depot, goods type
PHASE = "phase"  # phase
QUEUE = "queue"  # round of the phase
TRACK = "track"  # space
BONUS = "bonus"  # colour
CELL = "cell"  # seat, cell
STORED = "stored"  # seat, slot
HELD = "held"  # seat, goods type
DIE = "die"  # seat, 0 or 1 or ANY
SILVER = "silver"  # seat
WORKERS = "workers"  # seat
SOLD = "sold"  # seat, goods type
WON = "won"  # seat, colour
PART = "part"  # part of a solo placement

# Those of the expansions.
OFFERED_SHIELD = "offered-shield"  # shield
SHIELD = "shield"  # seat, shield
MENTOR = "mentor"  # seat
BORROWED = "borrowed"  # seat, knowledge number
POST = "post"  # seat, 0 to 2
BORDER_WON = "border-won"  # seat
ROUTE = "route"  # seat, space from 0
ROUTE_GAP = "route-gap"  # seat, place of a tile that is yet to be laid
ROUTE_TILE = "route-tile"  # tile in hand
FACE = "face"  # board id
COPY = "copy"  # building type
INN_PILE = ("inn-pile",)
CASTLE_PILE = ("castle-pile",)
BORDER_BONUS = ("border-bonus",)
BUY_WORKERS = ("buy-workers",)
GIVE_UP = ("give-up",)
TRIBUTE = ("tribute",)
PAY = ("pay",)
OFFER = ("offer",)

ANY = 2
STORAGE = ("storage",)
HOLD = ("hold",)
STALL = ("stall",)
OVERBOARD = ("overboard",)
HIRE = ("hire",)
END = ("end",)
SKIP = ("skip",)
COUNTER = ("counter",)
BUY_POINTS = ("buy-points",)
FILLED = ("filled",)
ROUNDS_LEFT = ("rounds-left",)


def supply_keys(state: BurgundyState, tile: Tile, depot: int) -> list[Key]:
    """Where a tile of a depot lies. An inn that is in no slot is on its pile."""
    slots = supply_slots(state, depot)
    keys: list[Key] = [(SUPPLY, depot, n) for n, each in enumerate(slots) if each is tile]
    return keys or ([INN_PILE] if tile is INN else [])


def supplied(state: BurgundyState, key: Key) -> tuple[Tile, int] | None:
    """The tile on a spot of the supply, and its depot."""
    if key == INN_PILE:
        return (INN, BLACK_DEPOT) if INN in state.depots[BLACK_DEPOT] else None
    slots = supply_slots(state, key[1]) if key[0] == SUPPLY else []
    tile = slots[key[2]] if slots else None
    return None if tile is None else (tile, key[1])


def rolled_dice(state: BurgundyState, seat: int) -> list[tuple[int, bool]]:
    """The seat's two faces, each with whether it is still unspent. Shield 16 may have set one."""
    if state.round < 0:
        return []
    first, second = state.deal.rolls[state.round].dice[seat]
    left = state.players[seat].dice
    if len(left) == 2:
        return [(face, True) for face in left]
    if left and left[0] == first != second:
        return [(first, True), (second, False)]
    return [(first, False), (left[0], True) if left else (second, False)]


def lends_die(decision: int) -> bool:
    """Whether it is answered with a third die, `ANY`: one of any number, or the white one."""
    return pending.grants_any_action(decision) or decision == pending.WHITE_CASTLE_ACTION
