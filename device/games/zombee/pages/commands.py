"""What a tap can ask for, in both modes."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command
from device.games.zombee.rules.pieces import Chip, Face


class Ask(Command, Enum):
    STOP = auto()
    HINT = auto()
    FACES = auto()
    """Opens the page on which the dice's faces are corrected."""


@dataclass(frozen=True)
class TapChip(Command):
    at: int


@dataclass(frozen=True)
class SawChip(Command):
    """What a real chip showed."""

    chip: Chip


@dataclass(frozen=True)
class SawFace(Command):
    """What a real die showed."""

    face: Face


@dataclass(frozen=True)
class PickPlayer(Command):
    seat: int
