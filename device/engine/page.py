"""A page is one thing that the box can be doing. Only the one on top gets inputs and time."""

from abc import ABC, abstractmethod
from enum import Enum

from device.engine import pictures
from device.engine.commands import Do
from device.engine.inputs import Press
from device.engine.live import Table


class Page(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table

    @abstractmethod
    def scene(self) -> object:
        """A frozen account of the page for the screen."""

    def question(self, scene: object) -> object:
        """What a tap answers. One made before this last changed is dropped."""
        return scene

    def act(self, command: object) -> None:
        """Carries out a tap, or raises IllegalMoveError having changed nothing."""
        if command is Do.BACK:
            self.table.pages.back()
        elif command is Do.HOME:
            self.table.pages.home()

    def press(self, press: Press) -> None:  # noqa: B027
        """On most pages the button does nothing."""

    @property
    def deadline(self) -> float | None:
        return None

    def expire(self) -> None:  # noqa: B027
        """The deadline has come."""

    def show(self) -> None:  # noqa: B027
        """The page has come to the top."""

    def hide(self) -> None:  # noqa: B027
        """The page is being covered or closed."""

    @property
    def picture(self) -> bytes:
        return pictures.READY

    @property
    def clicks(self) -> bool:
        """Whether a tap that makes no sound of its own is answered with a click."""
        return True

    @property
    def wants_press(self) -> bool:
        return False

    @property
    def racing(self) -> bool:
        """Whether a hidden timer is running: the ambience plays and the box stays awake."""
        return False

    @property
    def needs_screen(self) -> bool:
        return True

    @property
    def lessons(self) -> tuple[Enum, ...]:
        """The rules that matter just now. There are none while something is under way."""
        return ()

    @property
    def first_lesson(self) -> Enum | None:
        """Where the help button opens the picture cards."""
        return next(iter(self.lessons), None)

    @property
    def parked_as(self) -> str | None:
        """The name to keep this page under once closed, if it holds a paused round."""
        return None
