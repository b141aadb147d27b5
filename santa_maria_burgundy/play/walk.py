"""One way through a lesson: where it stands, what plays itself, and what is accepted."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from fnmatch import fnmatchcase

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.lesson import Lesson, LessonStep, alternatives, matches


class Walk:
    """The step's number and the learner's own moves are all that it takes to get back here."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._start = lesson.opening.state()
        self._script: list[str] = []
        self.resume(0, ())

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def at_last_step(self) -> bool:
        return self.number == len(self.lesson.steps) - 1

    @property
    def wanted(self) -> list[str]:
        """The patterns of the task that are still to be played."""
        return self.step.moves[self._answered :]

    @property
    def done(self) -> bool:
        """Whether the step has a task, and the learner has played it."""
        return bool(self.step.moves) and not self.wanted

    @property
    def can_go_back(self) -> bool:
        return bool(self.number or self._answered)

    def due(self) -> Move | None:
        """The move that plays itself next: a forced one, or else the script's."""
        return self._forced or (self.state.parse(self._script[0]) if self._script else None)

    def accepts(self, moves: Sequence[Move]) -> bool:
        """Whether legal moves, made in one gesture, are the next ones of the task."""
        wanted = self.wanted
        return len(moves) <= len(wanted) and all(
            matches(move.notation, pattern) for move, pattern in zip(moves, wanted, strict=False)
        )

    def answers(self) -> list[Move]:
        """The legal moves that the task accepts next, in the order of its alternatives."""
        legal = self.state.legal_moves()
        parts = alternatives(self.wanted[0]) if self.wanted else []
        found = (move for part in parts for move in legal if fnmatchcase(move.notation, part))
        return list(dict.fromkeys(found))

    def model_answer(self) -> list[Move]:
        """One way to play the rest of the task, with the forced moves in between."""
        trial = self.branch()
        while trial.wanted:
            trial.catch_up()
            trial.answer(trial.answers()[0])
        return trial.moves[len(self.moves) :]

    def answer(self, move: Move) -> list[Event]:
        self._answered += 1
        self.own.append(move.notation)
        return self._play(move)

    def play_due(self) -> list[Event]:
        move = self.due()
        assert move is not None
        if self._forced is None:
            self._script = self._script[1:]
        return self._play(move)

    def catch_up(self) -> list[Event]:
        events = []
        while self.due() is not None:
            events += self.play_due()
        return events

    def go_on(self) -> None:
        self._begin(self.number + 1)

    def go_back(self) -> None:
        """To the start of this step, or from there to the start of the one before."""
        number = self.number if self._answered else self.number - 1
        asked_before = sum(len(step.moves) for step in self.lesson.steps[:number])
        self.resume(number, self.own[:asked_before])

    def resume(self, number: int, own: Sequence[str]) -> None:
        """Go as far as the moves fit: a later release may have changed the lesson."""
        self.state = self._start.clone()
        self.moves: list[Move] = []
        """All that has been played since the starting position."""
        self.own: list[str] = []
        self._forced = self.state.automatic()
        self._begin(0)
        while True:
            self.catch_up()
            if self.wanted:
                given = own[len(self.own) : len(self.own) + 1]
                move = next((move for move in self.answers() if move.notation in given), None)
                if move is None:
                    return
                self.answer(move)
            elif self.number < number and not self.at_last_step:
                self.go_on()
            else:
                return

    def branch(self) -> Walk:
        other = copy(self)
        other.state, other.moves, other.own = self.state.clone(), self.moves[:], self.own[:]
        return other

    def _begin(self, number: int) -> None:
        self.number = number
        self._script = self.step.first
        self._answered = 0

    def _play(self, move: Move) -> list[Event]:
        events = self.state.apply(move)
        self.moves.append(move)
        self._forced = self.state.automatic()
        return events
