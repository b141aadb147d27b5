"""What one Burgundy plan takes, keeps or leaves better than another."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from santa_maria_burgundy.ai.burgundy.outlook import size_points
from santa_maria_burgundy.burgundy import events, knowledge, moves, placing, scoring, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.coach.burgundy.plans import (
    COMPLETION,
    Plans,
    as_scored,
    empty_spaces,
    fact,
    pays_in,
)
from santa_maria_burgundy.coach.facts import RIVALS, Fact, Outcome
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.counting.burgundy_worth import knowledge_worth, silver_a_mine

_POINTS_WORTH_DENYING: Final = 7


def facts(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    wanted, taken = (
        Counter(stored.tile for stored in plan.all(events.TileStored)) for plan in plans.both
    )
    for tile in wanted - taken:
        yield from _denial(plans, tile)
        if tile in best.storage and plans.rounds_left:
            yield from _prospects(plans, tile)
    for tile in taken - wanted:
        if tile in played.storage:
            yield from _dead_weight(plans, tile)
    yield from _waiting_animals(plans)
    yield from _purchase(plans)
    yield from _crowding(plans)


def _depot_of(plan: Outcome[BurgundyState], tile: Tile) -> int:
    return next(each.depot for each in plan.all(events.TileStored) if each.tile is tile)


def _best_points(state: BurgundyState, seat: int, tile: Tile) -> int:
    player, later = state.players[seat], 0
    if tile.colour == tiles.KNOWLEDGE:
        later = knowledge_worth(player, tile.variety, state.edition)
    cells = bits.cells_in(open_cells(player, tile))
    return max((placing.points_for(state, seat, tile, cell) + later for cell in cells), default=0)


def _prospects(plans: Plans, tile: Tile) -> Iterator[Fact]:
    """What a tile that the better plan takes, and has yet to place, is good for."""
    state = plans.best.after
    player, phase = state.players[plans.seat], state.phase + plans.phase_is_ending
    depot = _depot_of(plans.best, tile)
    spaces = bits.cells_in(open_cells(player, tile))
    regions = [player.duchy.region_of[cell] for cell in spaces]
    if finished := [region for region in regions if bits.count(region & ~player.filled) == 1]:
        cells = max(finished, key=bits.count)
        built = player.clone()
        placing.fill(built, tile, bits.cells_in(cells & ~player.filled)[0])
        region = as_scored(plans, built, cells)
        points = size_points(built, cells, state.edition) + scoring.phase_points(phase)
        yield fact(
            "takes-to-finish",
            points * 0.6,
            COMPLETION,
            tile,
            tile=tile,
            depot=depot,
            region=region,
            points=points,
        )
    if tile.colour == tiles.ANIMAL and regions:
        if herd := max(scoring.animal_points(player, tile, cell) for cell in spaces):
            points = herd + tile.animals + player.knows(knowledge.ANIMAL_BONUS)
            reasons = (scoring.ANIMALS,)
            yield fact(
                "takes-for-herd", points * 0.7, reasons, tile, tile=tile, depot=depot, points=points
            )
    elif tile.colour == tiles.MINE and regions:
        income = (PHASES - phase) * silver_a_mine(player)
        yield fact("takes-mine", income, topic=tile, depot=depot, count=income)
    elif tile.colour == tiles.KNOWLEDGE and empty_spaces(player, tile.colour):
        points = knowledge_worth(player, tile.variety, state.edition)
        if points:
            reasons = (scoring.KNOWLEDGE,)
            yield fact(
                "takes-knowledge",
                points * 0.8,
                reasons,
                tile,
                tile=tile,
                depot=depot,
                points=points,
            )
    if _has_a_future(player, tile):
        yield _plain_use(plans, tile, depot)


def _waiting_animals(plans: Plans) -> Iterator[Fact]:
    """A tile that the played plan places, and that would score more after the better one."""
    start, best, _ = plans.players
    for laid in plans.played.all(events.TilePlaced) if plans.rounds_left else ():
        tile = laid.tile
        if tile.colour == tiles.ANIMAL and tile in start.storage and tile in best.storage:
            now, later = (
                _best_points(s, plans.seat, tile) for s in (plans.before, plans.best.after)
            )
            if later > now:
                yield fact(
                    "herd-grows-first",
                    later - now,
                    (scoring.ANIMALS,),
                    tile,
                    tile=tile,
                    points=later,
                    less=now,
                )


def _plain_use(plans: Plans, tile: Tile, depot: int) -> Fact:
    state, reasons = plans.best.after, pays_in(tile)
    weight = 2.2 if reasons else 1 + plans.rounds_left / 6
    player, order = state.players[plans.seat], state.track_order
    room = empty_spaces(player, tile.colour)
    if tile.colour == tiles.CASTLE:
        return fact("takes-castle", weight, reasons, tile, depot=depot, spaces=room)
    if tile.colour == tiles.ANIMAL:
        return fact(
            "takes-animals", weight, reasons, tile, tile=tile, depot=depot, points=tile.animals
        )
    if tile.colour != tiles.SHIP:
        return fact("takes", weight, reasons, tile, tile=tile, depot=depot, effect=tile)
    ahead = order[: order.index(plans.seat)]
    if passed := [seat for seat in ahead if state.players[seat].track <= player.track + 1]:
        return fact("takes-ship-to-overtake", weight, reasons, tile, depot=depot, rivals=passed)
    return fact("takes-ship", weight, reasons, tile, depot=depot, spaces=room)


def _denial(plans: Plans, tile: Tile) -> Iterator[Fact]:
    """A tile that only the better plan takes off the table, while a rival can still get it."""
    state = plans.played.after
    if any(tile in depot for depot in plans.best.after.depots):
        return
    still_to_play = state.round_order[state.turn + 1 :]
    for seat in plans.rivals:
        if plans.phase_is_ending and seat not in still_to_play:
            continue
        rival = state.players[seat]
        if rival.silver < TILE_PRICE and not any(tile in depot for depot in state.depots[1:]):
            continue
        points = _best_points(state, seat, tile)
        others = [*rival.storage, *(each for depot in plans.best.after.depots for each in depot)]
        spares = [_best_points(state, seat, each) for each in others if each.colour == tile.colour]
        if points >= _POINTS_WORTH_DENYING and points > max(spares, default=0) + 1:
            weight, reasons = points * 0.5, (RIVALS,)
            yield fact(
                "leaves-tile",
                weight,
                reasons,
                tile,
                tile=tile,
                depot=_depot_of(plans.best, tile),
                rival=seat,
                points=points,
            )


def _has_a_future(player: Player, tile: Tile) -> bool:
    """Whether any empty space could take the tile, however far away."""
    anywhere = player.clone()
    anywhere.touched = (1 << len(player.placed)) - 1
    anywhere.shields |= 1 << heraldry.PLACE_ANYWHERE
    return bool(open_cells(anywhere, tile))


def _dead_weight(plans: Plans, tile: Tile) -> Iterator[Fact]:
    player = plans.played.after.players[plans.seat]
    if not plans.rounds_left:
        yield fact("taken-too-late", 3.0, tile=tile)
    elif not _has_a_future(player, tile):
        yield fact("taken-without-space", 5.0, tile=tile)
    elif not open_cells(player, tile):
        yield fact("taken-out-of-reach", 2.5, tile=tile)
    elif tile.colour != tiles.NO_COLOUR:
        waiting = sum(stored.colour == tile.colour for stored in player.storage)
        if waiting > (room := empty_spaces(player, tile.colour)):
            yield fact("surplus-tiles", 4.0, count=waiting, colour=tile.colour, spaces=room)


def _purchase(plans: Plans) -> Iterator[Fact]:
    silver = plans.played.after.players[plans.seat].silver
    bought, also = (
        [move.tile for move in plan.moves if isinstance(move, moves.Buy)] for plan in plans.both
    )
    if bought and not also and silver >= TILE_PRICE:
        yield fact("also-buys", 3.0, topic=bought[0], tile=bought[0], silver=silver)


def _crowding(plans: Plans) -> Iterator[Fact]:
    _, room, other_room = (player.capacity - len(player.storage) for player in plans.players)
    given_up, lost = (
        Counter(each.tile for each in plan.all(events.TileDiscarded)) for plan in plans.both
    )
    spared, instead = list(lost - given_up), list(given_up - lost)
    if lost.total() > given_up.total():
        yield fact("discards", 4.0, tile=spared[0])
    elif spared:
        yield fact("discards-other", 2.0, topic=spared[0], tile=spared[0], other=instead[0])
    elif STORAGE_SPACES >= room > other_room == 0 and plans.rounds_left:
        yield fact("keeps-room", 2.5 if plans.phase_is_ending else 1.2, tile_count=room)
