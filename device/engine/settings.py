"""The config and what the players changed on the screen, merged into what the modes see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from device.config import Config
from device.engine.parts import Calibration
from device.games.zombee.rules.pieces import Die

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "nl": "Nederlands",
}
SOUND_MODES = ("savanna", "bongo", "silent")
STORMS = {"short": 0.5, "normal": 1.0, "long": 1.5}
"""What each storm length multiplies the configured range by."""

Preferences = Mapping[str, Mapping[str, Any]]
"""For each changed setting, its "value" and the config value that it was chosen "over"."""


@dataclass(frozen=True)
class Settings:
    sound_mode: str
    volume: int
    matrix_brightness: int
    matrix_rotate: int
    matrix_mirror: bool
    usual_storm: tuple[float, float]
    hut_chance: float
    dice: tuple[Die, ...]
    volume_cap: int = 100
    screen_brightness: int = 100
    gentle: bool = False
    storm: str = "normal"
    odds: bool = False
    language: str | None = None
    calibration: Calibration | None = None

    @property
    def loudness(self) -> int:
        return min(self.volume, self.volume_cap)

    @property
    def storm_seconds(self) -> tuple[float, float]:
        shortest, longest = self.usual_storm
        return shortest * STORMS[self.storm], longest * STORMS[self.storm]


def merge(config: Config, preferences: Preferences) -> Settings:
    configured = Settings(
        **_overridable(config),
        usual_storm=config.tambuzi.storm_seconds,
        hut_chance=config.tambuzi.hut_chance,
        dice=config.zombee.dice,
    )
    chosen = {name: preferences[name]["value"] for name in preferences.keys() & vars(configured)}
    if chosen.get("calibration"):
        chosen["calibration"] = tuple(chosen["calibration"])
    return replace(configured, **chosen)


def preference(config: Config, name: str, value: object) -> dict[str, object]:
    return {"value": value, "over": _overridden(config, name)}


def lapsed(config: Config, preferences: Preferences) -> list[str]:
    """A preference lapses when the config value that it overrode has been edited."""
    return [name for name, kept in preferences.items() if kept["over"] != _overridden(config, name)]


def _overridable(config: Config) -> dict[str, Any]:
    return {
        "sound_mode": config.sound.mode,
        "volume": config.sound.volume,
        "matrix_brightness": config.matrix.brightness,
        "matrix_rotate": config.matrix.rotate,
        "matrix_mirror": config.matrix.mirror,
    }


def _overridden(config: Config, name: str) -> object:
    # A calibration holds only for the way up in which it was made.
    return config.screen.rotate if name == "calibration" else _overridable(config).get(name)
