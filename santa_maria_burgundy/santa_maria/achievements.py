"""The solo game's six achievements."""

from dataclasses import dataclass

from santa_maria_burgundy.santa_maria import scoring
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.grid import COLUMNS, ROWS, SIDE, groups
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import CITY, FARM, FOREST, MOUNTAIN


@dataclass(frozen=True)
class Achievement:
    name: str
    progress: int
    goal: int

    @property
    def reached(self) -> bool:
        return self.progress >= self.goal


def achievements(state: SantaMariaState, seat: int = 0) -> list[Achievement]:
    """As things stand, with final scoring counted in. They are earned when the game ends."""
    player = state.players[seat]
    final = scoring.final_points(player, state.components)
    total = state.projected_score(seat)
    return [
        Achievement("communism", final[scoring.COLONISTS], 28),
        Achievement("capitalism", min(player.dock_counts()), 4),
        Achievement("theocracy", final[scoring.BISHOPS], 30),
        Achievement("capracracy", _widest_span(player.colony), SIDE),
        Achievement("democracy", total, 120),
        Achievement("utopia", total, 150),
    ]


def _widest_span(colony: Colony) -> int:
    """The most rows, or columns, that one group of a kind reaches across."""
    widest = 0
    for kind in (FOREST, MOUNTAIN, FARM, CITY):
        for group in groups(colony.kinds[kind]):
            for lines in (ROWS, COLUMNS):
                widest = max(widest, len([line for line in lines if line & group]))
    return widest
