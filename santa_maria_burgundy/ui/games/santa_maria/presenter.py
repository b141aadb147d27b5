"""One Santa Maria position on the table."""

from collections.abc import Iterator
from functools import cached_property

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.pieces import TOP, Key, Piece
from santa_maria_burgundy.ui.games.santa_maria import art, prompts, spots, tips
from santa_maria_burgundy.ui.games.santa_maria.choices import Choice, all_choices
from santa_maria_burgundy.ui.games.santa_maria.gestures import find_gestures, intended_move
from santa_maria_burgundy.ui.games.santa_maria.goals import goals_panel
from santa_maria_burgundy.ui.games.santa_maria.own_board import OwnBoard
from santa_maria_burgundy.ui.games.santa_maria.previews import Previewer
from santa_maria_burgundy.ui.games.santa_maria.rivals import card_height, small_board
from santa_maria_burgundy.ui.games.santa_maria.shared_board import UPRIGHT, shared_board
from santa_maria_burgundy.ui.games.santa_maria.shortfall import shortfall
from santa_maria_burgundy.ui.kit.furniture import GAP, columns, trace
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import Presenter, Tip, View

_SHARED_WIDTH, _OWN_WIDTH = 558, 502
_GOALS_HEIGHT = 240


class SantaMariaPresenter(Presenter):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.state, SantaMariaState)
        self.state = view.state
        rival_height = card_height(view.state.seats, view.area)
        self._columns = columns(view, _SHARED_WIDTH, _OWN_WIDTH, rival_height)
        self._own = OwnBoard(view, self.state, self._columns.own)
        self.large_board = self._columns.own
        self._goals, below_goals = self._columns.side_panel.cut_top(_GOALS_HEIGHT, GAP)
        # A challenge has goals of its own, which stand above the log.
        self._official = self.state.variant.solo and view.record.meta.challenge is None
        self.side_panel = below_goals if self._official else self._columns.side_panel

    @cached_property
    def _choices(self) -> list[Choice]:
        return all_choices(self.state) if self.view.playable else []

    def lay_out(self) -> list[Piece]:
        pieces = shared_board(self.state, self._columns.shared) + self._own.pieces(self._choices)
        for seat, area in self._columns.rivals.items():
            pieces += small_board(self.view, self.state, seat, area)
        if self._official:
            pieces += goals_panel(self.state, self._goals, self.view.medals)
        return pieces

    def traces(self, step: Step) -> Iterator[Piece]:
        seat = step.seat
        if isinstance(step.before, SantaMariaState) and step.before.year != self.state.year:
            return
        for event in step.events:
            match event:
                case happened.TilePlaced():
                    for cell, _ in event.tile.covered(event.cell, event.rotation):
                        yield trace(self.seat_spot(spots.CELL, seat, cell))
                case happened.BuildingFired() | happened.RoadPlaced():
                    yield trace(self.seat_spot(spots.CELL, seat, event.cell))
                case happened.ShipmentDocked():
                    yield trace(self.seat_spot(spots.DOCK, seat, event.dock))
                case happened.MonkPlaced():
                    yield trace(self.spots[spots.SPACE, event.space])
                case happened.Retired() if self.state.retired_on(event.space) == seat:
                    yield trace(self.spots[spots.MARKER, seat])

    def footprint(self, gesture: Gesture) -> list[Key]:
        move = gesture.moves[-1]
        covered = move.covered() if isinstance(move, moves.Placement) else []
        return [(spots.CELL, self.state.mover, cell) for cell, _ in covered]

    def resting_turn(self, source: Key) -> int:
        return UPRIGHT if source[0] == spots.TILE and source[1] in self.state.doubles else 0

    def lifted(self, source: Key, turn: int) -> Piece | None:
        if source[0] != spots.TILE:
            return None
        side = self._own.grid.w / SIDE * 0.8
        rect = Rect(*(length * side for length in art.tile_bounds(source[1], turn)))
        return Piece(art.tile_look(source[1], turn), rect, TOP, 0.7, key=source)

    def find_gestures(self) -> list[Gesture]:
        return find_gestures(self.state, self._choices)

    def preview(self, gesture: Gesture) -> Preview:
        return Previewer(self.state, self._own.grid).preview(gesture)

    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        move = intended_move(self.state, source, target, turn)
        try:
            self.rehearse(() if move is None else (move,))
        except IllegalMove as refusal:
            reason = shortfall(self.state, move) or sentence(explain(refusal))
            if len(self.gestures.turns(source)) > 1:
                return tr("{reason} The wheel, a right click or R turns it.", reason=reason)
            return reason
        if tool is not None:
            return tr("Gold cannot pay for that. Click an empty place to put the gold down.")
        return self.general_refusal(source, tool, turn)

    def describe(self, key: Key) -> Tip | None:
        return tips.tip(self.state, self.view.focus, key)

    def prompt(self) -> tuple[str, str]:
        possible = {type(move) for gesture in self.gestures.all for move in gesture.moves}
        return prompts.prompt(self.state, possible)

    def turn_order(self) -> list[int]:
        state = self.state
        order = [(state.starter + offset) % state.seats for offset in range(state.seats)]
        return [s for s in order if state.players[s].retired == ACTIVE or s == state.mover]
