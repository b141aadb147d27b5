"""A game in progress. The window, the command line and the Python API all play through one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.luck.slots import Slot, refuse_unknown
from santa_maria_burgundy.play.record import MOST_MOVES, Meta, Record, Seat
from santa_maria_burgundy.play.standing import Played, Standing, forfeited_by, standing_at
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.play.variations import Variations


class Policy:
    """What may be done with a game. This one lets it be looked at; each subclass allows more."""

    changes_the_game = False
    """Whether going to a position makes it the end of the game as played."""
    marks_recent_moves = True

    def awaits_person(self, game: GameInProgress) -> bool:
        """Whether someone at the screen has a real choice to make now."""
        return False

    def confirms_turns(self, game: GameInProgress) -> bool:
        """Whether a person's turn waits to be ended, even with nothing left to decide."""
        return False

    def invites(self, moves: Sequence[Move]) -> bool:
        """Whether the table should light up a gesture with these legal moves."""
        return True

    def due(self, game: GameInProgress) -> Move | None:
        """The move that plays itself now."""
        return None

    def awaits_bot(self, game: GameInProgress) -> bool:
        return False

    def admit(
        self, game: GameInProgress, moves: Sequence[Move], reached: Position
    ) -> Position | None:
        """Take note of legal moves that lead to `reached`, and say where to go. None declines."""
        return None

    def undo_target(self, game: GameInProgress) -> Position | None:
        return None

    def redo_target(self, game: GameInProgress) -> Position | None:
        return None

    def note_undo(self, game: GameInProgress, target: Position) -> None:
        """Called just before the game goes back to `target`."""

    def finished(self, game: GameInProgress) -> bool:
        """Whether the table shows the end, with nothing more to come."""
        return False

    def viewer(self, game: GameInProgress) -> int:
        """The seat from which the table is seen."""
        return game.seat_at_screen(game.position)

    def open_score(self, game: GameInProgress) -> int | None:
        """Where scores are secret, the one seat whose score may be seen. None opens them all."""
        return None if self.finished(game) else self.viewer(game)


