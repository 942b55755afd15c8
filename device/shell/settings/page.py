"""The settings that can be changed on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from device.engine.commands import Command, Hint, Prefer
from device.engine.page import Context, Page
from device.engine.preferences import NIGHT, SOUND_MODE, VOLUME, VOLUME_CAP, loudness
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.refusal import require
from device.shell.grown_up.page import GrownUpPage, Purpose


class Topic(Command, Enum):
    SOUND = auto()
    LIGHT = auto()
    LANGUAGE = auto()
    HARDWARE = auto()


@dataclass(frozen=True)
class SettingsScene(Scene):
    topic: Topic
    in_game: bool
    """From within a game, only the sound is offered."""


class SettingsPage(Page):
    def __init__(
        self, context: Context, hardware: Callable[[], Page], *, in_game: bool = False
    ) -> None:
        super().__init__(context)
        self._topic = Topic.SOUND
        self._hardware = hardware
        self._in_game = in_game
        self._grown_up = False

    def scene(self) -> SettingsScene:
        return SettingsScene(self._topic, self._in_game)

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
            case Prefer(preference, int(cap)) if preference is VOLUME_CAP:
                if cap <= context.settings[VOLUME_CAP] or self._grown_up:
                    context.prefer(VOLUME_CAP, cap)
                else:
                    allow = partial(self._raise_the_cap, cap)
                    context.pages.open(GrownUpPage(context, allow, Purpose.VOLUME_LIMIT))
            case Prefer(preference, str(mode)) if preference is SOUND_MODE:
                context.prefer(NIGHT, False)
                context.prefer(SOUND_MODE, mode)
            case _:
                super().act(command)

    def _raise_the_cap(self, cap: int) -> None:
        self._grown_up = True
        self.context.prefer(VOLUME_CAP, cap)
