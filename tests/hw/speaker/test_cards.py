"""A made-up /proc/asound, and the real ALSA library with a configuration to match."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from hw.part import PartError
from hw.speaker import native
from hw.speaker.cards import choose, list_cards
from hw.speaker.mixer import Mixer
from hw.speaker.outlet import Outlet
from hw.speaker.playback import Playback

HDMI = ("vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0", "playback 1")
JACK = ("Headphones", "bcm2835_headpho", "bcm2835 Headphones", "playback 8")
USB = ("Device", "USB-Audio", "USB PnP Audio Device", "playback 1 : capture 1")
I2S = ("MAX98357A", "simple-card", "MAX98357A", "playback 1")
WEBCAM = ("Webcam", "USB-Audio", "C922 Pro Stream Webcam", "capture 1")

needs_alsa = pytest.mark.skipif(not native.hushed_alsa(), reason="libasound is not installed")


@pytest.fixture
def fit(tmp_path, monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))

    def fit(*cards, deaf=()):
        listing = streams = ""
        for number, (name, driver, title, can) in enumerate(cards):
            listing += f"{number:2} [{name:15}]: {driver} - {title}\n{'':22}{title}\n"
            streams += f"{number:02}-00: {title} : {title} : {can}\n"
        (tmp_path / "cards").write_text(listing or "--- no soundcards ---\n")
        (tmp_path / "pcm").write_text(streams)
        # ALSA reads its configuration again only if the file's second or inode has changed.
        (tmp_path / "new.conf").write_text(
            "pcm.sysdefault { @args [CARD] @args.CARD.type string type empty slave.pcm $CARD }\n"
            + "".join(f"pcm.{card[0]}.type null\n" for card in cards if card not in deaf)
        )
        (tmp_path / "new.conf").replace(tmp_path / "alsa.conf")
        return tmp_path

    return fit


@pytest.mark.parametrize(
    ("fitted", "wanted", "tried"),
    [
        ((HDMI, JACK, WEBCAM, USB), "", ["Device"]),
        ((HDMI, I2S), "", ["MAX98357A"]),
        ((HDMI, JACK, WEBCAM), "", ["Headphones", "vc4hdmi0"]),
        ((HDMI, JACK, USB), " headphones ", ["Headphones"]),
        ((HDMI, JACK, USB), "HDMI", ["vc4hdmi0"]),
        ((HDMI, JACK, USB), "pnp", ["Device"]),
        ((), "", []),
    ],
)
def test_the_card_that_is_chosen(fit, fitted, wanted, tried):
    assert [card.name for card in choose(list_cards(fit(*fitted)), wanted)] == tried


def test_a_name_that_fits_no_card_gets_the_names_that_would(fit):
    with pytest.raises(PartError, match=r'no sound card "Speaker"; found: "Headphones" \(bcm2835'):
        choose(list_cards(fit(HDMI, JACK)), "Speaker")


@pytest.mark.parametrize(
    ("key", "value"),
    [("AUDIODEV", "Headphones"), ("SDL_AUDIODRIVER", "dummy"), ("PULSE_SERVER", "unix:/nowhere")],
)
def test_the_choice_of_a_user_or_a_recoverytop_is_left_alone(fit, key, value):
    asound = fit(JACK, USB)
    os.environ[key] = value
    before = dict(os.environ)
    Outlet("", asound).select()
    assert dict(os.environ) == before


@needs_alsa
def test_hdmi_with_no_television_is_one_sentence_and_no_noise_in_the_log(fit, capfd):
    with pytest.raises(PartError, match=r'No sound card opens: "vc4hdmi0" .*: No such file'):
        Outlet("", fit(HDMI, deaf=[HDMI])).select()
    assert capfd.readouterr().err == ""


@needs_alsa
def test_a_box_with_no_card_at_all_says_so_without_troubling_sdl(fit):
    with pytest.raises(PartError, match=r'No speaker was found \(ALSA device "default": No such'):
        Outlet("", fit()).select()


@needs_alsa
def test_hushing_alsa_does_not_hang_an_open_that_fails(tmp_path):
    # SDL's hot-plug thread stumbles over this while pygame waits for it to end.
    (tmp_path / "alsa.conf").write_text("pcm.broken { @func nonsense }")
    os.environ.update(SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf"))
    program = "from hw.speaker import mixer, native; native.hushed_alsa(); mixer.open_mixer(512)"
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        timeout=60,
    )
    assert b"Couldn't open audio device" in done.stderr
    assert b"ALSA lib" not in done.stderr


@needs_alsa
def test_a_usb_speaker_takes_over_from_the_jack_and_is_missed_when_it_goes(fit):
    now, reports = [0], []
    mixer = Mixer(Outlet("", fit(HDMI, JACK)), 512)
    playback = Playback(mixer, {}, reports.append, lambda: now[0], random.Random())

    def device_after_five_seconds_with(*cards):
        fit(*cards)
        for _ in range(5):
            playback.advance()
            now[0] += 1
        return os.environ["AUDIODEV"] if mixer.is_open else None

    try:
        assert device_after_five_seconds_with(HDMI, JACK) == "sysdefault:CARD=Headphones"
        assert device_after_five_seconds_with(HDMI, JACK, USB) == "sysdefault:CARD=Device"
        assert device_after_five_seconds_with(HDMI, JACK) is None
        assert device_after_five_seconds_with(HDMI, JACK, USB) == "sysdefault:CARD=Device"
    finally:
        mixer.close()
    assert reports == ['The speaker "Device" (USB PnP Audio Device, USB) is unplugged.', None]
