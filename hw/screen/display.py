"""The pictures that SDL shows itself: a desktop's window, or a whole display through KMSDRM."""

import os
import warnings
from collections.abc import Sequence

import pygame

from hw.screen.sdl import INVISIBLE_DRIVERS

TITLE_AND_TASK_BAR = 64


class SdlDisplay:
    def __init__(self) -> None:
        self.name = pygame.display.get_driver()

    @property
    def panel(self) -> pygame.Surface:
        """Asked for each time, as a window gets a new one with each new size."""
        if (surface := pygame.display.get_surface()) is None:
            raise pygame.error("its window has gone")
        return surface

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        pygame.display.update(rects)

    def close(self) -> None:
        pygame.display.quit()


class Kmsdrm(SdlDisplay):
    def __init__(self) -> None:
        super().__init__()
        # Without it SDL flips pages at any moment, which garbles the picture on some Pi kernels.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        pygame.mouse.set_visible(False)


class DesktopWindow(SdlDisplay):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__()
        if self.name == "x11":
            # X11 takes the changed parts as they are. SDL would load OpenGL and send whole frames.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if self.name not in INVISIBLE_DRIVERS:
            size = _fitted(size, pygame.display.get_desktop_sizes()[0])
        # Otherwise each return from the full screen moves the window down by its title bar.
        os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
        self._size_to_return_to: tuple[int, int] | None = None
        pygame.display.set_caption("bongobox")
        _set_mode(size, pygame.RESIZABLE)

    def toggle_full_screen(self) -> None:
        """Not pygame's own toggle, which changes the monitor's mode to the window's size."""
        size, self._size_to_return_to = self._size_to_return_to, None
        if size:
            _set_mode(size, pygame.RESIZABLE)  # Only leaves the full screen.
            _set_mode(size, pygame.RESIZABLE)
        else:
            self._size_to_return_to = self.panel.get_size()
            _set_mode((0, 0), pygame.FULLSCREEN)


def _set_mode(size: tuple[int, int], flags: int) -> None:
    """pygame warns when the desktop chooses another size, but any size will do."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        pygame.display.set_mode(size, flags)


def _fitted(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    if size[0] <= desktop[0] and size[1] <= desktop[1]:
        return size
    share = min(desktop[0] / size[0], (desktop[1] - TITLE_AND_TASK_BAR) / size[1])
    return round(size[0] * share), round(size[1] * share)
