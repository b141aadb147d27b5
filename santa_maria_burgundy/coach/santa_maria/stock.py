"""What one Santa Maria plan leaves in hand that another does not."""

from collections.abc import Iterator

from santa_maria_burgundy.coach.facts import Fact
from santa_maria_burgundy.coach.santa_maria.plans import SHIPMENTS, Plans, fact
from santa_maria_burgundy.santa_maria import events, goods
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player


def facts(plans: Plans) -> Iterator[Fact]:
    for finder in (_affordable, _purchases, _surplus):
        yield from finder(plans)


def _surplus(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    more = Goods(goods.beyond(best.stock, played.stock), max(best.coins - played.coins, 0))
    less = Goods(goods.beyond(played.stock, best.stock), max(played.coins - best.coins, 0))
    lead = goods.worth(more.pile) + more.coins - goods.worth(less.pile) - less.coins
    if lead < 0 or not more.items():
        return
    weight = max(lead, 1) * (0.5 if plans.retirements_left(best) else 0.33)
    if less.items():
        yield fact("other-stock", weight, topic="stock", gained=more, given_up=less)
    else:
        yield fact("more-stock", weight, topic="stock", gained=more)


def _purchases(plans: Plans) -> Iterator[Fact]:
    less, paid = (sum(each.coins for each in plan.all(events.Bought)) for plan in plans.both)
    if paid > less:
        pile = sum(goods.one(each.resource) for each in plans.played.all(events.Bought))
        yield fact("pays-market", 0.6 * (paid - less), coins=paid, goods=Goods(pile))


def _covers(player: Player, cost: Goods) -> bool:
    """Whether the stock pays the cost without the market, but with gold standing in."""
    short = goods.beyond(cost.pile, player.stock)
    spare_gold = goods.count(goods.beyond(player.stock, cost.pile), goods.GOLD)
    return sum(count for _, count in Goods(short).items()) <= spare_gold


def _affordable(plans: Plans) -> Iterator[Fact]:
    """What only the better plan's stock pays for."""
    _, best, played = plans.players
    state = plans.best.after
    if best.retired != ACTIVE or any(
        plan.all(events.ShipmentDocked) or plan.all(events.TilePlaced) for plan in plans.both
    ):
        return
    for dock, shipment in enumerate(state.offers, 1):
        if shipment and _covers(best, shipment.cost) and not _covers(played, shipment.cost):
            cost, points, reasons = shipment.cost, shipment.points, SHIPMENTS
            yield fact(
                "affords-shipment",
                points * 0.6,
                reasons,
                "means",
                cost=cost,
                dock=dock,
                points=points,
            )
    for tile in state.triples[:1] + state.doubles[:1]:
        if _covers(best, tile.cost) and not _covers(played, tile.cost):
            yield fact("affords-expansion", 2.0, topic="means", cost=tile.cost)
