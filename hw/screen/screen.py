"""An upright surface to draw on, whatever shows it and however that is mounted."""

from collections.abc import Iterable
from contextlib import suppress

import pygame

from hw.attached import touch_panels
from hw.calibration import UNCALIBRATED, Calibration, Point, place, turned_further
from hw.part import PartError
from hw.screen import pointer
from hw.screen.backlight import find_backlight
from hw.screen.display import DesktopWindow
from hw.screen.output import Output


class Screen:
    """The picture is turned clockwise by `rotate` onto the output's panel."""

    def __init__(self, output: Output, rotate: int) -> None:
        self.name = output.name
        self.windowed = isinstance(output, DesktopWindow)
        self.multitouch = any(touch.multitouch for touch in touch_panels())
        self.output = output
        self._shade = 255
        self.turn(rotate)
        # A laptop's backlight is not ours to dim.
        self._backlight = None if self.windowed else find_backlight()
        self.light(1)  # The last run may have been cut off in the dark.

    def turn(self, rotate: int) -> None:
        """Replaces `surface` by an empty one, and forgets the calibration."""
        panel = self.output.panel
        self.rotate = rotate
        self.surface = pygame.Surface(turned(panel.get_size(), rotate), 0, panel)
        self.pointer: tuple[int, int] | None = None
        self._calibration = UNCALIBRATED[rotate]

    def follow_the_window(self) -> bool:
        """Whether the window's size has changed. `surface` is then a new one."""
        if turned(self.output.panel.get_size(), self.rotate) == self.surface.get_size():
            return False
        self.turn(self.rotate)
        return True

    def present(self, rects: Iterable[pygame.Rect]) -> None:
        """Shows these parts of the surface."""
        whole = self.surface.get_rect()
        try:
            with pointer.drawn_on(self.surface, self.pointer):
                changed = [self._copy(part) for rect in rects if (part := whole.clip(rect))]
            if changed:
                self.output.show(changed)
        except (pygame.error, OSError, ValueError) as error:
            raise PartError(f"The screen stopped working: {error}.") from error

    def light(self, level: float) -> None:
        """From 0, dark, to 1. Where no backlight can do it, the picture is dimmed."""
        by_backlight = self._backlight is not None and self._backlight.set(level)
        shade = 255 if by_backlight and level else round(255 * level)
        if shade != self._shade:
            self._shade = shade
            self.present_again([self.surface.get_rect()])

    def present_again(self, rects: Iterable[pygame.Rect]) -> None:
        with suppress(PartError):  # The next picture will meet the same fault.
            self.present(rects)

    def point_at(self, pixel: tuple[int, int] | None) -> None:
        """Moves our own mouse pointer, which stays on the surface. None hides it."""
        was, self.pointer = self.pointer, pixel and self._within(*pixel)
        if self.pointer != was:
            self.present_again(pointer.area(tip) for tip in (was, self.pointer) if tip)

    def calibrate(self, calibration: Calibration | None, made_at: int) -> None:
        """`made_at` is the `rotate` of that time. None trusts the panel to lie true."""
        self._calibration = turned_further(
            calibration or UNCALIBRATED[made_at], self.rotate - made_at
        )

    def under_finger(self, raw: Point) -> tuple[int, int]:
        return self._pixel(place(self._calibration, raw))

    def under_mouse(self, raw: Point) -> tuple[int, int]:
        """A mouse needs turning, but no calibration."""
        return self._pixel(place(UNCALIBRATED[self.rotate], raw))

    def on_panel(self, pixel: tuple[int, int]) -> Point:
        """What a true touch panel would say of this pixel of the surface."""
        width, height = self.surface.get_size()
        upright = (pixel[0] + 0.5) / width, (pixel[1] + 0.5) / height
        return place(UNCALIBRATED[-self.rotate % 360], upright)

    def close(self) -> None:
        if self._backlight:
            self._backlight.set(1)  # The console needs it.
        self.output.close()

    def _pixel(self, point: Point) -> tuple[int, int]:
        width, height = self.surface.get_size()
        return self._within(int(point[0] * width), int(point[1] * height))

    def _within(self, x: int, y: int) -> tuple[int, int]:
        width, height = self.surface.get_size()
        return min(max(x, 0), width - 1), min(max(y, 0), height - 1)

    def _copy(self, rect: pygame.Rect) -> pygame.Rect:
        """Puts a part of the surface on the panel, and says where."""
        part, panel = self.surface.subsurface(rect), self.output.panel
        width, height = self.surface.get_size()
        corner = {
            0: rect.topleft,
            90: (height - rect.bottom, rect.left),
            180: (width - rect.right, height - rect.bottom),
            270: (rect.top, width - rect.right),
        }[self.rotate]
        if self.rotate:
            part = pygame.transform.rotate(part, -self.rotate)
        changed = panel.blit(part, corner)
        if self._shade < 255:
            panel.fill((self._shade,) * 3, changed, pygame.BLEND_RGB_MULT)
        return changed


def turned(size: tuple[int, int], rotate: int) -> tuple[int, int]:
    return (size[1], size[0]) if rotate % 180 else size
