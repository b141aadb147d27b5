"""The parts of a Santa Maria score.

| Reason | Subject | Count |
|---|---|---|
| Buildings, trades | The cell, or None for a trade at a dock or a station | How often it scored |
| Dock income | The dock | How often a shipment there paid |
| Missions | The monk space | |
| Religion | | The steps past the track's end |
| Conquistadors | The place, from 0 | The space reached |
| Coins | The pile of resources | The coins |
| Colonists | Whether a column, and its number | The colonists |
| Scholars, bishops' cost | The monk space | |
| Bishops | The monk space | What it counts, before its cap. For the square, its side |
| Shipment sets | The set, from 0 | |
| Shipments | The shipment | |
"""

from collections.abc import Iterator, Sequence
from math import isqrt

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.counting.parts import CELL, Part, Place, cells
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import bishops, goods, scoring, spaces
from santa_maria_burgundy.santa_maria.events import ConquistadorRanked, MonkPlaced, ScoredAt
from santa_maria_burgundy.santa_maria.grid import LINES, SIDE
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState

# The first part of a place, with what follows it.
SHIP = "ship"  # dock, and its place there
MONK = "monk"  # monk space
PURSE = ("purse",)

REPEATING = (scoring.BUILDINGS, scoring.TRADES, scoring.RELIGION, scoring.DOCK_INCOME)


def played_parts(step: Step, events: Sequence[Event]) -> Iterator[Part]:
    """`events` are one seat's. Points follow the event that earns them."""
    state = step.before
    assert isinstance(state, SantaMariaState)
    for index, event in enumerate(events):
        if isinstance(event, Scored):
            yield _played(event, events[:index], state)


def _played(scored: Scored, earlier: Sequence[Event], state: SantaMariaState) -> Part:
    reason, points = scored.reason, scored.points
    if isinstance(scored, ScoredAt):
        return Part(reason, points, scored.cell, 1, source=(CELL, scored.cell))
    if reason == scoring.CONQUISTADORS:
        (ranked,) = (each for each in earlier if isinstance(each, ConquistadorRanked))
        return Part(reason, points, ranked.place, ranked.space, period=state.year)
    if reason == scoring.MISSIONS:
        (space,) = (each.space for each in earlier if isinstance(each, MonkPlaced))
        return Part(reason, points, space, source=(MONK, space), period=state.year)
    if reason == scoring.DOCK_INCOME:
        dock = state.pending[-1].place
        return Part(reason, points, dock, 1, _ships(state.players[scored.seat], dock))
    return Part(reason, points, count=1)


def final_parts(state: SantaMariaState, seat: int) -> Iterator[Part]:
    player, components = state.players[seat], state.components
    if money := player.coins + goods.worth(player.stock):
        points = money // scoring.COINS_PER_POINT
        yield Part(scoring.COINS, points, player.stock, player.coins, source=PURSE)
    for line in scoring.full_lines(player.colony):
        column, index = divmod(LINES.index(line), SIDE)
        people, name = player.colony.colonists(line), (bool(column), index + 1)
        yield Part(scoring.COLONISTS, people, name, people, cells(line))
    for scholar in player.scholars():
        points = components.scholar_points[scholar]
        yield Part(scoring.SCHOLARS, points, scholar, source=(MONK, scholar))
    for bishop in player.bishops():
        points = bishops.bishop_points(player, bishop, components)
        yield Part(scoring.BISHOPS, points, bishop, *_counted_by(bishop, player), (MONK, bishop))
        yield Part(scoring.BISHOP_COSTS, -bishops.BISHOP_COST, bishop, source=(MONK, bishop))
    for number in range(min(player.dock_counts())):
        ships = frozenset((SHIP, dock, number) for dock in range(len(player.docks)))
        yield Part(scoring.SHIPMENT_SETS, scoring.POINTS_PER_SET, number, counted=ships)
    for dock, docked in enumerate(player.docks):
        for number, shipment in enumerate(docked):
            yield Part(scoring.SHIPMENTS, shipment.points, shipment, source=(SHIP, dock, number))


def closing_parts(state: SantaMariaState, seat: int) -> Iterator[Part]:
    if points := scoring.conquistador_awards(state)[seat]:
        place, space = state.conquistadors.index(seat), state.players[seat].conquistador
        yield Part(scoring.CONQUISTADORS, points, place, space, period=state.year)


def _counted_by(bishop: int, player: Player) -> tuple[int, frozenset[Place]]:
    """How many things a bishop counts, and where they are."""
    if bishop == spaces.ONE_DOCK:
        counts = player.dock_counts()
        return max(counts), _ships(player, counts.index(max(counts)))
    mask = bishops.bishop_cells(player.colony, bishop)
    count = {
        spaces.SQUARE: isqrt(bits.count(mask)),
        spaces.CONNECTED_COLONISTS: player.colony.colonists(mask),
        spaces.VARIED_LINES: len(bishops.varied_lines(player.colony)),
    }.get(bishop, bits.count(mask))
    return count, cells(mask)


def _ships(player: Player, dock: int) -> frozenset[Place]:
    return frozenset((SHIP, dock, number) for number in range(len(player.docks[dock])))
