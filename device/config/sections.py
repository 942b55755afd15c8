"""Every key of the config, with its default and the kind of value that it takes."""

from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

from device.config import pins, values
from device.config.values import Reader
from device.games.zombee.rules.pieces import USUAL_DICE, Die

Value = TypeVar("Value")

_QUARTER_TURNS = values.one_of(0, 90, 180, 270)
_PERCENT = values.whole(0, 100)
_MINUTES = values.number(0, 24 * 60)


def _key(default: Value, read: Reader[Value]) -> Value:
    return field(default=default, metadata={"read": read})


@dataclass(frozen=True)
class Button:
    pin: int = _key(5, pins.read_pin)
    wired_to: str = _key("ground", values.one_of("ground", "3v3"))
    normally: str = _key("open", values.one_of("open", "closed"))


@dataclass(frozen=True)
class Lamp:
    pin: int | None = field(default=12, metadata={"read": pins.read_optional_pin})


@dataclass(frozen=True)
class Matrix:
    driver: str = _key(
        "auto", values.one_of("auto", "max7219", "ht16k33", "adalight", "terminal", "none")
    )
    port: str = _key("/dev/ttyUSB0", values.text("/dev/ttyUSB0"))
    baud: int = _key(115_200, values.whole(9600, 4_000_000))
    wiring: str = _key("rows", values.one_of("rows", "serpentine"))
    rotate: int = _key(0, _QUARTER_TURNS)
    mirror: bool = _key(False, values.switch)
    brightness: int = _key(50, _PERCENT)


@dataclass(frozen=True)
class Screen:
    size: tuple[int, int] = _key((800, 480), values.size)
    rotate: int = _key(0, _QUARTER_TURNS)
    framebuffer: str = _key("", values.text("/dev/fb1"))


@dataclass(frozen=True)
class Sound:
    mode: str = _key("savanna", values.one_of("savanna", "bongo", "silent"))
    volume: int = _key(70, _PERCENT)
    buffer: int = _key(512, values.one_of(64, 128, 256, 512, 1024, 2048, 4096, 8192))
    card: str = _key("", values.text("Headphones"))


@dataclass(frozen=True)
class Power:
    dim_minutes: float = _key(5.0, _MINUTES)
    dark_minutes: float = _key(15.0, _MINUTES)
    off_minutes: float = _key(0.0, _MINUTES)


@dataclass(frozen=True)
class Tambuzi:
    storm_seconds: tuple[float, float] = _key((5.0, 40.0), values.storm)
    hut_chance: float = _key(0.2, values.number(0, 1))


@dataclass(frozen=True)
class Zombee:
    dice: tuple[Die, ...] = _key(USUAL_DICE, values.dice)


@dataclass(frozen=True)
class Config:
    button: Button = Button()
    lamp: Lamp = Lamp()
    matrix: Matrix = Matrix()
    screen: Screen = Screen()
    sound: Sound = Sound()
    power: Power = Power()
    tambuzi: Tambuzi = Tambuzi()
    zombee: Zombee = Zombee()
    path: Path | None = None
    given: frozenset[str] = frozenset()
    """Each "section.key" whose value came from the file."""


SECTIONS: dict[str, Any] = {
    name: type(part) for name, part in vars(Config()).items() if is_dataclass(part)
}
KEYS: dict[str, Reader[Any]] = {
    f"{name}.{key.name}": key.metadata["read"]
    for name, section in SECTIONS.items()
    for key in fields(section)
}
