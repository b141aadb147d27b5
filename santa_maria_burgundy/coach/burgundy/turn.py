"""What one Burgundy plan does better than another: goods, turn order, workers, silver and tempo."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Final

from santa_maria_burgundy.burgundy import events, goods, moves, scoring, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.expansions.events import CastleRecovered, ShieldTaken
from santa_maria_burgundy.burgundy.expansions.moves import Gather
from santa_maria_burgundy.coach.burgundy.plans import (
    GOODS,
    SOONER_SALE,
    Plans,
    fact,
    sale_points,
    scored,
)
from santa_maria_burgundy.coach.facts import Fact, Outcome
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State

_SPARE_WORKERS: Final = 4
"""Once a player has this many workers, one more matters little."""


def facts(plans: Plans) -> Iterator[Fact]:
    for finder in (_sales, _cargo, _turn_order, _workers, _silver, _placements, _actions):
        yield from finder(plans)


def _sales(plans: Plans) -> Iterator[Fact]:
    best, played = (
        sum(goods.single(sale.goods) * sale.count for sale in plan.all(events.GoodsSold))
        for plan in plans.both
    )
    points, fewer = (scored(plan, scoring.SALES) for plan in plans.both)
    weight = (points - fewer + 1) * (SOONER_SALE if plans.rounds_left > 1 else 1)
    if points > fewer and played:
        yield fact("sells-more", weight, GOODS, "sale", goods=best, points=points, fewer=fewer)
    elif points > fewer:
        kind = "sells" if plans.rounds_left else "sells-in-last-round"
        yield fact(kind, weight, GOODS, "sale", goods=best, points=points)
    elif goods.total(played) == 1 and not best and _spends_a_die_selling(plans.played):
        yield fact("sells-single-tile", 1.0, points=fewer)


def _spends_a_die_selling(plan: Outcome[State]) -> bool:
    return any(isinstance(move, moves.Sell) and move.die for move in plan.moves)


def _cargo(plans: Plans) -> Iterator[Fact]:
    best, played = (
        sum(goods.single(load.goods) * load.count for load in plan.all(events.GoodsLoaded))
        for plan in plans.both
    )
    more = goods.total(best) - goods.total(played)
    if more <= 0:
        return
    points = sale_points(plans.best.after, plans.seat, goods.total(best))
    weight = sale_points(plans.best.after, plans.seat, more)
    loads = [move.depots for move in plans.best.moves if isinstance(move, moves.Load)]
    gathers = any(isinstance(move, Gather) for move in plans.best.moves)
    quays = (1, 2, 3, 4, 5, 6) if gathers else tuple(chain.from_iterable(loads))
    if played:
        yield fact(
            "loads-more", weight, GOODS, goods=best, depots=quays, points=points, fewer_goods=played
        )
    else:
        yield fact("loads", weight, GOODS, goods=best, depots=quays, points=points)


def _turn_order(plans: Plans) -> Iterator[Fact]:
    best, played = plans.best.after.track_order, plans.played.after.track_order
    ahead = played[: played.index(plans.seat)]
    passed = [seat for seat in ahead if best.index(seat) > best.index(plans.seat)]
    if not passed or not plans.rounds_left:
        return
    if plans.phase_is_ending:
        yield fact("overtakes-before-refill", 3.5, rivals=passed)
    else:
        yield fact("overtakes", 1.5, rivals=passed)


def _workers(plans: Plans) -> Iterator[Fact]:
    start, kept, left = (player.workers for player in plans.players)
    needed, spent = (sum(paid.workers for paid in plan.all(events.Paid)) for plan in plans.both)
    weight = (kept - left) * (1.0 if left < _SPARE_WORKERS and plans.rounds_left else 0.5)
    if kept > left and spent > needed:
        yield fact("spends-workers", weight, workers=spent, left=left, kept=kept)
    elif kept > left:
        yield fact("more-workers", weight, workers=kept, left=left)
    elif _hires(plans.played) > _hires(plans.best) and start >= _SPARE_WORKERS - 1:
        yield fact("needless-hiring", 3.0, workers=start)


def _hires(plan: Outcome[State]) -> int:
    return sum(isinstance(move, moves.Hire) for move in plan.moves)


def _silver(plans: Plans) -> Iterator[Fact]:
    _, silver, less = (player.silver for player in plans.players)
    if less < TILE_PRICE <= silver and plans.rounds_left:
        yield fact("silver-for-purchase", silver - less, silver=silver, less=less)
    elif silver > less:
        weight = (silver - less) * 0.8
        yield fact("more-silver", weight, (scoring.SILVER,), silver=silver, less=less)


def _placements(plans: Plans) -> Iterator[Fact]:
    start, best, played = plans.players
    placed, fewer = (bits.count(player.filled & ~start.filled) for player in (best, played))
    more, empty, left = placed - fewer, start.placed.count(None), plans.rounds_left
    if more > 0 and plans.rivals:
        yield fact("places-more", 1.2 * more, topic="actions", tile_count=placed, fewer=fewer)
    elif more > 0:
        yield fact("fills-more", 2.0 * more, spaces=placed, fewer=fewer, empty=empty, rounds=left)


def _action_count(plan: Outcome[State]) -> int:
    """What takes both dice stands for two actions, and a castle's shield for one."""
    plain = sum(isinstance(move, moves.Action) for move in plan.moves)
    for_shields = sum(len(taken.dice) or 1 for taken in plan.all(ShieldTaken))
    return plain + for_shields + 2 * len(plan.all(CastleRecovered))


def _actions(plans: Plans) -> Iterator[Fact]:
    castles, other_castles = (
        sum(laid.tile.colour == tiles.CASTLE for laid in plan.all(events.TilePlaced))
        for plan in plans.both
    )
    actions, fewer = map(_action_count, plans.both)
    if actions > fewer:
        kind = "castle-action" if castles > other_castles else "more-actions"
        yield fact(kind, 2.5 * (actions - fewer), topic="actions", count=actions, fewer=fewer)
    if plans.played.moves.count(moves.SKIP) > plans.best.moves.count(moves.SKIP):
        for move, following in pairwise(plans.played.moves):
            placed = move.tile if isinstance(move, moves.Place) else None
            if following == moves.SKIP and placed is not None and placed.colour == tiles.BUILDING:
                yield fact("unused-effect", 3.0, topic="actions", tile=placed)
