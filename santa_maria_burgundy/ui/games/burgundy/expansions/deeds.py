"""The expansions' moves in the log: their words, what they cost, and their pictures and places."""

from collections.abc import Iterator, Sequence

from santa_maria_burgundy.burgundy import moves as base_moves
from santa_maria_burgundy.burgundy import pending, tiles
from santa_maria_burgundy.burgundy.expansions import (
    castle_link,
    events,
    heraldry,
    moves,
    shield_moves,
    trade_routes,
)
from santa_maria_burgundy.burgundy.expansions.route_tiles import SPACES
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Key, Look, die, signed
from santa_maria_burgundy.ui.games.burgundy import art, spots, words
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.games.burgundy.expansions.words import shield_name, shield_title
from santa_maria_burgundy.ui.model.frontend import Pictured

_CASTLE = tiles.TILE_NAMED["castle"]


def _before(step: Step) -> BurgundyState:
    assert isinstance(step.before, BurgundyState)
    return step.before


def is_own(step: Step) -> bool:
    """Whether it is a move of the expansions, or declines a shield's power."""
    declines = _before(step).owed in (pending.GATHER, pending.SHIELD_CLAIM)
    return isinstance(step.move, moves.ExpansionMove) or declines


def begins_an_entry(step: Step) -> bool:
    """For a step that `is_own`. Otherwise it only finishes the act before it."""
    return _before(step).owed not in (pending.GATHER, pending.CRANE_COPY)


def may_be_a_reward(step: Step) -> bool:
    """A route's reward is owed just as a building's effect is."""
    return in_play(_before(step), trade_routes.TradeRoutes) is not None


def deed(step: Step, names: Sequence[str]) -> str:
    """For a step that `is_own`. It is empty if there is nothing to tell."""
    match step.move:
        case moves.ChooseBoard(board=board):
            return tr("chooses {board}", board=words.board_title(board))
        case moves.LayRoute(number=number):
            return tr("lays route tile {number}", number=number)
        case moves.Copy(building=building):
            return tr("has the crane copy {building}", building=words.tile_name(building))
        case moves.HIRE:
            return tr("buys workers")
        case moves.RECOVER_CASTLE:
            return tr("takes {tile} from the castle pile", tile=words.tile_name(_CASTLE))
        case moves.TakeShield() as move:
            return _taking(move)
        case moves.Drop(shield=shield):
            return tr("gives up {shield}", shield=shield_title(shield))
        case moves.Pay():
            kept = [shield_name(number) for number in _tribute(step.events)]
            return tr("pays the tribute for {shields}", shields=listing(kept)) if kept else ""
    return _use_of_a_shield(step, names)


def _taking(move: moves.TakeShield) -> str:
    shield, depot = shield_title(move.shield), words.depots_name((move.depot,))
    if not move.replaced:
        return tr("takes {tile} from {depot}", tile=shield, depot=depot)
    old = shield_title(move.replaced)
    return tr("swaps {old} for {shield} from {depot}", old=old, shield=shield, depot=depot)


def _use_of_a_shield(step: Step, names: Sequence[str]) -> str:
    before, shield = _before(step), listing([shield_name(each) for each in _shields_used(step)])
    match step.move:
        case moves.Gather():
            return tr("uses {shield} to load from all depots", shield=shield)
        case moves.Follow(seat=seat):
            return tr("uses {shield} to borrow {name}’s knowledge", shield=shield, name=names[seat])
        case moves.SetDie(die=old, face=new):
            return tr("uses {shield} to turn a {old} into a {new}", shield=shield, old=old, new=new)
        case moves.ShieldClaim(tile=tile, depot=depot, cell=cell):
            return tr(
                "uses {shield} to place {tile} from {depot} on a {number}",
                shield=shield,
                tile=words.tile_name(tile),
                depot=words.depots_name((depot,)),
                number=before.players[step.seat].duchy.numbers[cell],
            )
    had_a_choice = before.legal_moves() != [base_moves.SKIP]
    return tr("leaves {shield} unused", shield=shield) if had_a_choice else ""


def _shields_used(step: Step) -> list[int]:
    """Or declined."""
    before = _before(step)
    match step.move:
        case moves.Follow():
            return [heraldry.BORROW_KNOWLEDGE]
        case moves.SetDie():
            return [heraldry.SET_DIE]
        case moves.ShieldClaim(depot=depot):
            return [shield_moves.claiming_shield(depot)]
    if before.owed == pending.SHIELD_CLAIM:
        player = before.players[step.seat]
        return [n for n in shield_moves.CLAIMING if shield_moves.is_ready(before, player, n)]
    return [heraldry.GATHER_GOODS] if before.owed == pending.GATHER else []


def _tribute(happened: Sequence[Event]) -> tuple[int, ...]:
    return next((each.shields for each in happened if isinstance(each, events.TributePaid)), ())


def costs(step: Step) -> list[tuple[str, Pictured]]:
    """What is spent besides an action's die, silver and workers: in words, and as it is drawn."""
    found: list[tuple[str, Pictured]] = []
    for event in step.events:
        if isinstance(event, events.WhiteDieUsed):
            found.append((tr("the white {face}", face=event.white), (die(event.white),)))
        if isinstance(event, events.ShieldTaken | events.CastleRecovered):
            for face in event.dice:
                found.append((tr("a {face}", face=face), (art.seat_die(event.seat, face),)))
        if isinstance(event, events.CastleRecovered):
            price = castle_link.RECOVERY_POINTS
            found.append((words.points(price), (signed(-price), art.POINTS)))
    return found


def bought(step: Step) -> Pictured:
    """What the cost is drawn beside, where the step gains nothing that can be counted."""
    return tuple(map(looks.shield_sprite, _tribute(step.events)))


def pictures(step: Step) -> dict[str, Look]:
    """By the names that `deed` gives them."""
    found: dict[str, Look] = {shield_name(n): looks.shield_sprite(n) for n in _shields_used(step)}
    for event in step.events:
        if isinstance(event, events.ShieldTaken | events.ShieldLost):
            found[shield_title(event.shield)] = looks.shield_sprite(event.shield)
        elif isinstance(event, events.BuildingCopied | events.CastleRecovered):
            tile = event.building if isinstance(event, events.BuildingCopied) else _CASTLE
            found[words.tile_name(tile)] = art.tile_sprite(tile, _before(step).edition)
    return found


def places(step: Step) -> Iterator[Key]:
    seat, before = step.seat, _before(step)
    yield from ((spots.SHIELD, seat, n) for n in (*_shields_used(step), *_tribute(step.events)))
    for event in step.events:
        match event:
            case events.ShieldTaken():
                yield from ((spots.SHIELD, seat, event.shield), (spots.DEPOT, event.depot))
            case events.TileSeized():
                yield spots.DEPOT, event.depot
            case events.CastleRecovered():
                yield spots.CASTLE_PILE
            case events.BuildingCopied():
                yield spots.CELL, seat, before.players[seat].placed.index(tiles.TILE_NAMED["crane"])
            case events.PostsConnected():
                yield from ((spots.CELL, seat, cell) for cell in cells_in(event.cells))
            case events.BorderBonusWon():
                yield spots.BORDER_WON, seat
            case events.RouteTileLaid():
                first = SPACES * event.place
                yield from ((spots.ROUTE, seat, first + space) for space in range(SPACES))
