"""A bar for each limit and each condition of the three medals."""

from collections.abc import Iterator

from santa_maria_burgundy.play.challenge import LIMIT, ROUNDS
from santa_maria_burgundy.play.solo_rules import Fulfilment
from santa_maria_burgundy.play.standing import Standing
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Piece, Sprite
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.frontend import Frontend

_LOST = "#6b2a22"
_LEAD_SHOWN = 40
"""A bar for a lead begins to fill this many points short of its target."""


class GoalBars(Drawing):
    def __init__(self, standing: Standing, frontend: Frontend, line_height: float = 25) -> None:
        self._frontend = frontend
        self.standing = standing
        super().__init__(self._pieces, line_height * len(self.lines()))
        word(self, self.setAccessibleName, lambda: tr("Goals"))
        self.follow(standing)

    def follow(self, standing: Standing) -> None:
        self.standing = standing
        spoken = (f"{name} {count}" for name, count in map(self._texts, self._conditions()))
        self.setAccessibleDescription("\n".join(spoken))
        self.update()

    def lines(self) -> list[tuple[Sprite | None, Fulfilment, bool]]:
        """Each with the emblem that heads its group, and whether its medal can still be had."""
        standing = self.standing
        found: list[tuple[Sprite | None, Fulfilment, bool]]
        found = [(art.RESTRICTION, limit, True) for limit in standing.limits]
        for medal, conditions in standing.goals.items():
            for index, progress in enumerate(conditions):
                emblem = None if index else art.medal_sprite(medal)
                found.append((emblem, progress, medal in standing.within_reach))
        return found

    def _conditions(self) -> list[Fulfilment]:
        return [progress for _, progress, _ in self.lines()]

    def _texts(self, progress: Fulfilment) -> tuple[str, str]:
        name = words.condition_words(progress.condition, self._frontend)
        return name, words.count_words(progress)

    def _pieces(self, area: Rect) -> Iterator[Piece]:
        lines = self.lines()
        for (emblem, progress, open_), line in zip(lines, area.rows(len(lines), 3), strict=True):
            head, rest = line.cut_left(line.h, 4)
            tail, bar = rest.cut_right(18, 3)
            if emblem is not None:
                yield Piece(emblem, head, opacity=1.0 if open_ else 0.35)
            yield from art.progress_bar(bar, *self._texts(progress), *self._filling(progress))
            if progress.met or progress.lost:
                yield Piece(Sprite("common/check" if progress.met else "common/cross"), tail)

    def _filling(self, progress: Fulfilment) -> tuple[float, str]:
        budget = progress.condition.kind in (LIMIT, ROUNDS)
        if budget and progress.lost:
            return 1, _LOST
        if words.is_a_lead(progress):
            share = 1 + (progress.value - progress.target) / _LEAD_SHOWN
        else:
            share = progress.value / max(progress.target, 1)
        return share, art.REACHED if progress.met and not budget else self._frontend.palette.accent
