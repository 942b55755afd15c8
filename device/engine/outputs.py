"""Brings the matrix, the lamp and the speaker into line with the page on top."""

from collections.abc import Callable
from math import ceil
from typing import Any

from device.engine import pictures
from device.engine.idle import Light
from device.engine.live import Table

_AMBIENCE = {"savanna": ("savanna", "calls"), "bongo": ("bongo", None)}
_DIMMED_BY = 4


class Outputs:
    def __init__(self, table: Table) -> None:
        self.picture = pictures.DARK
        self.lamp = False
        self._table = table
        self._told: dict[str, tuple[object, ...]] = {}

    def update(self, light: Light) -> None:
        table = self._table
        page, parts, settings = table.pages.top, table.parts, table.settings
        asleep = light >= Light.DARK

        self.picture = pictures.DARK if asleep else page.picture
        if parts.matrix:
            brightness = ceil(settings.matrix_brightness / (1 if light is Light.ON else _DIMMED_BY))
            way_up = (settings.matrix_rotate, settings.matrix_mirror)
            self._tell("adjust", parts.matrix.adjust, *way_up, brightness)
            self._tell("show", parts.matrix.show, self.picture)

        ambience = _AMBIENCE.get(settings.sound_mode) if page.racing else None
        self._tell("rest", parts.speaker.rest, asleep)
        self._tell("volume", parts.speaker.volume, settings.loudness)
        # Before the thunder, which the mixer would turn down for a loop that is about to stop.
        self._tell("ambience", parts.speaker.ambience, *(ambience or (None, None)))
        for sound in table.sounds:
            parts.speaker.play(sound)
        table.sounds.clear()

        self.lamp = page.wants_press and not asleep
        if parts.lamp:
            self._tell("glow", parts.lamp.glow, self.lamp)

    def _tell(self, topic: str, part: Callable[..., None], *news: Any) -> None:
        """Each call wakes a worker, so only a change is passed on."""
        if self._told.get(topic) != news:
            self._told[topic] = news
            part(*news)
