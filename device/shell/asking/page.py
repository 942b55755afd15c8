"""Asks before doing something that a slip of the finger should not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command, Do
from device.engine.page import Context, Page
from device.engine.view import Scene
from device.match.history import Person


class Asking(Enum):
    REMOVE_GAME = auto()
    REMOVE_PLAYER = auto()
    SWITCH_OFF = auto()


@dataclass(frozen=True)
class AskingScene(Scene):
    asking: Asking
    people: tuple[Person, ...]


class AskingPage(Page):
    def __init__(
        self,
        context: Context,
        asking: Asking,
        people: tuple[Person, ...],
        on_yes: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._scene = AskingScene(asking, people)
        self._on_yes = on_yes

    def scene(self) -> AskingScene:
        return self._scene

    def act(self, command: Command) -> None:
        if command is Do.YES:
            self.context.pages.back()
            self._on_yes()
        else:
            super().act(command)
