import os

import numpy as np
import pytest
import soundfile

from hw.speaker import takes
from sounds import find
from sounds.levels import LEVELS, RATE
from tests.sounds.measures import as_wave, loudest, share_between, tone


def read(folder):
    skipped = []
    found = {name: rest for name, *rest in takes.own(find(folder), skipped.append)}
    return found, skipped


@pytest.mark.parametrize(
    ("file", "rate", "subtype"),
    [
        ("winner.wav", 96_000, "PCM_24"),
        ("winner.wav", 8_000, "PCM_U8"),
        ("winner.ogg", 22_050, None),
        ("winner.MP3", 44_100, None),
    ],
)
def test_a_recording_keeps_its_pitch_loses_its_hush_and_is_as_loud_as_ours(
    tmp_path, file, rate, subtype
):
    recording = np.pad(tone(880, 1, rate, height=0.9), rate // 2)
    soundfile.write(tmp_path / file, np.column_stack([recording] * 2), rate, subtype)
    found, skipped = read(tmp_path)
    (take,), replaces = found["winner"]
    wave = as_wave(take)
    assert (skipped, replaces) == ([], True)
    assert len(wave) / RATE == pytest.approx(1, abs=0.05)
    assert share_between(wave, 870, 890) > 0.95
    assert loudest(wave) == pytest.approx(LEVELS["winner"].loudness, abs=0.2)


def test_a_loop_keeps_its_rests_and_a_clap_stays_under_the_peak(tmp_path):
    soundfile.write(tmp_path / "bongo.wav", np.pad(tone(500, 0.002), (0, RATE - 64)), RATE)
    (take,), _ = read(tmp_path)[0]["bongo"]
    assert len(as_wave(take)) == RATE
    assert np.abs(as_wave(take)).max() == pytest.approx(LEVELS["bongo"].peak, abs=0.001)


def huge(path):
    path.touch()
    os.truncate(path, 21_000_000)


@pytest.mark.parametrize(
    ("save", "reason"),
    [
        (lambda path: path.write_text("boom"), "it is damaged, or not WAV, OGG or MP3 inside"),
        (lambda path: soundfile.write(path, np.zeros(RATE), RATE), "it is silent"),
        (lambda path: soundfile.write(path, tone(440, 11), RATE), "it is longer than 10 seconds"),
        (
            lambda path: soundfile.write(path, tone(44, 7200, 400), 400),
            "it is longer than 10 seconds",
        ),
        (huge, "it is larger than 20 MB"),
        (os.mkfifo, "it is not a file"),
        (lambda path: path.symlink_to("gone"), "it cannot be read (No such file or directory)"),
    ],
)
def test_a_bad_thunder_is_named_and_ours_stays(tmp_path, save, reason):
    save(tmp_path / "thunder.wav")
    assert read(tmp_path) == ({}, [f"Skipped {tmp_path}/thunder.wav: {reason}."])


def test_own_sounds_get_the_room_of_those_they_replace_and_no_more_than_stated(tmp_path):
    soundfile.write(tmp_path / "savanna.wav", tone(440, 45), RATE)
    (tmp_path / "calls").mkdir()
    for animal in ("cat", "dog"):
        soundfile.write(tmp_path / f"calls/{animal}.wav", tone(440, 9), RATE)
    found, (sentence,) = read(tmp_path)
    assert {name: (len(own), replaces) for name, (own, replaces) in found.items()} == {
        "savanna": (1, True),
        "calls": (1, False),
    }
    assert sentence.endswith("dog.wav: your own sounds may add 45 seconds to ours in all.")


def test_a_damaged_file_of_ours_is_named_and_its_other_takes_play(tmp_path):
    library, skipped = find(None), []
    library["thunder"].built_in[0] = tmp_path / "crack.wav"
    (tmp_path / "crack.wav").write_bytes(b"RIFF")
    assert len(takes.built_in(library, skipped.append)["thunder"]) == 2
    assert skipped == [f"Skipped {tmp_path}/crack.wav: it is damaged; install bongobox again."]
