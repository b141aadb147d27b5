"""Burgundy's moves and events as lines of the log."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import moves, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.expansions.events import BorderBonusWon, PostsConnected
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.games.burgundy import log_pictures, solo_narration, spots, words
from santa_maria_burgundy.ui.games.burgundy.expansions import deeds, news
from santa_maria_burgundy.ui.model.frontend import LogLine, Pictured, deal, final_scoring, pictured

_SEQUELS = (moves.Load, moves.Keep, moves.Discard, moves.Jettison)
"""Moves that only finish the act before them."""


def phase_name(round_number: int) -> str:
    return tr("Phase {phase}", phase=PHASE_LETTERS[round_number // ROUNDS_PER_PHASE])


def round_name(round_number: int) -> str:
    phase, place = divmod(round_number, ROUNDS_PER_PHASE)
    return tr("Phase {phase}, round {round}", phase=PHASE_LETTERS[phase], round=place + 1)


def spending(played: Sequence[Move], events: Sequence[Event]) -> list[str]:
    dice = [move.die for move in played if isinstance(move, moves.Action) and move.die]
    paid = [event for event in events if isinstance(event, happened.Paid)]
    money = words.money(sum(each.silver for each in paid), sum(each.workers for each in paid))
    return [tr("a {face}", face=face) for face in dice] + money


def points_in(events: Sequence[Event]) -> int:
    """Points scored or, alone, put on the counter. A space filled is none."""
    scorings = [event for event in events if isinstance(event, Scored | happened.PointsCounted)]
    return sum(event.points for event in scorings if event.reason != scoring.SPACES)


def rewards(events: Sequence[Event], points: int) -> list[str]:
    gained = []
    for event in events:
        if isinstance(event, happened.Gained):
            gained += words.money(event.silver, event.workers)
        elif isinstance(event, happened.GoodsLoaded):
            gained.append(words.goods_amount(event.goods, event.count))
    return [*gained, words.points(points)] if points > 0 else gained


def completions(events: Sequence[Event]) -> list[str]:
    done = []
    for event in events:
        if isinstance(event, happened.RegionCompleted):
            colour = words.colour_name(event.colour)
            region = tr("a {size}-space {colour} region", size=event.size, colour=colour)
            if event.raised:
                scored = event.size + event.raised
                region = tr("{region} that scores as {size}", region=region, size=scored)
            done.append(region)
        elif isinstance(event, PostsConnected):
            done.append(tr("border connection {number}", number=event.connection))
        elif isinstance(event, BorderBonusWon):
            done.append(tr("the whole border"))
        elif isinstance(event, happened.BonusWon | happened.ColourFilled):
            done.append(tr("all {colour} spaces", colour=words.colour_name(event.colour)))
    return done


def gist(step: Step, names: list[str]) -> list[str]:
    if deeds.is_own(step):
        deed = deeds.deed(step, names)
    else:
        deed = (solo_narration.deed(step) if step.before.seats == 1 else "") or _deed(step)
    return [deed] if deed else []


def narrate(step: Step, names: list[str]) -> list[LogLine]:
    alone, deed = step.before.seats == 1, "".join(gist(step, names))
    act = step if alone else replace(step, events=news.act_events(step))
    points = points_in(act.events) - (solo_narration.belated_points(step) if alone else 0)
    lines = [_act(act, names[step.seat], deed, max(points, 0))] if deed else []
    lines += _table_news(step, names)
    if alone:
        return lines + solo_narration.news(step, names[0])
    return lines + news.of_a_new_phase(step) + final_scoring(step, names, words.reason_name)


def _is_sequel(step: Step) -> bool:
    if deeds.is_own(step):
        return not deeds.begins_an_entry(step)
    return step.move == moves.SKIP or isinstance(step.move, _SEQUELS)


def _act(step: Step, name: str, deed: str, points: int) -> LogLine:
    added = deeds.costs(step)
    cost = (*(part for _, drawn in added for part in drawn), *log_pictures.cost(step))
    gain = log_pictures.gain(step, points) or deeds.bought(step)
    pictures = log_pictures.named_pictures(step, step.events) | deeds.pictures(step)
    done = completions(step.events)
    if _is_sequel(step):
        opening: Pictured = ()
        deals = deal((*pictured(deed, pictures), *cost), gain)
    else:
        opening = pictured(tr("{name} {deed}", name=name, deed=deed), pictures)
        deals = deal(cost, gain)
    deals += tuple((tr("completes {what}", what=what),) for what in done)
    if spent := [named for named, _ in added] + spending([step.move], step.events):
        deed = tr("{deed} with {cost}", deed=deed, cost=listing(spent))
    if done:
        deed = tr("{deed}, completing {what}", deed=deed, what=listing(done))
    if gained := rewards(step.events, points):
        deed = tr("{deed}: {gain}", deed=deed, gain=listing(gained))
    text = tr("{name} {deed}.", name=name, deed=deed)
    places = (*log_pictures.places(step), *deeds.places(step))
    return LogLine(text, step.seat, opening=opening, deals=deals, places=places)


def why_nothing(step: Step) -> str:
    """For a step that played itself and came to nothing."""
    if _has_happened(step) or step.move == moves.END or deeds.is_own(step):
        return ""
    if step.before.automatic() is None:
        return ""
    if isinstance(step.move, moves.Load):
        alone = step.before.seats == 1
        return tr("the quays are empty") if alone else tr("no goods on the quays fit the hold")
    if step.move != moves.SKIP:
        return ""
    if deeds.may_be_a_reward(step):
        return tr("the effect cannot be used")
    return tr("the building’s effect cannot be used")


def _has_happened(step: Step) -> bool:
    return bool(step.events if step.before.seats == 1 else news.act_events(step))


def _deed(step: Step) -> str:
    move = step.move
    if reason := why_nothing(step):
        return tr("gets nothing: {reason}", reason=reason)
    if isinstance(move, moves.Take | moves.Buy | moves.Fetch):
        tile, depot = words.tile_name(move.tile), words.depots_name((move.depot,))
        if isinstance(move, moves.Buy):
            return tr("buys {tile} from {depot}", tile=tile, depot=depot)
        return tr("takes {tile} from {depot}", tile=tile, depot=depot)
    match move:
        case moves.Start():
            return tr("places the first castle")
        case moves.Place(tile=placed, cell=cell):
            assert isinstance(step.before, BurgundyState)
            number = step.before.players[step.seat].duchy.numbers[cell]
            return tr("places {tile} on a {number}", tile=words.tile_name(placed), number=number)
        case moves.Hire():
            return tr("hires")
        case moves.Discard(tile=discarded):
            return tr("discards {tile}", tile=words.tile_name(discarded))
        case moves.Load(depots=depots):
            return tr("sails to {depots}", depots=words.depots_name(depots))
        case moves.Keep():
            return tr("chooses cargo")
    for event in step.events:
        if isinstance(event, happened.GoodsSold):
            return tr("sells {goods}", goods=words.goods_amount(event.goods, event.count))
        if isinstance(event, happened.GoodsJettisoned):
            thrown = words.goods_amount(event.goods, event.count)
            return tr("throws {goods} overboard", goods=thrown)
    if move != moves.SKIP:
        return ""
    if deeds.may_be_a_reward(step):
        return tr("leaves the effect unused")
    return tr("leaves the building’s effect unused")


def _table_news(step: Step, names: list[str]) -> list[LogLine]:
    lines: list[LogLine] = []
    for event in step.events:
        if isinstance(event, happened.MinesPaid):
            income = listing(words.money(event.silver, event.workers))
            text = tr("{name}’s mines pay {income}.", name=names[event.seat], income=income)
            opening: Pictured = (tr("{name}’s mines pay", name=names[event.seat]),)
            deals = (log_pictures.money(event.silver, event.workers),)
            purse = ((spots.SILVER, event.seat),)
            lines.append(LogLine(text, event.seat, opening=opening, deals=deals, places=purse))
        elif isinstance(event, happened.RoundBegan):
            text = tr(
                "{round}: {goods} to depot {depot}",
                round=round_name(event.round),
                goods=words.goods_name(event.goods),
                depot=event.white,
            )
            opening = pictured(text, log_pictures.named_pictures(step, [event]))
            lines.append(LogLine(text, opening=opening, places=((spots.QUAY, event.white),)))
        else:
            lines += news.lines(event, names, lines[-1].seat if lines else step.seat)
    return lines
