"""The picture as a DRM dumb buffer, read back from a model of the card."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from hw.part import PartError
from tests.hw.kernel import SleepingPanel

PREFERRED, INTERLACED = 8, 16


def put_on_spi(computer, entry):
    device = computer.put(f"/sys/class/{entry}/device/uevent").parent
    (device / "subsystem").symlink_to(computer.put("/sys/bus/spi/uevent").parent)


def test_only_what_changed_is_sent_and_in_full_colour(kernel, open_it):
    card = kernel.add_card()
    screen = open_it(rotate=180)
    screen.surface.fill("white")
    screen.present([screen.surface.fill((1, 2, 3), (0, 0, 5, 2))])
    assert (screen.name, screen.windowed) == (str(card.path), False)
    assert card.damage == [(75, 46, 80, 48)]
    assert [card.pixel(x, 47) for x in (74, 75, 79)] == [(0, 0, 0), (1, 2, 3), (1, 2, 3)]


def test_more_parts_than_the_kernel_takes_are_sent_as_one(kernel, open_it):
    card = kernel.add_card()
    open_it().present(pygame.Rect(x, y, 1, 1) for x in range(20) for y in range(20))
    assert card.damage == [(0, 0, 80, 48)]


@pytest.mark.parametrize(
    ("modes", "console", "shown"),
    [
        ([(96, 64, 0, 0), (80, 48, 0, PREFERRED)], None, (80, 48, 0)),
        ([(80, 48, 0, PREFERRED)], (64, 48, 0, 0), (64, 48, 0)),
        (
            [(3840, 2160, 0, PREFERRED), (1920, 1080, INTERLACED, 0), (128, 72, 0, 0)],
            (3840, 2160, 0, 0),
            (128, 72, 0),
        ),
    ],
)
def test_the_mode_is_the_consoles_or_the_displays_own_unless_it_is_huge(
    kernel, open_it, modes, console, shown
):
    card = kernel.add_card(modes=modes, console=console)
    assert (open_it().surface.get_size(), card.shows) == (shown[:2], shown)


def test_a_card_that_needs_no_word_of_changes_works_and_one_that_has_gone_says_so(kernel, open_it):
    card = kernel.add_card()
    card.errors["dirty"] = errno.ENOSYS
    screen = open_it()
    screen.present([screen.surface.fill("red")])
    assert card.pixel(0, 0) == (255, 0, 0)
    card.errors["dirty"] = errno.ENODEV
    screen = open_it()
    with pytest.raises(PartError, match="No such device"):
        screen.present([screen.surface.fill("red")])


@pytest.mark.parametrize("refused", [None, "create", "set_crtc"])
def test_the_card_is_let_go_and_one_that_refuses_is_left_to_kmsdrm(
    kernel, open_it, sdl_finds, refused
):
    card = kernel.add_card()
    card.errors[refused] = errno.EACCES
    sdl_finds("kmsdrm")
    screen = open_it()
    screen.present([screen.surface.fill("red")])
    assert (screen.name == str(card.path)) == (not refused)
    screen.close()
    assert card.path not in [fd.resolve() for fd in Path("/proc/self/fd").iterdir()]


def test_kmsdrm_can_be_chosen_and_waits_for_the_vertical_blank(
    kernel, open_it, sdl_finds, monkeypatch
):
    monkeypatch.delenv("SDL_RENDER_VSYNC", raising=False)
    card = kernel.add_card()
    sdl_finds("kmsdrm")
    assert not open_it(kmsdrm=True).windowed
    assert (card.shows, os.environ["SDL_RENDER_VSYNC"]) == (None, "1")


def test_an_spi_screen_with_a_drm_driver_comes_before_hdmi_and_is_switched_on(
    computer, kernel, open_it
):
    hdmi, spi = kernel.add_card(0), kernel.add_card(1, "SPI-1")
    framebuffer = computer.add_framebuffer(1, "ili9486drmfb")
    panel = kernel.nodes[str(framebuffer)] = SleepingPanel()
    put_on_spi(computer, "drm/card1")
    put_on_spi(computer, "graphics/fb1")
    assert (open_it().name, spi.shows) == (str(spi.path), (80, 48, 0))
    spi.errors["set_crtc"] = errno.EINVAL
    assert (open_it().name, panel.on, hdmi.shows) == (str(framebuffer), True, None)
