"""A program that turns one of a family's files into samples: `convert FILE SOUND > SAMPLES`.

It is a process of its own because SDL locks the mixer for as long as it decodes, and because a
damaged or endless file then costs this process and not the game.
"""

import os
import resource
import sys
from contextlib import suppress

import pygame

from hw.speaker.mixer import open_mixer
from hw.speaker.takes import REFUSED, UnusableError
from sounds.levels import FULL_SCALE, LEVELS, RATE, Level, levelled

MOST_MEMORY = 200 * 2**20
SILENCE = FULL_SCALE // 1000
QUIET_SHARE = 0.01


def convert(path: str, level: Level) -> bytes:
    too_long = UnusableError(f"it is longer than {level.longest} seconds")
    open_mixer(buffer=512)
    try:
        sound = pygame.mixer.Sound(file=path)
    except pygame.error as error:
        if "memory" in str(error):
            raise too_long from error
        raise UnusableError("it is damaged, or not WAV, OGG or MP3 inside") from error
    # An MP3 encoder pads what it is given by up to a tenth of a second.
    if sound.get_length() > level.longest + 0.1:
        raise too_long
    samples = memoryview(sound.get_raw()).cast("h")
    peak = max(map(abs, samples), default=0)
    if peak < SILENCE:
        raise UnusableError("it is silent")
    # The rest at the end of a loop is part of its rhythm.
    return levelled(samples if level.loops else _trimmed(samples, peak * QUIET_SHARE), level)


def _trimmed(samples: memoryview, hush: float) -> memoryview:
    """Without the hush around a recording, which would make a press or a strike sound late."""
    places = range(len(samples))
    first, last = (
        next(at for at in order if abs(samples[at]) > hush) for order in (places, reversed(places))
    )
    return samples[max(first - RATE // 1000, 0) : last + 1]


def main() -> int:
    # A hardened service may be refused either.
    with suppress(OSError, ValueError):
        os.nice(10)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    path, name = sys.argv[1:]
    try:
        sys.stdout.buffer.write(convert(path, LEVELS[name]))
    except UnusableError as reason:
        print(reason)
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
