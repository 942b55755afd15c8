"""The box's own throws: dice, and chips drawn from those still face down."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from device.engine.commands import Command
from device.games.zombee.rules import chips
from device.games.zombee.rules.dice import Free
from device.games.zombee.rules.moves import Flip, Why
from device.games.zombee.rules.pieces import Die, Face
from device.match.refusal import require

TUMBLE_SECONDS = 0.6


@dataclass(frozen=True)
class TapDie(Command):
    die: int


@dataclass(frozen=True)
class TapChip(Command):
    at: int


@dataclass(frozen=True)
class StopRolling(Command):
    pass


@dataclass(frozen=True)
class Tumble:
    dice: Free
    start: float

    @property
    def end(self) -> float:
        return self.start + TUMBLE_SECONDS


@dataclass(frozen=True)
class Turned:
    flip: Flip
    at: float


def roll(chance: Random, dice: Sequence[Die], free: Free) -> tuple[Face | None, ...]:
    return tuple(chance.choice(faces) if die in free else None for die, faces in enumerate(dice))


def draw(chance: Random, face_up: chips.FaceUp, at: int) -> Flip:
    require(chips.meadow(face_up)[at] is None, Why.FACE_UP)
    hidden = [chip for chip, count in chips.face_down(face_up).items() for _ in range(count)]
    return Flip(chance.choice(hidden), at)
