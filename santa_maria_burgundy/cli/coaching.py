"""What `hint` and `review` share: the coach's sentences, which come from the window's texts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import click

from santa_maria_burgundy.coach.contrast import Line
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.play.record import Record

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.model.explainer import Explainer


class Voice:
    """On a system that lacks Qt's libraries it has no `explainer`, and speaks only English."""

    def __init__(self, record: Record, language: str) -> None:
        self.explainer: Explainer | None = None
        self.say: Callable[[Phrase | str], str] = str
        self._reason_name: Callable[[str], str] = str
        try:
            from santa_maria_burgundy.ui.base.i18n import use_language, worded
            from santa_maria_burgundy.ui.model.explainer import Explainer
            from santa_maria_burgundy.ui.model.frontend import get_frontend
            from santa_maria_burgundy.ui.shell.app import application
        except ImportError as error:
            click.echo(
                f"warning: the coach's sentences need Qt, and are left out: {error}", err=True
            )
        else:
            application(offscreen=True)
            use_language(language)
            self.explainer, self.say = Explainer(record), lambda words: str(worded(words))
            self._reason_name = get_frontend(record.game.id).reason_name
        self.names = record.names(self.say)

    def details(
        self, why: Sequence[str], by_reason: dict[str, float], line: Line | None
    ) -> Iterator[str]:
        """The lines that stand under a plan."""
        yield from why
        largest = sorted(by_reason.items(), key=lambda item: -abs(item[1]))[:4]
        if shares := [f"{self._reason_name(r)} {v:+.1f}" for r, v in largest if abs(v) >= 0.1]:
            yield self.say(Phrase("Gap by kind: {shares}", shares=", ".join(shares)))
        if line and line.certain:
            yield self.say(Phrase("Then: {moves}", moves=", ".join(line.moves[: line.certain])))


def line_json(line: Line | None, name: str = "line") -> dict[str, tuple[str, ...]]:
    line = line or Line()
    return {name: line.moves[: line.certain], f"sampled_{name}": line.moves[line.certain :]}
