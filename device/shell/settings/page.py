"""The settings that can be changed on the screen."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Hint
from device.engine.page import Page
from device.match.refusal import require
from device.shell.hardware.page import HardwarePage


class Topic(Enum):
    SOUND = auto()
    LIGHT = auto()
    LANGUAGE = auto()
    HARDWARE = auto()


@dataclass(frozen=True)
class Prefer:
    name: str
    """A field of Settings."""
    value: object


@dataclass(frozen=True)
class SettingsScene:
    topic: Topic


class SettingsPage(Page):
    _topic = Topic.SOUND

    def scene(self) -> SettingsScene:
        return SettingsScene(self._topic)

    @property
    def clicks(self) -> bool:
        return False

    def act(self, command: object) -> None:
        table = self.table
        match command:
            case Topic.HARDWARE:
                table.pages.open(HardwarePage(table))
            case Topic():
                self._topic = command
            case Prefer("volume", int(level)):
                settings = table.settings
                require(min(level, settings.loudness + 1) <= settings.volume_cap, Hint.CAPPED)
                table.prefer("volume", min(level, settings.volume_cap))
                table.sound("press")
            case Prefer(name, value):
                table.prefer(name, value)
            case _:
                super().act(command)
