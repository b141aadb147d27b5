"""What one Santa Maria plan does better than another: its action, its tracks and its stock."""

from collections.abc import Iterator

from santa_maria_burgundy.santa_maria import effects, events, moves, scoring
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import RIVALS, Fact
from santa_maria_burgundy.ui.santa_maria import lasting_differences, stock_differences, words
from santa_maria_burgundy.ui.santa_maria.lasting_differences import (
    Plan,
    Plans,
    owners,
    turn_is_done,
)


def facts(plans: Plans) -> list[Fact]:
    finders = [lasting_differences.facts, _lines, _die_change, _retiring, _overflow]
    # A plan that stops at a reveal may yet catch up within the same turn.
    if turn_is_done(plans.played):
        finders += [_conquest, _faith, _points]
    if turn_is_done(plans.played) and turn_is_done(plans.best):
        finders += [stock_differences.facts, _declined]
    return [fact for finder in finders for fact in finder(plans)]


def _lines(plans: Plans) -> Iterator[Fact]:
    best, played = (plan.all(events.DieTaken) for plan in (plans.best, plans.played))
    if not best:
        return
    line, faces = best[0], plans.before.players[plans.seat].colony.faces
    fired = [effect for cell in line.cells if (face := faces[cell]) for effect in face.effects]
    values = {"line": words.line_name(line.column, line.value), "yields": words.yields(fired)}
    if played and len(line.cells) > len(played[0].cells):
        text = tr(
            "The better plan fires {count} buildings in {line}, for {yields}; the move played "
            "fires {fewer} in {other}.",
            count=len(line.cells),
            fewer=len(played[0].cells),
            other=words.line_name(played[0].column, played[0].value),
            **values,
        )
        yield Fact(text, 2.0 * (len(line.cells) - len(played[0].cells)))
    elif not played or played[0].cells != line.cells:
        yield Fact(
            tr("The better plan activates {line}, for {yields}.", **values), 0.6 * len(fired)
        )
    rivals = [plans.before.players[seat] for seat in plans.rivals]
    rivals_active = any(
        rival.retired == ACTIVE and rival.white_used < WHITE_DICE_A_YEAR for rival in rivals
    )
    left_in_pool = plans.played.after.white.count(line.die)
    last_of_its_kind = plans.before.white.count(line.die) == 1 == left_in_pool
    if line.colour == moves.WHITE and last_of_its_kind and rivals_active:
        text = tr("The better plan takes the only white {face} before a rival can.", face=line.die)
        yield Fact(text, 0.9)


def _paid_for(plan: Plan, cause: str) -> int:
    return sum(paid.goods.coins for paid in plan.all(events.Paid) if paid.cause == cause)


def _die_change(plans: Plans) -> Iterator[Fact]:
    paid, less = (_paid_for(plan, events.DIE_CHANGE) for plan in (plans.played, plans.best))
    if paid > less:
        text = tr("The move played pays {coins} to change its die.", coins=words.coins(paid))
        yield Fact(text, 0.7 * (paid - less))
    paid, less = (_paid_for(plan, events.ACTIVATION) for plan in (plans.played, plans.best))
    if paid > less and not plans.best.all(events.Retired):
        text = tr(
            "The move played pays {coins} for a single building, which is then blocked for the "
            "year.",
            coins=words.coins(paid),
        )
        yield Fact(text, 0.6 * paid + 0.5)
    fees = [
        sum(fee.coins for fee in plan.all(events.FeePaid)) for plan in (plans.played, plans.best)
    ]
    if fees[0] > fees[1] and turn_is_done(plans.best):
        text = tr("The move played pays rivals {coins} for its monk.", coins=words.coins(fees[0]))
        yield Fact(text, fees[0] - fees[1])


