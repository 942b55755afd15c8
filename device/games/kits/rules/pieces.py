"""What a kit can hold."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from device.match.history import Person

MOST_DICE, MOST_FACES, MOST_IN_A_BAG = 12, 100, 500


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    ORANGE = "orange"
    WHITE = "white"
    BLACK = "black"
    PINK = "pink"
    BROWN = "brown"
    GREY = "grey"


Face = int | Colour | str | Path | Person
"""A plain string is a word, and a path leads to a small PNG."""


@dataclass(frozen=True)
class Dice:
    dice: tuple[tuple[Face, ...], ...]


@dataclass(frozen=True)
class Spinner:
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Bag:
    pieces: tuple[Face, ...]


@dataclass(frozen=True)
class Countdown:
    shortest: float
    longest: float
    hidden: bool


@dataclass(frozen=True)
class Counters:
    start: int
    players: int = 2


Piece = Dice | Spinner | Bag | Countdown | Counters


@dataclass(frozen=True)
class Kit:
    key: str
    """What its state is remembered under."""
    name: str
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Kits:
    """Those that were read from files."""

    kits: tuple[Kit, ...]
