"""One guided turn against the computer, with set dice and chips. It counts for nothing."""

from dataclasses import dataclass, replace

from device.engine.commands import Command, Do
from device.engine.dice import TapDie
from device.engine.page import Context, Page
from device.engine.prompt import Line, Prompt, sentence
from device.engine.view import Scene
from device.games.zombee.pages.commands import Ask, TapChip
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.pages.referee_scene import RefereeScene
from device.games.zombee.rules import chips, play, record
from device.games.zombee.rules.moves import Flip, Why
from device.games.zombee.rules.pieces import Chip, Face
from device.games.zombee.rules.state import Does
from device.match.history import Person
from device.match.refusal import require

_ROLLS = (
    (Face.BEE, Face.DROP, Face.ZOMBEE, Face.ZZZ, Face.DROP),
    (None, None, Face.ZOMBEE, Face.DROP, None),
)
_DROPS = frozenset({1, 4})
_CHIPS = (Chip.ASK, Chip.BEE, Chip.ZOMBEE)
_READING_SECONDS = 1.8
_PLAYERS = (Person("", "rhino"), Person("", "monkey", computer=1))


class Guide(Line):
    START = sentence("Let's practise! Press the red button.")
    KEEP = sentence("The bee is kept. Now tap both drops to keep them.")
    STOP = sentence("Three drops! The ZomBee is stuck, so tap Done.")
    FLIP = sentence("You rolled a ZomBee, so you turn over a chip.")
    OTHER = sentence("Your bee makes the other player turn over a chip.")
    EXTRA = sentence("The question mark sends the other player to the chips.")
    DONE = sentence("Well done! Now you know how to play.")


@dataclass(frozen=True)
class PractisedScene(Scene):
    pass


def begin(context: Context) -> Page:
    opening = play.start(_PLAYERS, 0, tournament=False, on_screen=True)
    return PracticePage.practice(context, record.ZOMBEE, opening)


class PracticePage(RefereePage):
    def scene(self) -> Scene:
        if self._over:
            return PractisedScene()
        scene = super().scene()
        assert isinstance(scene, RefereeScene)
        return replace(scene, practice=True, suggested=None if scene.show else self._wanted)

    @property
    def prompt(self) -> Prompt | None:
        scene, state = self.scene(), self.match.state
        if not isinstance(scene, RefereeScene):
            return Prompt(Guide.DONE)
        if scene.show or state.does is Does.PICK:
            return super().prompt
        if state.does is Does.FLIP:
            return Prompt((Guide.FLIP, Guide.EXTRA, Guide.OTHER)[len(state.face_up)])
        if state.throw.rolls == 1 and not self._wanted:
            return super().prompt
        return Prompt((Guide.START, Guide.KEEP, Guide.STOP)[state.throw.rolls])

    def act(self, command: Command) -> None:
        if self._over:
            super().act(Do.HOME)
        elif isinstance(command, TapChip | Do) or self._is_wanted(command):
            super().act(command)
        else:
            self.point()

    @property
    def deadline(self) -> float | None:
        due, reading = super().deadline, self.turn.automatic and not self.turn.forced
        return None if self._over or due is None else due + _READING_SECONDS * reading

    @property
    def wants_press(self) -> bool:
        return super().wants_press and not self._over and not isinstance(self._wanted, TapDie)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return ()

    def draw_dice(self) -> tuple[Face | None, ...]:
        return _ROLLS[self.match.state.throw.rolls]

    def draw_chip(self, at: int) -> Flip:
        face_up = self.match.state.face_up
        require(chips.meadow(face_up)[at] is None, Why.FACE_UP)
        return Flip(_CHIPS[len(face_up)], at)

    def _is_wanted(self, command: Command) -> bool:
        if isinstance(command, TapDie):
            return command.die in _DROPS & self.turn.rolling.chosen
        return command == self._wanted

    @property
    def _wanted(self) -> Command | None:
        state = self.match.state
        if state.does is not Does.ROLL:
            return None
        if state.throw.rolls == len(_ROLLS):
            return Ask.STOP
        unkept = _DROPS & self.turn.rolling.free if state.throw.rolls else None
        return TapDie(min(unkept)) if unkept else None

    @property
    def _over(self) -> bool:
        return self.match.state.roller > 0 and not self.turn.news
