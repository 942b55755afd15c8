"""The bitmaps of widgets, kept for as long as they are in use and there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from device.play.pictures import SIDE
from device.ui.kit import drawings, typesetting
from device.ui.kit.colours import NIGHT, PLUM, Colour
from device.ui.kit.widgets import Art, Text

Size = tuple[int, int]

_SCREENFULS = 4
_FADED = (150, 140, 170, 120)


class Sprites:
    def __init__(self, screen: pygame.Surface, scale: float) -> None:
        self._screen = screen
        self._scale = scale
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = _SCREENFULS * screen.get_width() * screen.get_height()

    def backdrop(self, name: str, size: Size) -> pygame.Surface:
        def make() -> pygame.Surface:
            opaque = pygame.Surface(size, 0, self._screen)
            opaque.blit(drawings.covering(name, *size), (0, 0))
            return opaque

        return self._keep((name, size), make)

    def disc(self, diameter: int, fill: Colour) -> pygame.Surface:
        return self._keep((diameter, fill), lambda: drawings.disc(diameter, fill))

    def art(self, art: Art, size: Size) -> pygame.Surface:
        still = self._keep((art[1:4], size), lambda: _coloured(art, size))
        if not art.turn and art.stretch == (1, 1):
            return still
        return self._keep((art[1:], size), lambda: _moved(still, art))

    def text(self, text: Text, size: Size) -> pygame.Surface:
        def make() -> pygame.Surface:
            setting = typesetting.fit(text.text, text.size, self._scale, *size)
            return typesetting.render(setting, text.colour, centred=text.align == "centre")

        return self._keep((text[1:], size), make)

    def dots(self, frame: bytes, side: int) -> pygame.Surface:
        pitch = side // SIDE
        matrix = pygame.Surface((pitch * SIDE, pitch * SIDE), 0, self._screen)
        matrix.fill(NIGHT)
        for dot in range(SIDE * SIDE):
            r, g, b = frame[3 * dot : 3 * dot + 3]
            led = self.disc(pitch - 2, (r, g, b) if r or g or b else PLUM)
            matrix.blit(led, (dot % SIDE * pitch + 1, dot // SIDE * pitch + 1))
        return matrix

    def _keep(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        sprite = self._kept[key] = make()
        self._room -= _pixels(sprite)
        while self._room < 0:
            self._room += _pixels(self._kept.popitem(last=False)[1])
        return sprite


def _pixels(sprite: pygame.Surface) -> int:
    return sprite.get_width() * sprite.get_height()


def _coloured(art: Art, size: Size) -> pygame.Surface:
    sprite = drawings.fitted(art.name, *size)
    if art.tint:
        sprite.fill(art.tint, special_flags=pygame.BLEND_RGB_MULT)
    if art.faded:
        sprite.fill(_FADED, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def _moved(sprite: pygame.Surface, art: Art) -> pygame.Surface:
    across, down = art.stretch
    if across < 0:
        sprite = pygame.transform.flip(sprite, True, False)
    size = (
        max(1, round(sprite.get_width() * abs(across))),
        max(1, round(sprite.get_height() * down)),
    )
    if size != sprite.get_size():
        sprite = pygame.transform.smoothscale(sprite, size)
    return pygame.transform.rotozoom(sprite, art.turn, 1) if art.turn else sprite
