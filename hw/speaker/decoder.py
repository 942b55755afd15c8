"""Has a family's files decoded by `convert.py`, and keeps the results so that each is done once."""

import io
import json
import os
import stat
import subprocess
import threading
import wave
from contextlib import suppress
from pathlib import Path

from hw import child_process
from sounds.levels import RATE, Level

MOST_MEGABYTES = 20
MOST_SECONDS = 120
REVISION = 1
"""Raise it when `convert.py` would give another result, so that what was kept is done again."""
PROGRAM = child_process.running("hw.speaker.convert")


class UnusableError(Exception):
    """The message completes the sentence "Skipped FILE: ..."."""


class Decoder:
    """The files in `cache` are its own. Without one, or if it is full, nothing is kept."""

    def __init__(self, cache: Path | None) -> None:
        self._cache = cache
        self._used: set[Path] = set()
        self._process: subprocess.Popen[bytes] | None = None

    def samples(self, path: Path, level: Level) -> bytes:
        """In the mixer's format. Raises UnusableError."""
        wav, refusal = self._places(path, level)
        if wav and (samples := read_wav(wav)):
            return samples
        if refusal and (reason := _read_reason(refusal)):
            raise UnusableError(reason)
        answer = self._ask(path, level)
        if isinstance(answer, str):
            _keep(refusal, answer.encode())
            raise UnusableError(answer)
        _keep(wav, _as_wav(answer))
        return answer

    def wav(self, path: Path, level: Level) -> Path:
        """The decoded file in the cache, for streaming. Raises UnusableError."""
        self.samples(path, level)
        wav, _ = self._places(path, level)
        if wav is None or not os.access(wav, os.R_OK):
            raise UnusableError("the data folder is full or cannot be written to")
        return wav

    def close(self) -> None:
        """Ends the process, and deletes what was kept for files that were not asked for."""
        self._end_process()
        with suppress(OSError):
            for path in set(self._cache.iterdir() if self._cache else ()) - self._used:
                if not path.is_dir():
                    path.unlink()

    def _places(self, path: Path, level: Level) -> tuple[Path, Path] | tuple[None, None]:
        status = _checked(path)
        if self._cache is None:
            return None, None
        import hashlib  # Not at the top: it loads OpenSSL, which takes 3.5 MiB.

        identity = (REVISION, str(path), status.st_size, status.st_mtime_ns, status.st_ino, level)
        name = hashlib.sha256(ascii(identity).encode()).hexdigest()[:32]
        places = self._cache / f"{name}.wav", self._cache / f"{name}.txt"
        self._used.update(places)
        return places

    def _ask(self, path: Path, level: Level) -> bytes | str:
        """The samples or the reason for refusing. A failure that may not recur is raised."""
        try:
            process = self._process = self._process or child_process.start(PROGRAM)
        except OSError as error:
            raise UnusableError(f"the decoder cannot be started ({error.strerror})") from error
        assert process.stdin
        assert process.stdout
        limit = threading.Timer(MOST_SECONDS, process.kill)
        limit.daemon = True
        limit.start()
        try:
            with suppress(OSError, ValueError):
                process.stdin.write(json.dumps([str(path), level]).encode() + b"\n")
                process.stdin.flush()
                answer = json.loads(process.stdout.readline())
                if isinstance(answer, str):
                    return answer
                if len(samples := process.stdout.read(answer)) == answer:
                    return samples
        finally:
            limit.cancel()
        self._end_process()
        raise UnusableError(f"the decoder failed on it, or took over {MOST_SECONDS} seconds")

    def _end_process(self) -> None:
        if self._process:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None


def read_wav(path: Path) -> bytes:
    """The samples of a file that we wrote; none if it is missing or not whole."""
    try:
        with wave.open(str(path)) as file:
            samples = file.readframes(file.getnframes())
            return samples if len(samples) == 2 * file.getnframes() else b""
    except (OSError, EOFError, RuntimeError, wave.Error):
        return b""


def _as_wav(samples: bytes) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return data.getvalue()


def _read_reason(path: Path) -> str:
    with suppress(OSError, ValueError):
        return path.read_text(encoding="ascii")
    return ""


def _keep(path: Path | None, data: bytes) -> None:
    if path is None:
        return
    draft = path.with_suffix(".new")
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def _checked(path: Path) -> os.stat_result:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnusableError("it is not a file")
        path.open("rb").close()
    except OSError as error:
        raise UnusableError(f"it cannot be read ({error.strerror})") from error
    if status.st_size > MOST_MEGABYTES * 10**6:
        raise UnusableError(f"it is larger than {MOST_MEGABYTES} MB")
    if not status.st_size:
        raise UnusableError("it is empty")
    return status
