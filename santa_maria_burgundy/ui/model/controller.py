"""Runs one game: every move, a person's or a bot's, enters here."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.record import PRACTICE, Record, now
from santa_maria_burgundy.play.standing import Played, forfeited_by
from santa_maria_burgundy.play.tree import Step, Timeline, joined, take_step
from santa_maria_burgundy.storage.autosave import Autosaver
from santa_maria_burgundy.storage.saves import branched
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.writer import RetryingWriter
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.commands import PlayMove

_BOT_PAUSE_MS = 750
AUTOMATIC_PAUSE_MS = 480
_BOT_TRIES = 3


class GameController(QObject):
    """It leaves bots and forced steps alone until `start`, so a position can just be shown."""

    changed = Signal(object)
    """With the step just played, or None after any other change."""
    troubled = Signal(str)
    saved = Signal()

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self.timeline = Timeline(record.state(0))
        # Nothing listens to the stack's own signals: it also sends them from its destructor.
        self.stack = QUndoStack(self)
        self.bots = BotProcess(self)
        self.bots.answered.connect(self._receive_plan)
        self.bots.failed.connect(self._retry_bot)
        self.unsaved = False
        self.awaits_person = False
        """Whether the seat to move is a person's, and has a real choice."""
        self._record = record
        self._autosaver = Autosaver(record)
        self._writer = RetryingWriter(self._write, self)
        self._writer.failed.connect(self._tell_unsaved)
        self._writer.recovered.connect(self.saved)
        self._running = False
        self._queue: list[Move] = []
        self._failures = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_queued)
        self._push(record.moves)
        self._plan_ahead()

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def record(self) -> Record:
        return replace(self._record, moves=tuple(step.move for step in self.timeline.steps))

    @property
    def finished(self) -> bool:
        return self.state.over or self._record.conceded

    @property
    def played(self) -> Played:
        return [(step.seat, step.move) for step in self.timeline.steps]

    def forfeits(self, moves: Sequence[Move]) -> dict[str, Condition]:
        """The medals that these moves would lose by breaking a limit of the challenge."""
        if self._record.meta.challenge is None:
            return {}
        return forfeited_by(self._record, self.state, self.played, moves)

    def is_person(self, seat: int) -> bool:
        return self._record.seats[seat].bot is None

    def start(self) -> None:
        self._running = True
        if not self.finished and any(seat.bot for seat in self._record.seats):
            self.bots.warm_up()
        self._plan_ahead()

    def close(self) -> None:
        self._running = False
        self._pause.stop()
        self.bots.stop()
        self._writer.stop()

    def recover(self) -> None:
        """After an unexpected error, which may have cut a move short: save, and play on."""
        if self._running:
            self._jump(self.stack.index())

    def play(self, moves: Sequence[Move]) -> None:
        """A person's gesture."""
        if self.awaits_person:
            self._queue = []
            self._commit(joined(self._push(moves)))

    def can_undo(self) -> bool:
        target = self._undo_target()
        return target is not None and (self._record.meta.mode == PRACTICE or self._is_free(target))

    def can_redo(self) -> bool:
        return self.stack.canRedo() and not self._record.conceded

    def undo(self) -> None:
        """Go back to a person's last real decision."""
        target = self._undo_target()
        if target is not None and self.can_undo():
            if self.state.over:  # The finished game stays in the history as it was.
                self._record = branched(self._record)
            if not self._is_free(target):
                self._mark_assisted(self.timeline.steps[target].seat)
            self._jump(target)

    def redo(self) -> None:
        """Go forward to a person's next real decision, through the same replies as before."""
        if self.can_redo():
            target = self.stack.index() + 1
            while target < self.stack.count() and not self._is_decision(self._step(target).before):
                target += 1
            self._jump(target)

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot, or with None to a person. Either way it counts as assisted."""
        self._mark_assisted(seat)
        self._record = self._record.with_bot(seat, bot)
        self._jump(self.stack.index())

    def note_help(self) -> None:
        """The seat to move has seen a hint."""
        self._mark_assisted(self.state.mover)
        self._save()

    def note_review(self) -> None:
        """Everyone at the table is about to see the coach's view of the game so far."""
        for seat in filter(self.is_person, range(self.state.seats)):
            self._mark_assisted(seat)
        self._save()

    def resign(self, seat: int) -> None:
        """If others want to play on, a bot looks after the seat."""
        meta = replace(self._record.meta, resigned=(*self._record.meta.resigned, seat))
        self._record = replace(self._record, meta=meta)
        if not self._record.conceded:
            self._record = self._record.with_bot(seat, self._known_bot(None))
        self._jump(self.stack.index())

    def _step(self, index: int) -> Step:
        command = self.stack.command(index)
        assert isinstance(command, PlayMove)
        return command.step

    def _is_decision(self, state: State) -> bool:
        return not state.over and self.is_person(state.mover) and state.automatic() is None

    def _undo_target(self) -> int | None:
        if self._record.conceded:
            return None
        steps = self.timeline.steps
        earlier = reversed(range(self._record.given_moves, len(steps)))
        return next((index for index in earlier if self._is_decision(steps[index].before)), None)

    def _is_free(self, target: int) -> bool:
        """Whether nothing has been learnt since: no reveal, and no bot's reply."""
        undone = self.timeline.steps[target:]
        unrevealed = undone[0].before.reveals == self.state.reveals and not self.state.over
        return unrevealed and all(self.is_person(step.seat) for step in undone)

    def _mark_assisted(self, seat: int) -> None:
        assisted = tuple(sorted({*self._record.meta.assisted, seat}))
        self._record = replace(self._record, meta=replace(self._record.meta, assisted=assisted))

    def _push(self, moves: Sequence[Move]) -> list[Step]:
        steps = []
        for move in moves:
            steps.append(take_step(self.state, move))
            self.stack.push(PlayMove(self.timeline, steps[-1]))
        return steps

    def _jump(self, index: int) -> None:
        self.bots.cancel()
        self._queue = []
        self.stack.setIndex(index)
        self._commit(None)

    def _commit(self, step: Step | None) -> None:
        self._save()
        self._plan_ahead()
        self.changed.emit(step)

    def _save(self) -> None:
        self._record = replace(self._record, meta=replace(self._record.meta, updated=now()))
        self.unsaved, own_id = True, self._record.meta.id
        self._writer.keep()
        if self._record.meta.id != own_id:
            self.troubled.emit(
                tr(
                    "This game has also been played on in another window. "
                    "From here on, this one is saved as a game of its own."
                )
            )

    def _write(self) -> None:
        kept = self._autosaver.save(self.record, self.finished)
        self._record, self.unsaved = replace(self._record, meta=kept.meta), False

    def _tell_unsaved(self, error: BadInput) -> None:
        words = tr(
            "The game could not be saved: {cause}. You can play on, and it is saved as soon as "
            "that is possible.",
            cause=explain(error),
        )
        self.troubled.emit(words)

    def _plan_ahead(self) -> None:
        """Work out who plays next. A bot thinks while the last move is still being shown."""
        self._pause.stop()
        self.awaits_person = not self.finished and (
            self._is_decision(self.state) or self._forced_step_forfeits()
        )
        if self.finished or self.awaits_person or not self._running:
            return
        bot = self._record.seats[self.state.mover].bot
        automatic = self.state.automatic()
        if not self._queue:
            if automatic is not None:
                self._queue = [automatic]
            else:
                self.bots.ask(self.record, self._known_bot(bot))
        pause = _BOT_PAUSE_MS if automatic is None else AUTOMATIC_PAUSE_MS
        self._pause.start(round(pause * self.pace))

    def _forced_step_forfeits(self) -> bool:
        """Even a forced step waits if it breaks a limit: the player may rather undo."""
        if self._record.meta.challenge is None or not self.is_person(self.state.mover):
            return False
        automatic = self.state.automatic()
        return automatic is not None and bool(self.forfeits([automatic]))

    def _known_bot(self, name: str | None) -> str:
        """A record must not make us run code that it names: the strongest bot stands in."""
        names = bot_names(self._record.game.id)
        return name if name is not None and name in names else names[-1]

    def _receive_plan(self, notations: list[str]) -> None:
        self._failures = 0
        self._queue = [self.state.parse(notation) for notation in notations]
        if not self._pause.isActive():
            self._play_queued()

    def _play_queued(self) -> None:
        if self._queue:
            self._commit(self._push([self._queue.pop(0)])[0])

    def _retry_bot(self) -> None:
        seat = self.state.mover
        name = seat_names(self._record)[seat]
        self._failures += 1
        if self._failures < _BOT_TRIES:
            self.troubled.emit(tr("{name} stopped answering and was restarted.", name=name))
            self._plan_ahead()
        else:
            self._failures = 0
            self.troubled.emit(
                tr("{name} keeps failing. Play the seat, or give it to a bot again.", name=name)
            )
            self.hand_over(seat, None)
