"""What one Burgundy plan builds better than another."""

from collections import Counter
from collections.abc import Iterator

from santa_maria_burgundy.ai.burgundy.outlook import scored_building, size_points
from santa_maria_burgundy.ai.burgundy.setting import next_bonuses
from santa_maria_burgundy.burgundy import events, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.coach.burgundy.plans import (
    COMPLETION,
    Plans,
    as_scored,
    empty_spaces,
    fact,
    pays_in,
    scored,
)
from santa_maria_burgundy.coach.facts import RIVALS, Fact
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.counting.burgundy_worth import knowledge_worth, silver_a_mine


def facts(plans: Plans) -> Iterator[Fact]:
    yield from _regions(plans)
    yield from _herds(plans)
    yield from _lasting_tiles(plans)
    if plans.rivals:
        yield from _bonuses(plans)
    if plans.rounds_left:
        yield from _reach(plans)


def first_castle(plans: Plans) -> Iterator[Fact]:
    _, colours, others = (
        {player.duchy.colours[cell] for cell in bits.cells_in(_frontier(player))}
        for player in plans.players
    )
    own, other = (
        bits.count(player.duchy.region_of[bits.cells_in(player.filled)[0]])
        for player in plans.players[1:]
    )
    if own > other == 1:
        points = scoring.region_points(1) + scoring.phase_points(0)
        yield fact("castle-spares-region", points, COMPLETION, points=points)
    if gained := sorted(colours - others):
        yield fact("castle-touches", len(gained), colours=gained)
    yield from _reach(plans)


def _frontier(player: Player) -> int:
    return open_cells(player, tiles.BLANK)


def _reach(plans: Plans) -> Iterator[Fact]:
    _, more, fewer = (bits.count(_frontier(player)) for player in plans.players)
    if more > fewer + 1:
        yield fact("more-reach", 0.4 * (more - fewer), count=more, fewer=fewer)


