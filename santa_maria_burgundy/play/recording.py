"""A game whose luck is entered by hand, and whose slips can be put right."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.luck.slots import Known, Slot
from santa_maria_burgundy.play.policies import Live
from santa_maria_burgundy.play.record import Backlog, Notes, Record, Variation, branched
from santa_maria_burgundy.play.tree import Position, Rolls


def is_entered(record: Record) -> bool:
    return record.meta.recorded or bool(record.unknown)


class Recording(Live):
    """A move that brings unknown luck to light is held until that has been entered.

    After a slip the later moves wait in the backlog, and follow once its turn is played anew.
    """

    def awaits_person(self, game: GameInProgress) -> bool:
        return not game.awaited and super().awaits_person(game)

    def due(self, game: GameInProgress) -> Move | None:
        return None if game.awaited else super().due(game)

    def awaits_bot(self, game: GameInProgress) -> bool:
        return not game.awaited and super().awaits_bot(game)

    def admit(
        self, game: GameInProgress, moves: Sequence[Move], reached: Position
    ) -> Position | None:
        if game.ended or game.awaited:
            return None
        reached = _as_far_as_known(game, game.position, moves)
        backlog = game.meta.backlog
        if backlog is None or reached.depth < game.position.depth + len(moves):
            return reached
        return _catch_up(game, reached, _moves_to_follow(game, reached, backlog))

    def undo_target(self, game: GameInProgress) -> Position | None:
        if game.held and game.is_person(game.state.mover) and not game.position.forced:
            return game.position
        return super().undo_target(game)

    def may_return(self, game: GameInProgress, target: Position) -> bool:
        return not game.conceded

    def note_undo(self, game: GameInProgress, target: Position) -> None:
        """It is no help to take back what has happened on another table."""
        if game.state.over:
            game.meta = _reopened(game.record).meta
        game.hold(target)
        if (backlog := game.meta.backlog) is not None and target.depth < backlog.after:
            undone = map(str, game.end.moves()[target.depth : backlog.after])
            _keep(game, target, (*undone, *backlog.moves))

    def redo_target(self, game: GameInProgress) -> Position | None:
        return None if game.meta.backlog or game.held else super().redo_target(game)


def revealed_by(record: Record, position: Position) -> list[Slot]:
    """The slots that came to light on reaching it. A set-up position's are not to be changed."""
    if position.parent is None:
        return [] if record.origin else record.luck.seen(position.state)
    if position.state.reveals == position.parent.state.reveals:
        return []
    earlier = {*record.luck.seen(position.parent.state)}
    return [slot for slot in record.luck.seen(position.state) if slot not in earlier]


def enter_luck(game: GameInProgress, known: Known) -> Sequence[Move]:
    """Takes these as all that is known of the deal. Returns a held move that can now be played.

    If that changes what has been seen, the moves from the first that is no longer legal are kept
    in the backlog.
    """
    record = _reopened(game.record) if game.ended else game.record
    opening = replace(record.with_luck(known), moves=(), variations=(), notes=())
    start = Position(opening.state())
    line = _legal_part(start, record.moves).moves()
    meta, backlog = record.meta, record.meta.backlog
    if len(line) < len(record.moves):
        lost = record.moves[len(line) : backlog.after if backlog else None]
        if not backlog or len(line) < backlog.after:
            later = (*map(str, lost), *(backlog.moves if backlog else ()))
            meta = replace(meta, backlog=Backlog(len(line), later))
    variations = (_legal_variation(start, each) for each in record.variations)
    held = game.held if len(line) == len(record.moves) else ()
    played = line[: len(line) - len(held)]
    game.load(
        replace(
            opening.with_moves(played),
            meta=meta,
            variations=tuple(each for each in variations if each.moves),
            notes=_moved_up(record.notes, len(played)),
        )
    )
    if held and game.unknown_in(game.end.after(held)):
        game.hold(game.end, *held)
        return ()
    return held


