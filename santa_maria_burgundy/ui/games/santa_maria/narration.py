"""Santa Maria's events as the log: a line for each action, which its steps are added to."""

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.santa_maria import words
from santa_maria_burgundy.ui.model.frontend import LogLine, RunningSum, final_scoring


def narrate(step: Step, names: list[str]) -> list[LogLine]:
    assert isinstance(step.before, SantaMariaState)
    if step.move == moves.END:
        return _year_change(step, names)
    lines = []
    for event in step.events:
        if text := _detail(event, names):
            lines.append(LogLine(text, step.seat, follows=True))
        for tally in _tallies(event):
            lines.append(LogLine(tally.words(tally.amount), step.seat, True, tally))
    deed = _deed(step.before, step.move)
    # A sale in the middle of an action is one more of its steps.
    if deed and isinstance(step.move, moves.FreeAction) and step.before.acted:
        lines.insert(0, LogLine(deed, step.seat, follows=True))
    elif deed:
        lines.insert(0, LogLine(tr("{name} {deed}", name=names[step.seat], deed=deed), step.seat))
    return lines


def gist(step: Step) -> list[str]:
    assert isinstance(step.before, SantaMariaState)
    deed = "" if isinstance(step.move, moves.FreeAction) else _deed(step.before, step.move)
    lasting = happened.MonkPlaced | happened.ShipmentDocked | happened.ScholarDrafted
    details = (_detail(event, []) for event in step.events if isinstance(event, lasting))
    return [deed, *details] if deed else list(details)


def _change(name: str, count: int) -> RunningSum:
    """Gains and payments are summed apart, so that a trade still shows both."""

    def signed_amount(total: int) -> str:
        return ("+" if total > 0 else "\N{MINUS SIGN}") + words.amount(name, abs(total))

    return RunningSum(f"{name} {count > 0}", count, signed_amount)


def _tallies(event: Event) -> list[RunningSum]:
    match event:
        case happened.Paid():
            return [_change(name, -count) for name, count in event.goods.items()]
        case happened.Gained():
            return [_change(name, count) for name, count in event.goods.items()]
        case Scored():
            return [_change("point", event.points)]
        case happened.OverflowSold():
            return [RunningSum("spare", event.coins, _overflow)]
        case happened.ConquistadorStepped() if event.after > event.before:
            return [
                RunningSum("conquest", 1, lambda steps: tr("conquistador +{steps}", steps=steps))
            ]
        case happened.ReligionStepped() if event.after > event.before:
            return [RunningSum("faith", 1, lambda steps: tr("religion +{steps}", steps=steps))]
    return []


def _overflow(coins: int) -> str:
    return tr("what has no room is sold for {coins}", coins=words.coins(coins))


def _deed(state: SantaMariaState, move: Move) -> str:
    match move:
        case moves.ChooseBoard():
            return tr("chooses board {board}", board=move.board.upper())
        case moves.Draft():
            return tr("places a town hall")
        case moves.Expand():
            return tr(
                "builds {tile} at {place}",
                tile=words.tile_name(move.tile),
                place=words.cell_place(move.cell),
            )
        case moves.Activate():
            face = state.players[state.mover].colony.faces[move.cell]
            assert face is not None
            name = words.face_name(face).lower()
            return tr(
                "activates the {building} in {place}",
                building=name,
                place=words.cell_place(move.cell),
            )
        case moves.UseDie():
            line, die = (
                words.line_name(move.column, move.value),
                words.die_name(move.colour, move.die),
            )
            return tr("activates {line} with {die}", line=line, die=die)
        case moves.Retire():
            return tr(
                "retires for {reward}", reward=words.effect_name(RETIREMENT_REWARDS[move.space])
            )
        case moves.Sell():
            return tr("sells {resource}", resource=words.one(move.resource))
        case moves.Buy():
            return tr("buys {resource}", resource=words.one(move.resource))
        case moves.ShiftDie():
            return tr("moves a die to another building")
    return ""


def _detail(event: Event, names: list[str]) -> str:
    match event:
        case happened.BlueDieRolled() if event.unlocked:
            return tr("unlocks a blue die")  # Not its face: a hint is worded here too.
        case happened.FeePaid():
            coins = words.coins(event.coins)
            return tr("pays {coins} to {name}", name=names[event.receiver], coins=coins)
        case happened.MonkPlaced():
            return tr("places a monk: {space}", space=words.space_name(event.space))
        case happened.ScholarDrafted():
            return tr("takes the {scholar}", scholar=words.space_name(event.scholar))
        case happened.ShipmentDocked():
            return tr(
                "takes a shipment worth {points} at the end",
                points=words.points(event.shipment.points),
            )
        case happened.RoadPlaced():
            return tr("lays a road")
    return ""


def _year_change(step: Step, names: list[str]) -> list[LogLine]:
    lines = []
    for event in step.events:
        if isinstance(event, happened.YearEnded):
            lines.append(LogLine(tr("Year {year} ends", year=event.year)))
        elif isinstance(event, happened.ConquistadorRanked) and event.points:
            text = tr(
                "{name} scores {points} for the conquistador on space {space}",
                name=names[event.seat],
                points=words.points(event.points),
                space=event.space,
            )
            lines.append(LogLine(text, event.seat))
        elif isinstance(event, happened.YearBegan):
            starter = names[event.starter]
            lines.append(LogLine(tr("Year {year}: {name} starts", year=event.year, name=starter)))
    return lines + final_scoring(step, names, words.reason_name)
