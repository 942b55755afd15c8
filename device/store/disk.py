"""Making files so that a pulled plug leaves each whole, and a sharing group can use them."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives another path to write to, which takes that one's place once it is whole."""
    part = path.with_name(f"{path.name}.part")
    part.unlink(missing_ok=True)
    try:
        yield part
        sync(part)
        part.replace(path)
        sync(path.parent)
    finally:
        part.unlink(missing_ok=True)


def sync(path: Path) -> None:
    is_folder = path.is_dir()
    # Windows cannot open a folder, and not every file system can sync one.
    with suppress(*([OSError] if is_folder else [])):
        handle = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def share(path: Path) -> None:
    """In a folder that a group shares, it shares what is made there."""
    wanted = stat.S_IRWXG if path.is_dir() else stat.S_IRGRP | stat.S_IWGRP
    mode = path.stat().st_mode
    if path.parent.stat().st_mode & stat.S_IWGRP and mode & wanted != wanted:
        # FAT has no modes, and refuses them.
        with suppress(PermissionError):
            path.chmod(mode | wanted)


def unused(path: Path) -> Path:
    """That name with the first number that is free."""
    names = (Path(f"{path}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
