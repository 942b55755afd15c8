"""A kit in play: its trays, one of them in front."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from device.config import values
from device.engine.commands import Command, Do
from device.engine.inputs import Press
from device.engine.page import Context, Page
from device.engine.prompt import Prompt
from device.engine.view import Scene
from device.games.kits.pages.chance_trays import BagTray, DiceTray, SpinnerTray
from device.games.kits.pages.counter_tray import CounterTray
from device.games.kits.pages.timer_tray import TimerTray
from device.games.kits.pages.tray import Says, Tray
from device.games.kits.rules.pieces import Bag, Countdown, Counters, Dice, Piece, Spinner
from device.games.kits.rules.ready import Adjustable, Dial

_TRAYS: dict[type, type[Tray[Any]]] = {
    Dice: DiceTray,
    Spinner: SpinnerTray,
    Bag: BagTray,
    Countdown: TimerTray,
    Counters: CounterTray,
}


class Dials(Command, Enum):
    TOGGLE = auto()


@dataclass(frozen=True)
class ShowTray(Command):
    tray: int


@dataclass(frozen=True)
class TurnDial(Command):
    dial: int
    steps: int


@dataclass(frozen=True)
class KitScene(Scene):
    pieces: tuple[Piece, ...]
    front: int
    shown: object
    dials: tuple[tuple[Dial, int], ...]
    adjusting: bool


class KitPage(Page):
    def __init__(self, context: Context, key: str, pieces: Sequence[Adjustable]) -> None:
        super().__init__(context)
        self._key, self._pieces = key, pieces
        self._trays = [self._tray_for(number) for number in range(len(pieces))]
        self._front = 0
        self._adjusting = False

    def scene(self) -> KitScene:
        dials = zip(self._pieces[self._front].dials, self._settings(self._front), strict=True)
        pieces = tuple(tray.piece for tray in self._trays)
        return KitScene(pieces, self._front, self._tray.shown(), tuple(dials), self._adjusting)

    def question(self, scene: Scene) -> object:
        """Two fingers may keep two dice, or count for two players, at the same instant."""
        return self._front, self._adjusting, self._tray.prompt

    def act(self, command: Command) -> None:
        match command:
            case ShowTray(number):
                self._front, self._adjusting = number, False
            case Dials.TOGGLE:
                self._adjusting = not self._adjusting
            case TurnDial(dial, steps):
                self._turn(dial, steps)
            case Do.BACK:
                super().act(command)
            case _:
                self._adjusting = False
                self._tray.act(command)

    def press(self, press: Press) -> None:
        if self.wants_press:
            self._tray.press()

    @property
    def deadline(self) -> float | None:
        return min((at for tray in self._trays if (at := tray.deadline) is not None), default=None)

    def expire(self) -> None:
        due = self.deadline
        number = next(n for n, tray in enumerate(self._trays) if tray.deadline == due)
        if self._trays[number].expire():
            self._front, self._adjusting = number, False

    def hide(self) -> None:
        for tray in self._trays:
            tray.pause()

    @property
    def prompt(self) -> Prompt | None:
        return Prompt(Says.ADJUST) if self._adjusting else self._tray.prompt

    @property
    def picture(self) -> bytes:
        return self._tray.picture

    @property
    def wants_press(self) -> bool:
        return self._tray.wants_press and not self._adjusting

    @property
    def racing(self) -> bool:
        return any(tray.running for tray in self._trays)

    @property
    def _tray(self) -> Tray[Any]:
        return self._trays[self._front]

    def _memory(self, number: int) -> str:
        return f"kit/{self._key}/{number}"

    def _settings(self, number: int) -> list[int]:
        recall = self.context.saved.recall_as
        return [
            recall(f"{self._memory(number)}/{place}", values.one_of(*dial.steps), dial.usual)
            for place, dial in enumerate(self._pieces[number].dials)
        ]

    def _tray_for(self, number: int) -> Tray[Any]:
        piece = self._pieces[number].make(*self._settings(number))
        return _TRAYS[type(piece)](self.context, self._memory(number), piece)

    def _turn(self, place: int, steps: int) -> None:
        front, saved = self._front, self.context.saved
        choices, now = self._pieces[front].dials[place].steps, self._settings(front)[place]
        chosen = choices[max(0, min(choices.index(now) + steps, len(choices) - 1))]
        saved.remember(f"{self._memory(front)}/{place}", chosen)
        if chosen != now and not isinstance(self._tray, CounterTray):
            saved.remember(self._memory(front), None)
        self._trays[front] = self._tray_for(front)
