"""ZomBee Spares: loose dice, chips and drops. The players apply the rules."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from device.engine.commands import Command, Do, Hint
from device.engine.inputs import Press
from device.engine.page import Context, Page
from device.engine.pictures import READY
from device.engine.sound import Sound
from device.engine.view import Scene
from device.games.zombee.pages import chance, pictures
from device.games.zombee.pages.chance import StopRolling, TapChip, TapDie, Tumble, Turned
from device.games.zombee.pages.lessons import Lesson, lesson_for
from device.games.zombee.pages.spare_pieces import DropKind, SparePieces, Tray
from device.games.zombee.rules import chips, dice
from device.games.zombee.rules.dice import Free, Throw
from device.games.zombee.rules.moves import Why
from device.games.zombee.rules.pieces import (
    FEWEST_PLAYERS,
    MOST_HONEY,
    MOST_PLAYERS,
    SLIME_TO_WIN,
    Chip,
)
from device.games.zombee.settings import ZombeeConfig
from device.match.refusal import require

_MEMORY = "spares"
_MOST = {"honey": MOST_HONEY, "slime": SLIME_TO_WIN}


class Tidy(Command, Enum):
    SHUFFLE = auto()


@dataclass(frozen=True)
class Drops(Command):
    kind: DropKind
    seat: int
    count: int


@dataclass(frozen=True)
class Players(Command):
    count: int


@dataclass(frozen=True)
class MissingScene(Scene):
    pieces: SparePieces


@dataclass(frozen=True)
class SparesScene(Scene):
    pieces: SparePieces
    tray: Tray
    tumble: Tumble | None
    turned: Turned | None


class _PiecesPage(Page):
    @property
    def pieces(self) -> SparePieces:
        kept = self.context.saved.recall(_MEMORY)
        return SparePieces.from_json(kept) if kept else SparePieces()

    def lay(self, pieces: SparePieces) -> None:
        self.context.saved.remember(_MEMORY, pieces.to_json())

    @property
    def first_lesson(self) -> Lesson:
        return lesson_for(self.pieces.throw)


class MissingPage(_PiecesPage):
    def scene(self) -> MissingScene:
        return MissingScene(self.pieces)

    def act(self, command: Command) -> None:
        pieces = self.pieces
        match command:
            case TapDie(die):
                self.lay(pieces.with_dice(set(pieces.dice) ^ {die}))
            case Tray.CHIPS:
                self.lay(replace(pieces, chips=not pieces.chips))
            case Tray.DROPS:
                self.lay(replace(pieces, drops=not pieces.drops))
            case Do.NEXT:
                require(bool(pieces.trays), Hint.NOTHING_MISSING)
                self.context.pages.open(SparesPage(self.context))
            case _:
                super().act(command)


class SparesPage(_PiecesPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tray = self.pieces.trays[0]
        self._tumble: Tumble | None = None
        self._turned: Turned | None = None

    def scene(self) -> SparesScene:
        return SparesScene(self.pieces, self._tray, self._tumble, self._turned)

    def question(self, scene: Scene) -> object:
        """Keeping a die changes nothing for a finger that lands on another at the same instant."""
        return replace(self.pieces, free=frozenset()), self._tray, self._tumble

    def act(self, command: Command) -> None:
        pieces = self.pieces
        match command:
            case Tray():
                self._tray = command
            case Do.NEXT:
                self.expire()
            case TapDie(die):
                self._tap_die(die)
            case StopRolling():
                require(pieces.throw.rolls > 0, Why.ROLL_FIRST)
                self.lay(replace(pieces, stopped=True))
            case TapChip() | Tidy.SHUFFLE:
                self._tap_chips(command)
            case Drops(kind, seat, count):
                self.lay(pieces.with_drops(kind, seat, max(0, min(count, _MOST[kind]))))
                self.context.sound(Sound.DROP)
            case Players(count):
                self.lay(replace(pieces, players=max(FEWEST_PLAYERS, min(count, MOST_PLAYERS))))
            case _:
                super().act(command)

    def press(self, press: Press) -> None:
        if not self.wants_press:
            return
        pieces = self.pieces
        if pieces.refereed:
            throw = Throw() if pieces.counted else pieces.throw
            free = dice.free_dice(throw, pieces.free)
            throw = dice.roll(
                throw,
                chance.roll(
                    self.context.chance, self.context.settings.section(ZombeeConfig).dice, free
                ),
            )
            self.lay(replace(pieces, throw=throw, free=dice.still_free(throw, free), stopped=False))
            self._start_tumbling(free)
        else:
            self._roll_loose(frozenset(range(len(pieces.dice))))

    @property
    def deadline(self) -> float | None:
        return self._tumble.end if self._tumble else None

    def expire(self) -> None:
        self._tumble = None

    @property
    def picture(self) -> bytes:
        pieces = self.pieces
        if self._tumble:
            return pictures.TUMBLING
        if self._turned:
            return pictures.CHIPS[self._turned.flip.chip]
        return pictures.outcome(pieces.throw) if pieces.throw.faces else READY

    @property
    def wants_press(self) -> bool:
        return bool(self.pieces.dice) and self._tumble is None

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        unrolled = self.pieces.refereed and not self.pieces.throw.rolls
        return (Lesson.ROLL, Lesson.LOCK) if unrolled and self._tray is Tray.DICE else ()

    def _tap_die(self, die: int) -> None:
        pieces = self.pieces
        if pieces.refereed:
            require(not pieces.counted, Why.ROLL_FIRST)
            self.lay(replace(pieces, free=dice.toggle(pieces.throw, pieces.free, die)))
        else:
            self._roll_loose(frozenset({die} if pieces.throw.faces else range(len(pieces.dice))))

    def _roll_loose(self, free: Free) -> None:
        pieces = self.pieces
        missing = [self.context.settings.section(ZombeeConfig).dice[die] for die in pieces.dice]
        rolled = chance.roll(self.context.chance, missing, free)
        faces = tuple(face or pieces.throw.faces[die] for die, face in enumerate(rolled))
        self.lay(replace(pieces, throw=Throw(faces)))
        self._start_tumbling(free)

    def _start_tumbling(self, free: Free) -> None:
        self._tray, self._tumble, self._turned = Tray.DICE, Tumble(free, self.context.now), None
        self.context.sound(Sound.DICE)

    def _tap_chips(self, command: TapChip | Tidy) -> None:
        """Once the ZomBee is up, a tap on any chip shuffles."""
        pieces = self.pieces
        if isinstance(command, Tidy) or pieces.stung:
            self.lay(replace(pieces, face_up=()))
            self._turned = None
            self.context.sound(Sound.DICE)
        else:
            flip = chance.draw(self.context.chance, pieces.face_up, command.at)
            self.lay(replace(pieces, face_up=chips.turn_over(pieces.face_up, flip)))
            self._turned = Turned(flip, self.context.now)
            self.context.sound(Sound.ZOMBEE if flip.chip is Chip.ZOMBEE else Sound.CHIP)
