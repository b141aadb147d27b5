"""What one Santa Maria plan gains for good over another: ships, monks and the colony."""

from collections.abc import Iterator

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import events, scoring, spaces
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST, bishop_points
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.grid import SIDE, line_mask
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.review.reasons_facts import Contrast, Course, Fact
from santa_maria_burgundy.ui.santa_maria import words

Plans = Contrast[SantaMariaState]
Plan = Course[SantaMariaState]

_LINES = [(column, value) for column in (False, True) for value in range(1, SIDE + 1)]
_BISHOPS = (scoring.BISHOPS, scoring.BISHOP_COSTS)


def owners(plans: Plans) -> tuple[Player, Player, Player]:
    """The seat before the decision, after the better plan and after the played one."""
    seat = plans.seat
    return (
        plans.before.players[seat],
        plans.best.after.players[seat],
        plans.played.after.players[seat],
    )


def turn_is_done(plan: Plan) -> bool:
    return not plan.after.pending


def retirements_left(plans: Plans, player: Player) -> int:
    """Which is also the number of years in which the seat still acts."""
    return YEARS - plans.before.year + (player.retired == ACTIVE)


def facts(plans: Plans) -> Iterator[Fact]:
    yield from _shipments(plans)
    yield from _monks(plans)
    yield from _bishops(plans)
    yield from _colonists(plans)
    yield from _tile(plans)
    yield from _expansion(plans)


