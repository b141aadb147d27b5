"""What a Santa Maria playout achieves, and what a decision comes down to."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from santa_maria_burgundy.coach.contrast import Sequel
from santa_maria_burgundy.coach.facts import Deed, Fact, likelier
from santa_maria_burgundy.coach.santa_maria.plans import BISHOPS, LINES, SHIPMENTS, fact
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import events, moves, scoring, spaces
from santa_maria_burgundy.santa_maria.bishops import bishop_points
from santa_maria_burgundy.santa_maria.grid import line_mask
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_MONK_WORTH = 4.0
_BUILDING_WORTH = 1.2
_TILE_WORTH = 4.0
_DOCK_WORTH = 3.0
"""What a shipment brings beyond its own points, by income and sets."""
_LEAST_BISHOP_GAIN = 1.5


def deeds(root: SantaMariaState, happened: Sequence[Event], end: SantaMariaState) -> Iterator[Deed]:
    counts: Counter[tuple[int, str]] = Counter()
    for event in happened:
        match event:
            case events.YearBegan() if not root.setting_up:
                break
            case events.ShipmentDocked(seat, shipment, offer):
                counts[seat, "ships"] += 1
                yield Deed(seat, "ships", (counts[seat, "ships"],), _DOCK_WORTH + 2)
                if shipment is root.offers[offer]:
                    yield Deed(
                        seat, "ship", (offer, shipment.points), shipment.points + _DOCK_WORTH
                    )
            case events.TilePlaced(seat):
                counts[seat, "tiles"] += 1
                yield Deed(seat, "tiles", (counts[seat, "tiles"],), _TILE_WORTH)
            case events.MonkPlaced(seat, space):
                yield Deed(seat, "monk", (space,), _MONK_WORTH)
            case events.DieTaken(seat, value=value, column=column, cells=cells):
                yield Deed(
                    seat, "die", (int(column), value, len(cells)), _BUILDING_WORTH * len(cells)
                )
            case events.BlueDieRolled(seat, unlocked=True):
                yield Deed(seat, "blue", (), _MONK_WORTH + 1)
    yield from _standing(root, end)


def _standing(root: SantaMariaState, end: SantaMariaState) -> Iterator[Deed]:
    player = end.players[root.mover]
    for column, value in LINES:
        mask = line_mask(column, value)
        if not mask & ~player.colony.developed:
            yield Deed(root.mover, "full", (int(column), value), player.colony.colonists(mask))
    for bishop in filter(player.has, spaces.BISHOPS):
        yield Deed(root.mover, "bishop", (bishop,), bishop_points(player, bishop, root.components))
    if not end.over and end.year == root.year and root.seats > 1:
        awards = scoring.conquistador_awards(end)
        if max(awards):
            yield Deed(awards.index(max(awards)), "conquest", (), max(awards))


def sequel_facts(before: SantaMariaState, sequel: Sequel) -> Iterator[Fact]:
    match sequel.kind, sequel.what:
        case "ship", (offer, points):
            deed = fact("to-ship", 0, SHIPMENTS, "ship", points=points, dock=offer + 1)
        case "ships", (1,):
            deed = fact("to-ship-one", 0, SHIPMENTS, "ship")
        case "ships", (count,):
            deed = fact("to-ship-several", 0, SHIPMENTS, "ship", count=count)
        case "tiles", (1,):
            deed = fact("to-build-one", 0, (), "tile")
        case "tiles", (count,):
            deed = fact("to-build-several", 0, (), "tile", count=count)
        case "monk", (space,):
            deed = _monk(before, space)
        case "die", (column, value, count) if count > 1:
            line = (bool(column), value)
            deed = fact("to-fire", 0, (), ("die", line), line=line, count=count)
        case "blue", ():
            deed = fact("to-unlock-die", 0, (), "blue die")
        case "full", (column, value):
            line = (bool(column), value)
            deed = fact("to-fill", 0, (scoring.COLONISTS,), line, line=line)
        case "conquest", ():
            deed = fact("to-lead-conquest", 0, (scoring.CONQUISTADORS,), "conquest")
        case "bishop", (bishop,):
            yield from _bishop(sequel, bishop)
            return
        case _:
            return
    yield from likelier(before, sequel, deed)


def _monk(before: SantaMariaState, space: int) -> Fact:
    if space in spaces.STATIONS:
        reward = before.components.stations[space - spaces.FIRST_STATION]
        return fact("to-reach-station", 0, (), space, reward=reward)
    return fact("to-gain", 0, BISHOPS if space in spaces.BISHOPS else (), space, scholar=space)


def _bishop(sequel: Sequel, bishop: int) -> Iterator[Fact]:
    """Only if both plans lead to him. Otherwise the monk itself is the difference."""
    more, less = sequel.points
    if min(sequel.rates) > 0.8 and more - less >= _LEAST_BISHOP_GAIN:
        yield fact(
            "bishop-later",
            more - less,
            BISHOPS,
            bishop,
            bishop=bishop,
            points=round(more),
            less=round(less),
        )


def substance(before: SantaMariaState, played: Sequence[Move]) -> Hashable:
    """The action with its shipments and monks, but not the die, the cell or the trades."""
    gist = []
    for move in played:
        if isinstance(move, moves.UseDie):
            gist.append(f"line {move.column} {move.value}")
        elif isinstance(move, moves.Placement):
            gist.append(f"build {move.tile.name}")
        elif isinstance(move, moves.Ship):
            gist.append(f"ship {move.offer}")
        elif isinstance(move, moves.Activate | moves.Retire | moves.PlaceMonk | moves.ChooseBoard):
            gist.append(move.notation)
    return tuple(gist)
