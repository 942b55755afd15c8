"""Starts SDL's video, without which it gives no events at all."""

import os

import pygame

from hw.pi import is_pi

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
"""With no display SDL does not fail: it quietly takes one of these."""


def start_video(drivers: str | None) -> str:
    """Starts the first that works of a list with commas, or SDL's own choice; gives its name."""
    pygame.display.quit()
    given = os.environ.get("SDL_VIDEODRIVER")
    if drivers:
        os.environ["SDL_VIDEODRIVER"] = drivers
    try:
        pygame.display.init()
    finally:
        # Left behind, our choice would pass for the user's when the screen is opened again.
        os.environ.pop("SDL_VIDEODRIVER", None)
        if given is not None:
            os.environ["SDL_VIDEODRIVER"] = given
    return pygame.display.get_driver().lower()


def start_input_only() -> None:
    """For a picture that SDL does not show: its evdev driver reads keyboards and touch panels."""
    try:
        start_video("evdev")
    except pygame.error:
        start_video("dummy")


def open_no_screen() -> None:
    """Starts SDL's events with no screen, for gamepads and unplugged speakers."""
    # Some arcade encoders are keyboards. Where there is a terminal, the keyboard belongs to that.
    if is_pi() and not os.isatty(0):
        start_input_only()
    else:
        start_video("dummy")
