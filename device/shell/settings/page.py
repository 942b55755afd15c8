"""The settings that can be changed on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command, Hint, Prefer
from device.engine.page import Context, Page
from device.engine.preferences import VOLUME, VOLUME_CAP, loudness
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.refusal import require


class Topic(Command, Enum):
    SOUND = auto()
    LIGHT = auto()
    LANGUAGE = auto()
    HARDWARE = auto()


@dataclass(frozen=True)
class SettingsScene(Scene):
    topic: Topic


class SettingsPage(Page):
    def __init__(self, context: Context, hardware: Callable[[], Page]) -> None:
        super().__init__(context)
        self._topic = Topic.SOUND
        self._hardware = hardware

    def scene(self) -> SettingsScene:
        return SettingsScene(self._topic)

    @property
    def clicks(self) -> bool:
        return False

    def act(self, command: Command) -> None:
        context = self.context
        match command:
            case Topic.HARDWARE:
                context.pages.open(self._hardware())
            case Topic():
                self._topic = command
            case Prefer(preference, int(level)) if preference is VOLUME:
                settings = context.settings
                require(min(level, loudness(settings) + 1) <= settings[VOLUME_CAP], Hint.CAPPED)
                context.prefer(VOLUME, min(level, settings[VOLUME_CAP]))
                context.sound(Sound.PRESS)
            case _:
                super().act(command)
