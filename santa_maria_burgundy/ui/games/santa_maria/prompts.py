"""What the player to move has to do, and how."""

from santa_maria_burgundy.santa_maria import effects, pending
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr


def prompt(state: SantaMariaState, can_use_die: bool) -> tuple[str, str]:
    if state.owed == pending.EFFECTS:
        return _effect_prompt(state.pending[-1])
    if state.owed == pending.NOTHING and state.acted:
        return tr("end your turn"), tr("You may still use the market first.")
    if state.owed == pending.NOTHING and not can_use_die:
        return (
            tr("expand, activate a building or retire"),
            tr("Drag a tile to your colony, your coins to one building, or your shield to a hut."),
        )
    return {
        pending.NOTHING: (
            tr("use a die, expand, activate a building or retire"),
            tr("Drag a die to a line, a tile to your colony, or your coins to one building."),
        ),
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
