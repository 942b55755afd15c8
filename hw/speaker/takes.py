"""Reads the library's files into samples that are ready for the mixer."""

import os
import stat
import subprocess
import sys
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

from sounds import Library
from sounds.levels import RATE
from sounds.library import skipping

OWN_SECONDS = 45
OWN_MEGABYTES = 20
CONVERT_SECONDS = 120
REFUSED = 3
BYTES_A_SECOND = 2 * RATE

Skipped = Callable[[str], None]
"""Called with a sentence that names a file which is not used, and why."""


class UnusableError(Exception):
    """The message completes the sentence "Skipped FILE: ..."."""


def built_in(library: Library, skipped: Skipped) -> dict[str, list[bytes]]:
    """Our own takes. They are stored in the mixer's format, so there is nothing to decode."""
    takes: dict[str, list[bytes]] = {name: [] for name in library}
    for name, files in library.items():
        for path in files.built_in:
            try:
                with wave.open(str(path)) as file:
                    samples = file.readframes(file.getnframes())
            except (OSError, EOFError, wave.Error):
                samples = b""
            if samples:
                takes[name].append(samples)
            else:
                skipped(skipping(path, "it is damaged; install bongobox again"))
    return takes


def own(library: Library, skipped: Skipped) -> Iterator[tuple[str, list[bytes], bool]]:
    """Slowly, for each sound with usable own takes: its name, those, and whether ours go."""
    room = OWN_SECONDS * BYTES_A_SECOND
    for name, files in library.items():
        freed = sum(path.stat().st_size for path in files.built_in) if files.replacing else 0
        replacing = _usable(files.replacing, name, room + freed, skipped)
        if replacing:
            room += freed - sum(map(len, replacing))
        adding = _usable(files.adding, name, room, skipped)
        room -= sum(map(len, adding))
        if replacing or adding:
            yield name, replacing + adding, bool(replacing)


def _usable(paths: list[Path], name: str, room: int, skipped: Skipped) -> list[bytes]:
    takes: list[bytes] = []
    for path in paths:
        try:
            takes.append(_converted(path, name, room - sum(map(len, takes))))
        except UnusableError as reason:
            skipped(skipping(path, str(reason)))
    return takes


def _converted(path: Path, name: str, room: int) -> bytes:
    try:
        _check_file(path)
        done = subprocess.run(
            [sys.executable, "-P", "-m", "hw.speaker.convert", path, name],
            env=os.environ | _converter_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=CONVERT_SECONDS,
            # Ctrl-C is meant for the box, and must not make a good file look damaged.
            start_new_session=True,
        )
    except OSError as error:
        raise UnusableError(f"it cannot be read ({error.strerror})") from error
    except subprocess.TimeoutExpired as error:
        raise UnusableError(f"decoding it took over {CONVERT_SECONDS} seconds") from error
    if done.returncode == REFUSED:
        raise UnusableError(done.stdout.decode().strip())
    if done.returncode:
        raise UnusableError("the decoder failed on it")
    if len(done.stdout) > room:
        raise UnusableError(f"your own sounds may add {OWN_SECONDS} seconds to ours in all")
    return done.stdout


def _check_file(path: Path) -> None:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise UnusableError("it is not a file")
    if status.st_size > OWN_MEGABYTES * 10**6:
        raise UnusableError(f"it is larger than {OWN_MEGABYTES} MB")
    path.open("rb").close()


def _converter_environment() -> dict[str, str]:
    folders = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "SDL_AUDIODRIVER": "dummy",
        # pygame imports numpy where it is installed, whose threads would use up the memory limit.
        "OPENBLAS_NUM_THREADS": "1",
    }
