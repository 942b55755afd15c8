import os

import pygame
import pytest

from hw.attached import touch_panels
from tests.hw.computer import CAPACITIVE, KEYBOARD, RESISTIVE, TRACKPAD, in_new_python


def test_no_display_is_no_fault_and_events_still_run(open_it, sdl_finds, reports):
    sdl_finds("offscreen")
    assert (open_it(), reports) == (None, [])
    assert pygame.display.get_driver() == "dummy"
    assert "SDL_VIDEODRIVER" not in os.environ


@pytest.mark.parametrize("driver", ["dummy", "offscreen"])
def test_an_invisible_driver_that_was_asked_for_is_a_window(open_it, monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    screen = open_it((800, 480))
    assert (screen.windowed, screen.surface.get_size(), screen.name) == (True, (800, 480), driver)


def test_a_driver_that_does_not_exist_is_reported(open_it, monkeypatch, reports):
    monkeypatch.setenv("SDL_VIDEODRIVER", "fbcon")
    assert open_it() is None
    assert "fbcon" in reports[0]
    assert pygame.display.get_init()


def test_kmsdrm_takes_the_whole_display_at_its_own_size(open_it, sdl_finds):
    sdl_finds("kmsdrm")
    screen = open_it((80, 48), rotate=90)
    width, height = pygame.display.get_desktop_sizes()[0]
    assert (screen.windowed, screen.surface.get_size()) == (False, (height, width))


def test_a_pi_whose_display_sdl_cannot_have_says_what_to_do(computer, open_it, sdl_finds, reports):
    computer.be_a_pi()
    computer.put("/sys/class/drm/card1-HDMI-A-1/status", "disconnected")
    computer.put("/sys/class/drm/card1-DSI-1/status", "connected")
    sdl_finds("offscreen")
    assert open_it() is None
    assert "DSI-1" in reports[0]
    assert "set-default multi-user.target" in reports[0]


def test_a_desktop_that_gives_no_window_is_reported(open_it, sdl_finds, monkeypatch, reports):
    monkeypatch.setenv("DISPLAY", "gone")
    sdl_finds("offscreen")
    assert open_it() is None
    assert "check DISPLAY" in reports[0]


def test_an_spi_screen_is_found_by_name_beside_hdmi(computer, open_it):
    computer.add_framebuffer(0, "vc4drmfb", (64, 48))
    panel = computer.add_framebuffer(1, "fb_ili9486")
    screen = open_it()
    assert (screen.name, screen.surface.get_size()) == (str(panel), (480, 320))
    assert not screen.windowed


def test_a_desktop_comes_before_an_spi_screen(computer, open_it, sdl_finds, monkeypatch):
    computer.add_framebuffer(0, "fb_ili9486")
    monkeypatch.setenv("DISPLAY", "somewhere")
    sdl_finds("x11")
    assert open_it().windowed


def test_touch_panels_are_told_from_trackpads_and_keyboards(computer):
    for name, modalias in enumerate([KEYBOARD, RESISTIVE, TRACKPAD, CAPACITIVE]):
        computer.add_input(modalias, name)
    assert [(p.name, p.multitouch) for p in touch_panels()] == [("1", False), ("3", True)]


def test_sdl_leaves_the_signals_alone_and_prints_nothing():
    said = in_new_python(
        """
import os, re, signal
signal.signal(signal.SIGINT, signal.SIG_DFL)
from hw.screen import open_no_screen
import pygame
open_no_screen()
pygame.mixer.init()
caught = int(re.search(r"SigCgt:\\s*(\\w+)", open("/proc/self/status").read())[1], 16)
print([bool(caught >> number - 1 & 1) for number in (signal.SIGINT, signal.SIGTERM)])
print(os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"])
""",
        SDL_AUDIODRIVER="dummy",
    )
    assert said == "[False, False]\n1"
