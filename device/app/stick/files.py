"""Where things lie on a stick, and how they are copied so that pulling it harms nothing."""

import errno
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from device.engine.stick import Contents
from device.store import backup, disk
from device.store.places import FOLDERS
from sounds.library import LITTER

OURS = "bongobox"
SHARE = 0.8
"""Of what a backup holds, so much may be sounds and kits. The rest is for the games."""
RESERVE = 100 << 20
"""Bytes that stay free on the box, for its games."""
_DEEPEST = 4
"""A damaged FAT can hold a folder inside itself."""
_BACKUP = re.compile(r"backup-([0-9]{1,9})\.zip", re.IGNORECASE)


def contents(stick: Path) -> Contents:
    zips = (
        path
        for folder in (stick / OURS, stick)
        for path in _files_in(folder, 1)
        if path.suffix.lower() == ".zip"
    )
    newest_first = sorted(zips, key=lambda path: -_number(path))
    return Contents(
        tuple(path.relative_to(stick).as_posix() for path in newest_first), len(family_files(stick))
    )


def family_files(top: Path) -> list[Path]:
    """The sounds and kits of a stick or a data folder, relative to it."""
    return [path.relative_to(top) for name in FOLDERS for path in _files_in(top / name, _DEEPEST)]


def next_backup(stick: Path) -> Path:
    """They are numbered, since most Pis do not know the date."""
    last = max(map(_number, _files_in(stick / OURS, 1)), default=0)
    return stick / OURS / f"backup-{last + 1}.zip"


def write(source: BinaryIO, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # Not copyfile, whose errors name the source even when it is the target that is full.
    with disk.replacing(target) as part, part.open("wb") as file:
        shutil.copyfileobj(source, file)


def copy(source: Path, target: Path) -> None:
    with source.open("rb") as file:
        write(file, target)


def require_a_backup_to_hold(stick: Path, paths: Sequence[Path], data_dir: Path) -> None:
    """Nothing can be deleted on the screen, so a box that took more could never be backed up."""
    sizes = {path: disk.size(data_dir / path) for path in family_files(data_dir)}
    sizes |= {path: disk.size(stick / path) for path in paths}
    if len(sizes) > SHARE * backup.MOST_FILES or sum(sizes.values()) > SHARE * backup.MOST_BYTES:
        raise OSError(errno.ENOSPC, f"a backup holds {backup.LIMIT}")


def fetch(stick: Path, paths: Sequence[Path], folder: Path) -> None:
    """Copies them to the box, if there is room for them all."""
    size = sum((stick / path).stat().st_size for path in paths)
    if size + RESERVE > shutil.disk_usage(folder).free:
        raise OSError(errno.ENOSPC, f"{len(paths)} files, {size // 10**6} MB")
    for path in paths:
        copy(stick / path, folder / path)


def move_in(folder: Path, paths: Sequence[Path], data_dir: Path) -> None:
    """Whatever is in the way is found before the first file is replaced."""
    for target in (data_dir / path for path in paths):
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(target))
    for path in paths:
        (folder / path).replace(data_dir / path)
    os.sync()


def _number(path: Path) -> int:
    return int(found[1]) if (found := _BACKUP.fullmatch(path.name)) else 0


def _files_in(folder: Path, depth: int) -> Iterator[Path]:
    if depth == 0 or folder.is_symlink() or not folder.is_dir():
        return
    for path in sorted(folder.iterdir()):
        # A Mac puts a hidden "._" twin beside every file.
        if path.name.startswith(".") or path.name.lower() in LITTER or path.is_symlink():
            continue
        if path.is_file():
            yield path
        else:
            yield from _files_in(path, depth - 1)
