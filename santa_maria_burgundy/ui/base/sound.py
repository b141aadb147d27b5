"""The sound effects. Anything may call `play`; nothing is heard until an output is connected."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto


class Sound(StrEnum):
    """Each is a file of `resources/sounds`, which `packaging/sounds.py` makes."""

    DICE = auto()
    LIFT = auto()
    PLACE = auto()
    COINS = auto()
    SHIP = auto()
    POINTS = auto()
    BIG_POINTS = auto()
    NOTE = auto()
    """One marimba note, from which runs are made with `rise`."""
    REFUSAL = auto()
    YOUR_TURN = auto()
    SUMMARY = auto()
    END = auto()
    """The table plays it at the last move of a game."""


Output = Callable[[Sound, int, float], object]
"""It takes a sound, its rise and its volume, and returns at once."""

_outputs: list[Output] = []
_volume = 1.0


def play(sound: Sound, rise: int = 0) -> None:
    """`rise` lifts it by so many steps of a pentatonic scale, up to ten."""
    for output in _outputs if _volume else ():
        output(sound, rise, _volume)


def use_volume(volume: float) -> None:
    global _volume
    _volume = volume


@contextmanager
def heard_through(output: Output) -> Iterator[None]:
    _outputs.append(output)
    try:
        yield
    finally:
        _outputs.remove(output)
