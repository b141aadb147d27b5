"""The keys of the spots on a Santa Maria table."""

# The first part of a key, with what follows it.
POOL = "pool"  # colour, slot
TILE = "tile"  # the tile
OFFER = "offer"  # dock
SPACE = "space"  # monk space
CONQUEST = "conquest"  # track space
FAITH = "faith"  # track space
RETIRE = "retire"  # retirement space
MARKER = "marker"  # seat
HEAD = "head"  # whether a column, value
CELL = "cell"  # seat, cell
RESTING = "resting"  # seat, cell
DOCK = "dock"  # seat, dock
STOCK = "stock"  # seat, resource
COINS = "coins"  # seat
BLUE = "blue"  # seat, slot
OWNED = "owned"  # seat, monk space
NOVICE = "novice"  # seat, the religion space that brings this monk
ALLOWANCE = "allowance"  # colour, how many such dice may still be taken
PAIRED = "paired"  # scholar
BOARD = "board"  # name
CHOICE = "choice"  # the words on the button
GOAL = "goal"  # achievement

MARKET = ("market",)
AWARDS = ("awards",)
RUNNING_DIE = ("running-die",)
NEW_MONK = ("new-monk",)
NEW_ROAD = ("new-road",)
