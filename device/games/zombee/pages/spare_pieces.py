"""Which of ZomBee's pieces the box stands in for, and how they lie. Kept across a restart."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Self

from device.engine.commands import Command
from device.games.zombee.rules.chips import FaceUp
from device.games.zombee.rules.dice import Free, Throw
from device.games.zombee.rules.moves import Flip
from device.games.zombee.rules.pieces import (
    DICE,
    FEWEST_PLAYERS,
    FIRST_HONEY,
    MOST_PLAYERS,
    ROLLS,
    Chip,
    Face,
)

DropKind = Literal["honey", "slime"]


class Tray(Command, StrEnum):
    DICE = "dice"
    CHIPS = "chips"
    DROPS = "drops"


@dataclass(frozen=True)
class SparePieces:
    dice: tuple[int, ...] = tuple(range(DICE))
    """Which of the five are missing."""
    chips: bool = False
    drops: bool = False
    throw: Throw = field(default_factory=Throw)
    free: Free = frozenset()
    stopped: bool = False
    face_up: FaceUp = ()
    players: int = FEWEST_PLAYERS
    honey: tuple[int, ...] = (FIRST_HONEY,) * MOST_PLAYERS
    slime: tuple[int, ...] = (0,) * MOST_PLAYERS

    @property
    def trays(self) -> tuple[Tray, ...]:
        missing = {Tray.DICE: bool(self.dice), Tray.CHIPS: self.chips, Tray.DROPS: self.drops}
        return tuple(tray for tray in Tray if missing[tray])

    @property
    def refereed(self) -> bool:
        """With fewer than five dice the box cannot know whose roll it is."""
        return len(self.dice) == DICE

    @property
    def counted(self) -> bool:
        return self.refereed and (self.stopped or self.throw.rolls == ROLLS)

    @property
    def stung(self) -> bool:
        return any(flip.chip is Chip.ZOMBEE for flip in self.face_up)

    def with_dice(self, dice: set[int]) -> Self:
        return replace(self, dice=tuple(sorted(dice)), throw=Throw(), stopped=False)

    def with_drops(self, kind: DropKind, seat: int, count: int) -> Self:
        old = self.honey if kind == "honey" else self.slime
        new = (*old[:seat], count, *old[seat + 1 :])
        return replace(self, honey=new) if kind == "honey" else replace(self, slime=new)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"free": sorted(self.free)}

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> Self:
        rebuilt: dict[str, Any] = {
            "throw": Throw(tuple(map(Face, kept["throw"]["faces"])), kept["throw"]["rolls"]),
            "free": frozenset(kept["free"]),
            "face_up": tuple(Flip(Chip(flip["chip"]), flip["at"]) for flip in kept["face_up"]),
            **{key: tuple(kept[key]) for key in ("dice", "honey", "slime")},
        }
        return cls(**kept | rebuilt)
