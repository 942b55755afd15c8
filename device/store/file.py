"""The database as a file: opening it, creating it, and setting it aside."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from device.store import schema
from device.store.failures import DamagedError, DiskError, NewerError

PATIENCE_SECONDS = 10
_UNLOCKED = "mode=ro&immutable=1"
# SQLite's companion files go first: left behind, they would be applied to the new database.
_ENDINGS = ("-wal", "-shm", "-journal", "")


def open_to_write(path: Path) -> sqlite3.Connection:
    _look_first(path)
    _create(path)
    if not _is_writable(path):
        raise DiskError(path, "it is read-only")
    with _connecting(path, "mode=rw") as db:
        is_new = _version(db, path) == 0
        _switch_to_wal(db)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        if is_new:
            _add_tables(db, path)
        return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """Works on a full or read-only disk. Where nothing is stored yet, it finds empty tables."""
    if _size(path):
        _look_first(path)
        try:
            stored = _with_tables(
                path, "mode=rw" if _is_writable(path) else _leaving_no_trace(path)
            )
        except sqlite3.OperationalError:
            stored = _with_tables(path, _leaving_no_trace(path))
        if stored:
            return stored
    with _connecting(path, "mode=memory") as db:
        _add_tables(db, path)
        return db


def set_aside(path: Path) -> Path:
    names = (Path(f"{path}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in _ENDINGS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


@contextmanager
def _connecting(path: Path, how: str) -> Iterator[sqlite3.Connection]:
    """Leaves the connection open, unless setting it up fails."""
    uri = f"{path.absolute().as_uri()}?{how}"
    db = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=PATIENCE_SECONDS)
    try:
        yield db
    except BaseException:
        db.close()
        raise


def _with_tables(path: Path, how: str) -> sqlite3.Connection | None:
    with _connecting(path, how) as db:
        if _version(db, path):
            return db
    db.close()
    return None


def _look_first(path: Path) -> None:
    """Refuses a newer or damaged file before opening to write can fold the log into it."""
    how = _leaving_no_trace(path)
    # An unlocked look may catch another process writing, so it proves no damage.
    unproven = (sqlite3.Error, DamagedError) if how == _UNLOCKED else (sqlite3.OperationalError,)
    with suppress(*unproven), _connecting(path, how) as db, closing(db):
        _version(db, path)


def _leaving_no_trace(path: Path) -> str:
    """With nothing in the log the file is the whole truth, and reading needs no other file."""
    return "mode=ro" if _size(Path(f"{path}-wal")) else _UNLOCKED


def _is_writable(path: Path) -> bool:
    """Else SQLite would make read-only companions, which block writing even after a cure."""
    return os.access(path, os.W_OK, effective_ids=True)


def _switch_to_wal(db: sqlite3.Connection) -> None:
    """Of two processes that switch a new file at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _create(path: Path) -> None:
    """In a folder that a group shares, it shares the file. SQLite's companions copy its mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), path.open("xb") as new:
        if path.parent.stat().st_mode & stat.S_IWGRP:
            os.fchmod(new.fileno(), os.fstat(new.fileno()).st_mode | stat.S_IRGRP | stat.S_IWGRP)


def _version(db: sqlite3.Connection, path: Path) -> int:
    """0 for a database that is still empty."""
    # The version alone comes first, as a newer version's tables may be beyond our SQLite.
    if db.execute("PRAGMA user_version").fetchone()[0] > schema.VERSION:
        raise NewerError(path)
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if tables and version != schema.VERSION:
        raise DamagedError(path)
    return schema.VERSION if tables else 0


def _add_tables(db: sqlite3.Connection, path: Path) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Another process may have been quicker.
        if _version(db, path) == 0:
            for table in schema.TABLES:
                db.execute(table)
            db.execute(f"PRAGMA user_version = {schema.VERSION}")