def correct_from(game: GameInProgress, target: Position) -> None:
    """Keep the moves after `target`, to which the caller then takes the game back."""
    backlog = game.meta.backlog or Backlog(game.end.depth, tuple(map(str, game.held)))
    if game.ended:
        game.meta = _reopened(game.record).meta
    later = game.end.moves()[target.depth : backlog.after]
    if target.depth <= backlog.after:
        _keep(game, target, (*map(str, later), *backlog.moves))
    game.hold(target)


def refusal_of_backlog(game: GameInProgress) -> BadInput | None:
    """Why its first move cannot be played where it was. None if it can."""
    backlog = game.meta.backlog
    assert backlog is not None
    state = game.end.line()[min(backlog.after, game.end.depth)].state.clone()
    try:
        state.apply(backlog.moves[0])
    except BadInput as error:
        return error
    return None


def resume_backlog(game: GameInProgress) -> Position:
    """Where its moves lead as they stand, from where they were due."""
    backlog = game.meta.backlog
    assert backlog is not None
    game.hold(game.end)
    return _catch_up(game, game.end.line()[min(backlog.after, game.end.depth)], backlog.moves)


def _reopened(ended: Record) -> Record:
    """A recorded game's correction takes its place. Any other stays in the history as it was."""
    return ended if ended.meta.recorded else branched(ended)


def _as_far_as_known(game: GameInProgress, position: Position, moves: Sequence[Move]) -> Position:
    for move in moves:
        if game.unknown_in(after := position.after([move])):
            game.hold(position, move)
            break
        position = after
    return position


def _moves_to_follow(
    game: GameInProgress, reached: Position, backlog: Backlog
) -> Sequence[str] | None:
    """None while the turn with the slip is still being played."""
    fork, moves = reached.line()[min(backlog.after, reached.depth)], backlog.moves
    ends = (n for n, text in enumerate(moves, 1) if fork.state.setting_up or Move(text).ends_turn)
    length = next(ends, len(moves))
    anew, mover = reached.steps()[fork.depth :], fork.state.mover
    if any(s.move.ends_turn or s.before.setting_up for s in anew):
        return moves[length:]
    if any(s.after.mover != mover for s in anew):  # As after tribute, which ends no turn.
        earlier = _legal_part(fork, moves[:length]).steps()[fork.depth :]
        if own := next((n for n, s in enumerate(earlier, 1) if s.after.mover != mover), 0):
            return moves[own:]
    # One move of a person's has taken the place of the illegal one, and the rest still fits.
    rest = moves[1:length]
    if rest and game.is_person(fork.state.mover) and refusal_of_backlog(game):
        with suppress(BadInput):
            reached.after(map(reached.state.parse, rest))
            return moves[1:]
    return None


def _catch_up(game: GameInProgress, position: Position, moves: Sequence[str] | None) -> Position:
    if moves is None:
        return position
    legal = _legal_part(position, moves).moves()[position.depth :]
    reached = _as_far_as_known(game, position, legal)
    _keep(game, reached, moves[reached.depth - position.depth :])
    return reached


def _keep(game: GameInProgress, position: Position, moves: Sequence[str]) -> None:
    game.meta = replace(game.meta, backlog=Backlog(position.depth, (*moves,)) if moves else None)


def _legal_part(position: Position, moves: Sequence[Move | str], rolls: Rolls = ()) -> Position:
    with suppress(BadInput):
        for move in moves:
            position = position.after([position.state.parse(str(move))], rolls)
    return position


def _legal_variation(start: Position, variation: Variation) -> Variation:
    tip = _legal_part(start, variation.moves, variation.rolls)
    return Variation(tip.moves(), tip.rolls(), _moved_up(variation.notes, tip.depth))


def _moved_up(notes: Notes, moves: int) -> Notes:
    """A note on a position that is gone goes to the last one that has none."""
    kept: Mapping[int, str] = {depth: text for depth, text in notes if depth <= moves}
    free = (depth for depth in range(moves, -1, -1) if depth not in kept)
    orphans = (text for depth, text in reversed(notes) if depth > moves)
    return tuple(sorted(chain(kept.items(), zip(free, orphans, strict=False))))
