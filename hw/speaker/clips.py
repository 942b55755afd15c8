"""Reads the library's files into samples that are ready for the mixer."""

from collections.abc import Callable, Iterator
from pathlib import Path

from hw.speaker.decoder import Decoder, UnusableError, read_wav
from sounds import Library
from sounds.levels import LEVELS, RATE, SPEECH, Level
from sounds.library import skipping

OWN_SECONDS = 45
BYTES_A_SECOND = 2 * RATE
NO_ROOM = f"your own sounds may add {OWN_SECONDS} seconds to ours in all"

Skipped = Callable[[str], None]
"""Called with a sentence that names a file which is not used, and why."""
Clip = bytes | Path
"""A family's samples, or one of our files, which is read each time that it is played."""


def built_in(library: Library, skipped: Skipped) -> dict[str, list[Clip]]:
    """Our own clips. They are in the mixer's format, and checking them fills the disk's cache."""
    clips: dict[str, list[Clip]] = {name: [] for name in library}
    for name, files in library.items():
        for path in files.built_in:
            if read_wav(path):
                clips[name].append(path)
            else:
                skipped(skipping(path, "it is damaged; install bongobox again"))
    return clips


def samples_of(clip: Clip) -> bytes:
    """Empty if its file has gone."""
    return read_wav(clip) if isinstance(clip, Path) else clip


def own(
    library: Library, decoder: Decoder, skipped: Skipped
) -> Iterator[tuple[str, list[bytes], bool]]:
    """Slowly, for each sound with usable own clips: its name, those, and whether ours go."""
    room = OWN_SECONDS * BYTES_A_SECOND
    for name, files in library.items():
        freed = sum(path.stat().st_size for path in files.built_in) if files.replacing else 0
        replacing = _fitting(files.replacing, LEVELS[name], room + freed, decoder, skipped)
        if replacing:
            room += freed - sum(map(len, replacing))
        adding = _fitting(files.adding, LEVELS[name], room, decoder, skipped)
        room -= sum(map(len, adding))
        if replacing or adding:
            yield name, replacing + adding, bool(replacing)


def own_phrases(library: Library, decoder: Decoder, skipped: Skipped) -> Iterator[tuple[str, Path]]:
    """The family's recordings for the voice. They stay on disk, and so need no room."""
    for words, path in library.phrases.items():
        try:
            yield words, decoder.wav(path, SPEECH)
        except UnusableError as reason:
            skipped(skipping(path, str(reason)))


def _fitting(
    paths: list[Path], level: Level, room: int, decoder: Decoder, skipped: Skipped
) -> list[bytes]:
    """Those after the first that does not fit are not even decoded."""
    clips: list[bytes] = []
    for path in paths:
        try:
            samples = decoder.samples(path, level) if room > 0 else None
        except UnusableError as reason:
            skipped(skipping(path, str(reason)))
            continue
        if samples and (room := room - len(samples)) >= 0:
            clips.append(samples)
        else:
            skipped(skipping(path, NO_ROOM))
    return clips
