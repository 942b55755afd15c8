"""Fits text into a box: wrapped, then smaller, and only as a last resort cut short."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from device.ui.colours import Colour
from device.ui.widgets import SMALLEST

FONT = Path(__file__).with_name("font") / "Nunito-ExtraBold.ttf"
_LEADING = 1.12
_HINTING = 1.04
"""How much narrower a line may come out than its size alone would make it."""
_AFTER_HYPHEN = re.compile(r"(?<=\w{3}-)(?=\w{3})")


class SetText(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    whole: bool


def fit(text: str, size: float, scale: float, width: int, height: int) -> SetText:
    sizes = [round(units * scale) for units in range(round(size), SMALLEST - 1, -1)]
    likely = (pixels for pixels in sizes if _may_fit(text, sizes[0], pixels, width, height))
    for tried, split_words in ((likely, False), (sizes, False), (sizes, True)):
        for pixels in tried:
            lines = _wrap(text, pixels, width, split_words=split_words)
            if lines and len(lines) <= _room(pixels, height):
                return SetText(pixels, lines, whole=True)
    pixels = sizes[-1]
    while len(_wrap(f"{text}…", pixels, width, split_words=True)) > max(1, _room(pixels, height)):
        text = text[: min(len(text) - 1, len(text) * 19 // 20)].rstrip()
    return SetText(pixels, _wrap(f"{text}…", pixels, width, split_words=True), whole=False)


def render(setting: SetText, colour: Colour, *, centred: bool) -> pygame.Surface:
    font, pitch = font_of(setting.pixels), round(setting.pixels * _LEADING)
    # SDL_ttf refuses a line with no width, such as a lone combining accent.
    lines = [
        font.render(line if font.size(line)[0] else " ", True, colour) for line in setting.lines
    ]
    width = max(line.get_width() for line in lines)
    block = pygame.Surface((width, pitch * (len(lines) - 1) + font.get_height()), pygame.SRCALPHA)
    for number, line in enumerate(lines):
        left = (width - line.get_width()) // 2 if centred else 0
        block.blit(line, (left, number * pitch), special_flags=pygame.BLEND_RGBA_MAX)
    return block


def _may_fit(text: str, opened: int, pixels: int, width: int, height: int) -> bool:
    """Judged in a size that is open already, since each new one costs a millisecond."""
    lines = _wrap(text, opened, round(_HINTING * width * opened / pixels), split_words=False)
    return 0 < len(lines) <= _room(pixels, height)


def _room(pixels: int, height: int) -> int:
    return height // round(pixels * _LEADING)


def _wrap(text: str, pixels: int, width: int, *, split_words: bool) -> tuple[str, ...]:
    """No lines at all if a word is too long and may not be split."""
    measure = font_of(pixels).size
    lines: list[str] = []
    for space, word in _words(text):
        if lines and measure(lines[-1] + space + word)[0] <= width:
            lines[-1] += space + word
        elif measure(word)[0] <= width:
            lines.append(word)
        elif not split_words:
            return ()
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and measure(lines[-1] + letter)[0] > width:
                    lines.append("")
                lines[-1] += letter
    return tuple(lines)


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each with the space before it. A line may end after the hyphen of a double name."""
    for whole in text.split(" "):
        first, *others = _AFTER_HYPHEN.split(whole)
        yield " ", first
        yield from (("", other) for other in others)


@lru_cache(maxsize=16)
def font_of(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONT, pixels)
