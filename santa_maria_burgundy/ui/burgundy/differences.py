"""What one Burgundy plan does better than another: goods, workers, tempo and the solo counter."""

from collections.abc import Iterator

from santa_maria_burgundy.burgundy import events, goods, moves, scoring, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.burgundy import (
    duchy_differences,
    solo_differences,
    storage_differences,
    words,
)
from santa_maria_burgundy.ui.burgundy.duchy_differences import Plan, Plans, owners, rounds_left
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import Fact

_SPARE_WORKERS = 4
"""From this many on, one more matters little."""


def facts(plans: Plans) -> list[Fact]:
    if plans.before.round < 0:
        return list(duchy_differences.first_castle(plans))
    finders = (
        duchy_differences.facts,
        storage_differences.facts,
        _sales,
        _cargo,
        _turn_order,
        _workers,
        _silver,
        _tempo,
        solo_differences.facts,
    )
    found = [fact for finder in finders for fact in finder(plans)]
    return found if plans.rivals else [solo_differences.discounted(fact) for fact in found]


def _sold(plan: Plan) -> int:
    return sum(goods.single(sale.goods) * sale.count for sale in plan.all(events.GoodsSold))


def _sales(plans: Plans) -> Iterator[Fact]:
    best, played = _sold(plans.best), _sold(plans.played)
    points, fewer = (
        scoring.sale_points(plans.before.seats, goods.total(pile)) for pile in (best, played)
    )
    if points > fewer:
        sold, worth = words.goods_pile(best), words.points(points)
        if played:
            text = tr(
                "The better plan sells {goods} for {points}; the move played gets only {fewer}.",
                goods=sold,
                points=worth,
                fewer=fewer,
            )
        elif rounds_left(plans):
            text = tr(
                "The better plan sells {goods} for {points}, and earns silver by it.",
                goods=sold,
                points=worth,
            )
        else:
            text = tr(
                "The better plan sells {goods} for {points}; unsold, they score 1 each.",
                goods=sold,
                points=worth,
            )
        yield Fact(text, points - fewer + 1, (scoring.SALES, scoring.UNSOLD_GOODS))
    elif goods.total(played) == 1 and not best and _spends_a_die_selling(plans.played):
        text = tr(
            "The move played spends a die on selling a single goods tile, for {points}.",
            points=words.points(fewer),
        )
        yield Fact(text, 1.0)


def _spends_a_die_selling(plan: Plan) -> bool:
    return any(isinstance(move, moves.Sell) and move.die for move in plan.moves)


def _cargo(plans: Plans) -> Iterator[Fact]:
    best, played = (
        sum(goods.single(load.goods) * load.count for load in plan.all(events.GoodsLoaded))
        for plan in (plans.best, plans.played)
    )
    more = goods.total(best) - goods.total(played)
    if more <= 0:
        return
    worth = words.points(scoring.sale_points(plans.before.seats, goods.total(best)))
    if played:
        text = tr(
            "The better plan loads {goods}, worth {points} when sold; the move played loads only "
            "{fewer}.",
            goods=words.goods_pile(best),
            points=worth,
            fewer=words.goods_pile(played),
        )
    else:
        text = tr(
            "The better plan loads {goods}, worth {points} when sold.",
            goods=words.goods_pile(best),
            points=worth,
        )
    weight = scoring.sale_points(plans.before.seats, more)
    yield Fact(text, weight, (scoring.SALES, scoring.UNSOLD_GOODS))


def _turn_order(plans: Plans) -> Iterator[Fact]:
    best, played = plans.best.after.track_order, plans.played.after.track_order
    passed = [
        plans.names[seat]
        for seat in played[: played.index(plans.seat)]
        if best.index(seat) > best.index(plans.seat)
    ]
    if not passed or not rounds_left(plans):
        return
    if duchy_differences.phase_is_ending(plans):
        text = tr(
            "The better plan moves ahead of {names} in turn order, just before the depots are "
            "refilled.",
            names=listing(passed),
        )
        yield Fact(text, 3.5)
    else:
        text = tr("The better plan moves ahead of {names} in turn order.", names=listing(passed))
        yield Fact(text, 1.5)


