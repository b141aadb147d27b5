"""The lines of the log that only the solo game has."""

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import moves, pending, scoring, solo_placing
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.burgundy import log_pictures, spots, words
from santa_maria_burgundy.ui.model.frontend import LogLine, pictured

_NEVER_OWED = (scoring.SALES, scoring.SILVER)


def deed(step: Step) -> str:
    """Empty for a move that the ordinary game has too."""
    move, state = step.move, step.before
    assert isinstance(state, SoloState)
    match move:
        case moves.Claim(tile=tile, cell=cell):
            return tr(
                "places {tile} from the black depot on a {number}",
                tile=words.tile_name(tile),
                number=state.player.duchy.numbers[cell],
            )
        case moves.Exchange(tile=tile):
            return tr("takes {tile} face down, as a blank", tile=words.tile_name(tile))
        case moves.Keep(goods=kind):
            return tr("keeps {goods}", goods=words.goods_amount(kind, 1))
        case moves.BuyPoints():
            return tr("buys points")
    skipped = {
        pending.BUY_POINTS: tr("buys no points"),
        pending.EXCHANGE: tr("takes no blank"),
        pending.FURTHER_CLAIM: tr("declines the further tile"),
    }
    return skipped.get(state.owed, "")


def _belated(step: Step) -> list[happened.PointsCounted]:
    """The scorings that an earlier placement still owed. They follow the move's own."""
    move, own = step.move, 0
    assert isinstance(step.before, SoloState)
    if isinstance(move, moves.Place | moves.Claim):
        own = solo_placing.points_for(step.before, move.tile, move.cell)
    found = []
    for event in step.events:
        if isinstance(event, happened.PointsCounted) and event.reason not in _NEVER_OWED:
            own -= event.points
            found += [event] if own < 0 else []
    return found


def belated_points(step: Step) -> int:
    return sum(event.points for event in _belated(step))


def news(step: Step, name: str) -> list[LogLine]:
    assert isinstance(step.after, SoloState)
    belated = _belated(step)
    events = [
        event
        for event in step.events
        if not isinstance(event, happened.PointsCounted) or any(event is each for each in belated)
    ]
    lines = [_line(step, event, text) for event in events if (text := _report(event, name))]
    return [*lines, LogLine(result(step.after))] if step.after.over else lines


def _line(step: Step, event: Event, text: str) -> LogLine:
    opening = pictured(text, log_pictures.named_pictures(step, [event]))
    place = (spots.DEPOT, event.depot) if isinstance(event, happened.TileRemoved) else spots.COUNTER
    counted = (happened.TileRemoved, happened.PointsCounted, happened.TargetReached)
    places = (place,) if isinstance(event, counted) else ()
    return LogLine(text, step.seat, opening=opening, places=places)


def _report(event: Event, name: str) -> str:
    match event:
        case happened.PointsCounted(reason=reason, points=points):
            source = {
                scoring.REGIONS: tr("the region"),
                scoring.PHASE_BONUS: tr("the phase bonus"),
                scoring.ANIMALS: tr("the animals"),
                scoring.WATCHTOWERS: tr("the watchtower"),
                scoring.KNOWLEDGE: tr("the knowledge tile"),
            }[reason]
            gain = words.points(points)
            return tr("{name} now scores {source}: {gain}.", name=name, source=source, gain=gain)
        case happened.TileRemoved(tile=tile, depot=depot):
            return tr(
                "The white die removes {tile} from depot {depot}.",
                tile=words.tile_name(tile),
                depot=depot,
            )
        case happened.GoodsCleared(pile=pile):
            return tr("The other quays lose {goods}.", goods=words.goods_pile(pile))
        case happened.GoodsExchanged(pile=pile):
            return tr("{name} gives up {goods}.", name=name, goods=words.goods_pile(pile))
        case happened.TargetReached(target=target, next_target=lowered):
            return tr(
                "{name} reaches {target} and earns an extra action. The next target is {lowered}.",
                name=name,
                target=target,
                lowered=lowered,
            )
        case happened.ClaimLapsed():
            return tr("No tile of the black depot fits, so the full colour earns nothing.")
    return ""


def result(state: SoloState) -> str:
    if state.winners():
        return tr(
            "All {spaces} spaces filled in {rounds} rounds", spaces=CELLS, rounds=state.round + 1
        )
    return tr("{filled} of {spaces} spaces filled", filled=state.score(0), spaces=CELLS)
