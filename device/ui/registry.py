"""Which screen lays out which scene."""

from collections.abc import Callable
from typing import Any, TypeVar

from device.engine.view import Scene
from device.ui.stage import Stage

Shown = TypeVar("Shown", bound=Scene)


class Screens:
    def __init__(self) -> None:
        self.by_scene: dict[type[Scene], Callable[[Stage, Any], None]] = {}

    def add(self, scene: type[Shown], screen: Callable[[Stage, Shown], None]) -> None:
        """One pair at a time, so that the type checker holds the two to each other."""
        self.by_scene[scene] = screen

    def lay_out(self, stage: Stage) -> None:
        self.by_scene[type(stage.view.scene)](stage, stage.view.scene)
