"""The dice on the screen during one turn. The other dice of the five are real, and unseen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple, Self

from device.engine import stored
from device.engine.dice import throw
from device.games.zombee.rules import dice
from device.games.zombee.rules.dice import Free, Throw
from device.games.zombee.rules.pieces import DICE, ROLLS, Die, Face


class Link(NamedTuple):
    """Why a ZomBee die is free."""

    zombee: int
    zzz: int | None
    """None is a real one."""


@dataclass(frozen=True)
class Rolling:
    lost: tuple[int, ...] = tuple(range(DICE))
    """Which of the five they are. All else here counts them by their place on the screen."""
    throw: Throw = field(default_factory=Throw)
    chosen: Free = frozenset()

    @classmethod
    def read(cls, lost: tuple[int, ...], kept: Mapping[str, object]) -> Self:
        faces = stored.words(kept.get("faces"), Face)
        if len(faces) != len(lost):
            return cls(lost)
        lying = cls(lost, Throw(faces, stored.number(kept.get("rolls"), 0, ROLLS, 0)))
        chosen = stored.places(kept.get("free"), len(lost))
        if kept.get("free") is None or dice.spare_zzz(lying.throw, chosen) + lying.real < 0:
            chosen = dice.suggest(lying.throw, frozenset(range(len(lost))))
        return replace(lying, chosen=chosen)

    def to_json(self) -> dict[str, object]:
        faces = [str(face) for face in self.throw.faces]
        return {"faces": faces, "rolls": self.throw.rolls, "free": sorted(self.chosen)}

    @property
    def real(self) -> int:
        return DICE - len(self.lost)

    @property
    def free(self) -> Free:
        return self.chosen if self.throw.rolls else frozenset(range(len(self.lost)))

    @property
    def all_kept(self) -> bool:
        """Whether a press has nothing to roll, here or on the table."""
        return not self.free and not self.real

    @property
    def all_locked(self) -> bool:
        return self.throw.roller_chips == DICE

    @property
    def links(self) -> tuple[Link, ...]:
        zzz = iter(sorted(self.chosen & self.throw.showing(Face.ZZZ)))
        freed = sorted(self.chosen & self.throw.showing(Face.ZOMBEE))
        return tuple(Link(zombee, next(zzz, None)) for zombee in freed)

    def draw(self, chance: Random, all_dice: tuple[Die, ...]) -> tuple[Face | None, ...]:
        return throw(chance, [all_dice[die] for die in self.lost], self.free)

    def after(self, rolled: tuple[Face | None, ...], *, wants_honey: bool = True) -> Self:
        faces = tuple(face or self.throw.faces[die] for die, face in enumerate(rolled))
        thrown = Throw(faces, self.throw.rolls + 1)
        chosen = dice.suggest(thrown, self.free, wants_honey=wants_honey)
        return replace(self, throw=thrown, chosen=chosen)

    def toggled(self, die: int) -> Self:
        return replace(self, chosen=dice.toggle(self.throw, self.chosen, die, self.real))
