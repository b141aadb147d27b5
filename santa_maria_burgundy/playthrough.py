"""A game with its history, for scripts. This module's names are part of the public API."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from secrets import randbits

from santa_maria_burgundy.core.errors import BadInput, IllegalMove, at_place
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.luck.slots import refuse_unknown
from santa_maria_burgundy.play.policies import Exploring, Live, allows_help
from santa_maria_burgundy.play.record import Record, Seat, new_record, now

# Storage and the bots are imported where they are used, as they load pydantic and NumPy.


@dataclass(frozen=True)
class Advice:
    """One of a hint's plans."""

    moves: tuple[Move, ...]
    value: float
    """The final margin that it expects over the rivals' mean; alone, the final result."""


@dataclass(frozen=True)
class Decision:
    """One seat's moves up to the end of its turn, or to something new, as the coach judges them."""

    index: int
    """How many moves had been played before it."""
    seat: int
    bot: str | None
    """The bot that made it, or None for a person."""
    played: tuple[str, ...]
    best: tuple[str, ...]
    """The same as `played` if nothing was lost."""
    loss: float
    grade: str
    """`inaccuracy`, `mistake`, `blunder`, or empty."""
    luck: tuple[float, ...]
    """For each seat, what the roll or draw that followed was worth beyond an average one."""


class Playthrough:
    """A game that can be played, undone, branched, saved, hinted and reviewed.

    Get one from `new` or `open`. Help is noted in the record, as it is in the window.

    >>> game = Playthrough.new("burgundy", 2, seed=7)
    >>> game.play("start at 18", "start at 6")
    >>> game.undo()
    <Move start at 6>
    >>> game.moves, game.state.to_move
    ([<Move start at 18>], 1)
    """

    def __init__(self, _record: Record) -> None:
        self._live = Live()
        self._game = GameInProgress(_record, self._live)

    @classmethod
    def new(
        cls,
        game: str,
        players: int = 2,
        *,
        seed: int | None = None,
        boards: str | Path | Sequence[str | Path | None] | None = None,
        options: Mapping[str, object] | None = None,
        components: str | Path | None = None,
        rules: int | None = None,
    ) -> Playthrough:
        """Before the first move. The arguments are those of `new_game`."""
        from santa_maria_burgundy.storage.setups import load_setup

        chosen = get_game(game)
        if boards is None or isinstance(boards, str | Path):
            boards = [boards] * players
        if len(boards) != max(players, 0):
            raise BadInput(
                "{boards} boards for {players} players", boards=len(boards), players=players
            )
        setup = load_setup(chosen, boards, options, components, rules)
        seed = randbits(32) if seed is None else seed
        return cls(new_record(chosen, setup, [Seat("")] * players, seed))

    @classmethod
    def open(cls, path: str | Path, moves: int | None = None) -> Playthrough:
        """A record after its first `moves` moves, or after all of them.

        A position whose luck has not been entered is refused.
        """
        from santa_maria_burgundy.storage.files import in_file
        from santa_maria_burgundy.storage.records import read_record

        opened = cls(read_record(Path(path), moves))
        with in_file(path), at_place(f"the position after {len(opened._game.record.moves)} moves"):
            refuse_unknown(opened._game.awaited)
        return opened

    def save(self, path: str | Path) -> None:
        """Write the game as played, with its variations, as a record that the window opens."""
        from santa_maria_burgundy.storage.records import write_record

        game = self._game
        game.meta = replace(game.meta, updated=now())
        write_record(game.record, Path(path), game.ended)

    @property
    def state(self) -> State:
        """A copy of the present position. Playing on it does not change this game."""
        return self._game.state.clone()

    @property
    def moves(self) -> list[Move]:
        """Those that lead to the present position."""
        return list(self._game.position.moves())

    @property
    def variations(self) -> list[list[Move]]:
        """Each from the game's first move."""
        return [list(tip.moves()) for tip in self._game.variations.tips]

    def play(self, *moves: Move | str) -> None:
        """Play moves or their notation, for whichever seats are to move: all of them or none."""
        game = self._game
        reached = game.play([game.state.parse(str(move)) for move in moves])
        if reached is None:
            raise IllegalMove("the game is over")
        game.go_to(reached)

    def undo(self) -> Move:
        """Take back the last move, and return it. In a variation, it stays in the variation."""
        game = self._game
        if not game.earlier:
            raise BadInput("there is no move to undo")
        move, target = self.moves[-1], game.earlier[0]
        if game.policy is self._live and not self._live.may_return(game, target):
            raise BadInput("the move cannot be undone in a strict or a resigned game")
        game.take_back(target)
        game.go_to(target)
        return move

    def branch(self, moves: int | None = None) -> None:
        """Begin a variation here, or after the first `moves` moves. The game as played stays.

        >>> game = Playthrough.new("burgundy", 2, seed=7)
        >>> game.play("start at 18", "start at 18")
        >>> game.branch(1)
        >>> game.play("start at 2")
        >>> game.resume()
        >>> game.moves[-1], game.variations
        (<Move start at 18>, [[<Move start at 18>, <Move start at 2>]])
        """
        game = self._game
        depth = game.position.depth if moves is None else moves
        if not 0 <= depth <= game.position.depth:
            raise BadInput(
                "there is no position after {moves} moves: the record has {count}",
                moves=depth,
                count=game.position.depth,
            )
        self._take_help(*game.people)
        game.policy = Exploring()
        game.go_to(game.line[depth])

    def resume(self) -> None:
        """Leave the variation, for the end of the game as played."""
        self._game.go_to(self._game.end)
        self._game.policy = self._live

    def hint(self, bot: str | None = None) -> list[Advice]:
        """The best plans here, best first, by a built-in bot. The default is the strongest.

        >>> game = Playthrough.new("burgundy", 2, seed=7)
        >>> game.hint("normal")[0].moves[0] in game.state.legal_moves()
        True
        """
        from santa_maria_burgundy.coach.candidates import hint

        plans = hint(self._game, bot=bot)
        if plans:
            self._take_help(self._game.state.mover)
        return [Advice(plan.moves, plan.value) for plan in plans]

    def review(self, jobs: int = 1) -> list[Decision]:
        """Judge each decision of the game as played, in `jobs` processes.

        >>> game = Playthrough.new("santa-maria", 2, seed=7)
        >>> game.play(game.state.legal_moves()[0])
        >>> [(each.index, each.seat, each.bot) for each in game.review()]
        [(0, 0, None)]
        """
        from santa_maria_burgundy.coach.game_review import review

        self._take_help(*self._game.people)
        record = self._game.record
        return [
            Decision(
                index=each.index,
                seat=each.seat,
                bot=record.player_of(each.seat, each.index).bot,
                played=each.played,
                best=each.best,
                loss=each.loss,
                grade=each.grade,
                luck=each.luck,
            )
            for each in review(record, jobs)
        ]

    def _take_help(self, *seats: int) -> None:
        if not self._game.ended:
            if not allows_help(self._game):
                raise BadInput("a strict game allows no help until it is over")
            self._game.mark_assisted(*seats)
