"""Adds sounds up into one stream of samples that never clips."""

import wave
from functools import cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.ui.base.sound import Sound

RATE = 44100
CEILING = 0.95
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)
_APART = RATE * 70 // 1000
"""Any closer, and two of one sound are heard as a single louder one."""
_LONGEST_RUN = 6 * _APART

Samples = NDArray[np.float32]


@cache
def samples(sound: Sound, rise: int = 0) -> Samples:
    with resource("sounds", f"{sound}.wav").open("rb") as file, wave.open(file) as reader:
        plain = np.frombuffer(reader.readframes(reader.getnframes()), "<i2") / 2**15
    speed = 2 ** (_SCALE[min(rise, len(_SCALE) - 1)] / 12)
    risen = np.interp(np.arange(0, len(plain), speed), np.arange(len(plain)), plain)
    return np.asarray(risen, np.float32)


class Mixer:
    """One thread may add sounds while another takes the samples."""

    def __init__(self) -> None:
        self._ahead: Samples = np.zeros(0, np.float32)
        self._taken = 0
        self._free_from: dict[Sound, int] = {}
        self._lock = Lock()

    def add(self, sound: Sound, rise: int, volume: float) -> None:
        """Notes that come all at once wait for one another, so that they still make a run."""
        new = samples(sound, rise) * volume
        with self._lock:
            start = max(self._free_from.get(sound, 0) - self._taken, 0)
            if start > (_LONGEST_RUN if sound is Sound.NOTE else 0):
                return
            self._free_from[sound] = self._taken + start + _APART
            end = start + len(new)
            self._ahead = np.pad(self._ahead, (0, max(end - len(self._ahead), 0)))
            # All that is to come is known, so a sound can be made to fit instead of being limited.
            under, sounding = self._ahead[start:end], new != 0
            room = (CEILING - under * np.sign(new))[sounding] / np.abs(new[sounding])
            under += new * room.min(initial=1.0).clip(0)

    def take(self, count: int) -> Samples:
        with self._lock:
            block, self._ahead = self._ahead[:count], self._ahead[count:]
            self._taken += count
        return np.pad(block, (0, count - len(block)))
