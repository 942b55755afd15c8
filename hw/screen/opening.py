"""Chooses how the picture gets out: a window, KMSDRM or a framebuffer."""

import os
import sys
from pathlib import Path

import pygame

from hw.attached import connected_displays, spi_screen
from hw.part import PartError, Report
from hw.pi import is_pi
from hw.screen.framebuffer import Framebuffer
from hw.screen.screen import Screen, turned
from hw.screen.sdl import INVISIBLE_DRIVERS, open_no_screen, start_input_only, start_video


def open_screen(
    window_size: tuple[int, int], rotate: int, framebuffer: str, report: Report
) -> Screen | None:
    """The screen, or None with SDL's events started as by `open_no_screen`.

    Having no display is no fault; one that is there and cannot be used is reported.
    `window_size` is the size of the upright surface in a window. A real screen has its own.
    """
    try:
        screen = _open(window_size, rotate, framebuffer)
    except PartError as error:
        screen = None
        report(str(error))
    except pygame.error as error:
        screen = None
        report(_cannot_open(str(error)))
    if screen is None:
        open_no_screen()
    return screen


def _open(window_size: tuple[int, int], rotate: int, framebuffer: str) -> Screen | None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if framebuffer:
        return _open_framebuffer(Path(framebuffer), rotate)
    on_console = sys.platform == "linux" and not chosen and not desktop
    if on_console and (path := spi_screen()):
        return _open_framebuffer(path, rotate)

    # Left to itself on a console, SDL tries Wayland first, whose library complains in the log.
    driver = start_video("kmsdrm,offscreen" if on_console else None)
    if driver == "kmsdrm":
        panel = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        pygame.mouse.set_visible(False)
        return Screen(panel, rotate, windowed=False)
    if chosen or driver not in INVISIBLE_DRIVERS:
        if driver == "x11":
            # X11 takes the changed parts as they are. SDL would load OpenGL and send whole frames.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption("bongobox")
        window = pygame.display.set_mode(turned(window_size, rotate))
        return Screen(window, rotate, windowed=True)
    if desktop:
        raise PartError(f"No window can be opened on {desktop}: check DISPLAY, or use --headless.")
    if is_pi() and (displays := connected_displays()):
        raise PartError(_cannot_open(f"KMSDRM is not available for {displays[0]}"))
    return None


def _open_framebuffer(path: Path, rotate: int) -> Screen:
    framebuffer = Framebuffer(path)
    start_input_only()
    panel = pygame.display.set_mode(framebuffer.size)
    return Screen(panel, rotate, windowed=False, framebuffer=framebuffer)


def _cannot_open(reason: str) -> str:
    if not is_pi():
        return f"The screen cannot be opened: {reason}."
    return (
        f"The screen cannot be opened ({reason}): if a desktop holds it, run "
        "`sudo systemctl set-default multi-user.target` and reboot; "
        "else `sudo ./setup.sh install` adds the libraries and groups that it needs."
    )
