"""Corrects the faces of the five dice, since the published descriptions differ."""

from dataclasses import dataclass

from device.config.values import WrongValueError
from device.engine.commands import Command
from device.engine.dice import TapDie
from device.engine.page import Page
from device.engine.prompt import Prompt
from device.engine.view import Scene
from device.games.zombee.pages.commands import SawFace
from device.games.zombee.pages.says import Says
from device.games.zombee.rules.pieces import Die, Face
from device.games.zombee.settings import FACES
from device.match.refusal import IllegalMoveError, Reason


class Unplayable(Reason):
    ENDLESS = "with these dice a game would never end"


@dataclass(frozen=True)
class TapSide(Command):
    side: int


@dataclass(frozen=True)
class FacesScene(Scene):
    dice: tuple[Die, ...]
    die: int
    side: int


class FacesPage(Page):
    _die = _side = 0

    def scene(self) -> FacesScene:
        return FacesScene(self.context.settings[FACES], self._die, self._side)

    @property
    def prompt(self) -> Prompt:
        return Prompt(Says.FACES)

    def act(self, command: Command) -> None:
        match command:
            case TapDie(die):
                self._die, self._side = die, 0
            case TapSide(side):
                self._side = side
            case SawFace(face):
                self._correct(face)
            case _:
                super().act(command)

    def _correct(self, face: Face) -> None:
        dice = [list(die) for die in self.context.settings[FACES]]
        dice[self._die][self._side] = face
        try:
            self.context.prefer(FACES, FACES.read(dice))
        except WrongValueError:
            raise IllegalMoveError(Unplayable.ENDLESS) from None
