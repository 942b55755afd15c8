"""An upright surface to draw on, whatever shows it and however that is mounted."""

from collections.abc import Iterable
from contextlib import suppress

import pygame

from hw.attached import touch_panels
from hw.calibration import UNCALIBRATED, Calibration, Point, place
from hw.part import PartError
from hw.screen.backlight import find_backlight
from hw.screen.framebuffer import Framebuffer


class Screen:
    """`panel` is SDL's display surface. The picture is turned onto it clockwise by `rotate`."""

    def __init__(
        self,
        panel: pygame.Surface,
        rotate: int,
        *,
        windowed: bool,
        framebuffer: Framebuffer | None = None,
    ) -> None:
        self.name = str(framebuffer.path) if framebuffer else pygame.display.get_driver()
        self.surface = pygame.Surface(turned(panel.get_size(), rotate), 0, panel)
        self.windowed = windowed
        self.multitouch = any(touch.multitouch for touch in touch_panels())
        self._panel = panel
        self._rotate = rotate
        self._framebuffer = framebuffer
        self._calibration = UNCALIBRATED[rotate]
        self._shade = 255
        # A laptop's backlight is not ours to dim.
        self._backlight = None if windowed else find_backlight()
        self.light(1)  # The last run may have been cut off in the dark.

    def present(self, rects: Iterable[pygame.Rect]) -> None:
        """Shows these parts of the surface."""
        whole = self.surface.get_rect()
        try:
            changed = [self._copy(part) for rect in rects if (part := whole.clip(rect))]
            if not changed:
                return
            if self._framebuffer:
                self._framebuffer.write(self._panel, changed)
            else:
                pygame.display.update(changed)
        except (pygame.error, OSError, ValueError) as error:
            raise PartError(f"The screen stopped working: {error}.") from error

    def light(self, level: float) -> None:
        """From 0, dark, to 1. Where no backlight can do it, the picture is dimmed."""
        by_backlight = self._backlight is not None and self._backlight.set(level)
        shade = 255 if by_backlight and level else round(255 * level)
        if shade != self._shade:
            self._shade = shade
            with suppress(PartError):  # The next picture will meet the same fault.
                self.present([self.surface.get_rect()])

    def calibrate(self, calibration: Calibration | None) -> None:
        """None trusts the touch panel to lie true on the display."""
        self._calibration = calibration or UNCALIBRATED[self._rotate]

    def under_finger(self, raw: Point) -> tuple[int, int]:
        return self._pixel(place(self._calibration, raw))

    def under_mouse(self, position: tuple[int, int]) -> tuple[tuple[int, int], Point]:
        """The upright pixel and the raw point. A mouse needs turning, but no calibration."""
        width, height = turned(self.surface.get_size(), self._rotate)
        raw = (position[0] + 0.5) / width, (position[1] + 0.5) / height
        return self._pixel(place(UNCALIBRATED[self._rotate], raw)), raw

    def close(self) -> None:
        if self._framebuffer:
            self.light(0)  # A framebuffer would show the last picture for ever.
            self._framebuffer.close()
        if self._backlight:
            self._backlight.set(1)  # The console needs it.
        pygame.display.quit()

    def _pixel(self, point: Point) -> tuple[int, int]:
        width, height = self.surface.get_size()
        return (
            min(max(int(point[0] * width), 0), width - 1),
            min(max(int(point[1] * height), 0), height - 1),
        )

    def _copy(self, rect: pygame.Rect) -> pygame.Rect:
        """Puts a part of the surface on the panel, and says where."""
        part = self.surface.subsurface(rect)
        width, height = self.surface.get_size()
        corner = {
            0: rect.topleft,
            90: (height - rect.bottom, rect.left),
            180: (width - rect.right, height - rect.bottom),
            270: (rect.top, width - rect.right),
        }[self._rotate]
        if self._rotate:
            part = pygame.transform.rotate(part, -self._rotate)
        changed = self._panel.blit(part, corner)
        if self._shade < 255:
            self._panel.fill((self._shade,) * 3, changed, pygame.BLEND_RGB_MULT)
        return changed


def turned(size: tuple[int, int], rotate: int) -> tuple[int, int]:
    return (size[1], size[0]) if rotate % 180 else size
