"""Makes the sound effects in resources/sounds, from struck wood, bells and a little noise.

python packaging/sounds.py
"""

import wave
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

_TARGET: Final = Path(__file__).resolve().parent.parent / "resources" / "sounds"
_RATE: Final = 44100
_LOUDNESS: Final = 10 ** (-25 / 20)
"""The root mean square of each sound's loudest fifth of a second, as the ear weighs it."""

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float, float], ...]
"""For each: its frequency over the lowest, its strength, and the share of the decay it lasts."""

_MARIMBA: Final = ((1, 1, 1), (3.98, 0.22, 0.25), (9.2, 0.04, 0.1))
_BELL: Final = ((1, 1, 1), (2, 0.3, 0.6), (3.01, 0.12, 0.4), (4.2, 0.05, 0.2))
_SHIPS_BELL: Final = (
    (0.5, 0.3, 1.2),
    (1, 1, 1),
    (1.004, 0.4, 1),
    (1.5, 0.2, 0.6),
    (2.51, 0.2, 0.4),
)
_WOOD: Final = ((1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.45, 0.5), (3.7, 0.25, 0.3), (5.9, 0.1, 0.2))
_COIN: Final = ((1, 1, 1), (1.017, 0.5, 0.8), (1.72, 0.35, 0.6), (2.33, 0.15, 0.4))


def _pitch(semitones: float) -> float:
    """Counted from middle C. All the tunes keep to its pentatonic scale, so any two agree."""
    return float(261.63 * 2 ** (semitones / 12))


def _struck(partials: Partials, hertz: float, decay: float, attack: float = 0.002) -> Wave:
    time = np.arange(int(_RATE * decay * 6)) / _RATE
    ringing = sum(
        strength * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / (decay * lasts))
        for ratio, strength, lasts in partials
    )
    return np.asarray(ringing * (1 - np.exp(-time / attack)) * (1 - (time / time[-1]) ** 4))


def _noise(seconds: float, centre: float) -> Wave:
    """About an octave wide, and as strong as a sine."""
    count = int(_RATE * seconds)
    hertz = np.fft.rfftfreq(count, 1 / _RATE) + 1
    white = np.random.default_rng(int(centre)).standard_normal(count)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(np.log2(hertz / centre) ** 2)), count)
    return np.asarray(band / band.std() * 0.7)


def _knock(hertz: float, decay: float) -> Wave:
    touch = _noise(0.012, hertz * 3)
    return _together((0, _struck(_WOOD, hertz, decay, 0.0006)), (0, touch * _swell(touch) * 0.25))


def _swell(like: Wave) -> Wave:
    return np.asarray(np.sin(np.pi * np.linspace(0, 1, len(like)) ** 0.6) ** 2)


def _together(*parts: tuple[float, Wave]) -> Wave:
    """Each part with the second at which it begins."""
    whole = np.zeros(max(int(start * _RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[int(start * _RATE) :][: len(part)] += part
    return whole


def _tune(partials: Partials, notes: tuple[int, ...], apart: float, decay: float) -> Wave:
    struck = (_struck(partials, _pitch(note), decay) for note in notes)
    return _together(*((index * apart, note) for index, note in enumerate(struck)))


def _dice() -> Wave:
    """Two dice, whose bounces come ever sooner and softer."""
    bounces = []
    for start, hertz in ((0.0, 820), (0.05, 990)):
        for bounce in range(6):
            knock = _knock(hertz * (1 + 0.07 * np.sin(bounce * 2.4)), 0.011)
            bounces.append((start + 0.56 * (1 - 0.7**bounce), knock * 0.8**bounce))
    return _together(*bounces)


def _effects() -> dict[str, Wave]:
    water = _noise(0.7, 600)
    clinks = ((0, 1, 2090), (0.07, 0.7, 2350), (0.12, 0.5, 1980), (0.2, 0.3, 2240))
    return {
        "dice": _dice(),
        "lift": _together((0, _knock(430, 0.018) * 0.6), (0.035, _knock(570, 0.028))),
        "place": _together((0, _knock(250, 0.034)), (0.045, _knock(310, 0.018) * 0.3)),
        "coins": _together(*((at, _struck(_COIN, hz, 0.05, 0.001) * k) for at, k, hz in clinks)),
        "ship": _together(
            (0, water * _swell(water) * 0.2), (0.03, _tune(_SHIPS_BELL, (19, 19), 0.2, 0.15))
        ),
        "points": _tune(_BELL, (19, 24), 0.07, 0.1),
        "big_points": _together(
            (0, _tune(_BELL, (12, 16, 19, 24, 28), 0.065, 0.17)),
            (0.26, _tune(_MARIMBA, (0, 7), 0, 0.17) * 0.6),
        ),
        "note": _struck(_MARIMBA, _pitch(12), 0.11),
        "refusal": _tune(_MARIMBA, (-3, -5), 0.11, 0.055),
        "your_turn": _tune(_MARIMBA, (7, 12), 0.14, 0.13),
        "summary": _together(
            (0, _tune(_BELL, (16, 14, 12), 0.16, 0.2)), (0.32, _struck(_MARIMBA, _pitch(0), 0.2))
        ),
        "end": _together(
            (0, _tune(_MARIMBA, (0, 4, 7, 12, 9), 0.12, 0.13)),
            (0.68, _tune(_BELL, (12, 16, 19, 24), 0.025, 0.21) * 0.7),
            (0.68, _struck(_MARIMBA, _pitch(-12), 0.21) * 0.6),
        ),
    }


def _evened(sound: Wave) -> Wave:
    """The weighting is close to that of ITU-R BS.1770: 4 dB more for what is above 2 kHz."""
    window = _RATE // 5
    padded = np.pad(sound, window)
    squared = (np.fft.rfftfreq(len(padded), 1 / _RATE) / 1700) ** 2
    weights = np.sqrt((1 + 2.5 * squared**2) / (1 + squared**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weights) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(sound * _LOUDNESS / loudest)


def main() -> None:
    _TARGET.mkdir(exist_ok=True)
    for name, sound in _effects().items():
        with wave.open(str(_TARGET / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, _RATE, 0, "NONE", ""))
            file.writeframes(np.round(_evened(sound) * 2**15).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
