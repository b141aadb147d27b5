"""Santa Maria's events as the log: a line for each action, which its steps are added to."""

from dataclasses import replace

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.goods import NOTHING, Goods
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.santa_maria import art, log_pictures, spots, words
from santa_maria_burgundy.ui.model.frontend import LogLine, RunningSum, final_scoring, pictured

_SIDE_EFFECTS = (
    happened.BlueDieRolled,
    happened.FeePaid,
    happened.MonkPlaced,
    happened.OverflowSold,
    happened.RoadPlaced,
    happened.ScholarDrafted,
)


def narrate(step: Step, names: list[str]) -> list[LogLine]:
    assert isinstance(step.before, SantaMariaState)
    if step.move == moves.END:
        return _year_change(step, names)
    lines = [line] if (line := _act(step, names)) else []
    for event in step.events:
        if isinstance(event, _SIDE_EFFECTS) and (text := _detail(event, names)):
            deals = (log_pictures.side_effect(event, step.before, names),)
            lines.append(LogLine(text, step.seat, True, opening=(), deals=deals))
        elif not _is_bought(event, step.move):
            for tally in _tallies(event):
                lines.append(LogLine(tally.words(tally.amount), step.seat, True, tally))
    places = tuple(log_pictures.places(step))
    return [replace(line, places=places) for line in lines]


def _act(step: Step, names: list[str]) -> LogLine | None:
    """The move itself, with what it cost. What merely comes of it is added up apart."""
    state, move = step.before, step.move
    assert isinstance(state, SantaMariaState)
    paid = next((each.goods for each in step.events if isinstance(each, happened.Paid)), NOTHING)
    deals = log_pictures.deals(step, paid)
    if not (deed := _deed(state, move)):
        text = _purchase(step, paid)
        return LogLine(text, step.seat, True, opening=(), deals=deals) if text else None
    priced = _priced(step, deed, paid)
    # A sale in the middle of an action is one more of its steps.
    if isinstance(move, moves.FreeAction) and state.acted:
        return LogLine(priced, step.seat, True, opening=(), deals=deals)
    name = names[step.seat]
    opening = log_pictures.with_die(tr("{name} {deed}", name=name, deed=deed), move)
    text = tr("{name} {deed}", name=name, deed=priced)
    return LogLine(text, step.seat, opening=opening, deals=deals)


def _priced(step: Step, deed: str, paid: Goods) -> str:
    for event in step.events:
        if isinstance(event, happened.Sold | happened.Bought):
            return tr("{deed} for {price}", deed=deed, price=words.coins(event.coins))
    return (
        tr("{deed}, paying {cost}", deed=deed, cost=words.amounts(paid)) if paid.items() else deed
    )


def _purchase(step: Step, paid: Goods) -> str:
    """A step of an action that has a price."""
    move = step.move
    if isinstance(move, moves.Trade):
        return tr(
            "trades {cost} for {gain}", cost=words.amounts(paid), gain=words.amounts(move.gain)
        )
    if isinstance(move, moves.ExtraStep):
        return tr("pays {cost} for a religion step", cost=words.amounts(paid))
    docked = (each for each in step.events if isinstance(each, happened.ShipmentDocked))
    return next((_priced(step, _detail(event, []), paid) for event in docked), "")


def _is_bought(event: Event, move: Move) -> bool:
    """Whether the move's own line already names this."""
    if isinstance(move, moves.Trade):
        return isinstance(event, happened.Gained | Scored)
    return isinstance(move, moves.ExtraStep) and isinstance(event, happened.ReligionStepped)


def gist(step: Step) -> list[str]:
    assert isinstance(step.before, SantaMariaState)
    deed = "" if isinstance(step.move, moves.FreeAction) else _deed(step.before, step.move)
    lasting = happened.MonkPlaced | happened.ShipmentDocked | happened.ScholarDrafted
    details = (_detail(event, []) for event in step.events if isinstance(event, lasting))
    return [deed, *details] if deed else list(details)


def _gain(name: str, count: int) -> RunningSum:
    return RunningSum(name, count, lambda total: f"+{words.amount(name, total)}", art.sprite(name))


def _tallies(event: Event) -> list[RunningSum]:
    match event:
        case happened.Gained():
            return [_gain(name, count) for name, count in event.goods.items()]
        case Scored():
            return [_gain("point", event.points)]
        case happened.ConquistadorStepped() if event.after > event.before:
            return [RunningSum("conquest", 1, _conquest, art.sprite("conquistador"))]
        case happened.ReligionStepped() if event.after > event.before:
            return [RunningSum("faith", 1, _faith, art.sprite("religion"))]
    return []


def _conquest(steps: int) -> str:
    return tr("conquistador +{steps}", steps=steps)


def _faith(steps: int) -> str:
    return tr("religion +{steps}", steps=steps)


def _deed(state: SantaMariaState, move: Move) -> str:
    match move:
        case moves.ChooseBoard():
            return tr("chooses board {board}", board=move.board.upper())
        case moves.Draft():
            return tr("places a town hall")
        case moves.Expand():
            return tr(
                "builds a {tile} tile at {place}",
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
            return tr(
                "moves a die from the {source} to the {target}",
                source=_building_at(state, move.source),
                target=_building_at(state, move.target),
            )
    return ""


def _building_at(state: SantaMariaState, cell: int) -> str:
    face = state.players[state.mover].colony.faces[cell]
    assert face is not None
    building = words.face_name(face).lower()
    return tr("{building} in {place}", building=building, place=words.cell_place(cell))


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
        case happened.OverflowSold():
            return tr(
                "no room for {spare}, sold for {coins}",
                spare=words.amounts(event.goods),
                coins=words.coins(event.coins),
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
            opening = pictured(text, {words.points(event.points): art.POINTS})
            places = ((spots.CONQUEST, event.space),)
            lines.append(LogLine(text, event.seat, opening=opening, places=places))
        elif isinstance(event, happened.YearBegan):
            starter = names[event.starter]
            lines.append(LogLine(tr("Year {year}: {name} starts", year=event.year, name=starter)))
    return lines + final_scoring(step, names, words.reason_name)