def _shipments(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    docked, others = (plan.all(events.ShipmentDocked) for plan in (plans.best, plans.played))
    if not docked or docked == others:
        return
    ship = docked[0]
    points, less = ship.shipment.points, sum(other.shipment.points for other in others)
    worth = words.points(points)
    if min(best.dock_counts()) > min(played.dock_counts()):
        text = tr(
            "The better plan takes a shipment worth {points} that completes a set, for 3 more.",
            points=worth,
        )
        weight = max(points - less, 0) + scoring.POINTS_PER_SET
        yield Fact(text, weight, (scoring.SHIPMENTS, scoring.SHIPMENT_SETS), "ship")
    if others and points > less:
        text = tr(
            "The better plan’s shipment is worth {points}; the one played, {less}.",
            points=worth,
            less=less,
        )
        yield Fact(text, points - less, (scoring.SHIPMENTS,), "ship")
    if all(other.dock != ship.dock for other in others):
        # One taken while retiring still pays, unless its dock has had its turn.
        due = best.retired != ACTIVE and plans.best.after.next_dock <= ship.dock
        times = retirements_left(plans, best) + due
        income = words.yields(plans.before.components.docks[ship.dock] * times)
        if times and others:
            other = plans.before.components.docks[others[0].dock]
            text = tr(
                "The better plan’s shipment pays {income} at each retirement; the one played, "
                "{other}.",
                income=words.yields(plans.before.components.docks[ship.dock]),
                other=words.yields(other),
            )
            yield Fact(text, times * 0.8)
        elif times:
            text = tr(
                "The better plan takes a shipment worth {points}, whose dock also pays {income} "
                "by the end.",
                points=worth,
                income=income,
            )
            yield Fact(text, points + times, (scoring.SHIPMENTS, scoring.DOCK_INCOME), "ship")
        elif not others:
            text = tr("The better plan takes a shipment worth {points}.", points=worth)
            yield Fact(text, points, (scoring.SHIPMENTS,), "ship")


def _monks(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    components = plans.before.components
    for space in [*spaces.SCHOLARS, *spaces.STATIONS]:
        if not best.has(space) or played.has(space):
            continue
        if space in spaces.STATIONS:
            reward = words.yields(components.stations[space - spaces.FIRST_STATION])
            text = tr("The better plan sends a monk to the station with {reward}.", reward=reward)
            yield Fact(text, 3.0)
        else:
            points = components.scholar_points[space]
            text = tr(
                "The better plan gains the {scholar}, worth {points} at the end. {ability}",
                scholar=words.space_name(space),
                points=words.points(points),
                ability=words.ability(space),
            )
            yield Fact(text, points + retirements_left(plans, best))


def _bishops(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    for bishop in spaces.BISHOPS:
        more, less = (
            bishop_points(owner, bishop, plans.before.components) for owner in (best, played)
        )
        name = words.space_name(bishop)
        if best.has(bishop) and not played.has(bishop):
            text = tr(
                "The better plan gains the {bishop}, who costs 2 points and so far scores {more}.",
                bishop=name,
                more=more,
            )
            yield Fact(text, max(more - BISHOP_COST, 0) + 2, _BISHOPS)
        elif played.has(bishop) and not best.has(bishop) and less <= BISHOP_COST:
            text = tr(
                "The move played takes the {bishop}, who costs 2 points and so far scores {less}.",
                bishop=name,
                less=less,
            )
            yield Fact(text, BISHOP_COST - less + 1)
        elif best.has(bishop) and more > less:
            text = tr(
                "With the better plan the {bishop} scores {points}, against {less}.",
                bishop=name,
                points=words.points(more),
                less=less,
            )
            yield Fact(text, more - less, _BISHOPS)


def _colonists(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    for column, value in _LINES:
        mask, line = line_mask(column, value), words.line_name(column, value)
        empty, behind = (bits.count(mask & ~owner.colony.developed) for owner in (best, played))
        count = best.colony.colonists(mask)
        if empty >= behind or not count:
            continue
        if not empty:
            text = tr(
                "The better plan fills {line}, whose colonists then score {points}.",
                line=line,
                points=words.points(count),
            )
            yield Fact(text, count + 0.5, (scoring.COLONISTS,))
        elif empty == 1 and count > 1 and retirements_left(plans, best):
            text = tr(
                "The better plan leaves {line} one cell from full, with {count} colonists in it.",
                line=line,
                count=count,
            )
            yield Fact(text, count * 0.6, (scoring.COLONISTS,), "nearly full")


def _tile(plans: Plans) -> Iterator[Fact]:
    built, others = (
        [face for placed in plan.all(events.TilePlaced) for face in placed.tile.faces]
        for plan in (plans.best, plans.played)
    )
    gives, instead = (
        words.yields([effect for face in faces for effect in face.effects])
        for faces in (built, others)
    )
    if gives and instead and gives != instead:
        text = tr(
            "The better plan’s tile gives {yields} when activated; the one played, {other}.",
            yields=gives,
            other=instead,
        )
        yield Fact(text, 1.6)
    elif gives and not instead:
        text = tr("The better plan builds a tile that gives {yields} when activated.", yields=gives)
        yield Fact(text, 1.6)
    more, fewer = (sum(face.colonists for face in faces) for faces in (built, others))
    if others and more > fewer:
        text = tr(
            "The better plan’s tile brings more colonists: {count} against {fewer}.",
            count=more,
            fewer=fewer,
        )
        yield Fact(text, 1.5 * (more - fewer), (scoring.COLONISTS,))


def _expansion(plans: Plans) -> Iterator[Fact]:
    start, best, played = owners(plans)
    if not plans.best.all(events.TilePlaced):
        return
    dice = {(True, face) for face in plans.before.white if start.white_used < WHITE_DICE_A_YEAR}
    dice |= {(False, face) for face in start.blue}
    for column, value in _LINES:
        mask = line_mask(column, value)
        more = bits.count(mask & best.vacant)
        fewer = bits.count(mask & (start.vacant | played.vacant))
        if more <= fewer or more < 2:
            continue
        line = words.line_name(column, value)
        if (column, value) in dice:
            text = tr(
                "The better plan builds in {line} while a die for it is still there: {count} "
                "buildings would fire instead of {fewer}.",
                line=line,
                count=more,
                fewer=fewer,
            )
            yield Fact(text, 2.0 * (more - fewer) + more / 4, topic="line")
        elif plans.before.year < YEARS:
            text = tr(
                "After the better plan, one die fires {count} buildings in {line} instead of "
                "{fewer}.",
                line=line,
                count=more,
                fewer=fewer,
            )
            yield Fact(text, more - fewer + more / 4, topic="line")
