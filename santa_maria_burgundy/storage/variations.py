"""A record's variations and notes, as JSON. Every `after` counts moves from the game's start."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import Slot, refuse_unknown
from santa_maria_burgundy.play.record import MOST_MOVES, MOST_NOTES, Notes, Record, Variation
from santa_maria_burgundy.play.tree import Rolls, rerolled
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.record_schema import NoteEntry, RecordFile, VariationEntry
from santa_maria_burgundy.storage.schema import plain, shown


def variations_to_json(record: Record) -> Json:
    """Only the keys that hold something."""
    variations = [_variation_to_json(record, each) for each in record.variations]
    return _filled({"variations": variations, "notes": _notes_to_json(record.notes)})


def _variation_to_json(record: Record, variation: Variation) -> Json:
    """From where it leaves the game as played, and at least its last move."""
    moves, rolls = variation.moves, variation.rolls
    shared = sum(takewhile(bool, map(eq, record.moves, moves[:-1])))
    shared = min([shared, *(index for index, _ in rolls)])
    return {"after": shared} | _filled(
        {
            "moves": [move.notation for move in moves[shared:]],
            "rolls": [{"after": index, "seed": seed} for index, seed in rolls],
            "notes": _notes_to_json(variation.notes),
        }
    )


def _notes_to_json(notes: Notes) -> list[Json]:
    return [{"after": depth, "text": text} for depth, text in notes]


def _filled(data: Json) -> Json:
    return {key: value for key, value in data.items() if value}


def refuse_too_many(typed: RecordFile) -> None:
    if sum(len(each.moves) for each in typed.variations) > MOST_MOVES:
        raise BadInput("the variations hold more than {count} moves", count=MOST_MOVES)
    if len(typed.notes) + sum(len(each.notes) for each in typed.variations) > MOST_NOTES:
        raise BadInput("a game holds at most {count} notes", count=MOST_NOTES)


def variation_from(entry: VariationEntry, record: Record) -> Variation:
    check_position(entry.after, len(record.moves))
    shared, length = record.with_moves(record.moves[: entry.after]), entry.after + len(entry.moves)
    with at_place("rolls"):
        for roll in entry.rolls:
            if not entry.after <= roll.after < length:
                raise BadInput("the variation has no move after {moves} moves", moves=roll.after)
    rolls = tuple(sorted({roll.after: roll.seed for roll in entry.rolls}.items()))
    own = tuple((index - entry.after, seed) for index, seed in rolls)
    state = shared.unchecked_state()
    moves = replayed(state, entry.moves, own, record.awaited)
    if not rolls:
        refuse_unknown(record.awaited(state))
    return Variation((*shared.moves, *moves), rolls, notes_from(entry.notes, length))


def notes_from(entries: Sequence[NoteEntry], moves: int) -> Notes:
    with at_place("notes"):
        notes = {entry.after: entry.text for entry in entries}
        if len(notes) < len(entries):
            raise BadInput("two notes are on the same position")
        check_position(max(notes, default=0), moves)
    return tuple(sorted(notes.items()))


def check_position(moves: int, count: int) -> None:
    if not 0 <= moves <= count:
        raise BadInput(
            "there is no position after {moves} moves: the record has {count}",
            moves=moves,
            count=count,
        )


def replayed(
    state: State,
    notations: Sequence[str],
    rolls: Rolls = (),
    awaited: Callable[[State], Sequence[Slot]] = lambda _: (),
) -> tuple[Move, ...]:
    """The moves that were typed, each checked in its turn. None may follow luck that is unknown."""
    moves, seeds, checked = [], dict(rolls), -1
    for index, text in enumerate(notations):
        try:
            if state.reveals != checked and index <= min(seeds, default=index):
                refuse_unknown(awaited(state))
                checked = state.reveals
            if index in seeds:
                state = rerolled(state, seeds[index])
            move = state.parse(plain(text))
            state.apply(move)
        except BadInput as error:
            error.within("move {number} ({text})", number=index + 1, text=shown(text))
            raise error from None
        moves.append(move)
    return tuple(moves)
