"""All that the play loop asks of the world outside it. None of these calls may block."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from device.engine.sound import Sound
from device.engine.stick import Stick
from device.match.match import AnyMatch

Point = tuple[float, float]
Calibration = tuple[float, ...]


class Matrix(Protocol):
    def show(self, frame: bytes, /) -> None: ...
    def adjust(self, rotate: int, mirror: bool, brightness: int, /) -> None: ...


class Lamp(Protocol):
    def glow(self, on: bool, /) -> None: ...


class Speaker(Protocol):
    def play(self, sound: Sound, /) -> None: ...
    def ambience(self, bed: Sound | None, calls: Sound | None, /) -> None: ...
    def volume(self, percent: int, /) -> None: ...
    def rest(self, resting: bool, /) -> None: ...
    def cards(self) -> Mapping[str, str]: ...
    def prefer_card(self, name: str, /) -> None: ...


class Store(Protocol):
    def save(self, match: AnyMatch, /) -> None: ...
    def remember(self, key: str, value: Any, /) -> None: ...
    def remove_game(self, match_id: str, /) -> None: ...
    def remove_player(self, identity: str, /) -> None: ...
    def refresh(self) -> None: ...


@dataclass(frozen=True)
class Parts:
    matrix: Matrix | None
    lamp: Lamp | None
    speaker: Speaker
    store: Store
    switch_off: Callable[[], None]
    stick: Stick | None = None
