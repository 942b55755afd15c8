"""What the screen needs from each way of getting a picture out."""

from collections.abc import Sequence
from typing import Protocol

import pygame


class Output(Protocol):
    @property
    def name(self) -> str:
        """SDL's driver, or the device."""

    @property
    def panel(self) -> pygame.Surface:
        """The picture as the display is mounted."""

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        """Sends these parts of the panel."""

    def close(self) -> None: ...
