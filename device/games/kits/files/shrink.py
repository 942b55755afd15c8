"""Run as a program: writes a small PNG of a picture, or prints what is wrong with it."""

import io
import os
import re
import struct
import sys
from contextlib import suppress
from pathlib import Path

from hw.child_process import limit_this_process

SIDE = 256
MOST_PIXELS = 50_000_000
_MOST_MEMORY = 1024**3
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
# For each Exif orientation, the turn anticlockwise after which to mirror it or not.
_UPRIGHT = {2: (0, 1), 3: (180, 0), 4: (180, 1), 5: (-90, 1), 6: (-90, 0), 7: (90, 1), 8: (90, 0)}


class PictureError(Exception):
    """The message follows the file's name."""


def shrink(source: Path, copy: Path) -> None:
    import pygame  # After hw, which keeps its greeting out of our output.

    data, orientation = source.read_bytes(), 1
    if data.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"\xff\xd8"):
        width, height, orientation = _jpeg_header(data)
    else:
        data, width, height = _sized_svg(data)
    if width * height > MOST_PIXELS:
        raise PictureError("has more than 50 megapixels")
    picture = pygame.image.load(io.BytesIO(data))
    # A quick step first, so that a large photo is never copied at full size.
    for side, scale in ((4 * SIDE, pygame.transform.scale), (SIDE, pygame.transform.smoothscale)):
        share = side / max(picture.get_size())
        size = [max(1, round(share * length)) for length in picture.get_size()]
        scaled, picture = scale(picture, size), pygame.Surface(size, pygame.SRCALPHA)
        picture.blit(scaled, (0, 0))
    turn, mirror = _UPRIGHT.get(orientation, (0, 0))
    picture = pygame.transform.flip(pygame.transform.rotate(picture, turn), bool(mirror), False)
    unfinished = copy.with_suffix(f".{os.getpid()}.png")
    with unfinished.open("wb") as file:
        pygame.image.save(picture, file, "png")
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(copy)


def _jpeg_header(data: bytes) -> tuple[int, int, int]:
    """A phone stores its photo as the sensor lay, with a note of which way is up."""
    at, orientation = 2, 1
    while data[at + 1] not in _JPEG_FRAMES:
        if data[at + 1] == 0xFF:
            at += 1
            continue
        (length,) = struct.unpack_from(">H", data, at + 2)
        if data[at + 4 : at + 10] == b"Exif\0\0":
            with suppress(struct.error):
                orientation = _orientation(data[at + 10 : at + 2 + length])
        at += 2 + length
    height, width = struct.unpack_from(">HH", data, at + 5)
    return width, height, orientation


def _orientation(tiff: bytes) -> int:
    order = "<" if tiff.startswith(b"II") else ">"
    (first,) = struct.unpack_from(f"{order}I", tiff, 4)
    (count,) = struct.unpack_from(f"{order}H", tiff, first)
    tags = dict(struct.unpack_from(f"{order}H6xH", tiff, first + 2 + 12 * n) for n in range(count))
    return int(tags.get(0x0112, 1))


def _sized_svg(data: bytes) -> tuple[bytes, int, int]:
    """With a root of our size, whatever size it asks for."""
    root = re.search(rb"<svg\b[^>]*>", data)
    if root is None:
        raise PictureError("is not a PNG, JPEG or SVG picture")
    given = dict(re.findall(rb"""([\w:-]+)\s*=\s*["']([^"']*)""", root[0]))
    box = given.get(b"viewBox") or b"0 0 %b %b" % (given[b"width"], given[b"height"])
    x, y, w, h = map(float, re.findall(rb"-?[\d.]+(?:e[-+]?\d+)?", box))
    width, height = (max(1, round(2 * SIDE * side / max(w, h))) for side in (w, h))
    ours = f'<svg width="{width}" height="{height}" viewBox="{x} {y} {w} {h}" '.encode()
    rest = re.sub(rb"""\s(width|height|viewBox)\s*=\s*["'][^"']*["']""", b"", root[0][4:])
    return ours + rest + data[root.end() :], width, height


if __name__ == "__main__":
    limit_this_process(_MOST_MEMORY)
    try:
        shrink(*map(Path, sys.argv[1:]))
    except PictureError as error:
        print(error)
        sys.exit(1)
