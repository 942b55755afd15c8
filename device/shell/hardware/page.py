"""The hardware test: press the button, turn the arrow upright, hear the speaker."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine import pictures
from device.engine.inputs import Press
from device.engine.page import Page

_SETTLED_AFTER = 0.3
"""Seconds from a press until its chatter has been measured."""


class Try(Enum):
    ROTATE = auto()
    MIRROR = auto()
    SPEAKER = auto()


@dataclass(frozen=True)
class HardwareScene:
    presses: int
    chatter: float | None


class HardwarePage(Page):
    _presses = 0
    _chatter: float | None = None
    _measure_at: float | None = None

    def scene(self) -> HardwareScene:
        return HardwareScene(self._presses, self._chatter)

    def question(self, scene: object) -> None:
        return None

    def act(self, command: object) -> None:
        table = self.table
        match command:
            case Try.ROTATE:
                table.prefer("matrix_rotate", (table.settings.matrix_rotate + 90) % 360)
            case Try.MIRROR:
                table.prefer("matrix_mirror", not table.settings.matrix_mirror)
            case Try.SPEAKER:
                table.sound("test")
            case _:
                super().act(command)

    def press(self, press: Press) -> None:
        self._presses += 1
        self._measure_at = self.table.now + _SETTLED_AFTER
        self.table.sound("press")

    @property
    def clicks(self) -> bool:
        return False

    @property
    def deadline(self) -> float | None:
        return self._measure_at

    def expire(self) -> None:
        self._chatter, self._measure_at = self.table.parts.chatter(), None

    @property
    def picture(self) -> bytes:
        return pictures.ARROW

    @property
    def wants_press(self) -> bool:
        return True
