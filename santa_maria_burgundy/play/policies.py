"""The ways to go through a game: live, in a variation, as a replay, in a review, in a lesson."""

from bisect import bisect_right
from collections.abc import Sequence
from secrets import randbits
from typing import Literal

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.decisions import decisions, ends_decision
from santa_maria_burgundy.play.game import GameInProgress, Policy
from santa_maria_burgundy.play.record import PRACTICE, Record, branched
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.play.walk import Walk

Confirming = Literal["strict-and-hot-seat", "always", "never"]
"""In which games a person's turn waits to be ended."""


class Live(Policy):
    """The game itself. Undo is free until something has been learnt; after that it is help."""

    changes_the_game = True
    confirming: Confirming = "never"

    def confirms_turns(self, game: GameInProgress) -> bool:
        if self.confirming != "strict-and-hot-seat":
            return self.confirming == "always"
        return not game.meta.recorded and (not allows_help(game) or len(game.people) > 1)

    def awaits_person(self, game: GameInProgress) -> bool:
        if game.ended or not game.is_person(game.state.mover):
            return False
        # Even a forced step waits if it breaks a challenge's limit: the player may rather undo.
        forced = game.position.forced
        if forced is None or (forced.ends_turn and self.confirms_turns(game)):
            return True
        return bool(game.forfeits([forced]))

    def due(self, game: GameInProgress) -> Move | None:
        return None if game.ended or game.awaits_person else game.position.forced

    def awaits_bot(self, game: GameInProgress) -> bool:
        return not (game.ended or game.is_person(game.state.mover) or game.position.forced)

    def admit(
        self, game: GameInProgress, moves: Sequence[Move], reached: Position
    ) -> Position | None:
        return None if game.ended else reached

    def undo_target(self, game: GameInProgress) -> Position | None:
        """A person's last real decision."""
        target = next((each for each in game.earlier if _persons_choice(game, each)), None)
        return target if target is not None and self.may_return(game, target) else None

    def redo_target(self, game: GameInProgress) -> Position | None:
        """A person's next real decision, through the same replies as before."""
        if game.conceded or not game.later:
            return None
        return next((each for each in game.later if _persons_choice(game, each)), game.line[-1])

    def may_return(self, game: GameInProgress, target: Position) -> bool:
        return not game.conceded and (allows_help(game) or _nothing_learnt(game, target))

    def note_undo(self, game: GameInProgress, target: Position) -> None:
        if game.state.over:  # The finished game stays in the history as it was.
            game.meta = branched(game.record).meta
        if not _nothing_learnt(game, target):
            game.mark_assisted(target.state.mover)

    def finished(self, game: GameInProgress) -> bool:
        return game.ended


def allows_help(game: GameInProgress) -> bool:
    """Hints, a review before the end, and undo past something new."""
    return game.meta.mode == PRACTICE


def _persons_choice(game: GameInProgress, position: Position) -> bool:
    """Also where a turn waited to be ended, if the person traded first."""
    state, forced = position.state, position.forced
    if state.over or not game.is_person(state.mover):
        return False
    if forced is None:
        return True
    following = game.line[position.depth + 1 : position.depth + 2]
    traded = any(each.step and each.step.move != forced for each in following)
    return traded and forced.ends_turn and game.policy.confirms_turns(game)


def _nothing_learnt(game: GameInProgress, since: Position) -> bool:
    """No reveal, and no bot's reply."""
    unrevealed = since.state.reveals == game.state.reveals and not game.state.over
    undone = game.line[since.depth : game.position.depth]
    return unrevealed and all(game.is_person(each.state.mover) for each in undone)


class Replay(Policy):
    """Undo and redo move by one real decision, with the forced steps that follow it."""

    def undo_target(self, game: GameInProgress) -> Position | None:
        earlier = game.line[: game.position.depth][::-1]
        return next((each for each in earlier if not each.forced or each is game.start), None)

    def redo_target(self, game: GameInProgress) -> Position | None:
        return next((each for each in game.later if not each.forced or each is game.line[-1]), None)

    def finished(self, game: GameInProgress) -> bool:
        return game.position is game.end


class Exploring(Replay):
    """Any seat's moves can be played. They are kept as variations, and the game stays as it is."""

    def __init__(self, other_luck: bool = False) -> None:
        self.other_luck = other_luck
        """Whether a move that reveals something rolls anew, and leaves its line's deal."""
        self._played_to: Position | None = None

    def awaits_person(self, game: GameInProgress) -> bool:
        return not game.state.over and self.due(game) is None

    def due(self, game: GameInProgress) -> Move | None:
        """Only after a move that was played, so that looking around never starts a variation."""
        return game.position.forced if game.position is self._played_to else None

    def admit(self, game: GameInProgress, moves: Sequence[Move], reached: Position) -> Position:
        if self.other_luck or game.unknown_in(reached):
            reached = game.position.after(moves, game.position.rolls_for(moves, randbits(31)))
        game.variations.keep(reached, game.end)
        self._played_to = reached
        return reached

    def undo_target(self, game: GameInProgress) -> Position | None:
        return next((each for each in game.earlier if not each.forced), None)

    def redo_target(self, game: GameInProgress) -> Position | None:
        """On along the line that was last on the table, or else the leading one from here."""
        here = game.position
        tips = (tip for tip in (game.end, *game.variations.tips) if tip.follows(here))
        later = (
            game.later
            or next((tip for tip in tips if tip is not here), here).line()[here.depth + 1 :]
        )
        return next((each for each in later if not each.forced or each is later[-1]), None)

    def finished(self, game: GameInProgress) -> bool:
        return False

    def viewer(self, game: GameInProgress) -> int:
        return game.record.own_seat if game.state.over else game.state.mover

    def open_score(self, game: GameInProgress) -> int | None:
        return _score_in_view(game)


