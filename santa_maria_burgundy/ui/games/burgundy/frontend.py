"""Burgundy's side of the home, new-game and score screens.

What only a table needs is imported when one is laid, so that the home screen is up sooner.
"""

from collections.abc import Sequence
from typing import Any

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.burgundy.duchy import BEGINNER_BOARDS, Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.edition import OPTIONS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.game import Board, Components, OptionValue, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Group, Look, Piece, Sprite
from santa_maria_burgundy.ui.games.burgundy import (
    art,
    narration,
    reasons,
    reference,
    solo_narration,
    words,
)
from santa_maria_burgundy.ui.games.burgundy.expansions import new_game
from santa_maria_burgundy.ui.games.burgundy.expansions.words import option_texts
from santa_maria_burgundy.ui.games.burgundy.unused import left_unused
from santa_maria_burgundy.ui.model.ceremony import Ceremony
from santa_maria_burgundy.ui.model.counting import Counting
from santa_maria_burgundy.ui.model.frontend import (
    RANDOM_BOARD,
    FactWording,
    Frontend,
    LogLine,
    OptionText,
)
from santa_maria_burgundy.ui.model.gestures import Unused
from santa_maria_burgundy.ui.model.luck_display import LuckDisplay
from santa_maria_burgundy.ui.model.offers import BoardDraw, ExpansionOffer
from santa_maria_burgundy.ui.model.presenter import Presenter, View
from santa_maria_burgundy.ui.model.topics import Topic
from santa_maria_burgundy.ui.model.tracked import Tracked
from santa_maria_burgundy.ui.model.workbench import Workbench


