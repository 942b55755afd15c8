"""What a game brings to the screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from device.match.refusal import Reason
from device.shell.seating.page import StartScene
from device.ui.area import Area
from device.ui.colours import Colour
from device.ui.stage import Stage

Screens = Mapping[type, Callable[[Stage, Any], None]]
"""For each type of scene, the function that lays it out."""


class Saying(NamedTuple):
    """Untranslated words, and the pictures that say the same to a child who cannot read."""

    text: str
    pictures: tuple[str, ...]


class Card(NamedTuple):
    title: str
    text: str
    pictures: tuple[tuple[str, ...], ...]
    """Rows of them. "tile 3" and "hut 8" carry their number."""


@dataclass(frozen=True)
class GameScreens:
    title: str
    scenery: str
    colour: Colour
    emblem: str
    modes: Mapping[str, Saying]
    lessons: Mapping[Enum, Card]
    refusals: Mapping[Reason, Saying]
    feats: Mapping[str, Saying]
    set_up: Callable[[Stage, Area, StartScene], None]
    """Fills the lower part of the screen on which a game is started."""
    screens: Screens
