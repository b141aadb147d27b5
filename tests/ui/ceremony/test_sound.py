"""What the mixer puts out during play. No test opens an audio device."""

from threading import Event

import miniaudio
import numpy as np
import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.ui.base.mixer import RATE, Mixer, samples
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.games.burgundy.spots import CELL, DIE, STORED
from santa_maria_burgundy.ui.model.presenter import SCORE
from santa_maria_burgundy.ui.shell import speaker
from tests.ui.ceremony.scenes import LAST_MINE, before_the_last_mine, in_colony, last_die_of_phase_a
from tests.ui.ceremony.test_motion import SALE, shown_as
from tests.ui.driver import wait_until
from tests.ui.records import arranged


def onsets(recording, sound):
    """The milliseconds at which the recording holds the whole sound, by a matched filter."""
    wanted = samples(sound)
    size = 2 * len(recording)
    match = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(wanted, size).conj())
    match, found = match[: len(recording)] / (wanted @ wanted), []
    while match.max() > 0.85:
        found.append(best := int(match.argmax()))
        match[max(best - RATE // 10, 0) : best + RATE // 10] = 0
    return sorted(round(1000 * each / RATE) for each in found)


def test_the_sounds_are_short_soft_and_evenly_loud():
    levels = []
    for sound in Sound:
        wave = samples(sound)
        assert len(wave) < 2.1 * RATE and np.abs(wave).max() < 0.5, sound
        assert max(abs(wave[0]), abs(wave[-1])) < 0.001, f"{sound} would click"
        energy = np.cumsum(np.pad(wave, RATE // 5).astype(float) ** 2)
        levels.append(10 * np.log10((energy[RATE // 5 :] - energy[: -RATE // 5]).max()))
    assert max(levels) - min(levels) < 4


def test_no_heap_of_sounds_clips():
    mixer, blocks = Mixer(), []
    for _ in range(8):
        for sound in Sound:
            mixer.add(sound, 0, 1.0)
        blocks.append(mixer.take(RATE // 10))
    assert 0.8 < np.abs(np.concatenate([*blocks, mixer.take(3 * RATE)])).max() < 1


def test_the_recording_has_each_event_once_at_its_moment(studio):
    user = studio.open(last_die_of_phase_a())
    card = user.table.director.card
    user.play(SALE)
    score = shown_as(user, (SCORE, 1)).item
    nought = score.pixmap().cacheKey()
    studio.run(lambda: score.pixmap().cacheKey() != nought)
    landed = studio.now
    studio.run(card.isVisible)
    closed = studio.now
    studio.run(lambda: studio.now >= closed + 2000)
    user.key(Qt.Key.Key_Space)
    die = shown_as(user, (DIE, 0, 0)).item
    studio.run(lambda: die.opacity() == 1)
    thrown = studio.now
    studio.run(lambda: not user.table.director.busy)
    recording = studio.recording()
    assert onsets(recording, Sound.LIFT) == [0]
    assert onsets(recording, Sound.POINTS) == [pytest.approx(landed, abs=20)]
    assert onsets(recording, Sound.SUMMARY) == [closed]
    assert onsets(recording, Sound.DICE) == [pytest.approx(thrown, abs=100)]
    assert onsets(recording, Sound.YOUR_TURN) == [studio.now]
    assert len(onsets(recording, Sound.COINS)) == 2  # The sale, and the mines.
    assert np.abs(recording).max() < 1


@pytest.mark.parametrize("way", ["watched", "skipped", "not animated"])
def test_a_region_and_a_bonus_sound_the_same_however_they_are_shown(studio, way):
    user = studio.open(before_the_last_mine(), animation=0 if way == "not animated" else 1)
    user.drag(*LAST_MINE)
    if way == "skipped":
        user.key(Qt.Key.Key_Escape)
    studio.run_out()
    tune = [Sound.NOTE] * 3
    assert studio.sounds == [Sound.LIFT, Sound.PLACE, *tune, Sound.BIG_POINTS, *tune, Sound.POINTS]
    assert (studio.now > 0) == (way == "watched")


def test_undo_redo_and_looking_back_are_silent(studio):
    user = studio.open(before_the_last_mine())
    user.drag(*LAST_MINE)
    studio.run(lambda: Sound.PLACE in studio.sounds)
    user.undo()
    user.redo()
    user.table.model.look_back(1)
    studio.run_out()
    assert studio.sounds == [Sound.LIFT, Sound.PLACE]


def test_a_line_of_buildings_plays_a_rising_run(studio):
    state = in_colony("WWWWWW GGGGGG MMMMMM")
    user = studio.open(arranged(state, "santa-maria"))
    user.play(next(move for move in state.legal_moves() if getattr(move, "column", False)))
    studio.run(lambda: user.table.game.awaits_person)
    times, rises = zip(
        *((at, rise) for at, sound, rise in studio.heard if sound is Sound.NOTE), strict=True
    )
    assert rises == (0, 1, 2) and min(np.diff(times)) > 200
    pitches = [np.abs(np.fft.rfft(samples(Sound.NOTE, rise), RATE)).argmax() for rise in rises]
    assert pitches == pytest.approx([523, 587, 659], abs=2)  # C, D and E.


def test_a_refusal_sounds_unless_the_menu_has_muted_it(studio):
    user = studio.open(before_the_last_mine(), animation=0)
    user.drag((STORED, 0, 0), (CELL, 0, 0))
    assert studio.sounds == [Sound.LIFT, Sound.REFUSAL]
    assert user.table.mute in user.table.menu.actions()
    user.key(Qt.Key.Key_M)
    user.drag(*LAST_MINE)
    assert len(studio.sounds) == 2 and load_settings().muted and user.table.mute.isChecked()


class Device:
    def __init__(self):
        self.running, self.closed = False, Event()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed.set()

    def start(self, stream):
        self.first_second = np.frombuffer(stream.send(RATE), np.float32)
        self.running = True


def test_the_device_is_opened_for_a_sound_and_closed_when_all_is_quiet(monkeypatch):
    device = Device()
    monkeypatch.setattr(speaker, "open_device", lambda rate: device)
    monkeypatch.setattr(speaker, "_LINGER_SECONDS", 0.01)
    output = speaker.Speaker()
    output.play(Sound.DICE, 0, 1.0)
    assert device.closed.wait(30) and onsets(device.first_second, Sound.DICE) == [0]
    output.close()


def test_a_device_that_is_missing_or_goes_away_is_looked_for_again(monkeypatch, capfd, launch):
    launch()  # For its volume.
    lost, new = Device(), Device()
    outcomes = [None, lost, new]

    def open_device(rate):
        if (device := outcomes.pop(0)) is None:
            raise miniaudio.MiniaudioError("failed to init device")
        return device

    monkeypatch.setattr(speaker, "open_device", open_device)
    monkeypatch.setattr(speaker, "_RETRY_SECONDS", 0)
    with speaker.speaker_on():
        wait_until(lambda: play(Sound.PLACE) or lost.running)
        lost.running = False
        wait_until(lambda: play(Sound.PLACE) or new.running)
    assert lost.closed.is_set() and new.closed.wait(30) and capfd.readouterr().err == ""
