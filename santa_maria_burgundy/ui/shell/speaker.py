"""Plays sounds on the system's audio device, from a thread of its own so that no frame waits."""

import ctypes
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from santa_maria_burgundy.ui.base.sound import Sound, heard_through

_LINGER_SECONDS = 3.0
"""How long the device stays open after a sound has begun. No sound is as long."""
_RETRY_SECONDS = 10.0
_PERIOD_MS = 25
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)

_Request = tuple[Sound, int, float]


def open_device(rate: int) -> Any:
    """Raises `MiniaudioError` if there is none."""
    import miniaudio

    if sys.platform == "linux":
        with suppress(OSError):  # Or ALSA prints thirty lines about each card that it lacks.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=rate,
        buffersize_msec=_PERIOD_MS,
        backends=[miniaudio.Backend[name] for name in _BACKENDS],
        app_name="Santa Maria & Burgundy",
    )


class Speaker:
    """The first sound starts its thread, and only that loads NumPy and the audio library."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="speaker", daemon=True)
        self._closed = False

    def play(self, sound: Sound, rise: int, volume: float) -> None:
        if self._thread.ident is None:
            self._thread.start()
        self._requests.put((sound, rise, volume))

    def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(1)

    def _serve(self) -> None:
        import miniaudio

        retry_at = 0.0
        while not self._closed and (first := self._requests.get()) is not None:
            if time.monotonic() >= retry_at:
                try:
                    self._play_until_quiet(first)
                except miniaudio.MiniaudioError:
                    retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_quiet(self, first: _Request) -> None:
        """A device that goes away is given up, and the next sound looks for another."""
        from santa_maria_burgundy.ui.base.mixer import RATE, Mixer

        mixer = Mixer()
        mixer.add(*first)

        def blocks() -> Generator[bytes, int, None]:
            count = yield b""
            while True:
                count = yield mixer.take(count).tobytes()

        stream = blocks()
        next(stream)
        with open_device(RATE) as device, suppress(Empty):
            device.start(stream)
            while (request := self._requests.get(timeout=_LINGER_SECONDS)) and device.running:
                mixer.add(*request)


@contextmanager
def speaker_on() -> Iterator[None]:
    speaker = Speaker()
    try:
        with heard_through(speaker.play):
            yield
    finally:
        speaker.close()
