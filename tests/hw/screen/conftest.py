import pygame
import pytest

from hw.screen import open_screen, opening, sdl
from tests.hw.kernel import Kernel


@pytest.fixture
def kernel(computer, monkeypatch):
    kernel = Kernel(computer, monkeypatch)
    yield kernel
    kernel.close()


@pytest.fixture
def reports():
    return []


@pytest.fixture
def open_it(computer, reports):
    def open_it(size=(80, 48), rotate=0, framebuffer="", **choices):
        return open_screen(size, rotate, str(framebuffer), reports.append, **choices)

    yield open_it
    pygame.display.quit()


@pytest.fixture
def window(open_it, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return open_it


@pytest.fixture
def sdl_finds(monkeypatch):
    """Settles which driver SDL comes up with when left to itself. The dummy does its work."""

    def sdl_finds(driver):
        monkeypatch.setattr(opening, "start_video", lambda _: sdl.start_video("dummy") and driver)

    return sdl_finds
