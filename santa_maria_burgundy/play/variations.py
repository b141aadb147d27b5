"""The lines that are kept beside the game as played, and the notes on their positions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.decisions import ends_decision
from santa_maria_burgundy.play.record import (
    LONGEST_NOTE,
    MOST_MOVES,
    MOST_NOTES,
    MOST_VARIATIONS,
    Notes,
    Record,
    Variation,
)
from santa_maria_burgundy.play.tree import Position


class Variations:
    """Wherever a method takes `end`, that is the last position of the game as played."""

    def __init__(self, record: Record, start: Position, end: Position) -> None:
        self.tips = [start.after(each.moves, each.rolls) for each in record.variations]
        """The last position of each variation. Where they part, the earlier one leads."""
        annotated = (record.notes, *(each.notes for each in record.variations))
        self.notes = {
            tip.line()[depth]: text
            for tip, notes in zip((end, *self.tips), annotated, strict=True)
            for depth, text in notes
        }

    def keep(self, tip: Position, end: Position) -> None:
        """It takes the place of the variation that it prolongs, if there is one."""
        if any(line.follows(tip) for line in (end, *self.tips)):
            return
        tips = [*self.tips]
        place = next((index for index, old in enumerate(tips) if tip.follows(old)), len(tips))
        tips[place : place + 1] = [tip]
        if len(tips) > MOST_VARIATIONS:
            raise BadInput("a game holds at most {count} variations", count=MOST_VARIATIONS)
        if sum(each.depth - parting(each, end).depth for each in tips) > MOST_MOVES:
            raise BadInput("the variations hold more than {count} moves", count=MOST_MOVES)
        self.tips = tips

    def promoted(self, position: Position, end: Position) -> list[Position]:
        """The tips in an order that makes the position's line lead at every fork on its way."""
        root = parting(position, end)

        def nearness(tip: Position) -> int:
            return parting(tip, position).depth if parting(tip, end) is root else -1

        return sorted(self.tips, key=nearness, reverse=True)

    def delete(self, position: Position, end: Position) -> None:
        """The move that leads to the position, and all that follows it."""
        assert position.parent is not None and not end.follows(position)
        place = next(index for index, tip in enumerate(self.tips) if tip.follows(position))
        self.tips = [tip for tip in self.tips if not tip.follows(position)]
        self.notes = {at: text for at, text in self.notes.items() if not at.follows(position)}
        if not any(line.follows(position.parent) for line in (end, *self.tips)):
            self.tips.insert(place, position.parent)

    def annotate(self, position: Position, text: str, end: Position) -> None:
        """An empty text removes the note."""
        if len(text) > LONGEST_NOTE:
            raise BadInput("a note holds at most {count} characters", count=LONGEST_NOTE)
        if not text.strip():
            self.notes.pop(position, None)
        elif position not in self.notes and len(self.notes) >= MOST_NOTES:
            raise BadInput("a game holds at most {count} notes", count=MOST_NOTES)
        else:
            self.keep(position, end)
            self.notes[position] = text

    def as_recorded(self, end: Position) -> tuple[tuple[Variation, ...], Notes]:
        """The variations, and the game's own notes. A note goes with the first line that has it."""
        unwritten = dict(self.notes)

        def notes_on(tip: Position) -> Notes:
            line = tip.line() if unwritten else ()
            return tuple((at.depth, unwritten.pop(at)) for at in line if at in unwritten)

        own, lines = notes_on(end), []
        for tip in (tip for tip in self.tips if not end.follows(tip)):
            lines.append(Variation(tip.moves(), tip.rolls(), notes_on(tip)))
        while unwritten:  # Undo has taken their moves out of the game.
            tip = max(unwritten, key=lambda at: at.depth)
            lines.append(Variation(tip.moves(), tip.rolls(), notes_on(tip)))
        return tuple(lines), own


def parting(position: Position, other: Position) -> Position:
    """The last position that is on the way to both."""
    pairs = zip(position.line(), other.line(), strict=False)
    return [one for one, another in pairs if one is another][-1]


class Entry(NamedTuple):
    """A line of the move list: one decision, or its part up to a fork or a note."""

    positions: tuple[Position, ...]
    """Where each of its moves leads."""
    level: int
    """0 is the game as played. Each variation is one deeper than the line that it leaves."""
    opens: bool
    """Whether a variation begins with it."""


def forks(lines: Sequence[Position]) -> dict[Position, list[Position]]:
    """What follows each position on the way to those tips, in their order."""
    following: dict[Position, list[Position]] = defaultdict(list)
    for tip in lines:
        for position in tip.line():
            if position.parent is not None and position not in following[position.parent]:
                following[position.parent].append(position)
    return following


def outline(
    start: Position, end: Position, tips: Sequence[Position], stops: Sequence[Position]
) -> list[Entry]:
    """The move list. A variation stands right under the moves that it replaces."""
    following, breaks = forks([end, *tips]), {end, *stops}

    def entry_from(position: Position) -> tuple[Position, ...]:
        positions = [position]
        while (step := position.step) and not ends_decision(step.before, step.move, step.after):
            if position in breaks or len(following[position]) != 1:
                break
            positions.append(position := following[position][0])
        return tuple(positions)

    def entries(choices: list[Position], level: int, opens: bool) -> Iterator[Entry]:
        while choices and (level or choices[0].parent is not end):
            positions = entry_from(choices[0])
            yield Entry(positions, level, opens)
            for other in choices[1:]:
                yield from entries([other], level + 1, True)
            choices, opens = following[positions[-1]], False
        for beyond_the_end in choices:
            yield from entries([beyond_the_end], 1, True)

    return list(entries(following[start], 0, False))
