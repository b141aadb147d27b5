"""What the player to move has to do, and how."""

from collections.abc import Set

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, moves, pending
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import alternatives, tr


def prompt(state: SantaMariaState, possible: Set[type[Move]]) -> tuple[str, str]:
    """`possible` has the kinds of move that a gesture can make, with the market's help."""
    if state.owed == pending.EFFECTS:
        return _effect_prompt(state.pending[-1])
    if state.owed == pending.NOTHING and state.acted:
        return tr("end your turn"), tr("You may still use the market first.")
    if state.owed == pending.NOTHING:
        return _action_prompt(possible)
    return {
        pending.BOARD: (tr("click the board that you want"), tr("They differ in their town hall.")),
        pending.DRAFT: (
            tr("drag a town hall into your colony"),
            tr("Its scholar comes with it. The wheel, a right click or R turns the tile."),
        ),
        pending.EXTRA_STEP: (
            tr("pay a grain for a second religion step?"),
            tr("Choose below your colony."),
        ),
        pending.MONK: (
            tr("place a monk on a scholar, a bishop or a mission station"),
            tr("Drag the monk, or click a card. A monk that you skip is lost."),
        ),
        pending.REST_DIE: (
            tr("click the building where the die will rest"),
            tr("That one is blocked for the rest of the year."),
        ),
    }[state.owed]


def _action_prompt(possible: Set[type[Move]]) -> tuple[str, str]:
    """Names only what can be done. The advice has room for three gestures."""
    actions: dict[type[Move], tuple[str, str]] = {
        moves.UseDie: (tr("use a die"), tr("a die to a line")),
        moves.Expand: (tr("expand"), tr("a tile to your colony")),
        moves.Activate: (tr("activate a building"), tr("your coins to one building")),
        moves.ShiftDie: (tr("move a used die"), tr("a used die to another building")),
    }
    open_now = [words for kind, words in actions.items() if kind in possible]
    tasks, drags = zip(*open_now[:3], (tr("retire"), tr("your shield to a hut")), strict=True)
    task = tr("{actions}", "what a player can do", actions=alternatives(tasks))
    *others, last = drags[:3]
    if not others:
        return task, tr("Drag {piece}.", piece=last)
    return task, tr("Drag {pieces}, or {piece}.", pieces=tr(", ").join(others), piece=last)


def _effect_prompt(decision: pending.Decision) -> tuple[str, str]:
    kinds = {effect.kind for effect in decision.effects}
    if kinds == {effects.SHIPPING}:
        return tr("you may take a shipment"), tr("Drag a ship to your dock with the same symbol.")
    if kinds == {effects.TRADE}:
        task = tr("you may trade once more") if decision.traded else tr("you may trade")
        return task, tr("Choose below your colony, or drag the resource to the building.")
    if kinds == {effects.ROAD_TILE}:
        return tr("lay a road"), tr("Click any empty cell of your colony.")
    how = tr("Choose below your colony. Skip gives up all that is left.")
    if effects.SHIPPING in kinds:
        how = tr("Drag a ship, or choose below your colony. Skip gives up all that is left.")
    return tr("choose which effect comes next"), how
