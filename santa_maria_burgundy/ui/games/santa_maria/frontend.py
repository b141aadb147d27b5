"""Santa Maria's side of the home, new-game and score screens.

What only a table needs is imported when one is laid, so that the home screen is up sooner.
"""

from collections.abc import Sequence
from typing import Any

from santa_maria_burgundy.core.game import Board, Components, OptionValue, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria.components import ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.scoring import SOLO_WIN
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look
from santa_maria_burgundy.ui.games.santa_maria import (
    art,
    narration,
    reasons,
    reference,
    words,
)
from santa_maria_burgundy.ui.games.santa_maria.unused import left_unused
from santa_maria_burgundy.ui.model.ceremony import Ceremony
from santa_maria_burgundy.ui.model.counting import Counting
from santa_maria_burgundy.ui.model.frontend import (
    Exhibit,
    FactWording,
    Frontend,
    LogLine,
    OptionText,
)
from santa_maria_burgundy.ui.model.gestures import Unused
from santa_maria_burgundy.ui.model.luck_display import LuckDisplay
from santa_maria_burgundy.ui.model.presenter import Presenter, View
from santa_maria_burgundy.ui.model.topics import Topic
from santa_maria_burgundy.ui.model.tracked import Tracked
from santa_maria_burgundy.ui.model.workbench import Workbench


class SantaMariaFrontend(Frontend):
    palette = theme.SEA
    cover = "santa_maria/cover"
    emblem = "santa_maria/shipping"

    def title(self) -> str:
        return tr("Santa Maria")

    def tagline(self) -> str:
        return tr("One die fires a whole line of your colony. 1 to 4 players.")

    def credit(self) -> str:
        return tr("A game by Eilif Svensson and Kristian Amundsen Østby")

    def setup_note(self) -> str:
        return tr(
            "The built-in tiles (standard-1) are our own design, not those in the box. "
            "If you own the game, enter yours under “Your sets”."
        )

    def option_text(self, name: str) -> OptionText:
        return {
            "setup": OptionText(
                tr("Set-up"),
                {
                    "standard": tr("A boards, dealt"),
                    "choose": tr("A boards, chosen in turn"),
                    "advanced": tr("Advanced: town hall draft"),
                },
                tr("The solo game always uses the advanced set-up."),
            ),
            "blue_dice": OptionText(
                tr("Blue dice"),
                {"own": tr("Each player’s own"), "shared": tr("Shared in a pool")},
            ),
            "hide_scores": OptionText(tr("Hide other players’ points until the end"), {}),
        }[name]

    def reason_name(self, reason: str) -> str:
        return words.reason_name(reason)

    def moves_name(self, kind: str) -> str:
        return {
            "expand": tr("Expansions"),
            "line": tr("Lines activated"),
            "activate": tr("Single buildings"),
            "ship": tr("Shipments"),
            "trade": tr("Trades"),
            "monk": tr("Monks placed"),
            "sell": tr("Sales"),
            "buy": tr("Purchases"),
        }[kind]

    def board_choices(self, components: Components | None) -> dict[str, str]:
        named = {name: tr("Board {name}", name=name.upper()) for name in GAME.boards(components)}
        return {"": tr("Any board"), **named}

    def names_boards(self, seats: int, options: dict[str, OptionValue]) -> bool:
        return seats > 1 and options["setup"] != "advanced"

    def board_look(self, board: Board | None, components: Components | None) -> Look:
        assert isinstance(components, ComponentSet)
        return art.colony_look(
            (board if isinstance(board, ColonyBoard) else components.b_board).colony
        )

    def counting(self) -> Counting:
        from santa_maria_burgundy.ui.games.santa_maria.counting import SantaMariaCounting

        return SantaMariaCounting()

    def tracked(self, view: View, area: Rect) -> Tracked:
        from santa_maria_burgundy.ui.games.santa_maria.tracker import what_is_left

        return what_is_left(view, area)

    def how_to_play(self) -> dict[str, str]:
        return {
            tr("Win"): tr("Have the most points after 3 years: from ships, full lines and monks."),
            tr("Each turn"): tr("Do one of the next four things. Buy and sell whenever you like."),
            tr("Expand"): tr("Drag a tile to your colony. The wheel, a right click or R turns it."),
            tr("Activate a line"): tr("Drag a white die to a column, or a blue one to a row."),
            tr("Activate a building"): tr(
                "Drag your coins to it. Each one in a year costs 1 more."
            ),
            tr("Retire"): tr(
                "Drag your shield to a retirement space, and collect your docks’ income."
            ),
            tr("Buy or sell"): tr("Drag a resource to the market, or your coins to a resource."),
            tr("Insist on gold"): tr("Click it first. Otherwise it is offered when you are short."),
        }

    def reference(self, setup: Setup | None) -> list[Topic]:
        return reference.topics(setup)

    def progress(self, state: State) -> str:
        assert isinstance(state, SantaMariaState)
        return tr("Year {year} of 3", year=state.year)

    def presenter(self, view: View) -> Presenter:
        from santa_maria_burgundy.ui.games.santa_maria.presenter import SantaMariaPresenter

        return SantaMariaPresenter(view)

    def ceremony(self, table: Presenter, step: Step, history: Sequence[Step]) -> Ceremony:
        from santa_maria_burgundy.ui.games.santa_maria.ceremony import ceremony

        return ceremony(table, step, history)

    def left_unused(self, state: State, move: Move) -> Unused | None:
        assert isinstance(state, SantaMariaState)
        return left_unused(state, move)

    def luck_display(self, record: Record) -> LuckDisplay:
        from santa_maria_burgundy.ui.games.santa_maria.luck import SantaMariaLuckDisplay

        return SantaMariaLuckDisplay(record)

    def workbench(self) -> type[Workbench[Any]]:
        from santa_maria_burgundy.ui.games.santa_maria.workbench import SantaMariaWorkbench

        return SantaMariaWorkbench

    def narrate(self, step: Step, names: list[str]) -> list[LogLine]:
        return narration.narrate(step, names)

    def gist(self, step: Step, names: list[str]) -> list[str]:
        return narration.gist(step)

    def lesson(self, theme: str) -> str:
        return reasons.lesson(theme)

    def fact_wording(self, state: State) -> FactWording:
        return reasons.WORDING

    def hides_scores(self, setup: Setup) -> bool:
        return bool(setup.options["hide_scores"])

    def result_notes(self, state: State) -> list[str]:
        assert isinstance(state, SantaMariaState)
        if not (state.variant.solo and state.over):
            return []
        return [tr("A solo win takes {points} points.", points=SOLO_WIN)]

    def achievement(self, name: str) -> Exhibit:
        from santa_maria_burgundy.ui.games.santa_maria.goals import achievement_exhibit

        return achievement_exhibit(name)