class BurgundyFrontend(Frontend):
    palette = theme.WINE
    cover = "burgundy/cover"
    emblem = "burgundy/castle"

    def title(self) -> str:
        return tr("The Castles of Burgundy")

    def tagline(self) -> str:
        return tr("Two dice a turn build a duchy. 1 to 4 players.")

    def credit(self) -> str:
        return tr("A game by Stefan Feld")

    def option_text(self, name: str) -> OptionText:
        texts = {
            "edition": OptionText(
                tr("Edition"),
                words.edition_names(),
                tr("They differ in knowledge 6, 15 and 26, and in when a tile may be bought."),
            ),
            "tie_break": OptionText(
                tr("A tie goes to"),
                {"fewest-empty": tr("Fewest empty spaces"), "most-empty": tr("Most empty spaces")},
                tr("The German original has “most”; the English rulebooks have “fewest”."),
            ),
            "jettison": OptionText(
                tr("House rule: goods may go overboard"),
                {},
                tr("With a full hold, throw goods away to make room before a ship loads."),
            ),
            "target": OptionText(
                tr("First target"),
                _target_names(),
                tr("For one player: the points that earn the first extra action. Lower is easier."),
            ),
            "first_castle": OptionText(
                tr("First castle"),
                {"printed": tr("As the rulebook says"), "free": tr("On any castle space")},
                tr(
                    "In 2011 and 2019 it goes in the centre if everyone has the same beginner "
                    "board. Otherwise you choose."
                ),
            ),
        }
        return (texts | option_texts())[name]

    def expansions(self) -> dict[str, ExpansionOffer]:
        return new_game.expansions()

    def board_draws(self) -> dict[str, BoardDraw]:
        return new_game.board_draws()

    def pool_options(self, options: dict[str, OptionValue]) -> list[str]:
        return new_game.pool_options(options)

    def preselected_options(self) -> dict[str, OptionValue]:
        return {"first_castle": "printed"}

    def offers_option(self, name: str, seats: int) -> bool:
        return name in ("edition", "target") if seats == 1 else name != "target"

    def reason_name(self, reason: str) -> str:
        return words.reason_name(reason)

    def moves_name(self, kind: str) -> str:
        return {
            "take": tr("Tiles taken"),
            "place": tr("Tiles placed"),
            "sell": tr("Sales"),
            "workers": tr("Hiring workers"),
            "buy": tr("Purchases"),
            "discard": tr("Discards"),
            "exchange": tr("Blank tiles"),
            "points": tr("Buying points"),
        }[kind]

    def solo_board_name(self, board: str) -> str:
        names = {"solo-a": tr("Board A, for beginners"), "solo-b": tr("Board B, advanced")}
        return names.get(board, board)

    def board_choices(self, components: Components | None) -> dict[str, str]:
        choices = {
            name: tr("{board}, for beginners", board=words.board_title(name))
            for name in BEGINNER_BOARDS
        }
        others = {
            name: words.board_title(name) for name in built_in_duchies() if name not in choices
        }
        islands = {"solo-a": tr("Islands A, for beginners"), "solo-b": tr("Islands B, advanced")}
        return choices | islands | {RANDOM_BOARD: tr("A random board")} | others

    def counting(self) -> Counting:
        from santa_maria_burgundy.ui.games.burgundy.counting import BurgundyCounting

        return BurgundyCounting()

    def tracked(self, view: View, area: Rect) -> Tracked:
        from santa_maria_burgundy.ui.games.burgundy.tracker import what_is_left

        return what_is_left(view, area)

    def how_to_play(self) -> dict[str, str]:
        return {
            tr("Win"): tr(
                "Have the most points after 25 rounds. Full regions score, early ones most."
            ),
            tr("Each turn"): tr("Spend two dice on two actions. Workers turn a die for you."),
            tr("Take a tile"): tr("Drag it from the depot with your die’s number to your storage."),
            tr("Place a tile"): tr("Drag it to a space of its colour and your die’s number."),
            tr("Sell goods"): tr("Drag the goods with your die’s number to the stall."),
            tr("Hire workers"): tr("Drag any die to them."),
            tr("Buy"): tr(
                "Once a turn, drag a tile from the black depot, for 2 silver and no die."
            ),
            tr("Insist on a die"): tr("Click it first. Otherwise the cheaper one is used."),
            tr("Alone"): tr(
                "Fill all 37 spaces in 25 rounds. Points earn an extra action at each target."
            ),
        }

    def board_look(self, board: Board | None, components: Components | None) -> Look:
        duchy = board if isinstance(board, Duchy) else built_in_duchies()[BEGINNER_BOARDS[0]]
        printed = art.printed_duchy(duchy)
        box = Rect(0, 0, printed.w + 30, printed.h + 30)
        pieces = [Piece(printed, box.inset(15), opacity=1.0 if board else 0.1)]
        if board is None:
            pieces.append(Piece(Sprite("common/icon-shuffle"), box.scaled(0.3)))
        return Group(box.w, box.h, tuple(pieces))

    def reference(self, setup: Setup | None) -> list[Topic]:
        return reference.topics(setup)

    def progress(self, state: State) -> str:
        assert isinstance(state, BurgundyState)
        if state.round >= 0:
            return narration.round_name(state.round)
        return tr("First castles") if state.owed == pending.FIRST_CASTLE else tr("Set-up")

    def chapter(self, state: State) -> str:
        assert isinstance(state, BurgundyState)
        return narration.phase_name(max(state.round, 0))

    def presenter(self, view: View) -> Presenter:
        from santa_maria_burgundy.ui.games.burgundy.expansions.presenter import ExpandedPresenter
        from santa_maria_burgundy.ui.games.burgundy.presenter import BurgundyPresenter
        from santa_maria_burgundy.ui.games.burgundy.solo_presenter import SoloPresenter

        assert isinstance(view.state, BurgundyState)
        if view.state.expansions:
            return ExpandedPresenter(view)
        return SoloPresenter(view) if view.state.seats == 1 else BurgundyPresenter(view)

    def result_notes(self, state: State) -> list[str]:
        return [solo_narration.result(state)] if isinstance(state, SoloState) else []

    def ceremony(self, table: Presenter, step: Step, history: Sequence[Step]) -> Ceremony:
        from santa_maria_burgundy.ui.games.burgundy.ceremony import ceremony

        return ceremony(table, step, history)

    def left_unused(self, state: State, move: Move) -> Unused | None:
        assert isinstance(state, BurgundyState)
        return left_unused(state, move)

    def luck_display(self, record: Record) -> LuckDisplay:
        from santa_maria_burgundy.ui.games.burgundy.luck import BurgundyLuckDisplay

        return BurgundyLuckDisplay(record)

    def workbench(self) -> type[Workbench[Any]]:
        from santa_maria_burgundy.ui.games.burgundy.workbench import BurgundyWorkbench

        return BurgundyWorkbench

    def narrate(self, step: Step, names: list[str]) -> list[LogLine]:
        return narration.narrate(step, names)

    def gist(self, step: Step, names: list[str]) -> list[str]:
        return narration.gist(step, names)

    def lesson(self, theme: str) -> str:
        return reasons.lesson(theme)

    def fact_wording(self, state: State) -> FactWording:
        assert isinstance(state, BurgundyState)
        return reasons.wording(state)


def _target_names() -> dict[OptionValue, str]:
    choices = next(option.choices for option in OPTIONS if option.name == "target")
    targets = sorted(int(str(choice)) for choice in choices)
    names: dict[OptionValue, str] = {target: str(target) for target in targets}
    names[targets[0]] = tr("{points}, the easiest", points=targets[0])
    names[targets[-1]] = tr("{points}, the hardest", points=targets[-1])
    names[choices[0]] = tr("{points}, the standard", points=choices[0])
    return names
