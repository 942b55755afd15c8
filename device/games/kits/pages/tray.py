"""One piece of a kit in play. Like a page, but its time runs while another is in front."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from device.engine.commands import Command
from device.engine.page import Context
from device.engine.pictures import READY
from device.engine.prompt import Line, Prompt, sentence
from device.games.kits.rules.pieces import Piece
from device.match.refusal import Reason

Held = TypeVar("Held", bound=Piece)
Value = TypeVar("Value")


class Says(Line):
    WHICH = sentence("What does your game need?")
    ADJUST = sentence("How would you like it?")
    ROLL = sentence("Press the button to roll!")
    KEEP = sentence("Tap a die to keep it.")
    SPIN = sentence("Press the button to spin!")
    STARTS = sentence("{name} goes first!")
    DRAW = sentence("Press the button to draw from the bag!")
    EMPTY = sentence("The bag is empty. Put everything back!")
    START = sentence("Press the button to start the timer!")
    RUNNING = sentence("The timer is running!")
    PAUSED = sentence("The timer is waiting. Press to play on!")
    TIME_IS_UP = sentence("Time is up!")


class Why(Reason):
    ALL_KEPT = "at least one die must be free"


class Tray(ABC, Generic[Held]):
    def __init__(self, context: Context, memory: str, piece: Held) -> None:
        self.context, self.piece = context, piece
        self._memory = memory
        self.recall_state()

    @abstractmethod
    def recall_state(self) -> None:
        """As it lay when the box last saw it."""

    @abstractmethod
    def shown(self) -> object:
        """A frozen account of it, for the scene."""

    def act(self, command: Command) -> None:
        """A tap that is not for the kit as a whole."""

    def press(self) -> None:
        """Only ever while it wants one."""

    def expire(self) -> bool:
        """Whether it must come to the front."""
        return False

    def pause(self) -> None:
        """The kit is being covered or left."""

    @property
    def deadline(self) -> float | None:
        return None

    @property
    def wants_press(self) -> bool:
        return False

    @property
    def running(self) -> bool:
        return False

    @property
    def picture(self) -> bytes:
        return READY

    @property
    def prompt(self) -> Prompt | None:
        return None

    def recall(self, read: Callable[[object], Value], default: Value) -> Value:
        """What does not fit the piece, as after an edit of its kit, gives the default."""
        return self.context.saved.recall_as(self._memory, read, default)

    def remember(self, value: object) -> None:
        self.context.saved.remember(self._memory, value)


def checked_places(value: object, below: int) -> list[int]:
    if not isinstance(value, list) or not all(type(n) is int and 0 <= n < below for n in value):
        raise ValueError(value)
    return list(value)
