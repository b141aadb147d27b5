"""The moments from which a game composes the ceremony of a step, one after another."""

import math
from collections.abc import Iterable, Sequence

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    TOP,
    Glow,
    Group,
    Key,
    Label,
    Look,
    Panel,
    Phrase,
    Piece,
    Sprite,
    signed,
)
from santa_maria_burgundy.ui.base.sound import Sound
from santa_maria_burgundy.ui.kit.tricks import TUMBLE_MS
from santa_maria_burgundy.ui.model.ceremony import (
    Ceremony,
    Count,
    Cue,
    Flourish,
    Pose,
    Roll,
    Summary,
)
from santa_maria_burgundy.ui.model.presenter import RIVAL, Presenter

FLIGHT_MS = 480

_PLATE = "#f0141218"
_LIGHT = "#ffe9a3"
_SPARK = Sprite("common/spark")
_MOST_TOKENS = 10
_ONE_SOUND_MS = 150
"""The same sound for two events that come closer than this is played once."""


class Staging:
    """Each moment begins at `now`. Those that should be seen alone move `now` on."""

    def __init__(self, table: Presenter, points: Sprite, many_points: int) -> None:
        """From `many_points` on, a scoring gets a fanfare."""
        self.table, self._points, self._many_points = table, points, many_points
        self.whole = self._act = Ceremony()
        self.now = 0.0

    def key_of(self, kind: str, seat: int, *rest: object) -> Key:
        key = self.table.seat_spot(kind, seat, *rest).key
        assert key is not None
        return key

    def board_of(self, seat: int) -> Rect:
        table = self.table
        return table.large_board if seat == table.view.focus else table.spots[RIVAL, seat].rect

    def wait(self, milliseconds: float) -> None:
        self.now += milliseconds
        self._last(0)

    def sound(self, sound: Sound, delay: float = 0, rise: int = 0) -> None:
        cue = Cue(self.now + delay, sound, rise)
        if all(
            old[1:] != cue[1:] or abs(old.at - cue.at) > _ONE_SOUND_MS for old in self._act.cues
        ):
            self._act.cues.append(cue)

    def land(self, sound: Sound = Sound.PLACE) -> None:
        """The piece that was played comes down."""
        self._act.after_landing = True
        self.sound(sound)

    def notice(self, parts: Phrase, at: Rect, delay: float = 0) -> None:
        """Words that rise from a spot and fade."""
        look = Label(parts, 20, theme.GOLD, pill=_PLATE)
        rect = self._inside(Rect.around(at.cx, at.cy - 20, label_width(look) + 2, 32))
        risen = self._inside(rect.moved(0, -26))
        middle = rect.towards(risen, 0.85)
        self._add(
            look, rect, delay, (0, rect, 0), (110, rect, 1), (950, middle, 1), (1200, risen, 0)
        )
        self._last(delay + 400)

    def banner(
        self, parts: Phrase, size: int = 26, stay: float = 1000, over: Rect | None = None
    ) -> None:
        """Across the top of a board, by default the large one."""
        words = Label(parts, size, theme.GOLD, heading=True, icon=1.2)
        box = Rect(0, 0, label_width(words) + size * 1.6, size * 1.9)
        face = (Piece(Panel(_PLATE, theme.GOLD, 10, shadow=True), box), Piece(words, box))
        board = over or self.table.large_board
        rect = self._inside(
            Rect.around(board.cx, board.y + board.h * 0.08 + box.h / 2, box.w, box.h)
        )
        poses = (0, rect.scaled(0.7), 0), (160, rect, 1), (stay, rect, 1), (stay + 240, rect, 0)
        self._add(Group(box.w, box.h, face), rect, 0, *poses)
        self._last(stay * 0.6)

    def light(self, spots: Sequence[Piece], apart: float = 0, run: bool = False) -> None:
        """One spot after another, and they go out together. With `run`, each sounds a note."""
        out = apart * len(spots) + 520
        for index, spot in enumerate(spots):
            rect, start = spot.rect, index * apart
            wash = Piece(Glow(spot.shape, "#58ffd75e", 0), Rect(0, 0, rect.w, rect.h))
            look = Group(rect.w, rect.h, (wash, Piece(Glow(spot.shape, _LIGHT, 3), wash.rect)))
            poses = (start, rect.scaled(1.25), 0), (start + 110, rect, 1), (out - 280, rect, 0.8)
            self._add(look, rect, 0, *poses, (out, rect, 0))
            if run:
                self.sound(Sound.NOTE, start, index)
        self._last(out - 200)

    def sparkle(self, at: Rect, count: int, reach: float, delay: float = 0) -> None:
        for index in range(count):
            angle, far = 2 * math.pi * (index + 0.3) / count, reach * (1 - index % 2 * 0.35)
            start = Rect.around(at.cx, at.cy, 26 - index % 2 * 8)
            end = start.moved(far * math.cos(angle), far * math.sin(angle)).scaled(0.5)
            poses = (
                (0, start, 0),
                (60, start.towards(end, 0.3), 1),
                (280, start.towards(end, 0.8), 1),
            )
            self._add(_SPARK, start, delay, *poses, (620, end, 0))

    def fly(self, look: Look, start: Rect, end: Rect, delay: float = 0, bend: float = 0.2) -> None:
        """In an arc, gathering speed."""
        dx, dy = end.cx - start.cx, end.cy - start.cy
        side = math.copysign(bend, dx)
        poses = [(0.0, start.scaled(0.6), 0.0)]
        for part in range(1, 11):
            share = (part / 10) ** 1.5
            out = 4 * share * (1 - share) * side * 0.5
            rect = self._inside(start.towards(end, share).moved(dy * out, -dx * out))
            poses.append((FLIGHT_MS * part / 10, rect, 1.0))
        self._add(look, start, delay, *poses, (FLIGHT_MS + 70, end.scaled(0.6), 0))
        self._last(delay + FLIGHT_MS)

    def score(self, points: int, origin: Rect, key: Key, count: tuple[int, int] | None) -> None:
        """Points fly to a spot. `count` is what that read before the step, and after it."""
        goal = self.table.spots[key].rect
        tokens, grand = max(1, min(points, _MOST_TOKENS)), points >= self._many_points
        weight = min(points / self._many_points, 2.5)
        launch, apart = 260 if grand else 120, 55
        self._amount(points, origin, round(20 + 11 * weight), launch + tokens * apart + 420)
        start = Rect.around(origin.cx, origin.cy, 32 + 7 * weight)
        end = Rect.around(goal.right - 12, goal.y + min(goal.h / 2, 18), 24)  # Beside the number.
        for index in range(tokens):
            self.fly(self._points, start, end, launch + index * apart, 0.12 + index % 3 * 0.14)
        arrival = launch + FLIGHT_MS
        self.sound(Sound.BIG_POINTS if grand else Sound.POINTS, arrival)
        if grand:
            self.sparkle(origin, round(8 * weight), 50 + 35 * weight)
            self.sparkle(end, 8, 46, arrival + (tokens - 1) * apart)
        if count is not None:
            readings = self._act.counts.setdefault(key, Count(count[1], [(0, count[0])])).readings
            base, first = readings[-1][1], max(self.now + arrival, readings[-1][0])
            for index in range(tokens):
                readings.append((first + index * apart, base + points * (index + 1) // tokens))
        self._last(arrival + tokens * apart + 100)
        self.now += launch + tokens * apart + 200

    def trophy(self, look: Look, seat: int, home: Rect) -> None:
        """It is held up over the seat's board, and then goes to its place."""
        board = self.board_of(seat)
        high, home = Rect.around(board.cx, board.cy, min(130, board.h * 0.7)), home.fit(1, 1)
        poses = (0, high.scaled(0.2), 0), (200, high, 1), (800, high.scaled(0.94), 1)
        self.sparkle(high, 14, high.w * 1.15, 120)
        self._add(look, high, 0, *poses, (1100, home, 1), (1180, home, 0))
        for index in range(3):
            self.sound(Sound.NOTE, 100 + index * 90, 5 + index * 2)
        self.wait(850)

    def roll(self, keys: Iterable[Key]) -> None:
        rolls = [Roll(self.now + index % 4 * 35, key) for index, key in enumerate(keys)]
        if rolls:
            self._act.rolls += rolls
            self.sound(Sound.DICE, TUMBLE_MS * 0.2)
            self._last(TUMBLE_MS + 105)

    def close_with(self, summary: Summary) -> None:
        """All that is added from here on comes after the summary."""
        self._act.summary, self._act.sequel = summary, Ceremony()
        self._act, self.now = self._act.sequel, 0

    def end_game(self) -> None:
        self.now = self._act.length
        self.sound(Sound.END)
        self.banner((tr("The game is over"),), 40, 1500)
        self.wait(1500)

    def _amount(self, points: int, at: Rect, size: int, stay: float) -> None:
        look = Label((signed(points), self._points), size, theme.GOLD, heading=True, pill=_PLATE)
        rect = self._inside(Rect.around(at.cx, at.cy, label_width(look) + 2, size * 1.6))
        risen = self._inside(rect.moved(0, -size))
        poses = (0, rect.scaled(0.4), 0), (130, rect.towards(risen, 0.7), 1), (stay, risen, 1)
        self._add(look, rect, 0, *poses, (stay + 220, risen, 0), level=TOP + 1)

    def _add(
        self,
        look: Look,
        rect: Rect,
        delay: float,
        *poses: tuple[float, Rect, float],
        level: int = TOP,
    ) -> None:
        timed = tuple(Pose(self.now + delay + at, place, opacity) for at, place, opacity in poses)
        self._act.flourishes.append(Flourish(Piece(look, rect, level), timed))

    def _last(self, milliseconds: float) -> None:
        self._act.length = max(self._act.length, self.now + milliseconds)

    def _inside(self, rect: Rect) -> Rect:
        return rect.kept_inside(self.table.view.area)
