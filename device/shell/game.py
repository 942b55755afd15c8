"""How a game offers itself on the home screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum

from device.engine.live import Table
from device.engine.page import Page
from device.match.match import AnyMatch


@dataclass(frozen=True)
class Game:
    name: str
    """As in its records."""
    modes: Mapping[str, Callable[[Table], Page]]
    """The page that each mode starts on."""
    resume: Callable[[Table, AnyMatch], Page]
    lessons: tuple[Enum, ...]
    """Its picture cards, in order. Their values are stored, so they differ from game to game."""
