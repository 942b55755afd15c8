"""What is wrong with the box, kept for the sign on the screen and the page behind it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from device.config import Problem
from device.engine.inputs import Fault, Part, SkippedSound
from device.match.snapshot import Notice


class Mishap(Enum):
    CONFIG = auto()
    SOUND_FILE = auto()
    GAME_FILE = auto()
    PAGE = auto()


class Trouble(NamedTuple):
    about: Part | Notice | Mishap
    detail: str = ""


class Troubles:
    def __init__(self, problems: Sequence[Problem]) -> None:
        self.config_keys = tuple(problem.where for problem in problems)
        self._lasting = [Trouble(Mishap.CONFIG, str(problem)) for problem in problems]
        self._faults: dict[Part, Trouble] = {}
        self.unread = tuple(self._lasting)
        """Those that the home screen puts in front of the players."""

    def listed(self) -> tuple[Trouble, ...]:
        return (*self._faults.values(), *self._lasting)

    def hear(self, event: Fault | Notice | SkippedSound) -> None:
        match event:
            case Fault(part, reason):
                self.fault(part, reason)
            case Notice():
                self.note(Trouble(event))
                self.announce(Trouble(event))
            case SkippedSound(str(reason)):
                self.note(Trouble(Mishap.SOUND_FILE, reason))
            case SkippedSound():
                self.renew(Mishap.SOUND_FILE, ())

    def fault(self, part: Part, reason: str | None) -> None:
        if reason is None:
            self._faults.pop(part, None)
        else:
            self._faults[part] = Trouble(part, reason)

    def note(self, trouble: Trouble) -> None:
        if trouble not in self._lasting:
            self._lasting.append(trouble)

    def renew(self, about: Mishap, details: Sequence[str]) -> None:
        others = [trouble for trouble in self._lasting if trouble.about is not about]
        self._lasting = others + [Trouble(about, detail) for detail in details]

    def announce(self, trouble: Trouble) -> None:
        if trouble not in self.unread:
            self.unread += (trouble,)
