"""What the player to move has to do, where an expansion has a say in it."""

from santa_maria_burgundy.burgundy import moves, pending
from santa_maria_burgundy.burgundy.events import TilePlaced
from santa_maria_burgundy.burgundy.expansions import moves as added
from santa_maria_burgundy.burgundy.expansions.events import RouteCovered
from santa_maria_burgundy.burgundy.expansions.white_castles import white_die
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, TILE_NAMED
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.burgundy import prompts
from santa_maria_burgundy.ui.games.burgundy.expansions.armoury import tribute_shortfall


def prompt(state: BurgundyState, latest: Step | None) -> tuple[str, str]:
    if own := _own_decision(state):
        return own
    task, advice = prompts.prompt(state)
    legal = state.legal_moves()
    if state.owed in _effects():
        task = _effect(state, latest) or task
    if any(isinstance(move, added.TakeShield) for move in legal):
        advice = (
            tr("Take, place, sell or hire, or drag any shield to one of your castles.")
            if state.pending
            else tr("Drag tiles, goods or dice as usual, or a shield to a castle for both dice.")
        )
    elif added.RECOVER_CASTLE in legal:
        advice = tr("Play as usual, or drag a castle from its pile for both dice and 5 points.")
    elif moves.END in legal and not any(isinstance(m, moves.Buy | moves.Fetch) for m in legal):
        task, advice = tr("end your turn"), tr("Until you do, Undo is free.")
        if added.HIRE in legal:
            advice = tr("You can still buy workers, 2 for 1 silver.")
        elif len(legal) > 1:
            advice = tr("You can still name the player whose knowledge you borrow.")
    return task, advice


def _effect(state: BurgundyState, latest: Step | None) -> str:
    """Empty where a real building is behind it, which the base game's words name."""
    player, task = state.players[state.mover], _effects()[state.owed]
    kinds = (RouteCovered, TilePlaced)
    causes = [each for each in latest.events if isinstance(each, kinds)] if latest else []
    if not causes:
        return task if player.route_goods or TILE_NAMED["crane"] in player.placed else ""
    if isinstance(causes[-1], RouteCovered):
        return tr("{task}, as your trade route’s reward", task=task)
    return ""


def _effects() -> dict[int, str]:
    """A crane or a trade route gives a building's effect without the building."""
    return {
        pending.WAREHOUSE_SALE: tr("you may sell one type of goods"),
        pending.CARPENTER_TAKE: tr("you may take a building"),
        pending.CHURCH_TAKE: tr("you may take a mine, knowledge or castle tile"),
        pending.MARKET_TAKE: tr("you may take a ship or animals"),
        pending.CITY_HALL_PLACE: tr("you may place a stored tile"),
    }


def _own_decision(state: BurgundyState) -> tuple[str, str] | None:
    match state.owed:
        case pending.CHOOSE_BOARD:
            return tr("click the board that you want to play"), tr("Your first castle comes next.")
        case pending.ARRANGE_ROUTE:
            return (
                tr("click the next tile of your trade route"),
                tr("Sold goods cover it from the left. Matching goods earn the reward."),
            )
        case pending.CRANE_COPY:
            return (
                tr("click the building whose effect your crane uses"),
                tr("You need not own one."),
            )
        case pending.WHITE_CASTLE_ACTION:
            return (
                tr("take an extra action with the white {face}", face=white_die(state)),
                tr("Take, place, sell or hire. Workers can turn its number as usual."),
            )
        case pending.ANY_TAKE:
            return (
                tr("your trade route lets you take any tile"),
                tr("Drag it from any numbered depot to your storage. It needs no die."),
            )
        case pending.GATHER:
            return (
                tr("your shield may gather one type of goods"),
                tr("Click it on any quay, and it comes aboard from all six."),
            )
        case pending.SHIELD_CLAIM:
            return _claim(state), tr("Drag it straight into your duchy, to a space of any number.")
        case pending.TRIBUTE:
            return _tribute(state)
        case pending.DISCARD_ANY:
            return (
                tr("click a stored tile to discard"),
                tr("Without shield 4, your storage holds three tiles."),
            )
        case pending.NAME_MENTOR:
            return (
                tr("name the player whose knowledge you borrow"),
                tr("Click the sign beside your name. Their scoring tiles will count for you."),
            )
    return None


def _claim(state: BurgundyState) -> str:
    claims = (move for move in state.legal_moves() if isinstance(move, added.ShieldClaim))
    black = {move.depot == BLACK_DEPOT for move in claims}
    if len(black) > 1:
        return tr("the phase ends, and you may place a tile from any depot")
    if True in black:
        return tr("the phase ends, and you may place a tile from the black depot")
    return tr("the phase ends, and you may place a tile from a numbered depot")


def _tribute(state: BurgundyState) -> tuple[str, str]:
    player = state.players[state.mover]
    if tribute_shortfall(player):
        return (
            tr("you cannot pay for all your shields, so give one up"),
            tr("Drag it to “Give up”. The mines pay only after the tribute."),
        )
    if not player.shields:
        return tr("you have no shield left to pay for"), tr("Until you continue, Undo is free.")
    return (
        tr("the phase ends, so pay {count} silver in tribute", count=bits.count(player.shields)),
        tr("Or first drag a shield to “Give up”, and pay 1 less."),
    )
