"""Santa Maria's events as the log: a line for each action, which its steps are added to."""

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.control.timeline import Step
from santa_maria_burgundy.ui.frontend import LogLine, final_scoring
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.santa_maria import words


def narrate(step: Step, names: list[str]) -> list[LogLine]:
    assert isinstance(step.before, SantaMariaState)
    if step.move == moves.END:
        return _year_change(step, names)
    details = [text for event in step.events if (text := _detail(event, names))]
    lines = [LogLine(text, step.seat, follows=True) for text in details]
    deed = _deed(step.move)
    # A sale in the middle of an action is one more of its steps.
    if deed and isinstance(step.move, moves.FreeAction) and step.before.acted:
        lines.insert(0, LogLine(deed, step.seat, follows=True))
    elif deed:
        lines.insert(0, LogLine(tr("{name} {deed}", name=names[step.seat], deed=deed), step.seat))
    return lines


def _deed(move: Move) -> str:
    match move:
        case moves.ChooseBoard():
            return tr("chooses board {board}", board=move.board.upper())
        case moves.Draft():
            return tr("places a town hall")
        case moves.Expand():
            return tr("builds {tile}", tile=words.tile_name(move.tile))
        case moves.Activate():
            row, column = divmod(move.cell, SIDE)
            return tr("activates row {row}, column {column}", row=row + 1, column=column + 1)
        case moves.UseDie():
            line, die = (
                words.line_name(move.column, move.value),
                words.die_name(move.colour, move.die),
            )
            return tr("activates {line} with {die}", line=line, die=die)
        case moves.Retire():
            return tr("retires to space {number}", number=move.space + 1)
        case moves.Sell():
            return tr("sells {resource}", resource=words.one(move.resource))
        case moves.Buy():
            return tr("buys {resource}", resource=words.one(move.resource))
        case moves.ShiftDie():
            return tr("moves a die to another building")
    return ""


def _detail(event: Event, names: list[str]) -> str:
    match event:
        case happened.Paid():
            return tr("pays {cost}", cost=words.amounts(event.goods))
        case happened.Gained():
            return tr("gains {gain}", gain=words.amounts(event.goods))
        case Scored():
            return tr("scores {points}", points=words.points(event.points))
        case happened.OverflowSold():
            excess, coins = words.amounts(event.goods), words.coins(event.coins)
            return tr("has no room for {goods}, sold for {coins}", goods=excess, coins=coins)
        case happened.ConquistadorStepped() if event.after > event.before:
            return tr("conquistador to {space}", space=event.after)
        case happened.ReligionStepped() if event.after > event.before:
            return tr("religion to {space}", space=event.after)
        case happened.BlueDieRolled() if event.unlocked:
            return tr("unlocks a blue die")  # Not its face: a hint is worded here too.
        case happened.FeePaid():
            coins = words.coins(event.coins)
            return tr("pays {name} {coins}", name=names[event.receiver], coins=coins)
        case happened.MonkPlaced():
            return tr("places a monk: {space}", space=words.space_name(event.space))
        case happened.ScholarDrafted():
            return tr("takes the {scholar}", scholar=words.space_name(event.scholar))
        case happened.ShipmentDocked():
            return tr("ships for {points}", points=words.points(event.shipment.points))
        case happened.RoadPlaced():
            return tr("lays a road")
        case happened.IncomeBegan():
            return tr("collects at dock {number}", number=event.dock + 1)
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
