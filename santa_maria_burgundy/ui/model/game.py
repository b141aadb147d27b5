"""The Qt model of a game in progress. Its rows are the pieces on the table."""

from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from itertools import takewhile

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoStack

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ai.seating import enlist_bots
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.tree import Position, Step, joined
from santa_maria_burgundy.storage.library.identity import for_official_medals
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import explain, sentence
from santa_maria_burgundy.ui.base.pieces import Key, Piece
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.commands import PlayMove
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.liveries import dress_table
from santa_maria_burgundy.ui.model.presenter import Presenter, View


class Role(IntEnum):
    """Besides these, the display role names a piece and the tool tip role gives its rule."""

    PIECE = Qt.ItemDataRole.UserRole
    TIP = Qt.ItemDataRole.UserRole + 1


class GameModel(RowsModel[Piece]):
    """Every move enters here, whether it is a person's, a bot's or a forced one."""

    changed = Signal(object)
    """The game has changed: with the step just played, or None. `laid_out` follows."""
    laid_out = Signal(object)
    """All rows are up to date: with the step that moved the pieces, if one did."""
    warned = Signal(object, object)
    """With a gesture's moves, not yet played, and the medals that they would forfeit."""
    declined = Signal(object)
    """With legal moves that the policy does not accept."""
    troubled = Signal(str)

    def __init__(self, game: GameInProgress, save: Callable[[], object] = bool) -> None:
        """`save` is called after every change to the game, before anything is shown."""
        super().__init__()
        dress_table(game.record)
        self.game, self.save = game, save
        self.holds_back: Callable[[Sequence[Move]], bool] = lambda _: False
        """The tutor's say on moves that are about to be played. It plays those that it holds."""
        self.frontend = get_frontend(game.record.game.id)
        # Nothing listens to the stack's own signals: it also sends them from its destructor.
        self.stack = QUndoStack(self)
        self._stacked = [game.start]
        """The position that each index of the stack stands for."""
        self._travel(game.position)
        self.area = Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
        self.looked_at: Position | None = None
        """An earlier position that is shown for the time being, while the game goes on."""
        self._chosen_board: int | None = None
        self.count_due = False
        """Until the final count, the plates must not give its result away."""
        self._medals = for_official_medals(game.record)
        self.lay_out()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def names(self) -> list[str]:
        return seat_names(self.game.record)

    @property
    def looks_away(self) -> bool:
        """Whether the table shows another position or another board than the viewer's."""
        viewer = self.game.policy.viewer(self.game)
        return self.looked_at is not None or self.presenter.view.focus != viewer

    @property
    def secret_seats(self) -> frozenset[int]:
        game = self.game
        hidden = self.frontend.hides_scores(game.setup)
        if not hidden or (own := game.policy.open_score(game)) is None:
            return frozenset()
        return frozenset(range(len(game.seats))) - {own}

    # Changing the game.

    def offer(self, moves: Sequence[Move]) -> None:
        """A person's gesture. One that breaks a challenge's limit is held back for a question."""
        if not self.game.awaits_person:
            return
        if forfeits := self.game.forfeits(moves):
            self.warned.emit(moves, forfeits)
        else:
            self.play(moves)

    def play(self, moves: Sequence[Move]) -> None:
        if not self.holds_back(moves):
            self.play_now(moves)

    def play_now(self, moves: Sequence[Move]) -> None:
        try:
            reached = self.game.play(moves)
        except BadInput as error:
            self.troubled.emit(sentence(explain(error)))
            return
        if reached is None:
            self.declined.emit(moves)
        else:
            # Moves that were waiting behind a correction are not shown one by one.
            self.go_to(reached, reached.depth <= self.game.position.depth + len(moves))

    def undo(self) -> None:
        if (target := self.game.take_back()) is not None:
            self.go_to(target)

    def redo(self, as_a_move: bool = False) -> None:
        if (target := self.game.policy.redo_target(self.game)) is not None:
            self.go_to(target, as_a_move)

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot, or with None to a person. Either way it counts as assisted."""
        self.game.mark_assisted(seat)
        self.game.hand_over(seat, bot)
        enlist_bots(self.game)
        self.commit()

    def resign(self, seat: int) -> None:
        self.game.resign(seat, bot_names(self.game.record.game.id)[-1])
        enlist_bots(self.game)
        self.commit()

    def go_to(self, target: Position, as_a_move: bool = False) -> None:
        """With `as_a_move`, the way there is shown as something that has just happened."""
        steps = target.steps()[self.game.position.depth :] if as_a_move else []
        self._travel(target)
        self.commit(joined(steps) if steps else None)

    def commit(self, step: Step | None = None) -> None:
        """Save the game and tell the views. Call it after changing `game` in any other way."""
        self.save()
        if step is None:
            self.looked_at = None
        if self.looked_at is None and (step is None or self.game.awaits_person):
            self._chosen_board = None
        self.changed.emit(step)
        self.lay_out(step if self.looked_at is None else None)

    def _travel(self, target: Position) -> None:
        """The stack goes back to where the two lines part, and gets a command for each new move."""
        line = target.line()
        if line[0] is not self._stacked[0]:  # The game has been taken up anew, with other luck.
            self.stack.clear()
            self._stacked = line[:1]
        shared = sum(old is new for old, new in zip(self._stacked, line, strict=False))
        self.stack.setIndex(shared - 1)
        if line[shared:]:
            self._stacked = line
        for position in line[shared:]:
            self.stack.push(PlayMove(self.game, position))

    # Changing only what is shown.

    def fit(self, area: Rect) -> None:
        self.area = area
        self.lay_out()

    def look_at_board(self, seat: int) -> None:
        self._chosen_board = seat
        self.lay_out()

    def look_back(self, moves: int | None) -> None:
        """At the position after that many moves. None returns to the present."""
        self.looked_at = None if moves is None else self.game.line[moves]
        self._chosen_board = None
        self.lay_out()

    def lay_out(self, cause: Step | None = None) -> None:
        self.presenter: Presenter = self.frontend.presenter(self._view())
        self._show(self.presenter.pieces)
        self.laid_out.emit(cause)

    def _view(self) -> View:
        game, policy = self.game, self.game.policy
        position, focus = self.looked_at or game.position, policy.viewer(game)
        steps = position.steps() if policy.marks_recent_moves else []
        recent = [*takewhile(lambda step: step.seat != focus, reversed(steps))][::-1]
        if self.looked_at is not None:
            focus, recent = steps[-1].seat, steps[-1:]
        if self._chosen_board is not None:
            focus = self._chosen_board
        playable = game.awaits_person and self.looked_at is None and focus == game.state.mover
        state, secret = position.state, self.secret_seats
        return View(
            game.record,
            state,
            self.area,
            focus,
            playable,
            tuple(recent),
            secret,
            policy.invites,
            self._medals,
            position.step if self.count_due and state.over else None,
            position.step,
        )

    # What the views read.

    def index_of(self, key: Key | None) -> Index:
        """Of the piece that stands for a spot; invalid if there is no such spot."""
        rows = (row for row, piece in enumerate(self._rows) if key and piece.key == key)
        return self.index(max(rows, default=-1))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        piece = self._rows[index.row()]
        if role == Role.PIECE:
            return piece
        if piece.key not in self.presenter.spots or not (tip := self.presenter.tip(piece.key)):
            return None
        kinds = Qt.ItemDataRole
        found: dict[int, object] = {kinds.DisplayRole: tip.title, kinds.ToolTipRole: tip.rule}
        return tip if role == Role.TIP else found.get(role)

    def _identity(self, row: Piece) -> Hashable:
        """All but the look, which is slow to hash."""
        return row.rect, row.level, row.key, row.shape, row.token, row.grip, row.catch
