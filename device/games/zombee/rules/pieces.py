"""What is in the box."""

from enum import StrEnum


class Face(StrEnum):
    BEE = "bee"
    ZOMBEE = "zombee"
    ZZZ = "zzz"
    DROP = "drop"


class Chip(StrEnum):
    BEE = "bee"
    ASK = "ask"
    ZOMBEE = "zombee"


Die = tuple[Face, ...]

_WAKEFUL: Die = (Face.BEE, Face.BEE, Face.ZOMBEE, Face.ZOMBEE, Face.ZZZ, Face.DROP)
_SLEEPY: Die = (Face.BEE, Face.BEE, Face.ZOMBEE, Face.ZZZ, Face.ZZZ, Face.DROP)
USUAL_DICE = (_WAKEFUL, _WAKEFUL, _WAKEFUL, _SLEEPY, _SLEEPY)

DICE = 5
ROLLS = 3
DROPS_FOR_HONEY = 3
CHIPS = {Chip.BEE: 11, Chip.ASK: 2, Chip.ZOMBEE: 1}
PLACES = sum(CHIPS.values())
FEWEST_PLAYERS, MOST_PLAYERS = 2, 5
FIRST_HONEY, MOST_HONEY = 2, 3
SLIME_TO_WIN = 2
