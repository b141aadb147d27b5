"""Draws how the solo game stands: the counter and its targets, the spaces and the rounds."""

from santa_maria_burgundy.burgundy.deal import PHASES, ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.solo_target import next_target
from santa_maria_burgundy.play.burgundy import RULES
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.medal_art import medal_sprite
from santa_maria_burgundy.ui.base.pieces import BOARD, Align, Blank, Panel, Piece, caption, label
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.model.solo_words import medal_name

_HEIGHT = 222
_MEDALS_HEIGHT = 32
_MEDAL_SPACES = {goal.medal: goal.conditions[0].amount for goal in RULES.official_goals}
_TARGETS_SHOWN = 6
_SILVER = "#aab4c8"


def rounds_left(state: SoloState) -> int:
    """With the one being played."""
    return ROUNDS - max(state.round, 0) - (1 if state.over else 0)


def height(with_medals: bool) -> int:
    return _HEIGHT + _MEDALS_HEIGHT * with_medals


def goals(state: SoloState, area: Rect, with_medals: bool) -> list[Piece]:
    parts: list[float] = [116, 36 + _MEDALS_HEIGHT * with_medals, 36]
    counter, spaces, rounds = area.inset(12, 9).stack(parts, 8)
    filling, medals = spaces.cut_top(36)
    return [
        Piece(Panel(theme.WINE.panel, theme.WINE.raised, 12), area, BOARD),
        Piece(Blank(), counter, key=spots.COUNTER),
        Piece(Blank(), spaces, key=spots.FILLED),
        Piece(Blank(), rounds, key=spots.ROUNDS_LEFT),
        *_counter(state, counter),
        *_spaces(state, filling),
        *(_medals(state, medals) if with_medals else ()),
        *_rounds(state, rounds),
    ]


def _bar(area: Rect, *fills: tuple[float, str]) -> list[Piece]:
    """Each fill is a share of the width and a colour. Later ones lie on top."""
    pieces = [Piece(Panel("#70000000", radius=4), area)]
    for share, colour in fills:
        if share > 0:
            pieces.append(Piece(Panel(colour, radius=4), area._replace(w=area.w * min(share, 1))))
    return pieces


def _reading(area: Rect, name: str, value: str) -> list[Piece]:
    left, right = area.columns(2)
    return [caption(left, name, Align.LEFT), label(right, value, size=16, align=Align.RIGHT)]


def _counter(state: SoloState, area: Rect) -> list[Piece]:
    """The bar is gold as far as the points go, and silver as far as they could be bought."""
    heading, bar, promise, ladder = area.stack([36, 16, 24, 28], 4)
    name, value = heading.cut_left(heading.w * 0.35)
    reading = tr("{counter} of {target}", counter=state.counter, target=state.target)
    within_reach = (state.counter + state.player.silver) / state.target
    missing = tr("{points} more for an extra action", points=state.missing)
    pieces = [
        label(name, tr("Points"), size=20, heading=True, align=Align.LEFT),
        label(value, reading, art.POINTS, size=24, colour=theme.GOLD, align=Align.RIGHT),
        *_bar(bar, (within_reach, _SILVER), (state.counter / state.target, theme.GOLD)),
        label(promise, art.ANY_DIE, missing, size=14, bold=False, align=Align.LEFT),
    ]
    words, steps = ladder.cut_left(58)
    pieces.append(caption(words, tr("Targets"), Align.LEFT))
    target = state.target
    for index, step in enumerate(steps.columns(_TARGETS_SHOWN, 3)):
        plate = (
            Panel(theme.WINE.raised, "", 6) if index else Panel(theme.WINE.accent, theme.GOLD, 6)
        )
        ink = theme.MUTED if index else theme.TEXT
        pieces += [Piece(plate, step), label(step, str(target), size=14, colour=ink)]
        target = next_target(target)
    return pieces


def _spaces(state: SoloState, area: Rect) -> list[Piece]:
    bar, words = area.cut_bottom(10, 3)
    filled = state.score(0)
    reading = tr("{filled} of {spaces}", filled=filled, spaces=CELLS)
    return _reading(words, tr("Spaces filled"), reading) + _bar(bar, (filled / CELLS, "#8cc152"))


def _medals(state: SoloState, area: Rect) -> list[Piece]:
    """Each hangs from the bar of spaces, just short of where it is won."""
    pieces = []
    for medal, spaces in _MEDAL_SPACES.items():
        mark = area.x + area.w * spaces / CELLS
        emblem = Rect(mark - 26, area.y + 2, 30, 30)
        opacity = 1.0 if state.score(0) >= spaces else 0.55
        pieces += [
            Piece(Panel(theme.TEXT, radius=0), Rect(mark - 2, area.y - 12, 2, 14)),
            Piece(medal_sprite(medal), emblem, opacity=opacity),
        ]
    words = area.cut_left(area.w * 0.66)[0]
    return [
        *pieces,
        label(words, next_medal(state.score(0)), size=14, bold=False, align=Align.LEFT),
    ]


def next_medal(filled: int) -> str:
    for medal, spaces in _MEDAL_SPACES.items():
        if spaces > filled:
            return tr("{count} more for {medal}", count=spaces - filled, medal=medal_name(medal))
    return tr("The board is full")


def _rounds(state: SoloState, area: Rect) -> list[Piece]:
    bar, words = area.cut_bottom(10, 3)
    left = rounds_left(state)
    pieces = _reading(words, tr("Rounds left"), str(left))
    pips = [pip for phase in bar.columns(PHASES, 6) for pip in phase.columns(ROUNDS_PER_PHASE, 2)]
    for number, pip in enumerate(pips):
        ahead = theme.GOLD if number == state.round else "#c8607e"
        pieces.append(
            Piece(Panel(ahead if number >= ROUNDS - left else "#70000000", radius=2), pip)
        )
    return pieces
