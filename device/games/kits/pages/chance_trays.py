"""The pieces that the button throws: dice, a spinner and a bag."""

from dataclasses import dataclass
from typing import Any

from device.engine.commands import Command, Do
from device.engine.dice import SETTLE_SECONDS, TUMBLE_SECONDS, TUMBLING, Free, TapDie, Tumble, throw
from device.engine.pictures import READY
from device.engine.prompt import Prompt
from device.engine.sound import Sound
from device.games.kits.pages.pictures import of_face
from device.games.kits.pages.tray import Held, Says, Tray, Why, checked_places
from device.games.kits.rules.pieces import Bag, Dice, Face, Spinner
from device.match.history import Person
from device.match.refusal import require

SPIN_SECONDS = 1.6


@dataclass(frozen=True)
class DiceShown:
    piece: Dice
    faces: tuple[Face, ...]
    kept: Free
    tumble: Tumble | None

    @property
    def total(self) -> int | None:
        numbers = [face for face in self.faces if isinstance(face, int)]
        return sum(numbers) if numbers and len(numbers) == len(self.faces) else None


@dataclass(frozen=True)
class SpinnerShown:
    piece: Spinner
    field: int | None
    since: float | None


@dataclass(frozen=True)
class BagShown:
    drawn: tuple[Face, ...]
    left: int
    since: float | None


class _ThrownTray(Tray[Held]):
    """A throw is in the air for a while, and then lies for long enough to be seen."""

    _seconds = TUMBLE_SECONDS
    _since: float | None = None
    _settling_until: float | None = None

    def _thrown(self, sound: Sound) -> None:
        self._since = self.context.now
        self.context.sound(sound)

    @property
    def deadline(self) -> float | None:
        return self._settling_until if self._since is None else self._since + self._seconds

    def expire(self) -> bool:
        self._settling_until = None if self._since is None else self.context.now + SETTLE_SECONDS
        self._since = None
        return False

    @property
    def wants_press(self) -> bool:
        return self.deadline is None


class DiceTray(_ThrownTray[Dice]):
    def recall_state(self) -> None:
        unrolled: tuple[list[int], Free] = [], frozenset()
        self._sides, self._kept = self.recall(self._read, unrolled)

    def shown(self) -> DiceShown:
        faces = tuple(die[side] for die, side in zip(self.piece.dice, self._sides, strict=False))
        tumble = None if self._since is None else Tumble(self._free, self._since)
        return DiceShown(self.piece, faces, self._kept, tumble)

    def act(self, command: Command) -> None:
        """A lone die is never kept, since that could only stop the next throw."""
        if isinstance(command, TapDie) and len(self._sides) > 1 and self._since is None:
            self._lay(self._sides, self._kept ^ {command.die})
        elif command is Do.ABANDON:
            self._lay(self._sides, frozenset())

    def press(self) -> None:
        require(bool(self._free), Why.ALL_KEPT)
        rolled = throw(
            self.context.chance, [range(len(die)) for die in self.piece.dice], self._free
        )
        self._lay([self._sides[n] if s is None else s for n, s in enumerate(rolled)], self._kept)
        self._thrown(Sound.DICE)

    @property
    def picture(self) -> bytes:
        shown = self.shown()
        if shown.tumble:
            return TUMBLING
        if shown.total is not None:
            return of_face(shown.total)
        return of_face(shown.faces[0]) if len(set(shown.faces)) == 1 else READY

    @property
    def prompt(self) -> Prompt:
        return Prompt(Says.KEEP if self._sides[1:] else Says.ROLL)

    @property
    def _free(self) -> Free:
        return frozenset(range(len(self.piece.dice))) - self._kept

    def _lay(self, sides: list[int], kept: Free) -> None:
        self._sides, self._kept = sides, kept
        self.remember({"sides": sides, "kept": sorted(kept)})

    def _read(self, stored: Any) -> tuple[list[int], Free]:
        pairs = zip(stored["sides"], self.piece.dice, strict=True)
        sides = [checked_places([side], len(die))[0] for side, die in pairs]
        return sides, frozenset(checked_places(stored["kept"], len(sides)))


class SpinnerTray(_ThrownTray[Spinner]):
    _seconds = SPIN_SECONDS

    def recall_state(self) -> None:
        self._field: int | None
        self._field = self.recall(
            lambda stored: checked_places([stored], len(self.piece.faces))[0], None
        )

    def shown(self) -> SpinnerShown:
        return SpinnerShown(self.piece, self._field, self._since)

    def press(self) -> None:
        self._field = self.context.chance.randrange(len(self.piece.faces))
        self.remember(self._field)
        self._thrown(Sound.DICE)

    def expire(self) -> bool:
        if self._since is not None:
            self.context.sound(Sound.TILE)
        return super().expire()

    @property
    def picture(self) -> bytes:
        if self._since is not None:
            return TUMBLING
        return READY if self._field is None else of_face(self.piece.faces[self._field])

    @property
    def prompt(self) -> Prompt:
        face = None if self._field is None or self._since else self.piece.faces[self._field]
        return Prompt(Says.STARTS, face) if isinstance(face, Person) else Prompt(Says.SPIN)


class BagTray(_ThrownTray[Bag]):
    def recall_state(self) -> None:
        drawn: list[int] = self.recall(
            lambda stored: checked_places(stored, len(self.piece.pieces)), []
        )
        self._drawn = list(dict.fromkeys(drawn))

    def shown(self) -> BagShown:
        drawn = tuple(self.piece.pieces[place] for place in self._drawn)
        return BagShown(drawn, len(self._left), self._since)

    def act(self, command: Command) -> None:
        if command is Do.ABANDON:
            self._drawn, self._since = [], None
            self.remember(None)
            self.context.sound(Sound.DICE)

    def press(self) -> None:
        self._drawn = [*self._drawn, self.context.chance.choice(self._left)]
        self.remember(self._drawn)
        self._thrown(Sound.CHIP)

    @property
    def wants_press(self) -> bool:
        return super().wants_press and bool(self._left)

    @property
    def picture(self) -> bytes:
        return of_face(self.piece.pieces[self._drawn[-1]]) if self._drawn else READY

    @property
    def prompt(self) -> Prompt:
        return Prompt(Says.DRAW if self._left else Says.EMPTY)

    @property
    def _left(self) -> list[int]:
        return sorted(set(range(len(self.piece.pieces))) - set(self._drawn))
