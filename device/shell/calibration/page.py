"""Touch calibration. It has no buttons, since touch may be too far off to hit one."""

from dataclasses import dataclass

from device.engine.inputs import Press
from device.engine.live import Table
from device.engine.page import Page
from device.engine.parts import Point

TARGETS = ((0.12, 0.12), (0.88, 0.12), (0.88, 0.88), (0.12, 0.88), (0.5, 0.5))
"""As shares of the screen. Three would do; five tell aimed touches from a toddler's."""
PATIENCE = 15.0
_TRIES = 2


@dataclass(frozen=True)
class Felt:
    """Where the panel felt a touch, before any calibration."""

    raw: Point


@dataclass(frozen=True)
class CalibrationScene:
    target: Point
    missed: bool


class CalibrationPage(Page):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._felt: list[Point] = []
        self._misses = 0
        self._gives_up_at = table.now + PATIENCE

    def scene(self) -> CalibrationScene:
        return CalibrationScene(TARGETS[len(self._felt)], self._misses > 0)

    def act(self, command: object) -> None:
        if isinstance(command, Felt):
            self._felt.append(command.raw)
            self._gives_up_at = self.table.now + PATIENCE
            if len(self._felt) == len(TARGETS):
                self._fit()

    def press(self, press: Press) -> None:
        """Whoever reaches for the button got here by leaning on the screen."""
        self.table.pages.back()

    @property
    def deadline(self) -> float:
        return self._gives_up_at

    def expire(self) -> None:
        self.table.pages.back()

    def _fit(self) -> None:
        calibration = self.table.parts.fit_touch(self._felt, TARGETS)
        self._felt = []
        if calibration:
            self.table.prefer("calibration", list(calibration))
        else:
            self._misses += 1
        if calibration or self._misses == _TRIES:
            self.table.pages.back()