def _workers(plans: Plans) -> Iterator[Fact]:
    start, best, played = owners(plans)
    spent, saved = (
        sum(paid.workers for paid in plan.all(events.Paid)) for plan in (plans.played, plans.best)
    )
    more = best.workers - played.workers
    weight = more * (1.0 if played.workers < _SPARE_WORKERS and rounds_left(plans) else 0.5)
    if more > 0 and spent > saved:
        text = tr(
            "The move played spends {workers} and has {left} left; the better plan ends the turn "
            "with {kept}.",
            workers=words.worker_count(spent),
            left=played.workers,
            kept=best.workers,
        )
        yield Fact(text, weight)
    elif more > 0:
        text = tr(
            "The better plan ends the turn with {workers} for turning dice; the move played, with "
            "{left}.",
            workers=words.worker_count(best.workers),
            left=played.workers,
        )
        yield Fact(text, weight)
    elif _hires(plans.played) > _hires(plans.best) and start.workers >= _SPARE_WORKERS - 1:
        text = tr(
            "The move played spends an action on hiring, with {workers} already in hand.",
            workers=words.worker_count(start.workers),
        )
        yield Fact(text, 3.0)


def _hires(plan: Plan) -> int:
    return sum(isinstance(move, moves.Hire) for move in plan.moves)


def _silver(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    more = best.silver - played.silver
    if more <= 0:
        return
    if played.silver < TILE_PRICE <= best.silver and rounds_left(plans):
        text = tr(
            "The better plan ends the turn with {silver} silver, enough for a purchase; the move "
            "played, with {less}.",
            silver=best.silver,
            less=played.silver,
        )
        yield Fact(text, more * 1.0)
    else:
        text = tr(
            "The better plan ends the turn with {silver} silver against {less}; each is worth at "
            "least a point.",
            silver=best.silver,
            less=played.silver,
        )
        yield Fact(text, more * 0.8, (scoring.SILVER,))


def _tempo(plans: Plans) -> Iterator[Fact]:
    start, best, played = owners(plans)
    placed, fewer = (bits.count(owner.filled & ~start.filled) for owner in (best, played))
    if placed > fewer and plans.before.seats == 1:
        text = tr(
            "The better plan fills {spaces} and the move played {fewer}, with {empty} to fill and "
            "{rounds} to come.",
            spaces=words.spaces(placed),
            fewer=fewer,
            empty=start.placed.count(None),
            rounds=words.rounds(rounds_left(plans)),
        )
        yield Fact(text, 2.0 * (placed - fewer))
    elif placed > fewer:
        text = tr(
            "The better plan gets {tiles} into the duchy this turn; the move played, {fewer}.",
            tiles=words.tile_count(placed),
            fewer=fewer,
        )
        yield Fact(text, 1.2 * (placed - fewer), topic="actions")
    castles, other_castles = (
        sum(laid.tile.colour == tiles.CASTLE for laid in plan.all(events.TilePlaced))
        for plan in (plans.best, plans.played)
    )
    actions, fewer = (
        sum(isinstance(move, moves.Action) for move in plan.moves)
        for plan in (plans.best, plans.played)
    )
    if actions > fewer:
        text = (
            tr(
                "The better plan places a castle and so gets {count} actions out of the turn, "
                "against {fewer}.",
                count=actions,
                fewer=fewer,
            )
            if castles > other_castles
            else tr(
                "Counting those that need no die, the better plan gets {count} actions out of "
                "the turn, against {fewer}.",
                count=actions,
                fewer=fewer,
            )
        )
        yield Fact(text, 2.5 * (actions - fewer), topic="actions")
    if plans.played.moves.count(moves.SKIP) > plans.best.moves.count(moves.SKIP):
        yield from _unused_effect(plans.played)


def _unused_effect(plan: Plan) -> Iterator[Fact]:
    for move, following in zip(plan.moves, plan.moves[1:], strict=False):
        placed = move.tile if isinstance(move, moves.Place) else None
        if following == moves.SKIP and placed is not None and placed.colour == tiles.BUILDING:
            text = tr(
                "The move played places {tile} and gets nothing from its effect.",
                tile=words.the_tile(placed),
            )
            yield Fact(text, 3.0, topic="actions")
