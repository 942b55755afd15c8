"""Asks before doing something that a slip of the finger should not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from device.engine.commands import Command, Do
from device.engine.page import Context, Page
from device.engine.prompt import Line, Prompt, sentence
from device.engine.view import Scene
from device.match.history import Person
from device.shell.grown_up.page import GrownUpPage, Purpose


class Asking(Line):
    REMOVE_GAME = sentence("Remove this game for good?")
    REMOVE_PLAYER = sentence("Remove this player and all their wins?")
    MERGE = sentence("Are these two the same player? Their wins will be added up.")
    SWITCH_OFF = sentence("Switch the box off?")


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

    @property
    def prompt(self) -> Prompt:
        return Prompt(self._scene.asking)


def ask_a_grown_up(
    context: Context, asking: Asking, people: tuple[Person, ...], on_yes: Callable[[], None]
) -> None:
    """For what cannot be undone: the question, and after a yes the grown-ups' check."""
    purpose = Purpose.RENAME if asking is Asking.MERGE else Purpose.REMOVE
    check = partial(context.pages.open, GrownUpPage(context, on_yes, purpose, *people))
    context.pages.open(AskingPage(context, asking, people, check))