def _regions(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    for cells in sorted(set(best.duchy.region_of)):
        missing, behind = (bits.count(cells & ~player.filled) for player in (best, played))
        if missing >= behind:
            continue
        region = as_scored(plans, best, cells)
        points = size_points(best, cells, plans.before.edition)
        if not missing:
            yield _completion(plans, region, points)
        elif missing <= min(2, plans.rounds_left):
            weight = (points + 4) / (1 + 2 * missing)
            yield fact(
                "nears-region",
                weight,
                COMPLETION,
                region[:2],
                region=region,
                tile_count=missing,
                points=points,
            )


def _completion(plans: Plans, region: tuple[int, ...], for_size: int) -> Fact:
    phase, topic = plans.before.phase, region[:2]
    points = for_size + scoring.phase_points(phase)
    # A region explains little if the move played finishes as much elsewhere.
    gained, also = (scored(plan, *COMPLETION) for plan in plans.both)
    weight = min(points, max(gained - also, 1))
    if phase == PHASES - 1:
        return fact("finishes", weight, COMPLETION, topic, region=region, points=points)
    if plans.phase_is_ending:
        return fact(
            "finishes-in-time",
            weight,
            COMPLETION,
            topic,
            region=region,
            points=points,
            phase=phase,
        )
    more = scoring.phase_points(phase) - scoring.phase_points(PHASES - 1)
    return fact(
        "finishes-early",
        weight,
        COMPLETION,
        topic,
        region=region,
        points=points,
        phase=phase,
        more=more,
    )


def _bonuses(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    for colour, points in enumerate(next_bonuses(plans.before, best)):
        missing = empty_spaces(best, colour)
        if not points or missing >= empty_spaces(played, colour):
            continue
        racers = [(empty_spaces(plans.before.players[seat], colour), seat) for seat in plans.rivals]
        needs, rival = min([racer for racer in racers if racer[0]], default=(0, plans.seat))
        contested, race = 0 < needs <= 2, (scoring.COLOUR_BONUS, RIVALS)
        if contested and (not missing or (missing == 1 and plans.rounds_left)):
            kind = "nears-bonus" if missing else "wins-bonus-race"
            weight = points * 0.7 if missing else points + 3
            yield fact(
                kind,
                weight,
                race,
                ("bonus", colour),
                colour=colour,
                points=points,
                rival=rival,
                spaces=needs,
            )
        elif not missing:
            yield fact(
                "wins-bonus",
                points,
                (scoring.COLOUR_BONUS,),
                ("bonus", colour),
                colour=colour,
                points=points,
            )


def _herds(plans: Plans) -> Iterator[Fact]:
    points, fewer = (scored(plan, scoring.ANIMALS) for plan in plans.both)
    if points <= fewer:
        return
    start = plans.before.players[plans.seat]
    laid = [each for each in plans.best.all(events.TilePlaced) if each.tile.colour == tiles.ANIMAL]
    herds = {cell for each in laid for cell in _herd(start, each)}
    again = sum(tile.animals for cell, tile in enumerate(start.placed) if tile and cell in herds)
    placed, weight, reasons = [each.tile for each in laid], points - fewer, (scoring.ANIMALS,)
    if again:
        yield fact(
            "herd-scores-again",
            weight,
            reasons,
            placed[0],
            points=points,
            tiles=placed,
            count=again,
        )
    elif not fewer:
        yield fact("animals-score", weight, reasons, placed[0], points=points, tiles=placed)


def _herd(player: Player, laid: events.TilePlaced) -> list[int]:
    """The spaces whose animals score again. Geese go with any species, and choose the best."""
    pasture, species = player.duchy.region_of[laid.cell], laid.tile.variety
    for expansion in player.expansions:
        pasture = expansion.pasture(player, pasture)
    if species == tiles.GEESE:
        species = max(range(species), key=lambda each: scoring.herd_points(player, pasture, each))
    return [
        cell
        for cell in bits.cells_in(pasture)
        if (tile := player.placed[cell])
        and tile.colour == tiles.ANIMAL
        and tile.variety in (species, tiles.GEESE)
    ]


def _lasting_tiles(plans: Plans) -> Iterator[Fact]:
    best, played = (
        Counter(laid.tile for laid in plan.all(events.TilePlaced)) for plan in plans.both
    )
    income = (PHASES - plans.before.phase) * silver_a_mine(plans.players[1])
    for tile in best - played:
        if tile.colour == tiles.MINE and plans.phase_is_ending:
            yield fact("mine-before-payout", income + 2.0, topic=tile, count=income)
        elif tile.colour == tiles.MINE:
            yield fact("mine", income * 1.1, topic=tile, count=income)
        elif tile.colour == tiles.KNOWLEDGE:
            yield from _knowledge(plans, tile)
        elif tile.colour == tiles.BUILDING:
            yield from _building(plans, tile)


def _knowledge(plans: Plans, tile: Tile) -> Iterator[Fact]:
    state, left = plans.best.after, plans.rounds_left
    if points := knowledge_worth(state.players[plans.seat], tile.variety, state.edition):
        kind = "knowledge-scores-at-end" if plans.rivals else "knowledge-scores-now"
        yield fact(kind, points, (scoring.KNOWLEDGE,), tile, tile=tile, points=points)
    elif left and (plans.rivals or tile.variety < knowledge.SCORE_GOODS_TYPES):
        yield fact(
            "knowledge-at-work", left / 5, pays_in(tile), tile, tile=tile, rounds=left, rule=tile
        )


def _building(plans: Plans, tile: Tile) -> Iterator[Fact]:
    known = bits.cells_in(plans.players[1].knowledge)
    number = next((each for each in known if scored_building(each) == tile.variety), None)
    if plans.rivals and number:
        owner, charter = plans.players[1], tiles.TILE_NAMED[f"k{number}"]
        is_doubled = owner.holds(heraldry.DOUBLE_KNOWLEDGE) and not owner.borrowed >> number & 1
        points = scoring.POINTS_PER_BUILDING * (2 if is_doubled else 1)
        yield fact(
            "charter", points, (scoring.KNOWLEDGE,), tile=tile, points=points, charter=charter
        )
    if tile.variety == tiles.WATCHTOWER:
        points = scoring.WATCHTOWER_POINTS
        yield fact("watchtower", points, (scoring.WATCHTOWERS,), tile, points=points)
