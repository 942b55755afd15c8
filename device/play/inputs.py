"""Everything that can arrive at the play loop."""

from collections.abc import Callable
from enum import Enum, auto

from device.frozen import frozen
from device.games.shelf import Notice, Shelf


@frozen
class Press:
    held: Callable[[], bool]
    """Whether this same press is still down. An edge can be lost, so holds are read, not told."""


@frozen
class Tap:
    question: int
    """That of the view which was on the screen."""
    command: object
    """None for a touch that met nothing."""


class Part(Enum):
    BUTTON = auto()
    LAMP = auto()
    MATRIX = auto()
    SPEAKER = auto()
    SCREEN = auto()
    DISK = auto()
    POWER = auto()


@frozen
class Fault:
    part: Part
    reason: str | None
    """None once the part is back."""


@frozen
class SkippedSound:
    reason: str


@frozen
class HasScreen:
    present: bool


@frozen
class Undrawable:
    """Drawing the page on top raised an error."""


Input = Press | Tap | Fault | SkippedSound | HasScreen | Undrawable | Shelf | Notice
