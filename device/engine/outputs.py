"""Brings the matrix, the lamp and the speaker into line with the page on top."""

from collections.abc import Callable
from math import ceil
from typing import Any

from device.engine import pictures
from device.engine.idle import Light
from device.engine.live import LiveState
from device.engine.preferences import (
    MATRIX_BRIGHTNESS,
    MATRIX_MIRROR,
    MATRIX_ROTATE,
    NIGHT,
    SOUND_CARD,
    SOUND_MODE,
    loudness,
)
from device.engine.sound import Sound

_AMBIENCE = {"savanna": (Sound.SAVANNA, Sound.CALLS), "bongo": (Sound.BONGO, None)}
_DIMMED_BY = 4


class Outputs:
    def __init__(self, state: LiveState) -> None:
        self.picture = pictures.DARK
        self.lamp = False
        self._state = state
        self._told: dict[str, tuple[object, ...]] = {}

    def update(self, light: Light) -> None:
        state = self._state
        page, parts, settings = state.pages.top, state.parts, state.settings
        asleep = light >= Light.DARK

        self.picture = pictures.DARK if asleep else page.picture
        if parts.matrix:
            brightness = ceil(
                settings[MATRIX_BRIGHTNESS] / (1 if light is Light.ON else _DIMMED_BY)
            )
            way_up = (settings[MATRIX_ROTATE], settings[MATRIX_MIRROR])
            self._tell("adjust", parts.matrix.adjust, *way_up, brightness)
            self._tell("show", parts.matrix.show, self.picture)

        ambience = (
            _AMBIENCE.get(settings[SOUND_MODE]) if page.racing and not settings[NIGHT] else None
        )
        self._tell("rest", parts.speaker.rest, asleep)
        self._tell("card", parts.speaker.prefer_card, settings[SOUND_CARD])
        self._tell("volume", parts.speaker.volume, loudness(settings))
        # Before the thunder, which the mixer would turn down for a loop that is about to stop.
        self._tell("ambience", parts.speaker.ambience, *(ambience or (None, None)))
        for sound in state.sounds:
            parts.speaker.play(sound)
        state.sounds.clear()

        self.lamp = page.lamp and not asleep
        if parts.lamp:
            self._tell("glow", parts.lamp.glow, self.lamp)

    def _tell(self, topic: str, part: Callable[..., None], *news: Any) -> None:
        """Each call wakes a worker, so only a change is passed on."""
        if self._told.get(topic) != news:
            self._told[topic] = news
            part(*news)
