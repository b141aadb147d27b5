"""What one Santa Maria plan gains for good over another: ships, monks and the colony."""

from collections.abc import Iterator
from typing import Final

from santa_maria_burgundy.coach.facts import Fact
from santa_maria_burgundy.coach.santa_maria.plans import BISHOPS, LINES, SHIPMENTS, Plans, fact
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import effects, events, scoring, spaces
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST, bishop_points
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.grid import line_mask
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE

_COLONISTS: Final = (scoring.COLONISTS,)


def facts(plans: Plans) -> Iterator[Fact]:
    for finder in (_shipments, _monks, _bishops, _colonists, _tile, _expansion):
        yield from finder(plans)


def _shipments(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    docked, others = (plan.all(events.ShipmentDocked) for plan in plans.both)
    if not docked or docked == others:
        return
    ship, docks = docked[0], plans.before.components.docks
    points, less = ship.shipment.points, sum(other.shipment.points for other in others)
    if min(best.dock_counts()) > min(played.dock_counts()):
        weight = max(points - less, 0) + scoring.POINTS_PER_SET
        yield fact("ships-set", weight, SHIPMENTS, "ship", dock=ship.offer + 1, points=points)
    if others and points > less:
        yield fact(
            "ships-more",
            points - less,
            SHIPMENTS,
            "ship",
            dock=ship.offer + 1,
            points=points,
            less=less,
        )
    if all(other.dock != ship.dock for other in others):
        # A shipment taken while retiring still pays, unless its dock has had its turn.
        due = best.retired != ACTIVE and plans.best.after.next_dock <= ship.dock
        times = plans.retirements_left(best) + due
        if times and others:
            other = docks[others[0].dock]
            yield fact("other-dock", times * 0.8, income=docks[ship.dock], other_yields=other)
        elif times:
            reasons, income = SHIPMENTS, docks[ship.dock] * times
            yield fact(
                "dock-pays",
                points + times,
                reasons,
                "ship",
                dock=ship.offer + 1,
                points=points,
                income=income,
            )
        elif not others:
            yield fact("ships", points, SHIPMENTS, "ship", dock=ship.offer + 1, points=points)


def _monks(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    components = plans.before.components
    for space in [*spaces.SCHOLARS, *spaces.STATIONS]:
        if not best.has(space) or played.has(space):
            continue
        if space in spaces.STATIONS:
            yield fact(
                "station",
                3.0,
                topic=space,
                reward=components.stations[space - spaces.FIRST_STATION],
            )
        else:
            points = components.scholar_points[space]
            weight = points + plans.retirements_left(best)
            yield fact("scholar", weight, topic=space, scholar=space, points=points, ability=space)


def _bishops(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    for bishop in spaces.BISHOPS:
        more, less = (
            bishop_points(player, bishop, plans.before.components) for player in (best, played)
        )
        if best.has(bishop) and not played.has(bishop):
            yield fact(
                "bishop", max(more - BISHOP_COST, 0) + 2, BISHOPS, bishop, bishop=bishop, more=more
            )
        elif played.has(bishop) and not best.has(bishop) and less <= BISHOP_COST:
            yield fact("poor-bishop", BISHOP_COST - less + 1, bishop=bishop, less=less)
        elif best.has(bishop) and more > less:
            yield fact(
                "feeds-bishop", more - less, BISHOPS, bishop, bishop=bishop, points=more, less=less
            )


def _colonists(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    for line in LINES:
        mask = line_mask(*line)
        empty, behind = (bits.count(mask & ~player.colony.developed) for player in (best, played))
        count = best.colony.colonists(mask)
        if empty >= behind or not count:
            continue
        if not empty:
            yield fact("fills-line", count + 0.5, _COLONISTS, line, line=line, points=count)
        elif empty == 1 and count > 1 and plans.retirements_left(best):
            yield fact(
                "nearly-full", count * 0.6, _COLONISTS, "nearly full", line=line, count=count
            )


def _tile(plans: Plans) -> Iterator[Fact]:
    built, others = (
        [face for each in plan.all(events.TilePlaced) for face in each.tile.faces]
        for plan in plans.both
    )
    gives, instead = (
        [effect for face in faces for effect in face.effects] for faces in (built, others)
    )
    for placed in plans.best.all(events.TilePlaced)[:1] if gives else ():
        if not instead:
            yield fact(
                "tile-yields", 2.5, topic="tile", tile=placed.tile, cell=placed.cell, yields=gives
            )
        elif effects.summed(gives) != effects.summed(instead):
            yield fact(
                "tile-yields-other",
                2.0,
                topic="tile",
                tile=placed.tile,
                cell=placed.cell,
                yields=gives,
                other_yields=instead,
            )
    more, fewer = (sum(face.colonists for face in faces) for faces in (built, others))
    if others and more > fewer:
        yield fact("more-colonists", 1.5 * (more - fewer), _COLONISTS, count=more, fewer=fewer)


def _expansion(plans: Plans) -> Iterator[Fact]:
    start, best, played = plans.players
    if not plans.best.all(events.TilePlaced):
        return
    dice = {(True, face) for face in plans.before.white if start.white_used < WHITE_DICE_A_YEAR}
    dice |= {(False, face) for face in start.blue}
    for line in LINES:
        mask = line_mask(*line)
        more = bits.count(mask & best.vacant)
        fewer = bits.count(mask & (start.vacant | played.vacant))
        if more > fewer and more > 1 and (line in dice or plans.before.year < YEARS):
            kind = "builds-for-die" if line in dice else "builds-for-later"
            weight = (2 if line in dice else 1) * (more - fewer) + more / 4
            yield fact(kind, weight, topic="line", line=line, count=more, fewer=fewer)
