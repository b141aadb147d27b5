"""What one Santa Maria plan leaves in hand that another does not."""

from collections.abc import Iterator

from santa_maria_burgundy.santa_maria import events, goods, scoring
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.review.reasons_facts import Fact
from santa_maria_burgundy.ui.santa_maria import lasting_differences, words
from santa_maria_burgundy.ui.santa_maria.lasting_differences import (
    Plans,
    owners,
)


def facts(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    more = Goods(goods.beyond(best.stock, played.stock), max(best.coins - played.coins, 0))
    less = Goods(goods.beyond(played.stock, best.stock), max(played.coins - best.coins, 0))
    lead = goods.worth(more.pile) + more.coins - goods.worth(less.pile) - less.coins
    yield from _means(plans)
    yield from _purchases(plans)
    if lead < 0 or not more.items():
        return
    if less.items():
        text = tr(
            "Against the move played, the better plan gains {more} and gives up {less}.",
            more=words.amounts(more),
            less=words.amounts(less),
        )
    else:
        text = tr("The better plan ends with {more} more in hand.", more=words.amounts(more))
    rate = 0.5 if lasting_differences.retirements_left(plans, best) else 0.33
    yield Fact(text, max(lead, 1) * rate, topic="stock")


def _purchases(plans: Plans) -> Iterator[Fact]:
    bought, also = (plan.all(events.Bought) for plan in (plans.played, plans.best))
    paid, less = (sum(each.coins for each in purchases) for purchases in (bought, also))
    if paid > less:
        text = tr(
            "The move played pays the market {coins} for {goods}.",
            coins=words.coins(paid),
            goods=words.amounts(Goods(sum(goods.one(each.resource) for each in bought))),
        )
        yield Fact(text, 0.6 * (paid - less))


def _covers(player: Player, cost: Goods) -> bool:
    """Without the market, but with gold standing in."""
    short = goods.beyond(cost.pile, player.stock)
    spare_gold = goods.count(goods.beyond(player.stock, cost.pile), goods.GOLD)
    return sum(count for _, count in Goods(short).items()) <= spare_gold


def _means(plans: Plans) -> Iterator[Fact]:
    """What only the better plan's stock pays for."""
    _, best, played = owners(plans)
    state = plans.best.after
    if best.retired != ACTIVE or any(
        plan.all(events.ShipmentDocked) or plan.all(events.TilePlaced)
        for plan in (plans.best, plans.played)
    ):
        return
    for shipment in state.offers:
        if shipment and _covers(best, shipment.cost) and not _covers(played, shipment.cost):
            text = tr(
                "Only the better plan leaves the goods to pay {cost} for a shipment worth "
                "{points}.",
                cost=words.amounts(shipment.cost),
                points=words.points(shipment.points),
            )
            yield Fact(text, shipment.points * 0.6, (scoring.SHIPMENTS,), "means")
    for tile in state.triples[:1] + state.doubles[:1]:
        if _covers(best, tile.cost) and not _covers(played, tile.cost):
            text = tr(
                "Only the better plan leaves the goods to pay {cost} for an expansion.",
                cost=words.amounts(tile.cost),
            )
            yield Fact(text, 2.0, topic="means")
