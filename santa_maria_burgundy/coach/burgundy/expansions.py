"""What one Burgundy plan does better than another with the expansions' own pieces."""

from collections.abc import Iterator

from santa_maria_burgundy.ai.burgundy.expansions import shield_worth
from santa_maria_burgundy.ai.burgundy.expansions.post_gaps import PostGaps
from santa_maria_burgundy.ai.burgundy.expansions.worth import ExpansionWorth
from santa_maria_burgundy.ai.burgundy.outlook import size_points
from santa_maria_burgundy.burgundy import scoring, tiles
from santa_maria_burgundy.burgundy.events import TilePlaced
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    events,
    shields,
    trade_routes,
)
from santa_maria_burgundy.burgundy.expansions.shield_holding import held
from santa_maria_burgundy.coach.burgundy.plans import COMPLETION, Plans, fact, region_at, scored
from santa_maria_burgundy.coach.facts import Fact
from santa_maria_burgundy.core import bits

_POSTS = (border_posts.CONNECTIONS, border_posts.BONUS)
_BOTH_DICE = 7.0


def facts(plans: Plans) -> Iterator[Fact]:
    if plans.before.expansions:
        for finder in (_shields, _tribute, _mentor, _posts, _route, _inns, _crane, _castle_pile):
            yield from finder(plans)


def _shields(plans: Plans) -> Iterator[Fact]:
    start, best, played = plans.players
    tribute = shield_worth.tributes_left(plans.before, plans.seat)
    for shield in bits.cells_in(best.shields & ~played.shields):
        points, topic = shields.shield_points(best, shield), ("shield", shield)
        kind = "keeps-shield" if start.holds(shield) else "takes-shield"
        yield fact(
            kind, points, (shields.REASON,), topic, shield=shield, points=points, silver=tribute
        )
        if worth := shield_worth.power(plans.best.after, best, shield, plans.rounds_left):
            yield fact("shield-at-work", worth, shield=shield, power=shield)
    for shield in bits.cells_in(played.shields & ~best.shields):
        points = shields.shield_points(played, shield)
        if start.holds(shield) and plans.before.closing:
            yield fact("drops-shield", tribute + 1, shield=shield, points=points, silver=tribute)
        elif not best.shields & ~start.shields and _spends_both_dice(plans):
            yield fact(
                "shield-costs-turn", _BOTH_DICE, shield=shield, points=points, silver=tribute
            )


def _spends_both_dice(plans: Plans) -> bool:
    return any(taken.dice for taken in plans.played.all(events.ShieldTaken))


def _tribute(plans: Plans) -> Iterator[Fact]:
    if not plans.phase_is_ending or plans.before.closing:
        return
    _, best, played = plans.players
    lost, fewer = (len(held(each)) - shield_worth.means(each) for each in (played, best))
    if lost > max(fewer, 0):
        points = min(shields.shield_points(played, shield) for shield in held(played))
        yield fact(
            "short-of-tribute",
            points,
            (shields.REASON,),
            count=len(held(played)),
            less=len(held(played)) - lost,
        )


def _mentor(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    if best.mentor != played.mentor and best.borrowed:
        state = plans.best.after
        points = scoring.knowledge_total(best, best.borrowed, state.edition)
        count = bits.count(best.borrowed)
        reasons = (scoring.KNOWLEDGE,) if points else ()
        yield fact(
            "names-mentor",
            points or count,
            reasons,
            rival=best.mentor,
            tile_count=count,
            points=points,
        )


def _posts(plans: Plans) -> Iterator[Fact]:
    posts = ExpansionWorth(plans.before).posts
    if posts is None:
        return
    points, fewer = (scored(plan, *_POSTS) for plan in plans.both)
    near, far = (PostGaps(posts, each.duchy, each.filled).tiles for each in plans.players[1:])
    if points > fewer:
        yield fact("joins-posts", points - fewer, _POSTS, "posts", points=points)
    elif len(near) == len(far) and near and near[0] < far[0] and near[0] <= plans.rounds_left:
        points = posts.connection_points(plans.before.phase)
        yield fact(
            "nears-posts", points / near[0], _POSTS, "posts", tile_count=near[0], points=points
        )


def _route(plans: Plans) -> Iterator[Fact]:
    best, played = (plan.all(events.RouteCovered) for plan in plans.both)
    won, also = ([each.reward for each in covered if each.reward] for covered in (best, played))
    if len(won) > len(also):
        reasons = (trade_routes.REASON,) if won == ["watchtower"] else ()
        yield fact("route-rewards", 4.0 * (len(won) - len(also)), reasons, "route", rewards=won)
    elif (wasted := len(played) - len(also)) > len(best) - len(won) and plans.rounds_left:
        yield fact("wastes-route", 1.5 * wasted, topic="route", spaces=wasted)


def _inns(plans: Plans) -> Iterator[Fact]:
    start, best, played = plans.players
    edition = plans.before.edition
    for laid in plans.best.all(TilePlaced):
        cells = best.duchy.region_of[laid.cell]
        more = size_points(best, cells, edition) - size_points(played, cells, edition)
        if laid.tile is tiles.INN and more > 0 and best.shields == played.shields:
            yield fact(
                "inn-raises",
                more,
                COMPLETION,
                laid.tile,
                region=region_at(start, laid.cell),
                more=more,
            )


def _crane(plans: Plans) -> Iterator[Fact]:
    best, played = (
        [each.building for each in plan.all(events.BuildingCopied)] for plan in plans.both
    )
    if best and played and best != played:
        yield fact("copies", 3.0, topic=best[0], tile=best[0], other=played[0])


def _castle_pile(plans: Plans) -> Iterator[Fact]:
    best, played = (plan.all(events.CastleRecovered) for plan in plans.both)
    points = castle_link.RECOVERY_POINTS
    if best and not played:
        yield fact("recovers-castle", _BOTH_DICE, COMPLETION, points=points)
    elif played and not best:
        yield fact("castle-costs-turn", points, (castle_link.REASON,), points=points)
