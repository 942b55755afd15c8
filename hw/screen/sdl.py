"""Starts SDL's video, without which it gives no events at all."""

import os

import pygame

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


def open_no_screen() -> None:
    """Starts SDL's events with no picture, for gamepads and unplugged speakers."""
    start_video("dummy")


def desktop() -> str | None:
    """The name of Linux's desktop, if the box was started on one."""
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
