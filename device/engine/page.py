"""A page is one thing that the box can be doing. Only the one on top gets inputs and time."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from device.engine import pictures
from device.engine.commands import Command, Do, Prefer
from device.engine.inputs import Press
from device.engine.prompt import AnyLesson, Prompt
from device.engine.saved import SavedState
from device.engine.settings import Preference, Settings, Value
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.history import Person


class Navigation(Protocol):
    """The open pages, with the home page at the bottom."""

    def open(self, page: "Page") -> None: ...
    def back(self) -> None: ...
    def swap(self, page: "Page") -> None: ...
    def home(self) -> None: ...
    def __contains__(self, page: "Page") -> bool: ...
    def unpark(self, name: str) -> "Page | None": ...


class Context(Protocol):
    """All that a page may touch. One that needs more is given that by whoever opens it."""

    @property
    def now(self) -> float:
        """The time of the input or deadline that is being dealt with."""

    @property
    def chance(self) -> Random: ...
    @property
    def has_screen(self) -> bool: ...
    @property
    def has_own_screen(self) -> bool: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def saved(self) -> SavedState: ...
    @property
    def pages(self) -> Navigation: ...
    def files(self, kind: type[Value]) -> Value | None:
        """What a game's `read_files` gave. None until they have been read."""

    def sound(self, sound: Sound) -> None: ...
    def prefer(self, preference: Preference[Value], value: Value) -> None: ...
    def switch_off(self) -> None: ...


class Page(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def scene(self) -> Scene:
        """A frozen account of the page for the screen."""

    def question(self, scene: Scene) -> object:
        """What a tap answers. One made before this last changed is dropped."""
        return scene

    def act(self, command: Command) -> None:
        """Carries out a tap, or raises IllegalMoveError having changed nothing."""
        if command is Do.BACK:
            self.context.pages.back()
        elif command is Do.HOME:
            self.context.pages.home()
        elif isinstance(command, Prefer):
            self.context.prefer(command.preference, command.value)

    def holding(self, command: Command | None) -> None:  # noqa: B027
        """A hold for that command has begun. With None, it was given up."""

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
    def prompt(self) -> Prompt | None:
        return None

    @property
    def people(self) -> tuple[Person, ...]:
        """Who is at the table, for the lessons to picture."""
        return ()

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
    def lamp(self) -> bool:
        return self.wants_press

    @property
    def racing(self) -> bool:
        """Whether a hidden timer is running: the ambience plays and the box stays awake."""
        return False

    @property
    def needs_screen(self) -> bool:
        return True

    @property
    def lessons(self) -> tuple[AnyLesson, ...]:
        """The rules that matter just now. There are none while something is under way."""
        return ()

    @property
    def tip(self) -> AnyLesson | None:
        """The first of them that this box has not taught yet. Its card covers the page."""
        recall = self.context.saved.recall
        return next((each for each in self.lessons if not recall(each.learnt_key)), None)

    @property
    def first_lesson(self) -> AnyLesson | None:
        """Where the help button opens the picture cards."""
        return next(iter(self.lessons), None)

    @property
    def parked_as(self) -> str | None:
        """The name to keep this page under once closed, if it holds a paused round."""
        return None
