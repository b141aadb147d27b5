"""The keys of the spots on a Burgundy table, and what lies on them."""

from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.play.luck.burgundy import supply_slots as supply_slots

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


def rolled_dice(state: BurgundyState, seat: int) -> list[tuple[int, bool]]:
    """The seat's two faces, each with whether it is still unspent."""
    if state.round < 0:
        return []
    first, second = state.deal.rolls[state.round].dice[seat]
    left = state.players[seat].dice
    return [
        (first, len(left) == 2 or (first in left and first != second)),
        (second, second in left),
    ]
