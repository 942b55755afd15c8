"""What a page has within reach."""

from random import Random

from device.config import Config
from device.engine import settings
from device.engine.parts import Parts
from device.engine.saved import SavedState
from device.engine.stack import Stack
from device.engine.troubles import Troubles
from device.match.snapshot import Snapshot

_MEMORY = "preference"
_HEARD_IN_SILENCE = ("thunder", "thunder-gentle", "test")


class Table:
    def __init__(
        self, config: Config, troubles: Troubles, parts: Parts, chance: Random, now: float
    ) -> None:
        self.now = now
        """The time of the input or deadline that is being dealt with."""
        self.chance = chance
        self.parts = parts
        self.troubles = troubles
        self.has_screen = True
        self.saved = SavedState(parts.store)
        self.pages = Stack()
        self.settings = settings.merge(config, {})
        self.sounds: list[str] = []
        """Waiting until the matrix has its picture, which comes first."""
        self._config = config

    def sound(self, name: str) -> None:
        if self.settings.sound_mode != "silent" or name in _HEARD_IN_SILENCE:
            self.sounds.append(name)

    def prefer(self, name: str, value: object) -> None:
        self.saved.remember(f"{_MEMORY}/{name}", settings.preference(self._config, name, value))
        self._merge()

    def take_snapshot(self, snapshot: Snapshot) -> None:
        self.saved.take_snapshot(snapshot)
        for name in settings.lapsed(self._config, self.saved.recall_all(_MEMORY)):
            self.saved.remember(f"{_MEMORY}/{name}", None)
        self._merge()

    def _merge(self) -> None:
        self.settings = settings.merge(self._config, self.saved.recall_all(_MEMORY))
