"""What the window needs from each game. A game's scenes folder offers one as `FRONTEND`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from santa_maria_burgundy.coach.facts import Fact
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.events import NOBODY, GameEnded, Scored
from santa_maria_burgundy.core.game import Board, Components, OptionValue, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import sentence_gap, tr, tr_phrase
from santa_maria_burgundy.ui.base.pieces import ARROW, Key, Look, signed
from santa_maria_burgundy.ui.base.theme import Palette
from santa_maria_burgundy.ui.model.ceremony import Ceremony
from santa_maria_burgundy.ui.model.counting import Counting
from santa_maria_burgundy.ui.model.gestures import Unused
from santa_maria_burgundy.ui.model.luck_display import LuckDisplay
from santa_maria_burgundy.ui.model.offers import BoardDraw, ExpansionOffer
from santa_maria_burgundy.ui.model.presenter import Presenter, View
from santa_maria_burgundy.ui.model.topics import Topic
from santa_maria_burgundy.ui.model.tracked import Tracked
from santa_maria_burgundy.ui.model.workbench import Workbench

ValueWords = Mapping[str, Callable[[Any], str]]

RANDOM_BOARD = "?"
"""In place of a board's id: one of the built-in boards, picked by the seed."""
SHARED_RANDOM_BOARD = "?="
"""Among the `board_draws` of a game that has random boards: one of them for all seats."""


@dataclass(frozen=True)
class RunningSum:
    """An amount that the steps of one line add up, instead of each naming its own."""

    topic: str
    amount: int
    words: Callable[[int], str]
    icon: Look


Pictured = tuple[str | Look, ...]
"""Words with pictures among them."""


@dataclass(frozen=True)
class LogLine:
    text: str
    seat: int = NOBODY
    """Lines about nobody are headings."""
    follows: bool = False
    """It is one more step of the line before, and is written on to it."""
    tally: RunningSum | None = None
    opening: Pictured | None = None
    """What the log draws in place of `text`. If empty, the line joins the entry before it."""
    deals: tuple[Pictured, ...] = ()
    """What the log draws under that: each gain, after what was paid for it."""
    places: tuple[Key, ...] = ()
    """Where it happened. A seat's spots are named as on its large board."""


@dataclass(frozen=True)
class Exhibit:
    """An achievement, as the screens show it."""

    look: Look
    name: str
    status: str


@dataclass(frozen=True)
class OptionText:
    name: str
    choices: dict[OptionValue, str]
    """Empty for a switch."""
    help: str = ""


@dataclass(frozen=True)
class FactWording:
    sentences: Mapping[str, Phrase]
    """The template for each kind of fact."""
    values: ValueWords
    """The words for a value, by its name. Any other value is a bare number."""
    fields: Mapping[str, str]
    """The template's field for each value whose own name is not that of a field."""

    def sentence(self, fact: Fact, played: str) -> str:
        """`played` names the worse plan. It fills that field, and `Played` with a capital."""
        worded = {
            self.fields.get(name, name): self.sentence(value, played)
            if isinstance(value, Fact)
            else self.values.get(name, str)(value)
            for name, value in fact.values.items()
        }
        worded |= {"played": played, "Played": played[:1].upper() + played[1:]}
        return tr_phrase(self.sentences[fact.kind], worded)


