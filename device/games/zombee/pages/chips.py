"""Chips on the screen. Each is drawn by lot, as it is turned, from those still face down."""

from dataclasses import dataclass
from random import Random

from device.engine.sound import Sound
from device.games.zombee.rules import chips
from device.games.zombee.rules.moves import Flip, Why
from device.games.zombee.rules.pieces import Chip
from device.match.refusal import require


@dataclass(frozen=True)
class Turned:
    flip: Flip
    at: float


def sound_of(flip: Flip) -> Sound:
    return Sound.ZOMBEE if flip.chip is Chip.ZOMBEE else Sound.CHIP


def draw(chance: Random, face_up: chips.FaceUp, at: int) -> Flip:
    require(chips.meadow(face_up)[at] is None, Why.FACE_UP)
    hidden = [chip for chip, count in chips.face_down(face_up).items() for _ in range(count)]
    return Flip(chance.choice(hidden), at)


def any_place(chance: Random, face_up: chips.FaceUp) -> int:
    places = [at for at, chip in enumerate(chips.meadow(face_up)) if chip is None]
    return places[chance.randrange(len(places))]
