"""The speaker with its real threads, recorded by SDL's disk driver."""

import os
import threading
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
import soundfile

from hw.speaker import clips
from hw.speaker.playback import Playback
from hw.speaker.worker import Speaker
from sounds import find
from sounds.levels import RATE
from tests.hw.speaker.room import eventually
from tests.sounds.measures import as_wave, share_between, tone


@pytest.fixture
def box(tmp_path, monkeypatch):
    # A busy test machine may hold a thread up for longer than a sound stays fresh.
    monkeypatch.setattr("hw.speaker.playback.STALE_SECONDS", 60)
    tape = tmp_path / "out" / "tape.raw"
    tape.parent.mkdir()
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape), SDL_DISKAUDIODELAY="2")
    box = SimpleNamespace(own=tmp_path / "sounds", tape=tape, reports=[], skipped=[])
    box.own.mkdir()
    box.hears = lambda: tape.exists() and any(tape.read_bytes())
    box.speaker = Speaker(
        lambda: find(box.own),
        buffer=512,
        card="",
        report=box.reports.append,
        skipped=box.skipped.append,
    )
    yield box
    box.speaker.close()
    eventually(lambda: pygame.mixer.get_init() is None)


def test_a_familys_fanfare_is_heard_and_their_bad_files_are_named(box):
    soundfile.write(box.own / "winner.ogg", tone(880, 0.5), RATE)
    (box.own / "thunder.mp3").write_text("boom")
    (box.own / "notes.txt").touch()
    box.speaker.start()
    assert box.speaker.settled.wait(30)
    box.speaker.play("winner")
    eventually(lambda: len(box.tape.read_bytes().strip(b"\0")) > RATE // 2)
    box.speaker.close()
    assert share_between(as_wave(box.tape.read_bytes()), 860, 900) > 0.95
    assert [line.split(":")[0] for line in box.skipped] == [
        f"Skipped {box.own / name}" for name in ("notes.txt", "thunder.mp3")
    ]
    assert box.reports == []


def test_a_press_is_heard_while_a_familys_file_is_still_being_decoded(box, monkeypatch):
    decoded = threading.Event()
    monkeypatch.setattr(clips, "own", lambda *_: decoded.wait() and [])
    box.speaker.start()
    box.speaker.play("press")
    eventually(box.hears)
    assert not box.speaker.settled.is_set()
    decoded.set()


def test_a_speaker_that_is_absent_at_start_is_reported_once_and_joins_in_later(box):
    box.tape.parent.rmdir()
    box.speaker.ambience("bongo", None)
    box.speaker.start()
    for _ in range(5):
        box.speaker.check()
    assert box.speaker.settled.wait(30)
    (reason,) = box.reports
    assert reason.startswith("No speaker was found")
    box.tape.parent.mkdir()
    box.speaker.check()
    eventually(box.hears)
    box.speaker.check()
    eventually(lambda: box.reports == [reason, None])


def test_an_error_on_the_speakers_thread_is_reported_and_does_not_end_it(box):
    box.speaker.start()
    box.speaker.play("no such sound")
    eventually(lambda: box.reports)
    box.speaker.check()
    box.speaker.play("press")
    eventually(box.hears)


def test_the_mixer_closes_in_the_dark_and_opens_on_waking(box):
    box.speaker.start()
    eventually(box.tape.exists)
    box.tape.unlink()
    box.speaker.rest(True)
    box.speaker.rest(False)
    box.speaker.play("tap")
    eventually(box.hears)


def test_in_the_dark_no_thread_of_the_speaker_has_a_reason_to_wake(box, monkeypatch):
    before = set(Path("/proc/self/task").iterdir())
    waits, advance = [], Playback.advance
    monkeypatch.setattr(Playback, "advance", lambda self: waits.append(advance(self)) or waits[-1])
    box.speaker.start()
    assert box.speaker.settled.wait(30)
    box.speaker.rest(True)
    eventually(lambda: waits[-1] is None)
    eventually(lambda: len(set(Path("/proc/self/task").iterdir()) - before) == 1)


def test_sounds_that_were_copied_in_while_the_box_runs_are_heard_after_a_reload(box):
    box.speaker.start()
    assert box.speaker.settled.wait(30)
    soundfile.write(box.own / "winner.ogg", tone(880, 0.5), RATE)
    box.speaker.settled.clear()
    box.speaker.reload()
    assert box.speaker.settled.wait(30)
    box.speaker.play("winner")
    eventually(lambda: len(box.tape.read_bytes().strip(b"\0")) > RATE // 2)
    box.speaker.close()
    assert share_between(as_wave(box.tape.read_bytes()), 860, 900) > 0.95