class GameInProgress:
    """A record, the tree of its positions, and the one position that is on the table.

    `play` and `take_back` only give the position to `go_to`, so that the window can go there by
    commands on its undo stack.
    """

    def __init__(self, record: Record, policy: Policy | None = None) -> None:
        self.policy = policy or Policy()
        self.setup = record.setup
        self.load(record)

    def load(self, record: Record) -> None:
        """Take up a record at its end. All positions are new, since its luck may be another."""
        self._record = record
        self._unknown: WeakKeyDictionary[Position, list[Slot]] = WeakKeyDictionary()
        self.start = Position(record.state(0))
        self.end = self.start.after(record.without_awaited().moves)
        """The last position of the game as played."""
        self._held = self.end, record.moves[self.end.depth :]
        self.variations = Variations(record, self.start, self.end)
        self.position = self.end
        self.line = self.end.line()
        """From the start through `position`, and on as far as redo goes."""

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def record(self) -> Record:
        """The game as played, wherever the table stands."""
        variations, notes = self.variations.as_recorded(self.end)
        record = replace(self._record, variations=variations, notes=notes)
        return record.with_moves((*self.end.moves(), *self.held))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._record.seats

    @property
    def meta(self) -> Meta:
        return self._record.meta

    @meta.setter
    def meta(self, meta: Meta) -> None:
        self._record = replace(self._record, meta=meta)

    @property
    def conceded(self) -> bool:
        return self._record.conceded

    @property
    def ended(self) -> bool:
        """Whether the game as played is over, by the rules or by resignation."""
        return self.end.state.over or self.conceded

    @property
    def held(self) -> tuple[Move, ...]:
        """A move after `end` that waits for its luck, so that none which is made up is shown."""
        position, moves = self._held
        return moves if position is self.end else ()

    def hold(self, position: Position, *moves: Move) -> None:
        self._held = position, moves

    @property
    def awaited(self) -> list[Slot]:
        """The luck that must be entered before play can go on."""
        return self.unknown_in(self.end.after(self.held))

    def unknown_in(self, position: Position) -> list[Slot]:
        """A variation with luck of its own lacks none."""
        if position not in self._unknown:
            slots = self._record.awaited(position.state)
            self._unknown[position] = [] if not slots or position.rolls() else slots
        return self._unknown[position]

    @property
    def awaits_person(self) -> bool:
        return self.policy.awaits_person(self)

    @property
    def finished(self) -> bool:
        return self.policy.finished(self)

    @property
    def earlier(self) -> list[Position]:
        """The positions before the table's, latest first. A challenge's given moves stay played."""
        return self.line[self._record.given_moves : self.position.depth][::-1]

    @property
    def later(self) -> list[Position]:
        return self.line[self.position.depth + 1 :]

    def is_person(self, seat: int) -> bool:
        return self.seats[seat].bot is None

    @property
    def people(self) -> list[int]:
        return list(filter(self.is_person, range(len(self.seats))))

    def seat_at_screen(self, position: Position) -> int:
        """The person who was last to move. With only bots at the table, the mover."""
        seats = self.people or range(len(self.seats))
        movers = (each.state.mover for each in reversed(position.line()))
        return next((seat for seat in movers if seat in seats), seats[0])

    # Moving about.

    def play(self, moves: Sequence[Move]) -> Position | None:
        """Where the moves lead, or None if the policy declines them. Raises `BadInput`."""
        if self.position.depth + len(moves) > MOST_MOVES:
            raise BadInput("a game holds at most {count} moves", count=MOST_MOVES)
        reached = self.policy.admit(self, moves, self.position.after(moves))
        if reached is not None:
            refuse_unknown(self.unknown_in(reached))
            self.forget_redo()
        return reached

    def take_back(self, target: Position | None = None) -> Position | None:
        """Where undo leads, or the earlier `target` itself. What that costs has then been paid."""
        target = target or self.policy.undo_target(self)
        if target is not None:
            self.policy.note_undo(self, target)
        return target

    def go_to(self, position: Position) -> None:
        if position.parent is self.line[-1]:
            self.line.append(position)
        elif self.line[position.depth : position.depth + 1] != [position]:
            self.line = position.line()
        self.position = position
        if self.policy.changes_the_game:
            self.end = position

    def forget_redo(self) -> None:
        del self.line[self.position.depth + 1 :]
        self._record = self._record.with_moves((*self.end.moves(), *self.held))

    # Who plays, and with what help.

    def mark_assisted(self, *seats: int) -> None:
        self.meta = replace(self.meta, assisted=tuple(sorted({*self.meta.assisted, *seats})))

    def reseat(self, seat: int, player: Seat) -> None:
        """Put a seat right, as if it had always been so."""
        self._record = self._record.with_seat(seat, player)

    def hand_over(self, seat: int, bot: str | None, generation: int | None = None) -> None:
        """From here on a bot plays the seat, or with None a person."""
        self.forget_redo()  # Those moves were another's.
        giver = self.seats[seat]
        since = giver.handovers[-1].move if giver.handovers else 0
        if any(step.seat == seat for step in self.end.steps()[since:]):
            giver = replace(giver, generation=giver.played_generation)
        self.reseat(seat, giver.handed_to(Seat(giver.name, bot, generation), self.end.depth))

    def resign(self, seat: int, bot: str) -> None:
        """If others want to play on, that bot looks after the seat."""
        self.meta = replace(self.meta, resigned=(*self.meta.resigned, seat))
        if not self.conceded:
            self.hand_over(seat, bot)

    # Challenges and medals.

    def standing(self, position: Position) -> Standing | None:
        """None for a game without medals."""
        return standing_at(self._record, position.state, _played(position))

    def forfeits(self, moves: Sequence[Move]) -> dict[str, Condition]:
        """The medals that these moves would lose by breaking a limit of the challenge."""
        if self.meta.challenge is None:
            return {}
        return forfeited_by(self._record, self.state, _played(self.position), moves)


def _played(position: Position) -> Played:
    return [(step.seat, step.move) for step in position.steps()]
