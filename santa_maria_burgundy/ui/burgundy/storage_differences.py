"""What one Burgundy plan takes, keeps or leaves better than another."""

from collections import Counter
from collections.abc import Iterator

from santa_maria_burgundy.burgundy import events, goods, knowledge, moves, scoring, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.burgundy import words
from santa_maria_burgundy.ui.burgundy.duchy_differences import (
    COMPLETION,
    Plan,
    Plans,
    empty_spaces,
    owners,
    phase_is_ending,
    rounds_left,
)
from santa_maria_burgundy.ui.burgundy.tips import points_for
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import RIVALS, Fact

_WORTH_DENYING = 7


def facts(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    wanted, taken = _taken(plans.best), _taken(plans.played)
    for tile in wanted - taken:
        yield from _denial(plans, tile)
        if tile in best.storage and rounds_left(plans):
            yield from _prospects(plans, tile)
    for tile in taken - wanted:
        if tile in played.storage:
            yield from _dead_weight(plans, tile)
    yield from _purchase(plans)
    yield from _crowding(plans)


def _taken(plan: Plan) -> Counter[Tile]:
    return Counter(stored.tile for stored in plan.all(events.TileStored))


def _best_points(state: BurgundyState, seat: int, tile: Tile) -> int:
    player, later = state.players[seat], 0
    if tile.colour == tiles.KNOWLEDGE:
        later = scoring.knowledge_points(player, tile.variety, state.edition)
    cells = bits.cells_in(open_cells(player, tile))
    return max((points_for(state, seat, tile, cell) + later for cell in cells), default=0)


def _prospects(plans: Plans, tile: Tile) -> Iterator[Fact]:
    """What a tile that the better plan takes, and has yet to place, is good for."""
    state, name = plans.best.after, words.the_tile(tile)
    player = state.players[plans.seat]
    cells = bits.cells_in(open_cells(player, tile))
    regions = [player.duchy.region_of[cell] for cell in cells]
    if finished := [region for region in regions if bits.count(region & ~player.filled) == 1]:
        region = max(finished, key=bits.count)
        size, colour = bits.count(region), player.duchy.colours[bits.cells_in(region)[0]]
        points = scoring.region_points(size) + scoring.phase_points(
            state.phase + phase_is_ending(plans)
        )
        text = tr(
            "The better plan takes {tile}, which can finish the {region} next round for {points}.",
            tile=name,
            region=words.region_name(colour, size),
            points=words.points(points),
        )
        yield Fact(text, points * 0.6, COMPLETION, tile)
    if tile.colour == tiles.ANIMAL and regions:
        herd = max(scoring.herd_points(player, region, tile.variety) for region in regions)
        points = herd + tile.animals + player.knows(knowledge.ANIMAL_BONUS)
        if herd:
            text = tr(
                "The better plan takes {tile}, which would score {points} with the herd already "
                "in the pasture.",
                tile=name,
                points=words.points(points),
            )
            yield Fact(text, points * 0.7, (scoring.ANIMALS,), tile)
    elif tile.colour == tiles.MINE and cells:
        income = PHASES - state.phase - phase_is_ending(plans)
        text = tr(
            "The better plan takes a mine: placed next round, it pays {count} silver by the end.",
            count=income,
        )
        yield Fact(text, income, topic=tile)
    elif tile.colour == tiles.KNOWLEDGE and empty_spaces(player, tile.colour):
        points = scoring.knowledge_points(player, tile.variety, state.edition)
        if points:
            text = tr(
                "The better plan takes {tile}, which would already score {points}.",
                tile=name,
                points=words.points(points),
            )
            yield Fact(text, points * 0.8, (scoring.KNOWLEDGE,), tile)
    yield from _plain_use(plans, tile)


def _plain_use(plans: Plans, tile: Tile) -> Iterator[Fact]:
    state, name = plans.best.after, words.the_tile(tile)
    player = state.players[plans.seat]
    if not _has_a_future(player, tile):
        return
    if tile.colour == tiles.SHIP:
        text = _ship(plans)
    elif tile.colour == tiles.CASTLE:
        text = tr(
            "The better plan takes a castle, which gives its action back when placed; the duchy "
            "has {spaces} for it.",
            spaces=words.spaces(empty_spaces(player, tile.colour)),
        )
    elif tile.colour == tiles.ANIMAL:
        text = tr(
            "The better plan takes {tile}, worth at least {points} when placed.",
            tile=name,
            points=words.points(tile.animals),
        )
    else:
        text = tr(
            "The better plan takes {tile}, with {rounds} to come. {rule}",
            tile=name,
            rounds=words.rounds(rounds_left(plans)),
            rule=words.tile_effect(tile, state.edition, state.seats == 1),
        )
    yield Fact(text, 1.6, topic=tile)


def _ship(plans: Plans) -> str:
    state = plans.best.after
    player, order = state.players[plans.seat], state.track_order
    passed = [
        plans.names[seat]
        for seat in order[: order.index(plans.seat)]
        if state.players[seat].track <= player.track + 1
    ]
    cargo = words.tile_count(max(goods.total(pile) for pile in state.depot_goods))
    if passed:
        return tr(
            "The better plan takes a ship, which can overtake {names} in turn order; the fullest "
            "quay holds {tiles}.",
            names=listing(passed),
            tiles=cargo,
        )
    return tr(
        "The better plan takes a ship, with {spaces} for ships still empty; the fullest quay "
        "holds {tiles}.",
        spaces=words.spaces(empty_spaces(player, tiles.SHIP)),
        tiles=cargo,
    )


def _denial(plans: Plans, tile: Tile) -> Iterator[Fact]:
    """A tile that only the better plan takes off the table, while a rival can still get it."""
    state = plans.played.after
    if any(tile in depot for depot in plans.best.after.depots):
        return
    still_to_play = state.round_order[state.turn + 1 :]
    for seat in plans.rivals:
        if phase_is_ending(plans) and seat not in still_to_play:
            continue
        rival = state.players[seat]
        if rival.silver < TILE_PRICE and not any(tile in depot for depot in state.depots[1:]):
            continue
        points = _best_points(state, seat, tile)
        others = [*rival.storage, *(each for depot in plans.best.after.depots for each in depot)]
        spares = [_best_points(state, seat, each) for each in others if each.colour == tile.colour]
        if points >= _WORTH_DENYING and points > max(spares, default=0) + 1:
            text = tr(
                "The move played leaves {tile} to {name}, who could score {points} with that tile.",
                tile=words.the_tile(tile),
                name=plans.names[seat],
                points=words.points(points),
            )
            yield Fact(text, points * 0.5, (RIVALS,), RIVALS)


def _has_a_future(player: Player, tile: Tile) -> bool:
    """Whether any empty space could take the tile, however far away."""
    anywhere = player.clone()
    anywhere.touched = (1 << len(player.placed)) - 1
    return bool(open_cells(anywhere, tile))


def _dead_weight(plans: Plans, tile: Tile) -> Iterator[Fact]:
    player, name = plans.played.after.players[plans.seat], words.the_tile(tile)
    if not rounds_left(plans):
        text = tr(
            "The move played takes {tile} in the last round, and stored tiles score nothing.",
            tile=name,
        )
        yield Fact(text, 3.0)
    elif not _has_a_future(player, tile):
        text = tr("The move played takes {tile}, which no empty space can take.", tile=name)
        yield Fact(text, 5.0)
    elif not open_cells(player, tile):
        text = tr("The move played takes {tile}, for which no space is within reach.", tile=name)
        yield Fact(text, 2.5)
    elif tile is not tiles.BLANK:
        waiting = sum(stored.colour == tile.colour for stored in player.storage)
        if waiting > (room := empty_spaces(player, tile.colour)):
            text = tr(
                "The move played leaves {count} {colour} tiles in storage for only {spaces}.",
                count=waiting,
                colour=words.colour_name(tile.colour),
                spaces=words.spaces(room),
            )
            yield Fact(text, 4.0)


def _bought(plan: Plan) -> list[Tile]:
    return [move.tile for move in plan.moves if isinstance(move, moves.Buy)]


def _purchase(plans: Plans) -> Iterator[Fact]:
    silver = plans.played.after.players[plans.seat].silver
    if (bought := _bought(plans.best)) and not _bought(plans.played) and silver >= TILE_PRICE:
        text = tr(
            "The better plan also buys {tile}, at no cost in dice; the move played leaves "
            "{silver} silver unspent.",
            tile=words.the_tile(bought[0]),
            silver=silver,
        )
        yield Fact(text, 2.5)


def _crowding(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    lost, given_up = (
        Counter(discarded.tile for discarded in plan.all(events.TileDiscarded))
        for plan in (plans.played, plans.best)
    )
    spared, instead = list(lost - given_up), list(given_up - lost)
    if lost.total() > given_up.total():
        text = tr(
            "The move played overfills the storage and has to discard {tile}.",
            tile=words.the_tile(spared[0]),
        )
        yield Fact(text, 4.0)
    elif spared:
        text = tr(
            "The move played discards {tile}; the better plan gives up {other} instead.",
            tile=words.the_tile(spared[0]),
            other=words.the_tile(instead[0]),
        )
        yield Fact(text, 2.0)
    elif len(played.storage) == STORAGE_SPACES > len(best.storage) and rounds_left(plans):
        text = tr(
            "The move played leaves the storage full; the better plan keeps room for {tiles}.",
            tiles=words.tile_count(STORAGE_SPACES - len(best.storage)),
        )
        yield Fact(text, 2.5 if phase_is_ending(plans) else 1.2)
