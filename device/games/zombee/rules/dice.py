"""One turn's dice: three rolls, the locks, and what the faces come to."""

from dataclasses import dataclass

from device.games.zombee.rules.moves import Why
from device.games.zombee.rules.pieces import DICE, DROPS_FOR_HONEY, ROLLS, Face
from device.match.refusal import require

Free = frozenset[int]
"""The dice that the next roll takes, by their place."""


@dataclass(frozen=True)
class Throw:
    faces: tuple[Face, ...] = ()
    rolls: int = 0

    @property
    def earns_honey(self) -> bool:
        return self.faces.count(Face.DROP) >= DROPS_FOR_HONEY

    @property
    def roller_chips(self) -> int:
        return self.faces.count(Face.ZOMBEE)

    @property
    def other_chips(self) -> int:
        return self.faces.count(Face.BEE)

    def showing(self, face: Face) -> Free:
        return frozenset(die for die, shown in enumerate(self.faces) if shown is face)


def roll(throw: Throw, dice: tuple[Face | None, ...]) -> Throw:
    rolled = frozenset(die for die, face in enumerate(dice) if face)
    require(throw.rolls < ROLLS, Why.NO_ROLL_LEFT)
    require(bool(rolled), Why.ALL_KEPT)
    require(throw.rolls > 0 or len(rolled) == DICE, Why.ALL_FIVE)
    require(_spare_zzz(throw, rolled) >= 0, Why.LOCKED)
    return Throw(tuple(face or throw.faces[die] for die, face in enumerate(dice)), throw.rolls + 1)


def free_dice(throw: Throw, chosen: Free) -> Free:
    """What the next roll takes: a turn's first takes all, whatever was chosen."""
    return chosen if throw.rolls else frozenset(range(DICE))


def still_free(throw: Throw, rolled: Free) -> Free:
    """After a roll, kept dice stay kept and every ZomBee die is locked."""
    return rolled - throw.showing(Face.ZOMBEE)


def toggle(throw: Throw, free: Free, die: int) -> Free:
    """Keeps or frees a die. A freed ZomBee die takes a Zzz along, and is kept again with it."""
    require(throw.rolls > 0, Why.ROLL_FIRST)
    require(throw.rolls < ROLLS, Why.NO_ROLL_LEFT)
    toggled = free ^ {die}
    if _spare_zzz(throw, toggled) >= 0:
        return toggled
    if throw.faces[die] is Face.ZZZ:
        return toggled - {max(toggled & throw.showing(Face.ZOMBEE))}
    kept_zzz = throw.showing(Face.ZZZ) - toggled
    require(bool(kept_zzz), Why.LOCKED)
    return toggled | {min(kept_zzz)}


def _spare_zzz(throw: Throw, free: Free) -> int:
    return len(free & throw.showing(Face.ZZZ)) - len(free & throw.showing(Face.ZOMBEE))
