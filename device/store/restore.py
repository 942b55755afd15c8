"""Restores a backup: unpacks and checks it beside the games, and only then swaps the two."""

import json
import lzma
import os
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PureWindowsPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from device.match.rules import RulesByName
from device.store import backup, disk, file
from device.store.database import Database
from device.store.failures import (
    NONSENSE,
    DamagedError,
    DiskError,
    NewerError,
    NotABackupError,
    TooBigError,
    explained,
)
from device.store.places import DATABASE, FOLDERS

_UNPACKING, _READY, _REPLACED = "restore.part", "restore.ready", "before-restore"
_CHUNK = 1 << 20
_LONGEST_PART, _DEEPEST = 255, 32
_UNREADABLE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)


@contextmanager
def unpacked(data_dir: Path, path: Path, rules: RulesByName) -> Iterator[int]:
    """Gives the number of games. Nothing has changed yet: `swap` is for within this."""
    folder = data_dir / _UNPACKING
    with _reading(path):
        archive = ZipFile(path)
    try:
        with archive, explained(data_dir):
            entries = _entries(archive, path)
            shutil.rmtree(folder, ignore_errors=True)
            data_dir.mkdir(parents=True, exist_ok=True)
            if sum(entry.file_size for entry in entries) > shutil.disk_usage(data_dir).free:
                raise DiskError(data_dir, "the disk is too full for this backup", full=True)
            for name in ("", *FOLDERS):
                _make_folder(folder / name)
            for entry in entries:
                _unpack(archive, entry, path, folder)
        yield _check_database(folder, path, rules)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def swap(data_dir: Path) -> Path:
    """Gives the folder of what was replaced. One renaming decides; `finish` does the rest."""
    with explained(data_dir):
        finish(data_dir)
        for folder in (data_dir / name for name in FOLDERS):
            if folder.is_dir() and not os.access(folder, os.W_OK):
                raise DiskError(folder, "it is read-only")
        replaced = disk.unused(data_dir / _REPLACED)
        (data_dir / _UNPACKING).rename(data_dir / _READY)
        disk.sync(data_dir)
        finish(data_dir)
    return replaced


def finish(data_dir: Path) -> None:
    """Goes on with a swap, also one that a pulled plug has cut off."""
    ready = data_dir / _READY
    if not os.path.lexists(ready):
        return
    replaced = ready / _REPLACED
    if (ready / DATABASE).exists():
        _make_folder(replaced)
        for name in (name for name in FOLDERS if (ready / name).exists()):
            with suppress(FileNotFoundError):
                (data_dir / name).rename(replaced / name)
            (ready / name).rename(data_dir / name)
        file.replace(data_dir / DATABASE, ready / DATABASE, keep_as=replaced / DATABASE)
    with suppress(FileNotFoundError):
        replaced.rename(disk.unused(data_dir / _REPLACED))
    shutil.rmtree(ready)
    disk.sync(data_dir)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotABackupError(path, f"it cannot be read ({error.strerror or error})") from None
    except _UNREADABLE:
        raise NotABackupError(path, "it is not a zip file, or a damaged one") from None


def _entries(archive: ZipFile, path: Path) -> list[ZipInfo]:
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    # Python unpacks no more than an entry declares.
    size = sum(entry.file_size for entry in entries)
    if size > backup.MOST_BYTES or len(entries) > backup.MOST_FILES:
        raise TooBigError(path, backup.LIMIT)
    sizes = {entry.filename: entry.file_size for entry in entries}
    version = None
    if backup.MANIFEST in sizes:
        with _reading(path), archive.open(backup.MANIFEST) as manifest, suppress(*NONSENSE):
            version = int(json.loads(manifest.read(_CHUNK))[backup.FORMAT_KEY])
    if version and version > backup.FORMAT:
        raise NewerError(path)
    if version != backup.FORMAT or not sizes.get(DATABASE):
        raise NotABackupError(path, "it is not a backup of a bongobox")
    for entry in entries:
        if not _is_plain(entry):
            raise NotABackupError(path, f"it holds {entry.filename[:80]!r}, which no backup does")
    return entries


def _is_plain(entry: ZipInfo) -> bool:
    """A file, and one that stays within the folder on every system."""
    parts = _parts(entry)
    is_short = len(parts) <= _DEEPEST and all(len(p.encode()) <= _LONGEST_PART for p in parts)
    has_drive = any(
        PureWindowsPath(part).drive for part in (parts if os.name == "nt" else parts[:1])
    )
    leaves = has_drive or bool({"", ".", ".."} & set(parts))
    return is_short and not leaves and not stat.S_ISLNK(entry.external_attr >> 16)


def _parts(entry: ZipInfo) -> list[str]:
    return entry.filename.replace("\\", "/").split("/")


def _unpack(archive: ZipFile, entry: ZipInfo, path: Path, folder: Path) -> None:
    """What is not ours, such as what a Mac adds to a zip, is only checked."""
    parts = _parts(entry)
    if parts != [DATABASE] and not (parts[0] in FOLDERS and parts[1:]):
        for _ in _chunks(archive, entry, path):
            pass
        return
    target = folder.joinpath(*parts)
    try:
        _make_folder(target.parent)
        with target.open("xb") as unpacked_file:
            unpacked_file.writelines(_chunks(archive, entry, path))
    except (FileExistsError, NotADirectoryError):
        raise NotABackupError(path, f"two of its files are named {entry.filename!r}") from None
    disk.share(target)
    disk.sync(target)


def _chunks(archive: ZipFile, entry: ZipInfo, path: Path) -> Iterator[bytes]:
    with _reading(path), archive.open(entry) as packed:
        while chunk := packed.read(_CHUNK):
            yield chunk


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        disk.share(folder)


def _check_database(folder: Path, path: Path, rules: RulesByName) -> int:
    try:
        with closing(Database(folder, rules)) as database:
            database.mend()
            database.renew_revisions()
            return len(database.history())
    except DamagedError:
        raise NotABackupError(path, "the games in it are damaged") from None
    except NewerError:
        raise NewerError(path) from None