class Frontend(ABC):
    palette: Palette
    cover: str
    emblem: str

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def credit(self) -> str: ...

    @abstractmethod
    def option_text(self, name: str) -> OptionText: ...

    @abstractmethod
    def reason_name(self, reason: str) -> str: ...

    @abstractmethod
    def moves_name(self, kind: str) -> str:
        """For a kind of move that a challenge can limit."""

    def solo_board_name(self, board: str) -> str:
        return board

    @abstractmethod
    def board_choices(self, components: Components | None) -> dict[str, str]:
        """Names by id, the default first. An empty id leaves the board to the game."""

    @abstractmethod
    def board_look(self, board: Board | None, components: Components | None) -> Look: ...

    @abstractmethod
    def counting(self) -> Counting: ...

    @abstractmethod
    def tracked(self, view: View, area: Rect) -> Tracked:
        """What is left in the position that is shown, laid out in an area."""

    @abstractmethod
    def how_to_play(self) -> dict[str, str]: ...

    @abstractmethod
    def reference(self, setup: Setup | None) -> list[Topic]:
        """The rules and pieces, an overview first; of this set-up's edition or set, if given."""

    @abstractmethod
    def progress(self, state: State) -> str:
        """How far the game is, in a few words."""

    def chapter(self, state: State) -> str:
        """Which of its few main parts the game is in, for the axis of a graph."""
        return self.progress(state)

    @abstractmethod
    def presenter(self, view: View) -> Presenter: ...

    @abstractmethod
    def ceremony(self, table: Presenter, step: Step, history: Sequence[Step]) -> Ceremony:
        """What is seen and heard of the step that has led to this table, and ends `history`."""

    @abstractmethod
    def luck_display(self, record: Record) -> LuckDisplay: ...

    @abstractmethod
    def workbench(self) -> type[Workbench[Any]]:
        """The game's part of the position editor, which is loaded only when that opens."""

    @abstractmethod
    def narrate(self, step: Step, names: list[str]) -> list[LogLine]: ...

    @abstractmethod
    def gist(self, step: Step, names: list[str]) -> list[str]:
        """What the step does, in a few words and with no subject. A minor step has none."""

    @abstractmethod
    def left_unused(self, state: State, move: Move) -> Unused | None: ...

    @abstractmethod
    def fact_wording(self, state: State) -> FactWording:
        """The words for the facts that the coach finds between two plans in this position."""

    @abstractmethod
    def lesson(self, theme: str) -> str:
        """What to do better, for one of the themes of the game's coach."""

    def setup_note(self) -> str:
        return ""

    def expansions(self) -> dict[str, ExpansionOffer]:
        return {}

    def board_draws(self) -> dict[str, BoardDraw]:
        """By the value that stands in place of a board's id. Each begins with `RANDOM_BOARD`."""
        return {}

    def pool_options(self, options: dict[str, OptionValue]) -> list[str]:
        """The options that say what the `board_draws` of such a game draw from."""
        return []

    def names_boards(self, seats: int, options: dict[str, OptionValue]) -> bool:
        """Whether such a game lets each seat name its board."""
        return True

    def offers_option(self, name: str, seats: int) -> bool:
        """Whether the option means anything to so many players."""
        return True

    def preselected_options(self) -> dict[str, OptionValue]:
        """Where the new-game screen starts from another choice than a file's default."""
        return {}

    def hides_scores(self, setup: Setup) -> bool:
        return False

    def result_notes(self, state: State) -> list[str]:
        return []

    def achievement(self, name: str) -> Exhibit:
        """For a game with achievements: one's emblem and name, and as status what it asks for."""
        raise NotImplementedError


SEQUEL = " · "
"""Stands between an action and each thing that came of it."""


def run_together(lines: Sequence[LogLine]) -> str:
    """A line and those that follow it, as one."""
    parts: dict[object, str] = {}
    sums: Counter[str] = Counter()
    for index, line in enumerate(lines):
        joint = "" if not index else SEQUEL if line.follows else sentence_gap()
        if line.tally is None:
            parts[index] = joint + line.text
        else:
            sums[line.tally.topic] += line.tally.amount
            parts[line.tally.topic] = SEQUEL + line.tally.words(sums[line.tally.topic])
    return "".join(parts.values()).removeprefix(SEQUEL)


def pictured(words: str, pictures: Mapping[str, Look]) -> Pictured:
    """Puts each picture before its name, wherever the language has put that."""
    parts: list[str | Look] = [words]
    for name, look in pictures.items():
        for index, part in reversed(list(enumerate(parts))):
            if isinstance(part, str) and name in part:
                before, _, after = part.rpartition(name)
                parts[index : index + 1] = [before, look, name + after]
                break
    return tuple(part for part in parts if part != "")


def deal(cost: Pictured, gain: Pictured) -> tuple[Pictured, ...]:
    """The one deal, or none if there is nothing to show."""
    whole = (*cost, ARROW, *gain) if cost and gain else (*cost, *gain)
    return (whole,) if whole else ()


def final_scoring(step: Step, names: list[str], reason_name: Callable[[str], str]) -> list[LogLine]:
    """The log's last lines, if this step ended the game."""
    lines = []
    for event in step.events:
        if isinstance(event, GameEnded):
            lines.append(LogLine(tr("Final scoring")))
        elif lines and isinstance(event, Scored):
            reason, points = reason_name(event.reason), signed(event.points)
            if lines[-1].seat != event.seat:
                lines.append(LogLine(names[event.seat], event.seat))
            text = tr("{reason} {points}", reason=reason, points=points)
            lines.append(LogLine(text, event.seat, follows=True))
    return lines


def get_frontend(game_id: str) -> Frontend:
    frontend: Frontend = game_part("ui.games", game_id).FRONTEND
    return frontend
