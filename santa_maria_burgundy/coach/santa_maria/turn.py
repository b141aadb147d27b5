"""What one Santa Maria plan does better than another in its action, on the tracks and in points."""

from collections.abc import Iterator

from santa_maria_burgundy.coach.facts import RIVALS, Fact, Outcome
from santa_maria_burgundy.coach.santa_maria.plans import SHIPMENTS, Plans, fact
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import effects, events, moves, scoring
from santa_maria_burgundy.santa_maria.funding import fundings
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE


def action(plans: Plans) -> Iterator[Fact]:
    for finder in (_lines, _payments, _retiring, _overflow):
        yield from finder(plans)


def progress(plans: Plans) -> Iterator[Fact]:
    for finder in (_conquistador, _religion, _points):
        yield from finder(plans)


def skipped_ship(plans: Plans) -> Iterator[Fact]:
    """The played plan takes no shipment, although it reaches a ship and could pay for one."""
    state = plans.before.clone()
    for move in () if plans.played.all(events.ShipmentDocked) else plans.played.moves:
        if isinstance(move, moves.Skip):
            possible = [*state.legal_moves(), *(m for each in fundings(state) for m in each.moves)]
            offers = {ship.offer for ship in possible if isinstance(ship, moves.Ship)}
            worths = [
                (ship.points, n) for n, ship in enumerate(state.offers) if ship and n in offers
            ]
            if worths:
                points, offer = max(worths)
                yield fact("skips-ship", 10.0, SHIPMENTS, "skip", dock=offer + 1, points=points)
                return
        state.advance(move)


def declined(plans: Plans) -> Iterator[Fact]:
    also, wasted = (
        [effect for each in plan.all(events.Declined) for effect in each.effects]
        for plan in plans.both
    )
    if lost := [effect for effect in dict.fromkeys(wasted) if effect not in also]:
        yield fact("unused-effects", 2.0 * len(lost), topic="skip", effects=lost)


def _lines(plans: Plans) -> Iterator[Fact]:
    best, played = (plan.all(events.DieTaken) for plan in plans.both)
    if not best:
        return
    taken, faces = best[0], plans.before.players[plans.seat].colony.faces
    fired = [effect for cell in taken.cells if (face := faces[cell]) for effect in face.effects]
    line, count = (taken.column, taken.value), len(taken.cells)
    if played and count > (fewer := len(played[0].cells)):
        weight, other = 2.0 * (count - fewer), (played[0].column, played[0].value)
        yield fact(
            "fires-more",
            weight,
            topic=("die", line),
            line=line,
            yields=fired,
            count=count,
            fewer=fewer,
            other_line=other,
        )
    elif not played or played[0].cells != taken.cells:
        yield fact("activates", 0.9 * len(fired), topic=("die", line), line=line, yields=fired)
    rivals = [plans.before.players[seat] for seat in plans.rivals]
    rivals_active = any(
        rival.retired == ACTIVE and rival.white_used < WHITE_DICE_A_YEAR for rival in rivals
    )
    left_in_pool = plans.played.after.white.count(taken.die)
    last_of_its_kind = plans.before.white.count(taken.die) == 1 == left_in_pool
    if taken.colour == moves.WHITE and last_of_its_kind and rivals_active:
        yield fact("takes-only-die", 0.9, face=taken.die)


def _paid_for(plan: Outcome[State], cause: str) -> int:
    return sum(paid.goods.coins for paid in plan.all(events.Paid) if paid.cause == cause)


def _payments(plans: Plans) -> Iterator[Fact]:
    less, paid = (_paid_for(plan, events.DIE_CHANGE) for plan in plans.both)
    if paid > less:
        yield fact("pays-for-die", 0.7 * (paid - less), coins=paid)
    less, paid = (_paid_for(plan, events.ACTIVATION) for plan in plans.both)
    if paid > less and not plans.best.all(events.Retired):
        yield fact("pays-for-building", 0.6 * paid + 0.5, coins=paid)
    less, paid = (sum(fee.coins for fee in plan.all(events.FeePaid)) for plan in plans.both)
    if paid > less and not plans.best.after.pending:
        yield fact("pays-rivals", paid - less, coins=paid)


def _retiring(plans: Plans) -> Iterator[Fact]:
    best, played = (
        [effects.RETIREMENT_REWARDS[retired.space] for retired in plan.all(events.Retired)]
        for plan in plans.both
    )
    state, player = plans.before, plans.before.players[plans.seat]
    if played and not best:
        blue = len(state.blue if state.variant.shared_blue else player.blue)
        dice = min(len(state.white), WHITE_DICE_A_YEAR - player.white_used)
        dice += min(blue, player.blue_unlocked - player.blue_used)
        if dice == 1:
            yield fact("retires-with-die", 5.0)
        elif dice:
            yield fact("retires-with-dice", 5.0 * dice, count=dice)
        elif player.coins or player.stock:
            yield fact("retires-with-goods", 1.8, goods=Goods(player.stock, player.coins))
    elif best and not played:
        yield fact("retires-now", 1.5, reward=best)
    elif best != played:
        yield fact("retires-for-other", 2.5, topic=best[0], reward=best, other_yields=played)


def _overflow(plans: Plans) -> Iterator[Fact]:
    less, coins = (sum(sold.coins for sold in plan.all(events.OverflowSold)) for plan in plans.both)
    if coins > less:
        pile = sum(sold.goods.pile for sold in plans.played.all(events.OverflowSold))
        yield fact("overflows", 0.8 * (coins - less), goods=Goods(pile), coins=coins)


def _conquistador(plans: Plans) -> Iterator[Fact]:
    _, space, behind = (player.conquistador for player in plans.players)
    if space <= behind:
        return
    award, less = (scoring.conquistador_awards(plan.after)[plans.seat] for plan in plans.both)
    reasons = (scoring.CONQUISTADORS, RIVALS)
    if award > less:
        weight = (award - less) * (1.5 if plans.rivals else 1)
        yield fact(
            "conquistador-wins", weight, reasons, "conquest", space=space, points=award, less=less
        )
    else:
        yield fact(
            "conquistador-ahead",
            space - behind + 0.5,
            reasons,
            "conquest",
            space=space,
            less=behind,
        )


def _religion(plans: Plans) -> Iterator[Fact]:
    _, best, played = plans.players
    space, less = best.religion, played.religion
    ahead = [monk for monk in plans.before.components.tracks.monks if monk > space]
    if best.blue_unlocked > played.blue_unlocked:
        if years := plans.retirements_left(best):
            yield fact("unlocks-die", 2.5 * years, topic="blue die", space=space)
    elif space > less and ahead and best.monks == played.monks:
        yield fact("nears-monk", space - less, space=space, less=less, monk=ahead[0])


def _points(plans: Plans) -> Iterator[Fact]:
    start = plans.before.breakdown(plans.seat)
    best, played = (plan.after.breakdown(plans.seat) for plan in plans.both)
    for reason in best:
        points, less = best[reason] - start[reason], played[reason] - start[reason]
        if points > less:
            yield fact(
                "scores", points - less, (reason,), reason, points=points, reason=reason, less=less
            )
