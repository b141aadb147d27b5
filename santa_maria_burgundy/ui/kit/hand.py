"""What the player holds and points at, and what a click, a drop or a key does with it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from santa_maria_burgundy.play.turn_end import leads_to_confirmation
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key, Phrase
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.kit.cards import ANSWER
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import RIVAL, Presenter


@dataclass(frozen=True)
class Answer:
    words: Phrase
    act: Callable[[], None]
    gesture: Gesture | None = None


@dataclass(frozen=True)
class Question:
    text: str
    about: Key
    answers: list[Answer]


class Hand(QObject):
    """The same for mouse and keyboard; it knows keys, and nothing of pixels."""

    refused = Signal(str)
    warnings_declined = Signal()
    engaged = Signal()
    """A piece was lifted or a move offered, for which the whole table must be in sight."""
    board_wanted = Signal(int)

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self.model, self.presenter = model, model.presenter
        self.heeds_warnings = True
        self.held: Key | None = None
        self.tool: Key | None = None
        self.turn = 0
        self.question: Question | None = None
        self.targets: dict[Key, list[Gesture]] = {}
        """Where the held piece can go; with an empty hand, what one click plays."""
        self.footprints: dict[Key, list[Key]] = {}
        """For a piece that covers several spots: each of them, with the targets that cover it."""
        self._previews: dict[Gesture, Preview] = {}
        self._warned = False
        self.put_down()

    def follow(self, presenter: Presenter, keep_hold: bool) -> None:
        """Move on to a new position, or to a new layout of the same one."""
        before, self.presenter = self.presenter.view.state, presenter
        self._previews = {}
        self.question = None
        state = presenter.view.state
        # One seat can have the last turn of a round and the first of the next.
        same_turn = (state.mover, state.reveals) == (before.mover, before.reveals)
        if not same_turn or not presenter.view.playable:
            self._warned = False
        if keep_hold and self.held is not None:
            turns = presenter.gestures.turns(self.held) or [self.turn]
            tool = self.tool if state is before else None
            self._hold(self.held, tool, self.turn if self.turn in turns else turns[0])
        else:
            self.put_down()

    def preview(self, gesture: Gesture) -> Preview:
        if gesture not in self._previews:
            self._previews[gesture] = self.presenter.preview(gesture)
        return self._previews[gesture]

    def can_lift(self, key: Key) -> bool:
        spot = self.presenter.spots.get(key)
        return spot is not None and (spot.grip or key in self.presenter.gestures.sources)

    def reachable(self) -> list[Key]:
        """All that a click would do something with."""
        if self.question is not None:
            return [(ANSWER, index) for index in range(len(self.question.answers))]
        gestures = self.presenter.gestures
        if self.held is None:
            return [*self.targets, *gestures.sources]
        if self.held in gestures.tools:
            usable = [key for key in gestures.sources if gestures.targets(key, self.held)]
            return [*self.targets, *usable]
        return list(self.targets)

    def put_down(self) -> None:
        self.question = None
        self._hold(None, None, 0)

    def lift(self, key: Key) -> None:
        """Take a piece in hand. A die picked just before stays chosen for it."""
        if key == self.held:
            return
        play(Sound.LIFT)
        self.engaged.emit()
        gestures = self.presenter.gestures
        tool = self.held if self.held in gestures.tools else self.tool
        self.question = None
        turns, turn = gestures.turns(key), self.presenter.resting_turn(key)
        if turns and turn not in turns:
            turn = turns[0]
        self._hold(
            key, tool if gestures.uses_tools(key) and key not in gestures.tools else None, turn
        )

    def rotate(self, steps: int) -> None:
        turns = self.presenter.gestures.turns(self.held)
        if len(turns) > 1 and self.question is None:
            self._hold(self.held, self.tool, turns[(turns.index(self.turn) + steps) % len(turns)])

    def click(self, key: Key | None) -> None:
        gestures = self.presenter.gestures
        if self.question is not None:
            answers = self.question.answers
            self.put_down()
            if key is not None and key[0] == ANSWER:
                answers[key[1]].act()
        elif key is None or key == self.held:
            self.put_down()
        elif key in self.targets:
            self._offer(key)
        elif key in gestures.tools and gestures.targets(self.held, key) and self.held is not None:
            self._hold(self.held, key, self.turn)
        elif key in gestures.sources:
            self.lift(key)
        elif key in gestures.targets(None):
            self.put_down()
            self._offer(key)
        elif key[0] == RIVAL:
            self.board_wanted.emit(key[1])
        elif self.held is not None:
            self.drop(key)
        elif self.can_lift(key):
            self._refuse(key, None)

    def send_held(self) -> None:
        """Play the held piece, if it has only one place to go."""
        if len(self.targets) == 1:
            self._offer(next(iter(self.targets)))

    def drop(self, key: Key | None) -> None:
        source = self.held
        if source is not None and key is not None and key in self.targets:
            self._offer(key)
            return
        if source is not None and key != source:
            self._refuse(source, key)
        self.put_down()

    def _hold(self, key: Key | None, tool: Key | None, turn: int) -> None:
        self.held, self.tool, self.turn = key, tool, turn
        self.targets = self.presenter.gestures.targets(key, tool, turn)
        self.footprints = {}
        for target, ways in self.targets.items():
            for spot in self.presenter.footprint(ways[0]):
                self.footprints.setdefault(spot, []).append(target)

    def _refuse(self, source: Key, target: Key | None) -> None:
        if self.presenter.view.playable:
            self.refused.emit(self.presenter.why_not(source, target, self.tool, self.turn))
        else:
            self.refused.emit(tr("Nothing can be played on this board just now."))

    def _offer(self, target: Key) -> None:
        self.engaged.emit()
        ways = self.targets[target]
        short = ways[0].fallback and self.tool is None
        if len(ways) == 1 and not short and not ways[0].listed:
            self._confirm(ways[0])
            return
        answers = [self._answer(self.preview(way).choice, way) for way in ways]
        text = tr("You are short. This would cover it:") if short else tr("Choose one:")
        self.question = Question(text, target, answers)

    def _answer(self, words: Phrase, gesture: Gesture) -> Answer:
        return Answer(words, lambda: self._confirm(gesture), gesture)

    def _warning(self, gesture: Gesture) -> str:
        """None where End turn comes next: that is the one question, and it names what is left."""
        model = self.model
        unused = model.frontend.left_unused(model.state, gesture.moves[-1])
        if unused is None or not unused.question:
            return ""
        return "" if leads_to_confirmation(model.game, gesture.moves) else unused.question

    def _confirm(self, gesture: Gesture) -> None:
        warning = "" if self._warned or not self.heeds_warnings else self._warning(gesture)
        if not warning:
            self.put_down()
            self.model.offer(gesture.moves)
            return
        self._warned = True

        def stop_asking() -> None:
            self.warnings_declined.emit()
            self._confirm(gesture)

        answers = [
            self._answer((tr("Yes"),), gesture),
            Answer((tr("Yes, and never ask this"),), stop_asking),
            Answer((tr("No, go back"),), self.put_down),
        ]
        self.question = Question(warning, gesture.target, answers)
