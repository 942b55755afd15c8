"""What the play loop publishes for the screen to draw."""

from dataclasses import dataclass
from enum import Enum

from device.engine.idle import Light
from device.engine.settings import Settings
from device.match.refusal import Reason


@dataclass(frozen=True)
class View:
    scene: object
    """Frozen. Its type picks the screen."""
    question: int
    """Counts up whenever a tap would come to mean something else."""
    picture: bytes
    lamp: bool
    settings: Settings
    light: Light = Light.ON
    at_home: bool = False
    racing: bool = False
    troubled: bool = False
    refusal: Reason | None = None
    tip: Enum | None = None
    """A rule that is needed now and that this box has not taught yet."""
