import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.ui.base.mixer import RATE, Mixer
from santa_maria_burgundy.ui.base.sound import heard_through

FRAME_MS = 20


class Studio:
    """Stands in for the animations' clock and for the audio device, so that no test is timed."""

    def __init__(self, launch):
        self._launch, self._mixer, self._blocks = launch, Mixer(), []
        self.now, self.heard = 0, []

    def open(self, record, animation=1.0):
        user = self.user = self._launch(animation=animation)
        user.window.change_settings({"volume": 1.0})
        table = user.window.show_record(record)
        user.wait_for_layout()
        table.autoplay.pace, table.scene.animator._clock = 0, self
        table.start()
        return self.user

    def elapsed(self):
        return self.now

    def hear(self, sound, rise, volume):
        self.heard.append((self.now, sound, rise))
        self._mixer.add(sound, rise, volume)

    @property
    def sounds(self):
        return [sound for _, sound, _ in self.heard]

    def run(self, until):
        for _ in range(1000):
            QApplication.processEvents()
            if until():
                return
            self._blocks.append(self._mixer.take(RATE * FRAME_MS // 1000))
            self.now += FRAME_MS
            self.user.table.scene.animator._tick()
        raise AssertionError("twenty seconds have passed")

    def run_out(self):
        self.run(lambda: not self.user.table.scene.animator.busy)

    def recording(self):
        return np.concatenate([*self._blocks, self._mixer.take(3 * RATE)])


@pytest.fixture
def studio(launch):
    studio = Studio(launch)
    with heard_through(studio.hear):
        yield studio
