"""What one Burgundy plan builds better than another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from santa_maria_burgundy.burgundy import events, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, PHASES, ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.placing import next_bonus
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.burgundy import words
from santa_maria_burgundy.ui.burgundy.narration import points_in
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import RIVALS, Contrast, Course, Fact

Plans = Contrast[BurgundyState]
Plan = Course[BurgundyState]

COMPLETION = (scoring.REGIONS, scoring.PHASE_BONUS)


def owners(plans: Plans) -> tuple[Player, Player, Player]:
    """The seat before the decision, after the better plan and after the played one."""
    seat = plans.seat
    return (
        plans.before.players[seat],
        plans.best.after.players[seat],
        plans.played.after.players[seat],
    )


def rounds_left(plans: Plans) -> int:
    return ROUNDS - 1 - plans.before.round


def phase_is_ending(plans: Plans) -> bool:
    return plans.before.round % ROUNDS_PER_PHASE == ROUNDS_PER_PHASE - 1


def empty_spaces(player: Player, colour: int) -> int:
    return bits.count(player.duchy.colour_masks[colour] & ~player.filled)


def facts(plans: Plans) -> Iterator[Fact]:
    yield from _regions(plans)
    yield from _herds(plans)
    yield from _lasting_tiles(plans)
    if plans.before.seats > 1:
        yield from _bonuses(plans)
    if rounds_left(plans):
        yield from _reach(plans)


def first_castle(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    colours, others = (
        sorted({owner.duchy.colours[cell] for cell in bits.cells_in(_frontier(owner))})
        for owner in (best, played)
    )
    if gained := [words.colour_name(colour) for colour in colours if colour not in others]:
        text = tr(
            "The better castle touches {colours} spaces, which the one played does not.",
            colours=listing(gained),
        )
        yield Fact(text, len(gained))
    yield from _reach(plans)


def _frontier(player: Player) -> int:
    return player.touched & ~player.filled


def _reach(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    more, fewer = bits.count(_frontier(best)), bits.count(_frontier(played))
    if more > fewer + 1:
        text = tr(
            "After the better plan, {count} empty spaces are within reach; after the move played, "
            "{fewer}.",
            count=more,
            fewer=fewer,
        )
        yield Fact(text, 0.4 * (more - fewer))


def _regions(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    scored, also = (
        sum(_scored(plan, reason) for reason in COMPLETION) for plan in (plans.best, plans.played)
    )
    for region in sorted(set(best.duchy.region_of)):
        missing, behind = (bits.count(region & ~owner.filled) for owner in (best, played))
        size = bits.count(region)
        name = words.region_name(best.duchy.colours[bits.cells_in(region)[0]], size)
        if missing >= behind:
            continue
        if not missing:
            # It explains little if the move played finishes as much elsewhere.
            fact = _completion(plans, name, size)
            yield replace(fact, weight=min(fact.weight, max(scored - also, 1)))
        elif missing <= min(2, rounds_left(plans)):
            text = tr(
                "The better plan brings the {region} within {tiles} of completion, which scores "
                "{points} plus the phase bonus.",
                region=name,
                tiles=words.tile_count(missing),
                points=words.points(scoring.region_points(size)),
            )
            yield Fact(text, (scoring.region_points(size) + 4) / (1 + 2 * missing), COMPLETION)


def _completion(plans: Plans, region: str, size: int) -> Fact:
    phase = plans.before.phase
    bonus = scoring.phase_points(phase)
    total = scoring.region_points(size) + bonus
    values = {"region": region, "points": words.points(total), "phase": PHASE_LETTERS[phase]}
    if phase == PHASES - 1:
        text = tr("The better plan finishes the {region} for {points}.", **values)
    elif phase_is_ending(plans):
        text = tr(
            "The better plan finishes the {region} for {points} in the last round of phase "
            "{phase}; next round it is worth 2 less.",
            **values,
        )
    else:
        text = tr(
            "The better plan finishes the {region} in phase {phase} for {points}: {more} more "
            "than in phase E.",
            more=bonus - scoring.phase_points(PHASES - 1),
            **values,
        )
    return Fact(text, total, COMPLETION)


def _bonuses(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    for colour in range(len(tiles.COLOURS)):
        missing, points = empty_spaces(best, colour), next_bonus(plans.before, colour)
        if not points or missing >= empty_spaces(played, colour):
            continue
        racers = [(empty_spaces(plans.before.players[seat], colour), seat) for seat in plans.rivals]
        needs, rival = min([racer for racer in racers if racer[0]], default=(0, plans.seat))
        values = {"colour": words.colour_name(colour), "points": words.points(points)}
        race = {"name": plans.names[rival], "spaces": words.spaces(needs)}
        contested = 0 < needs <= 2
        if not missing and contested:
            text = tr(
                "The better plan fills the last {colour} space and wins the bonus of {points} "
                "before {name}, who is {spaces} from it.",
                **values,
                **race,
            )
            yield Fact(text, points + 3, (scoring.COLOUR_BONUS, RIVALS))
        elif not missing:
            text = tr(
                "The better plan fills the last {colour} space and wins the bonus of {points}.",
                **values,
            )
            yield Fact(text, points, (scoring.COLOUR_BONUS,))
        elif missing == 1 and contested and rounds_left(plans):
            text = tr(
                "The better plan gets within 1 space of the {colour} bonus of {points}; {name} is "
                "{spaces} from it.",
                **values,
                **race,
            )
            yield Fact(text, points * 0.7, (scoring.COLOUR_BONUS, RIVALS))


def _scored(plan: Plan, reason: str) -> int:
    return points_in([event for event in plan.events if getattr(event, "reason", "") == reason])


def _herds(plans: Plans) -> Iterator[Fact]:
    points, fewer = (_scored(plan, scoring.ANIMALS) for plan in (plans.best, plans.played))
    if points <= fewer:
        return
    start = plans.before.players[plans.seat]
    laid = [each for each in plans.best.all(events.TilePlaced) if each.tile.colour == tiles.ANIMAL]
    again = sum(
        tile.animals
        for cell, tile in enumerate(start.placed)
        if tile is not None
        and any(
            tile.variety == each.tile.variety and start.duchy.region_of[each.cell] >> cell & 1
            for each in laid
        )
    )
    placed = listing([words.the_tile(each.tile) for each in laid])
    if again:
        text = tr(
            "The better plan scores {points} with {tiles}, as the {count} already in that pasture "
            "score again.",
            points=words.points(points),
            tiles=placed,
            count=again,
        )
    else:
        text = tr(
            "The better plan scores {points} with {tiles}.",
            points=words.points(points),
            tiles=placed,
        )
    yield Fact(text, points - fewer, (scoring.ANIMALS,))


def _lasting_tiles(plans: Plans) -> Iterator[Fact]:
    best, played = (
        Counter(laid.tile for laid in plan.all(events.TilePlaced))
        for plan in (plans.best, plans.played)
    )
    for tile in best - played:
        if tile.colour == tiles.MINE:
            yield _mine(plans)
        elif tile.colour == tiles.KNOWLEDGE:
            yield from _knowledge(plans, tile)
        elif tile.colour == tiles.BUILDING:
            yield from _building(plans, tile)


def _mine(plans: Plans) -> Fact:
    income = PHASES - plans.before.phase
    if phase_is_ending(plans):
        text = tr(
            "The better plan places a mine just before this phase’s payout: {count} silver by the "
            "end of the game.",
            count=income,
        )
        return Fact(text, income + 2.0)
    text = tr(
        "The better plan places a mine, which pays {count} silver by the end of the game.",
        count=income,
    )
    return Fact(text, income * 1.1)


def _knowledge(plans: Plans, tile: Tile) -> Iterator[Fact]:
    state, name = plans.best.after, words.the_tile(tile)
    points = scoring.knowledge_points(state.players[plans.seat], tile.variety, state.edition)
    if points:
        values = {"tile": name, "points": words.points(points)}
        text = (
            tr("The better plan places {tile}, already worth {points} at the end.", **values)
            if plans.rivals
            else tr("The better plan places {tile} for {points}.", **values)
        )
        yield Fact(text, points, (scoring.KNOWLEDGE,))
    elif (left := rounds_left(plans)) and (
        plans.rivals or tile.variety < knowledge.SCORE_GOODS_TYPES
    ):
        text = tr(
            "The better plan puts {tile} to work with {rounds} to come. {rule}",
            tile=name,
            rounds=words.rounds(left),
            rule=words.tile_rule(tile, state.edition, state.seats == 1),
        )
        yield Fact(text, left / 8)


def _building(plans: Plans, tile: Tile) -> Iterator[Fact]:
    number = knowledge.SCORE_FIRST_BUILDING + tile.variety
    if plans.before.seats > 1 and plans.best.after.players[plans.seat].knows(number):
        text = tr(
            "The better plan places {tile}, which scores {points} with {charter}.",
            tile=words.the_tile(tile),
            points=words.points(scoring.POINTS_PER_BUILDING),
            charter=words.the_tile(tiles.TILE_NAMED[f"k{number}"]),
        )
        yield Fact(text, scoring.POINTS_PER_BUILDING, (scoring.KNOWLEDGE,))
    if tile.variety == tiles.WATCHTOWER:
        points = words.points(scoring.WATCHTOWER_POINTS)
        text = tr("The better plan places a watchtower for {points}.", points=points)
        yield Fact(text, scoring.WATCHTOWER_POINTS, (scoring.WATCHTOWERS,))
