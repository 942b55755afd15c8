"""A kit's pictures. Only a process of its own opens one; the box sees just its small copy."""

import subprocess
import unicodedata
from pathlib import Path, PureWindowsPath

from device.config.problem import excerpt
from device.config.values import WrongValueError
from hw import child_process

MOST_BYTES = 10_000_000
_PATIENCE = 60
_PROGRAM = child_process.running("device.games.kits.files.shrink")


def small_copy(folder: Path, cache: Path, name: str) -> Path:
    from hashlib import sha256  # Not at the top: it loads OpenSSL, which takes 3.5 MiB.

    def refused(reason: str) -> WrongValueError:
        return WrongValueError(f"pictures that can be shown, but {excerpt(name)} {reason}")

    try:
        source = _find(folder, name)
        if source is None:
            raise refused("is not a file inside kits")
        about = source.stat()
        if about.st_size > MOST_BYTES:
            raise refused("is larger than 10 MB")
        stamp = f"{source!a} {about.st_size} {about.st_mtime_ns}"
        copy = cache / f"{sha256(stamp.encode()).hexdigest()[:20]}.png"
        if not copy.exists():
            cache.mkdir(parents=True, exist_ok=True)
            if reason := _shrink(source, copy):
                raise refused(reason)
    except OSError as error:
        raise refused(f"cannot be read or copied ({error.strerror})") from None
    return copy


def _find(folder: Path, name: str) -> Path | None:
    """In any letter case, with slashes either way."""
    found = folder
    for part in PureWindowsPath(name).parts:
        alike = (
            [p for p in found.iterdir() if _plain(p.name) == _plain(part)] if found.is_dir() else []
        )
        if not alike:
            return None
        found = min(alike, key=lambda path: path.name != part)
    return found if found.is_file() and found.resolve().is_relative_to(folder.resolve()) else None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _shrink(source: Path, copy: Path) -> str | None:
    """Gives what is wrong with it."""
    with child_process.start([*_PROGRAM, str(source), str(copy)]) as process:
        try:
            reason, _ = process.communicate(timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            process.kill()
            return "takes too long to read"
    return None if process.returncode == 0 else reason.decode().strip() or "is damaged"