class Review(Policy):
    """The table stands before one decision, which can be tried again. A try is not kept."""

    marks_recent_moves = False

    def __init__(self, record: Record) -> None:
        self.spans = decisions(record)
        self.number = len(self.spans)
        """Of the chosen decision. The one after the last stands for the whole game."""
        self.trying = False
        self.attempt: tuple[str, ...] = ()
        """The moves of a try that is complete."""
        self._moves, self._own_seat = len(record.moves), record.own_seat

    @property
    def span(self) -> range:
        """The chosen decision's moves, which are none for the whole game."""
        whole_game = range(self._moves, self._moves)
        return self.spans[self.number] if self.number < len(self.spans) else whole_game

    def number_of(self, move: int) -> int:
        """Of the decision that this move belongs to."""
        return max(0, bisect_right([span.start for span in self.spans], move) - 1)

    def origin(self, game: GameInProgress) -> Position:
        return game.end.line()[self.span.start]

    def choose(self, game: GameInProgress, number: int, trying: bool = False) -> Position:
        self.number = max(0, min(number, len(self.spans)))
        self.trying, self.attempt = trying, ()
        return self.origin(game)

    def awaits_person(self, game: GameInProgress) -> bool:
        return self.trying and game.position.forced is None

    def due(self, game: GameInProgress) -> Move | None:
        return game.position.forced if self.trying else None

    def admit(
        self, game: GameInProgress, moves: Sequence[Move], reached: Position
    ) -> Position | None:
        if not self.trying:
            return None
        position = game.position
        for move in moves:
            before, position = position, position.after([move])
            if ends_decision(before.state, move, position.state):
                self.trying = False
                self.attempt = tuple(map(str, position.moves()[self.span.start :]))
                # The next turn would only hide this one.
                return before if move.ends_turn else position
        return reached

    def undo_target(self, game: GameInProgress) -> Position | None:
        tried = (each for each in game.earlier if self.trying and each.depth >= self.span.start)
        return next((each for each in tried if each.forced is None), None)

    def viewer(self, game: GameInProgress) -> int:
        return self.origin(game).state.mover if self.span else self._own_seat

    def open_score(self, game: GameInProgress) -> int | None:
        return _score_in_view(game)


def _score_in_view(game: GameInProgress) -> int | None:
    """Until the game is over, only the score that its own table shows now."""
    if game.ended:
        return None
    return game.seat_at_screen(game.end) if game.people else game.record.own_seat


class Guided(Policy):
    """A lesson: its script plays the rival, and only the task's moves are accepted."""

    changes_the_game = True

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._pass_finished_task()

    def position(self, game: GameInProgress) -> Position:
        """Where the walk stands."""
        return _reached(game, self.walk)

    def go_on(self, game: GameInProgress) -> Position:
        """To the next step. Whoever reads faster than the moves play need not wait for them."""
        if not self.walk.wanted and not self.walk.at_last_step:
            self.walk.catch_up()
            self.walk.go_on()
        return self.position(game)

    def awaits_person(self, game: GameInProgress) -> bool:
        return self.walk.due() is None and bool(self.walk.wanted)

    def invites(self, moves: Sequence[Move]) -> bool:
        return self.walk.accepts(moves)

    def due(self, game: GameInProgress) -> Move | None:
        return self.walk.due()

    def admit(
        self, game: GameInProgress, moves: Sequence[Move], reached: Position
    ) -> Position | None:
        if [self.walk.due()] == list(moves):
            self.walk.play_due()
        elif self.walk.accepts(moves):
            for move in moves:
                self.walk.answer(move)
        else:
            return None
        self._pass_finished_task()
        return reached

    def undo_target(self, game: GameInProgress) -> Position | None:
        if not self.walk.can_go_back:
            return None
        trial = self.walk.branch()
        trial.go_back()
        return _reached(game, trial)

    def note_undo(self, game: GameInProgress, target: Position) -> None:
        self.walk.go_back()

    def _pass_finished_task(self) -> None:
        """A task with no result to read needs no click on Next."""
        if self.walk.done and not self.walk.step.result and self.walk.due() is None:
            self.walk.go_on()


def _reached(game: GameInProgress, walk: Walk) -> Position:
    return game.start.after((*walk.lesson.opening.moves, *walk.moves))
