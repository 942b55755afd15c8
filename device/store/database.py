"""The stored games, read and written on the calling thread. Every failure is a StoreError."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from device.match.match import AnyMatch
from device.match.records import Record
from device.match.rules import RulesByName
from device.match.snapshot import MOST_UNFINISHED, Snapshot
from device.store import file, games, players
from device.store.failures import DamagedError, StoreError, decoding, explained
from device.store.places import DATABASE

MOST_RECENT = 20
MOST_BYTES_CHECKED = 2_000_000


class Database:
    def __init__(self, data_dir: Path, rules: RulesByName, *, read_only: bool = False) -> None:
        self._rules = rules
        self.path = data_dir / DATABASE
        with explained(self.path):
            self._db = (file.open_to_read if read_only else file.open_to_write)(self.path)
        self._known: dict[str, AnyMatch] = {}
        """Matches as they are on disk, so that neither a move nor a listing replays them."""
        self._edition: int | None = None
        self._listings_changed = True

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """Makes the calls within it one change, which other processes cannot come between."""
        if self._db.in_transaction:
            yield
            return
        try:
            with explained(self.path), self._db:
                self._db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._notice_other_writers()
                yield
        except BaseException:
            self._known.clear()
            raise

    def save(self, match: AnyMatch, *, played: bool = True) -> None:
        with self.transaction():
            stored = self.match(match.id)
            if stored == match and games.latest_id(self._db) == match.id:
                return
            games.write(self._db, stored, match, played=played)
            self._known[match.id] = match
            self._listings_changed |= stored is None or stored.finished != match.finished

    def remember(self, key: str, value: object) -> None:
        with self.transaction():
            if value is None:
                self._db.execute("DELETE FROM memory WHERE key = ?", (key,))
            else:
                self._db.execute(
                    """INSERT INTO memory VALUES (?, ?) ON CONFLICT (key)
                    DO UPDATE SET value = excluded.value WHERE value != excluded.value""",
                    (key, json.dumps(value)),
                )

    def remove_game(self, game_id: str) -> None:
        with self.transaction():
            games.remove(self._db, game_id)
            self._known.pop(game_id, None)
            self._listings_changed = True

    def remove_player(self, identity: str) -> None:
        with self.transaction():
            players.remove(self._db, identity)
            self._listings_changed = True

    def match(self, game_id: str) -> AnyMatch | None:
        with self.transaction(writing=False):
            match = self._known.get(game_id) or games.load(self._db, game_id, self._rules)
            if match:
                self._known[match.id] = match
            return match

    def find(self, record: Record) -> str | None:
        with self.transaction(writing=False):
            return games.find(self._db, record)

    def history(self) -> tuple[games.StoredGame, ...]:
        with self.transaction(writing=False):
            return games.history(self._db)

    def listings_changed(self) -> bool:
        """Whether any process has changed more than moves and memory since the last snapshot."""
        with self.transaction(writing=False):
            return self._listings_changed

    def snapshot(self) -> Snapshot:
        with self.transaction(writing=False):
            ids = games.unfinished_ids(self._db, MOST_UNFINISHED)
            latest = games.latest_id(self._db)
            snapshot = Snapshot(
                memory=self._memory(),
                unfinished=tuple(filter(None, map(self.match, ids))),
                latest=self.match(latest) if latest else None,
                people=players.people(self._db),
                standings=players.standings(self._db),
                recent=tuple((g.id, g.summary) for g in games.recent(self._db, MOST_RECENT)),
            )
        self._known = {
            match.id: match for match in (*snapshot.unfinished, snapshot.latest) if match
        }
        self._listings_changed = False
        return snapshot

    def check(self) -> None:
        """Looks for damage, unless the file is so large that this would slow the start."""
        with self.transaction(writing=False):
            is_small = self.path.stat().st_size <= MOST_BYTES_CHECKED
            if is_small and self._db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise DamagedError(self.path)

    def rescue(self) -> Snapshot:
        """The memory and the unfinished games, as far as a damaged file still gives them up."""
        memory: dict[str, Any] = {}
        matches = []
        with suppress(StoreError), explained(self.path):
            memory = self._memory()
        with suppress(StoreError), explained(self.path):
            for game_id in games.unfinished_ids(self._db, MOST_UNFINISHED):
                with suppress(StoreError):
                    matches.append(self.match(game_id))
        return Snapshot(memory, tuple(filter(None, matches)))

    def _memory(self) -> dict[str, Any]:
        rows = self._db.execute("SELECT key, value FROM memory").fetchall()
        with decoding():
            return {key: json.loads(value) for key, value in rows}

    def _notice_other_writers(self) -> None:
        (edition,) = self._db.execute("PRAGMA data_version").fetchone()
        if edition != self._edition:
            self._edition, self._listings_changed = edition, True
            self._known.clear()
