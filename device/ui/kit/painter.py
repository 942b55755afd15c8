"""Draws widgets, and only where they differ from the last frame's."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from device.ui.kit.area import Area
from device.ui.kit.colours import NIGHT, Colour
from device.ui.kit.sprites import Sprites
from device.ui.kit.widgets import Art, Backdrop, Dots, Panel, Text, Visible


class _Stamp(NamedTuple):
    """A widget in pixels: a sprite, or a panel's fill with the disc that rounds its corners."""

    rect: Rect
    sprite: Surface
    fill: Colour | None = None


class Painter:
    def __init__(self, surface: Surface, scale: float) -> None:
        self._surface = surface
        self._scale = scale
        self._sprites = Sprites(surface, scale)
        self._painted: Sequence[Visible] | None = None
        self._stamps: dict[Visible, _Stamp] = {}

    def paint(self, widgets: Sequence[Visible]) -> list[Rect]:
        """Gives the parts of the surface that have changed."""
        if widgets == self._painted:
            return []
        old = self._stamps
        new = {widget: old.get(widget) or self._stamp(widget) for widget in widgets}
        changed = [(new.get(widget) or old[widget]).rect for widget in old.keys() ^ new.keys()]
        whole = self._surface.get_rect()
        dirty = _merged(changed, whole) if changed and self._painted is not None else [whole]
        self._painted, self._stamps = widgets, new

        stamps = [new[widget] for widget in widgets]
        rects = [stamp.rect for stamp in stamps]
        for part in dirty:
            self._surface.set_clip(part)
            touched = part.collidelistall(rects)
            if not (touched and isinstance(widgets[touched[0]], Backdrop)):
                self._surface.fill(NIGHT)
            for index in touched:
                self._draw(stamps[index])
        self._surface.set_clip(None)
        return dirty

    def pixels(self, area: Area) -> Rect:
        """Size is rounded apart from place, so that a moving widget keeps its sprite."""
        scale = self._scale
        x, y, w, h = area
        return Rect(round(x * scale), round(y * scale), round(w * scale), round(h * scale))

    def _stamp(self, widget: Visible) -> _Stamp:
        box = self.pixels(widget.area)
        match widget:
            case Panel():
                diameter = min(2 * round(widget.radius * self._scale), box.w, box.h)
                return _Stamp(box, self._sprites.disc(max(2, diameter), widget.fill), widget.fill)
            case Art():
                sprite = self._sprites.art(widget, box.size)
            case Text():
                sprite = self._sprites.text(widget, box.size)
                if widget.align == "left":
                    return _Stamp(sprite.get_rect(midleft=box.midleft), sprite)
            case Backdrop():
                sprite = self._sprites.backdrop(widget.name, box.size)
            case Dots():
                sprite = self._sprites.dots(widget.frame, min(box.size))
        return _Stamp(sprite.get_rect(center=box.center), sprite)

    def _draw(self, stamp: _Stamp) -> None:
        surface, (rect, sprite, fill) = self._surface, stamp
        if fill is None:
            surface.blit(sprite, rect)
            return
        x, y, w, h = rect
        r = sprite.get_width() // 2
        far = sprite.get_width() - r
        surface.blit(sprite, (x, y), (0, 0, r, r))
        surface.blit(sprite, (x + w - r, y), (far, 0, r, r))
        surface.blit(sprite, (x, y + h - r), (0, far, r, r))
        surface.blit(sprite, (x + w - r, y + h - r), (far, far, r, r))
        clip = surface.get_clip()
        surface.fill(fill, clip.clip(x + r, y, w - 2 * r, r))
        surface.fill(fill, clip.clip(x, y + r, w, h - 2 * r))
        surface.fill(fill, clip.clip(x + r, y + h - r, w - 2 * r, r))


def _merged(rects: list[Rect], whole: Rect) -> list[Rect]:
    """Joins those that overlap, so that no pixel is drawn twice."""
    apart: list[Rect] = []
    for rect in filter(None, map(whole.clip, rects)):
        while (index := rect.collidelist(apart)) >= 0:
            rect = pygame.Rect.union(rect, apart.pop(index))
        apart.append(rect)
    return apart
