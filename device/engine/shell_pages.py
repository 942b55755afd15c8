"""What the box needs of the shell, which it cannot import."""

from collections.abc import Callable
from typing import NamedTuple

from device.engine.page import Page
from device.engine.stick import StickNews


class ShellPages(NamedTuple):
    """The pages that can be reached from anywhere."""

    home: Page
    calibration: Page
    sound: Callable[[], Page]
    lessons: Callable[[Page], Page]
    """The help for that page."""
    due: Callable[[], Page | None]
    """One that waits to be opened over the home page."""
    hear_stick: Callable[[StickNews, bool], None]
    """Is also told whether a race is on."""
    is_game: Callable[[Page], bool]
