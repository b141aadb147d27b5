"""One position of Burgundy's solo game on the table."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import moves, pending
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.ui.base.i18n import paragraph, tr
from santa_maria_burgundy.ui.base.pieces import Key, Piece
from santa_maria_burgundy.ui.games.burgundy import (
    art,
    solo_goals,
    solo_table,
    solo_tips,
    words,
)
from santa_maria_burgundy.ui.games.burgundy.presenter import BurgundyPresenter
from santa_maria_burgundy.ui.kit.furniture import GAP
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import SCORE, Tip, View

_TRAY_HEIGHT = 122


class SoloPresenter(BurgundyPresenter):
    state: SoloState

    def __init__(self, view: View) -> None:
        super().__init__(view)
        own, right = self._columns.own, self._columns.side_panel
        self._tray = own._replace(w=right.right - own.x).cut_bottom(_TRAY_HEIGHT)[0]
        self.large_board = own.cut_bottom(_TRAY_HEIGHT, GAP)[1]
        right = right.cut_bottom(_TRAY_HEIGHT, GAP)[1]
        # A challenge has medals of its own, which stand above the log.
        self._official = view.medals and view.record.meta.challenge is None
        self._goals, self.side_panel = right.cut_top(solo_goals.height(self._official), GAP - 2)

    def lay_out(self) -> list[Piece]:
        pieces = [
            *solo_table.supply(self.state, self._columns.shared),
            *solo_table.islands(self.view, self.state, self.large_board),
            *solo_table.tray(self.view, self.state, self._tray),
            *solo_goals.goals(self.state, self._goals, self._official),
        ]
        return pieces + self._veils(pieces)

    def preview(self, gesture: Gesture) -> Preview:
        last = gesture.moves[-1]
        if last in (moves.END, moves.SKIP) or isinstance(last, moves.Start):
            return super().preview(gesture)  # These may begin a round, which must stay unseen.
        preview = self._own_preview(gesture) or super().preview(gesture)
        after, events = self.rehearse(gesture.moves)
        notes = [preview.note, *filter(None, map(_consequence, events))]
        if after.winners():
            notes.append(tr("Wins the game."))
        if any(isinstance(event, happened.TargetReached) for event in events) and preview.gain:
            preview = replace(preview, gain=(*preview.gain, art.ANY_DIE))
        return replace(preview, note=paragraph(notes))

    def _own_preview(self, gesture: Gesture) -> Preview | None:
        match gesture.moves[-1]:
            case moves.Resolve(part=part):
                return Preview(note=solo_tips.part_note(self.state, part))
            case moves.BuyPoints(points=points):
                return Preview(note=tr("Spends {count} silver.", count=points))
            case moves.Keep(goods=kind):
                return Preview(note=tr("Keeps {goods}.", goods=words.goods_amount(kind, 1)))
            case moves.Exchange(tile=tile):
                return Preview(note=tr("Turns {tile} into a blank.", tile=words.tile_name(tile)))
        return None

    def _points_won(self, after: State, events: Sequence[Event]) -> int:
        """With those that wait for the player to order them."""
        assert isinstance(after, SoloState)
        if after.over:
            return 0
        return super()._points_won(after, events) + after.points_owed - self.state.points_owed

    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        if self.state.owed == pending.KEEP_FROM_EXCHANGE:
            return tr("Click the goods that you want to keep, until five are left.")
        return super().why_not(source, target, tool, turn)

    def tip(self, key: Key) -> Tip | None:
        return solo_tips.goal_tip(self.state) if key[0] == SCORE else self.describe(key)

    def describe(self, key: Key) -> Tip | None:
        return solo_tips.tip(self.state, key)


def _consequence(event: Event) -> str:
    match event:
        case happened.TargetReached(lost=0):
            return tr("Reaches the target.")
        case happened.TargetReached(lost=lost):
            return tr("Reaches the target, wasting {points}.", points=words.points(lost))
        case happened.GoodsCleared(pile=pile):
            return tr("The other quays lose {goods}.", goods=words.goods_pile(pile))
        case happened.GoodsExchanged(pile=pile):
            return tr("Gives up {goods}.", goods=words.goods_pile(pile))
        case happened.ClaimLapsed():
            return tr("No tile of the black depot would fit.")
    return ""
