"""What a bot adds to its values in order to aim at a challenge's goals."""

from functools import cache

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.tiles import BLANK
from santa_maria_burgundy.play.challenge import ACHIEVEMENT, LIMIT, POINTS
from santa_maria_burgundy.santa_maria import scoring, spaces
from santa_maria_burgundy.santa_maria.grid import COLUMNS, EVERYWHERE, ROWS, around, spread
from santa_maria_burgundy.santa_maria.tiles import CITY, FARM, FOREST, MOUNTAIN

FORBIDDEN = 30


def steering(game_id, condition):
    """A function of a state and a seat, or None where the usual play for points will do."""
    if condition.kind == POINTS:
        reason, most = condition.subject, condition.amount
        return lambda state, seat: min(state.breakdown(seat)[reason], most)
    if condition.kind == ACHIEVEMENT and condition.subject in ACHIEVEMENTS:
        return lambda state, seat: ACHIEVEMENTS[condition.subject](state, state.players[seat])
    if condition.kind == LIMIT and (count := TRACES.get((game_id, condition.subject))):
        return lambda state, seat: (
            -FORBIDDEN * max(count(state.players[seat]) - condition.amount, 0)
        )
    return None


def _capitalism(state, player):
    dice = 3 + player.blue_unlocked - player.white_used - player.blue_used
    years = 3 - state.year + (dice / 6 if player.retired < 0 else 0)
    docks = [min(count, 4) for count in player.dock_counts()]
    means = sum(map(player.held, range(5))) / 2 + 6 * player.has(spaces.ASTRONOMER)
    return 3 * sum(docks) + 2 * min(docks) + _harbour(player.colony) * years + means * min(years, 1)


@cache
def _harbour(colony):
    faces = [str(face) for face in colony.faces if face]
    suppliers = sum(face.startswith(("forest", "farm", "mountain: 1")) for face in faces)
    return 1.4 * min(sum("shipping" in face for face in faces), 4) + 0.35 * suppliers


def _capracracy(state, player):
    colony = player.colony
    empty = EVERYWHERE & ~colony.developed
    return -7 * min(_gap(colony.kinds[kind], empty) for kind in (FOREST, FARM, CITY, MOUNTAIN))


@cache
def _gap(own, empty):
    """The fewest empty cells that would join two opposite edges through `own`; 9 for none."""
    fewest = 9
    for near, far in ((ROWS[0], ROWS[-1]), (COLUMNS[0], COLUMNS[-1])):
        reached, cells = spread(near, own), 0
        while not reached & far and cells < fewest:
            reached |= (around(reached) | near) & empty
            reached |= spread(around(reached), own)
            cells += 1
        fewest = cells
    return fewest


def _final(reason, most):
    return lambda state, player: min(scoring.final_points(player, state.components)[reason], most)


ACHIEVEMENTS = {
    "communism": _final(scoring.COLONISTS, 28),
    "theocracy": _final(scoring.BISHOPS, 30),
    "capitalism": _capitalism,
    "capracracy": _capracracy,
}
# Moves that leave a trace in the position, so that the search can avoid them turns ahead.
TRACES = {
    ("burgundy", "sell"): lambda player: goods.total(player.sold),
    ("burgundy", "exchange"): lambda player: (player.placed + player.storage).count(BLANK),
    ("santa-maria", "ship"): lambda player: sum(player.dock_counts()),
    ("santa-maria", "activate"): lambda player: len(player.coin_cells),
}
