"""The solo game's target and achievements, with the progress towards each."""

from santa_maria_burgundy.santa_maria.achievements import Achievement, achievements
from santa_maria_burgundy.santa_maria.scoring import SOLO_WIN
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.kit.geometry import Rect
from santa_maria_burgundy.ui.kit.pieces import BOARD, Align, Panel, Piece, label
from santa_maria_burgundy.ui.santa_maria import spots

VICTORY = "victory"


def solo_goals(state: SantaMariaState) -> list[Achievement]:
    return [Achievement(VICTORY, state.projected_score(0), SOLO_WIN), *achievements(state)]


def goal_text(goal: Achievement) -> tuple[str, str]:
    """Its name, and what it asks for."""
    total = tr("End with {goal} points or more.", goal=goal.goal)
    return {
        VICTORY: (tr("Victory"), total),
        "communism": (
            tr("Communism"),
            tr("Score {goal} from colonists in full rows and columns.", goal=goal.goal),
        ),
        "capitalism": (
            tr("Capitalism"),
            tr("Have {goal} shipments at every one of your docks.", goal=goal.goal),
        ),
        "theocracy": (
            tr("Theocracy"),
            tr("Score {goal} from your bishops, before their cost.", goal=goal.goal),
        ),
        "capracracy": (
            tr("Capracracy"),
            tr("Join two opposite edges of your colony with buildings of one kind."),
        ),
        "democracy": (tr("Democracy"), total),
        "utopia": (tr("Utopia"), total),
    }[goal.name]


def goals_panel(state: SantaMariaState, area: Rect) -> list[Piece]:
    goals = solo_goals(state)
    pieces = [Piece(Panel(theme.SEA.panel, theme.SEA.raised, 12), area, BOARD)]
    for goal, line in zip(goals, area.inset(9).rows(len(goals), 4), strict=True):
        share = max(0, min(1, goal.progress / goal.goal))
        pieces.append(Piece(Panel("#50000000", radius=6), line, key=(spots.GOAL, goal.name)))
        if share:
            fill = Panel("#8a6a1c" if goal.reached else theme.SEA.accent, radius=6)
            pieces.append(Piece(fill, line._replace(w=max(12, line.w * share))))
        count = tr("{held}/{most}", held=goal.progress, most=goal.goal)
        pieces.append(label(line.inset(8, 0), goal_text(goal)[0], align=Align.LEFT))
        pieces.append(label(line.inset(8, 0), count, align=Align.RIGHT))
    return pieces
