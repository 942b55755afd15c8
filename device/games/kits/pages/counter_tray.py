"""A counter for each player."""

from dataclasses import dataclass
from typing import Any

from device.engine.commands import Command, Do
from device.engine.pictures import READY
from device.engine.sound import Sound
from device.games.kits.pages.pictures import of_face
from device.games.kits.pages.tray import Tray
from device.games.kits.rules.pieces import Counters
from device.match.history import BADGES


@dataclass(frozen=True)
class Add(Command):
    seat: int
    points: int


@dataclass(frozen=True)
class CountersShown:
    counts: tuple[int, ...]


class CounterTray(Tray[Counters]):
    """Every seat has its count, so that a change in the number of players loses none."""

    _last: int | None = None

    def recall_state(self) -> None:
        self._counts = self.recall(_read, [self.piece.start] * len(BADGES))

    def shown(self) -> CountersShown:
        return CountersShown(tuple(self._counts[: self.piece.players]))

    def act(self, command: Command) -> None:
        if isinstance(command, Add):
            self._counts[command.seat] += command.points
            self._last = command.seat
            self.remember(list(self._counts))
            self.context.sound(Sound.DROP if command.points > 0 else Sound.TAP)
        elif command is Do.ABANDON:
            self.remember(None)
            self.recall_state()

    @property
    def picture(self) -> bytes:
        return READY if self._last is None else of_face(self._counts[self._last])


def _read(stored: Any) -> list[int]:
    return [int(count) for count, _badge in zip(stored, BADGES, strict=True)]
