"""The solo game's target and achievements, with the progress towards each."""

from functools import cache

from santa_maria_burgundy.play.challenge import BRONZE, GOLD, SILVER
from santa_maria_burgundy.santa_maria.achievements import Achievement, achievements
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.scoring import SOLO_WIN
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.medal_art import REACHED, medal_sprite, progress_bar
from santa_maria_burgundy.ui.base.pieces import BOARD, Panel, Piece, Sprite
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.model.frontend import Exhibit

VICTORY = "victory"
_MEDALS = {VICTORY: BRONZE, "democracy": SILVER, "utopia": GOLD}
_EMBLEMS = {
    VICTORY: "happiness",
    "communism": "colonist",
    "capitalism": "shipping",
    "theocracy": "monk",
    "capracracy": "expand",
    "democracy": "town-hall",
    "utopia": "gem",
}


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


@cache
def _unstarted() -> dict[str, Achievement]:
    setup = GAME.setup([None])
    return {goal.name: goal for goal in achievements(GAME.start(setup, GAME.deal(setup, 0)))}


def achievement_exhibit(name: str) -> Exhibit:
    return Exhibit(Sprite(f"santa_maria/{_EMBLEMS[name]}"), *goal_text(_unstarted()[name]))


def goals_panel(state: SantaMariaState, area: Rect, with_medals: bool) -> list[Piece]:
    goals = solo_goals(state)
    pieces = [Piece(Panel(theme.SEA.panel, theme.SEA.raised, 12), area, BOARD)]
    for goal, line in zip(goals, area.inset(9).rows(len(goals), 4), strict=True):
        head, bar = line.cut_left(line.h, 4)
        emblem = Sprite(f"santa_maria/{_EMBLEMS[goal.name]}")
        if with_medals and goal.name in _MEDALS:
            emblem = medal_sprite(_MEDALS[goal.name])
        count = tr("{held}/{most}", held=goal.progress, most=goal.goal)
        fill, share = REACHED if goal.reached else theme.SEA.accent, goal.progress / goal.goal
        pieces.append(Piece(emblem, head))
        pieces += progress_bar(bar, goal_text(goal)[0], count, share, fill, (spots.GOAL, goal.name))
    return pieces