def _retiring(plans: Plans) -> Iterator[Fact]:
    best, played = (plan.all(events.Retired) for plan in (plans.best, plans.played))
    state, player = plans.before, plans.before.players[plans.seat]
    if played and not best:
        blue = len(state.blue if state.variant.shared_blue else player.blue)
        dice = min(len(state.white), WHITE_DICE_A_YEAR - player.white_used)
        dice += min(blue, player.blue_unlocked - player.blue_used)
        if dice == 1:
            yield Fact(tr("The move played retires with a die still unused."), 5.0)
        elif dice:
            text = tr("The move played retires with {count} dice still unused.", count=dice)
            yield Fact(text, 5.0 * dice)
        elif player.coins or player.stock:
            text = tr(
                "The move played retires with {goods} in hand; the better plan gets one more "
                "action out of the year first.",
                goods=words.amounts(Goods(player.stock, player.coins)),
            )
            yield Fact(text, 1.8)
    elif best and (not played or played[0].space != best[0].space):
        reward = words.effect_name(effects.RETIREMENT_REWARDS[best[0].space])
        if played:
            other = words.effect_name(effects.RETIREMENT_REWARDS[played[0].space])
            text = tr(
                "The better plan retires for {reward} instead of {other}.",
                reward=reward,
                other=other,
            )
        else:
            text = tr("The better plan retires now, for {reward}.", reward=reward)
        yield Fact(text, 1.5)


def _overflow(plans: Plans) -> Iterator[Fact]:
    spilt, less = (
        sum(sold.coins for sold in plan.all(events.OverflowSold))
        for plan in (plans.played, plans.best)
    )
    if spilt > less:
        pile = sum(sold.goods.pile for sold in plans.played.all(events.OverflowSold))
        text = tr(
            "The move played gains {goods} beyond the limit of 3, sold off for {coins}.",
            goods=words.amounts(Goods(pile)),
            coins=words.coins(spilt),
        )
        yield Fact(text, 0.8 * (spilt - less))


def _conquest(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    if best.conquistador <= played.conquistador:
        return
    award, less = (
        scoring.conquistador_awards(plan.after)[plans.seat] for plan in (plans.best, plans.played)
    )
    reasons = (scoring.CONQUISTADORS, RIVALS)
    if award > less:
        text = tr(
            "The better plan moves the conquistador to space {space}, which as things stand wins "
            "{points} this year instead of {less}.",
            space=best.conquistador,
            points=words.points(award),
            less=less,
        )
        yield Fact(text, (award - less) * (1.5 if plans.rivals else 1), reasons)
    else:
        text = tr(
            "The better plan moves the conquistador to space {space}, against {less}.",
            space=best.conquistador,
            less=played.conquistador,
        )
        yield Fact(text, best.conquistador - played.conquistador + 0.5, reasons)


def _faith(plans: Plans) -> Iterator[Fact]:
    _, best, played = owners(plans)
    ahead = [space for space in plans.before.components.tracks.monks if space > best.religion]
    if best.blue_unlocked > played.blue_unlocked:
        years = lasting_differences.retirements_left(plans, best)
        text = tr(
            "The better plan reaches space {space} of the religion track and unlocks a blue die: "
            "one more line every year.",
            space=best.religion,
        )
        if years:
            yield Fact(text, 2.5 * years)
    elif best.religion > played.religion and ahead and best.monks == played.monks:
        text = tr(
            "The better plan reaches space {space} of the religion track, against {less}; the "
            "next monk is on {monk}.",
            space=best.religion,
            less=played.religion,
            monk=ahead[0],
        )
        yield Fact(text, 1.0 * (best.religion - played.religion))


def _points(plans: Plans) -> Iterator[Fact]:
    start, best, played = (
        state.breakdown(plans.seat)
        for state in (plans.before, plans.best.after, plans.played.after)
    )
    for reason, points in best.items():
        if points > played[reason]:
            text = tr(
                "The better plan scores {points} at once in “{reason}”, against {less}.",
                points=words.points(points - start[reason]),
                reason=words.reason_name(reason),
                less=played[reason] - start[reason],
            )
            yield Fact(text, points - played[reason], (reason,))


def _declined(plans: Plans) -> Iterator[Fact]:
    wasted, also = (
        [effect for declined in plan.all(events.Declined) for effect in declined.effects]
        for plan in (plans.played, plans.best)
    )
    if lost := [
        words.effect_name(effect) for effect in dict.fromkeys(wasted) if effect not in also
    ]:
        text = tr("The move played leaves {effects} unused.", effects=listing(lost))
        yield Fact(text, 2.0 * len(lost))
