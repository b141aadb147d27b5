"""The ways in which a ceremony moves a piece. A frame only moves or swaps finished pixmaps."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from santa_maria_burgundy.ui.base.pieces import Group, Label, Look, Sprite
from santa_maria_burgundy.ui.kit.layer import Shown
from santa_maria_burgundy.ui.model.ceremony import Count, Pose

Trick = Callable[[float], None]
"""It poses its piece for a share of its time. At 1, a piece of the table is as it was laid out."""

TUMBLE_MS = 640
SWELL_MS = 220

_FACE = re.compile(r"(?<=die-)[1-6]$|(?<=die-white-)[1-6]$")
_FACES_PASSED = 6


def through_poses(shown: Shown, poses: tuple[Pose, ...]) -> Trick:
    times = [pose.at for pose in poses]

    def step(share: float) -> None:
        now = times[0] + share * (times[-1] - times[0])
        index = min(bisect_right(times, now), len(poses) - 1)
        last, coming = poses[index - 1], poses[index]
        part = (now - last.at) / (coming.at - last.at)
        opacity = last.opacity + (coming.opacity - last.opacity) * part
        shown.put(last.rect.towards(coming.rect, part), opacity)

    return step


def tumble(shown: Shown, order: int) -> Trick:
    """The die bounces in, turning through other faces ever more slowly."""
    piece, way = shown.piece, 1 if order % 2 else -1
    looks = [_turned_on(piece.look, order % 3 + passed) for passed in range(_FACES_PASSED)]
    faces = [shown.picture_of(look) for look in (*looks, piece.look)]

    def step(share: float) -> None:
        left = (1 - share) ** 2
        height = abs(math.cos(share * 2.5 * math.pi)) * left
        rect = piece.rect.moved(way * left * piece.rect.w * 0.7, -height * piece.rect.h * 0.9)
        rect = rect._replace(y=max(rect.y, 0))
        shown.item.setPixmap(faces[min(int((1 - left) * (_FACES_PASSED + 0.6)), _FACES_PASSED)])
        shown.put(rect.scaled(1 + 0.25 * height), piece.opacity * min(1.0, share * 12))
        shown.turn(-way * left * 400)
        shown.item.setZValue(shown.z + (share < 1) * 4)

    return step


def count_up(shown: Shown, count: Count) -> Trick:
    """Its time runs from the ceremony's start to `SWELL_MS` past the last reading."""
    piece, times = shown.piece, [at for at, _ in count.readings]
    looks = [renumbered(piece.look, count.final, value) for _, value in count.readings]
    pictures = [shown.picture_of(look) for look in (*looks, piece.look)]
    showing = None

    def step(share: float) -> None:
        nonlocal showing
        now = share * (times[-1] + SWELL_MS)
        index = bisect_right(times, now) - 1 if share < 1 else len(times)
        if index != showing:
            showing = index
            shown.item.setPixmap(pictures[index])
        swell = max(0, 1 - (now - times[index]) / SWELL_MS) if 0 < index < len(times) else 0
        shown.put(piece.rect.scaled(1 + 0.3 * swell), piece.opacity)

    return step


def renumbered(look: Look, old: int, new: int) -> Look:
    """With the first `old` in its words changed to `new`."""
    if isinstance(look, Label):
        for index, part in enumerate(look.parts):
            if isinstance(part, str) and (found := re.search(rf"(?<!\d){old}(?!\d)", part)):
                words = f"{part[: found.start()]}{new}{part[found.end() :]}"
                return replace(look, parts=(*look.parts[:index], words, *look.parts[index + 1 :]))
    return _throughout(look, lambda inner: renumbered(inner, old, new))


def _turned_on(look: Look, turns: int) -> Look:
    if isinstance(look, Sprite):
        name = _FACE.sub(lambda face: str((int(face[0]) + turns * 5 // 2) % 6 + 1), look.name)
        return replace(look, name=name)
    return _throughout(look, lambda inner: _turned_on(inner, turns))


def _throughout(look: Look, change: Callable[[Look], Look]) -> Look:
    if not isinstance(look, Group):
        return look
    return replace(look, pieces=tuple(replace(p, look=change(p.look)) for p in look.pieces))
