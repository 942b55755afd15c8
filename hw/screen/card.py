"""Writes the picture straight to a display's memory, through its /dev/dri/card*."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from hw.linux.drm import DumbBuffer


class DrmCard:
    """Raises OSError."""

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._buffer = buffer = DumbBuffer(path)
        # Dimming reads pixels back, and a display's memory is not cached.
        self.panel = pygame.Surface(buffer.size, 0, 32)
        self._rows = buffer.pitch // 4, buffer.size[1]

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        with memoryview(self._buffer.memory)[: self._buffer.pitch * self._rows[1]] as memory:
            pygame.image.frombuffer(memory, self._rows, "BGRA").blits(
                [(self.panel, rect, rect) for rect in rects]
            )
        self._buffer.changed([(*rect.topleft, *rect.bottomright) for rect in rects])

    def close(self) -> None:
        self._buffer.close()
