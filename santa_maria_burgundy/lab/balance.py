"""Measures a component set in self-play: python -m santa_maria_burgundy.lab.balance"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Final

import click

from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Setup
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena_stats import mean_interval, rate_interval
from santa_maria_burgundy.santa_maria import moves, scoring, spaces
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.santa_maria.components import DISPLAY
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.storage.santa_maria import read_components

STYLES: Final = {
    "shipping": (scoring.SHIPMENTS, scoring.SHIPMENT_SETS, scoring.DOCK_INCOME),
    "colony": (scoring.COLONISTS,),
    "religion": (
        scoring.BISHOPS,
        scoring.BISHOP_COSTS,
        scoring.SCHOLARS,
        scoring.MISSIONS,
        scoring.RELIGION,
    ),
}


class Census:
    """Observations by topic and name, kept apart by game because one game's are not independent."""

    def __init__(self) -> None:
        self.games = 0
        self._seen: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(dict)
        self._styles: list[tuple[int, dict[str, int], bool]] = []

    def note(self, topic: str, name: str, value: float) -> None:
        """A bool makes a rate, and a number a mean."""
        self._seen[topic, name].setdefault(self.games, []).append(value)

    def watch(self, setup: Setup, seed: int, bot: Bot) -> None:
        state = GAME.start(setup, GAME.deal(setup, seed))
        assert isinstance(state, SantaMariaState)
        rng = Rng(seed, "balance")
        taken: list[list[str]] = [[], [], []]
        monks: list[list[int]] = [[] for _ in state.players]
        while not state.over:
            for move in ask(bot, state, rng):
                if isinstance(move, moves.Expand):
                    taken[state.year - 1].append(move.tile.name)
                elif isinstance(move, moves.PlaceMonk):
                    monks[state.mover].append(move.space)
                elif isinstance(move, moves.Draft):
                    for hall in state.halls:
                        self.note("hall chosen", hall.name, hall.name == move.tile.name)
                state.advance(move)
        self._note_tiles(state, taken)
        for seat in range(state.seats):
            self._note_seat(state, seat, monks[seat])
        self.games += 1

    def report(self) -> Iterator[str]:
        scores = [score for game in self._seen["points", "total"].values() for score in game]
        scores.sort()
        deciles = " ".join(str(scores[len(scores) * tenth // 10]) for tenth in range(1, 10))
        yield f"{self.games} games; scores {scores[0]} to {scores[-1]}, deciles {deciles}"
        for (topic, name), games in sorted((self._seen | self._by_style()).items()):
            yield f"{topic:<18}{name:<22}{_figure(list(games.values()))}"

    def _note_tiles(self, state: SantaMariaState, taken: list[list[str]]) -> None:
        for year, names in enumerate(taken):
            for stack in (state.deal.doubles, state.deal.triples):
                shown = [tile.name for tile in stack[year * DISPLAY : (year + 1) * DISPLAY]]
                first = [name for name in names if name in shown][:1]
                for name in shown:
                    self.note("tile taken", name, name in names)
                    self.note("tile taken first", name, name in first)

    def _note_seat(self, state: SantaMariaState, seat: int, monks: list[int]) -> None:
        player, points = state.players[seat], state.breakdown(seat)
        won = seat in state.winners()
        for reason, amount in (*points.items(), ("total", state.score(seat))):
            self.note("points", reason, amount)
        self.note("count", "shipments", sum(player.dock_counts()))
        self.note("count", "developed cells", player.colony.developed.bit_count())
        self.note("count", "religion", player.religion)
        for name in (f"seat {seat + 1}", f"board {player.board.name}"):
            self.note("wins", name, won)
            self.note("score", name, state.score(seat))
        for space in state.spaces:
            self.note("monk placed", spaces.NAMES[space], space in monks)
            self.note("first monk", spaces.NAMES[space], space in monks[:1])
        if state.variant.solo:
            for achievement in achievements(state):
                self.note("achievement", achievement.name, achievement.reached)
        styles = {style: sum(points[reason] for reason in STYLES[style]) for style in STYLES}
        self._styles.append((self.games, styles, won))

    def _by_style(self) -> dict[tuple[str, str], dict[int, list[float]]]:
        """A seat's style is the one in which it most exceeds the mean, in proportion."""
        usual = {style: fmean(seat[1][style] for seat in self._styles) or 1 for style in STYLES}
        found: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(dict)
        for game, points, won in self._styles:
            _, style = max((points[style] / usual[style], style) for style in STYLES)
            found["wins", f"style {style}"].setdefault(game, []).append(won)
        return found


def _figure(games: list[list[float]]) -> str:
    """A rate or a mean, with its 95% interval and the number of observations."""
    values = [value for game in games for value in game]
    if isinstance(values[0], bool):
        low, high = rate_interval([[bool(value) for value in game] for game in games])
        return f"{fmean(values):6.1%}  {low:.1%} to {high:.1%}  n={len(values)}"
    interval = mean_interval(games)
    reach = f"{interval[0]:.1f} to {interval[1]:.1f}  " if interval else ""
    return f"{fmean(values):6.1f}  {reach}n={len(values)}"


@click.command()
@click.option("--players", type=click.IntRange(1, 4), default=3, show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="Of the first game.")
@click.option("--bot", default="hard", show_default=True, help="Plays every seat.")
@click.option("--advanced", is_flag=True, help="Use the advanced set-up.")
@click.option("--components", metavar="ID|FILE", help="The set to measure.")
def main(
    players: int, games: int, seed: int, bot: str, advanced: bool, components: str | None
) -> None:
    """Let a bot play itself, and print what scores, what wins and what is taken."""
    try:
        pieces = None if components is None else read_components(components)
        player = make_bot(GAME.id, bot)
    except BadInput as error:
        raise click.ClickException(str(error)) from None
    setup = GAME.setup([None] * players, {"setup": "advanced" if advanced else "standard"}, pieces)
    census = Census()
    for game in range(games):
        census.watch(setup, seed + game, player)
    click.echo("\n".join(census.report()))


if __name__ == "__main__":
    main()
