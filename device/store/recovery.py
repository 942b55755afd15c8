"""The writer's view of the database: it opens it when needed and gets over what it can."""

import logging
import os
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from device.match.rules import RulesByName
from device.match.snapshot import Notice, Snapshot
from device.store import file
from device.store.database import Database
from device.store.failures import DamagedError, NewerError, StoreError, explained
from device.store.places import DATABASE

log = logging.getLogger(__name__)

Change = Callable[[Database], None]


class Recovery:
    """Each call gives up with a StoreError only if trying again later is all that is left."""

    def __init__(
        self,
        data_dir: Path,
        rules: RulesByName,
        on_snapshot: Callable[[Snapshot], None],
        notice: Callable[[Notice], None],
    ) -> None:
        self._data_dir = data_dir
        self._rules = rules
        self._on_snapshot = on_snapshot
        self._notice = notice
        self._database: Database | None = None
        self._shown = False
        self._hands_off = False
        self._started_afresh = False

    def apply(self, change: Change) -> None:
        if self._hands_off:
            return
        try:
            self._apply_despite_damage(change)
        except NewerError as error:
            log.warning("%s Nothing is saved until then.", error)
            self._hands_off = True
            self._notice(Notice.NEWER)
            self._show(Snapshot())
        except StoreError:
            # A new connection sees a disk that has become writable again.
            self.close()
            if not self._shown:
                self._show(self._glimpse())
            raise

    def show_listings(self) -> None:
        self.apply(self._show_if_changed)

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _apply_despite_damage(self, change: Change) -> None:
        try:
            change(self._open())
        except DamagedError:
            # A card that spoils each new file too must not be filled with them.
            if self._started_afresh:
                raise
            self._start_afresh()
            change(self._open())

    def _open(self) -> Database:
        # SQLite would go on writing, without a word, to a file that nobody can open again.
        if self._database and not os.path.lexists(self._database.path):
            log.warning("%s is gone, so a new one is started.", self._database.path)
            self.close()
        if self._database is None:
            self._database = Database(self._data_dir, self._rules)
            if not self._shown:
                self._database.check()
        return self._database

    def _start_afresh(self) -> None:
        rescued = self._database.rescue() if self._database else Snapshot()
        path = self._data_dir / DATABASE
        # Moved before it is closed, because closing would write to it.
        with explained(path):
            aside = file.set_aside(path)
        self.close()
        self._started_afresh = True
        log.warning("%s was damaged and is set aside as %s.", path, aside.name)
        self._notice(Notice.SET_ASIDE)
        database = self._open()
        with database.transaction():
            for key, value in rescued.memory.items():
                database.remember(key, value)
            for match in reversed(rescued.unfinished):
                database.save(match)

    def _glimpse(self) -> Snapshot:
        """What can be read where nothing can be written."""
        with (
            suppress(StoreError),
            closing(Database(self._data_dir, self._rules, read_only=True)) as database,
        ):
            return database.snapshot()
        return Snapshot()

    def _show_if_changed(self, database: Database) -> None:
        if database.listings_changed():
            self._show(database.snapshot())

    def _show(self, snapshot: Snapshot) -> None:
        self._shown = True
        self._on_snapshot(snapshot)
