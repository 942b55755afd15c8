"""The USB speaker, as QEMU records it."""

import numpy as np

from tests.guest.twin import Twin

RATE, HEADER_BYTES, FRAME_BYTES = 48_000, 44, 4
THUNDER_DB = -15
"""Thunder at full volume peaks above this, unless the card was left 20 dB down."""
GAP_SECONDS = 0.005


def sound(pi):
    """The ambience has no gaps, the thunder is loud, and both return to a replugged speaker"""
    box = Twin(pi, sound={"volume": 100})
    pi.sleep(2)
    _hear_a_round(box)
    pi.qmp("device_del", id="speaker")
    pi.until(lambda: "USB" not in pi.shell("cat /proc/asound/cards"), "the speaker to be gone")
    pi.sleep(1)
    pi.qmp("device_add", driver="usb-audio", id="speaker", audiodev="room")
    pi.until(lambda: "RUNNING" in _stream(pi, "status"), "the box to play on it again", 5)
    _hear_a_round(box)


def _hear_a_round(box):
    pi = box.pi
    # Such is dmix's, whatever the box asks for.
    assert "period_size: 1024" not in _stream(pi, "hw_params")
    box.press()
    pi.sleep(1)
    ambience = _listen(pi, lambda: pi.sleep(1.5))
    audible = np.flatnonzero(ambience)
    assert len(audible) > RATE / 2, "there is no ambience"
    assert np.diff(audible).max() < GAP_SECONDS * RATE, "the ambience has a gap"
    thunder = _listen(pi, box.sit_out_the_round)
    peak = 20 * np.log10(np.abs(thunder).max() / 2**15)
    assert peak > THUNDER_DB, f"the thunder peaks at {peak:.0f} dB"


def _listen(pi, meanwhile):
    recording = pi.folder / "room.wav"
    frames = max(0, recording.stat().st_size - HEADER_BYTES) // FRAME_BYTES
    meanwhile()
    return np.fromfile(recording, "<i2", offset=HEADER_BYTES + frames * FRAME_BYTES)[::2].astype(
        int
    )


def _stream(pi, file):
    return pi.shell(f"cat /proc/asound/card*/pcm0p/sub0/{file}", check=False)
