"""The stored games, read and written on the calling thread. Every failure is a StoreError."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from device.match.match import AnyMatch
from device.match.records import Record
from device.match.rules import RulesByName
from device.match.snapshot import MOST_UNFINISHED, Snapshot, StoredGame
from device.store import disk, file, games, mending, players, renaming, rows
from device.store.failures import DamagedRowError, decoding, explained
from device.store.places import DATABASE
from device.store.rows import GameRow

MOST_RECENT = 20
MOST_BYTES_CHECKED = 2_000_000
_ID_LENGTH = 12

Result = TypeVar("Result")


class Database:
    def __init__(
        self,
        data_dir: Path,
        rules: RulesByName,
        *,
        read_only: bool = False,
        rescued: Connection | None = None,
    ) -> None:
        self._rules, self._read_only = rules, read_only
        self.path = data_dir / DATABASE
        with explained(self.path):
            opening = file.open_to_read if read_only else file.open_to_write
            self._db = rescued or opening(self.path, rules)
        self._known: dict[str, tuple[GameRow, AnyMatch]] = {}
        """A match is replayed again only once its row has changed."""
        self._asked_for: str | None = None
        self._data_version: int | None = None
        self._listings_changed = True
        self.set_aside = 0
        """How many damaged rows have been met."""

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

    def attempt(self, deed: Callable[["Database"], Result]) -> Result:
        """Sets aside the damaged rows that are in its way."""
        try:
            return deed(self)
        except DamagedRowError:
            self.mend()
            return deed(self)

    def mend(self) -> None:
        """A reader does so on a copy."""
        if self._read_only:
            with explained(self.path), closing(self._db) as stored:
                self._db = file.in_memory(stored)
        with self.transaction():
            set_aside = mending.mend(self._db, self._rules)
        self.set_aside += set_aside
        self._listings_changed = True

    def save(self, match: AnyMatch, date: str | None = None) -> None:
        """Where it would undo an import, the match goes on as a game of its own."""
        with self.transaction():
            own_id = derived_id(f"{match.id}/{match.revision}")
            stored = self.match(match.id)
            is_behind = stored and stored.revision != match.revision and not stored.leads_to(match)
            if is_behind or self.row(own_id):
                self._listings_changed = True
                self.save(replace(match, id=own_id), date)
            elif stored != match or [self.row(match.id)] != self._latest():
                self.write(match, played=True, date=date)

    def write(self, match: AnyMatch, *, played: bool, date: str | None) -> None:
        with self.transaction():
            before, stored = self.row(match.id), self.match(match.id)
            row = games.write(self._db, stored, match, played=played, date=date)
            self._known[match.id] = row, match
            if before is None:
                players.meet(self._db, match.summary.people)
            else:
                players.debit(self._db, before, self._rules)
            players.credit(self._db, row, self._rules)
            self._listings_changed |= before is None or bool(before.finished or row.finished)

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

    def remove_game(self, game_id: str, revision: int | None = None) -> None:
        """Spares the game if it no longer has the revision that is named."""
        with self._changing_listings():
            if revision is not None:
                self.remove_game(derived_id(f"{game_id}/{revision}"))
            if (row := self.row(game_id)) and revision in (None, row.revision):
                games.remove(self._db, row, self._rules)

    def remove_player(self, identity: str) -> None:
        with self._changing_listings():
            renaming.remove(self._db, identity, self._rules)

    def rename_player(self, identity: str, name: str) -> None:
        with self._changing_listings():
            renaming.rename(self._db, identity, name, self._rules)

    def renew_revisions(self) -> None:
        with self._changing_listings():
            self._db.execute("UPDATE games SET revision = random()")

    def as_file(self) -> tuple[int, bytes]:
        """The number of games, and a sound database of them at one moment."""
        with explained(self.path), closing(file.in_memory(self._db)) as copied:
            mending.check_file(copied)
            return copied.execute("SELECT count(*) FROM games").fetchone()[0], copied.serialize()

    def ask_for(self, game_id: str) -> None:
        """From now on, snapshots carry that match."""
        self._asked_for, self._listings_changed = game_id, True

    def row(self, game_id: str) -> GameRow | None:
        with self.transaction(writing=False):
            return next(iter(games.select(self._db, "id = ?", game_id)), None)

    def match(self, game_id: str) -> AnyMatch | None:
        with self.transaction(writing=False):
            row = self.row(game_id)
            return self._load(row) if row else None

    def find(self, record: Record) -> str | None:
        with self.transaction(writing=False):
            return games.find(self._db, record)

    def history(self) -> tuple[StoredGame, ...]:
        with self.transaction(writing=False):
            found = games.select(self._db, "TRUE")
        # Not within the transaction, where it would keep the box from saving.
        with explained(self.path):
            return tuple(games.stored_game(row, self._rules) for row in found)

    def listings_changed(self) -> bool:
        """Whether any process has changed more than moves and memory since the last snapshot."""
        with self.transaction(writing=False):
            return self._listings_changed

    def snapshot(self) -> Snapshot:
        with self.transaction(writing=False):
            db = self._db
            unfinished = games.select(db, "finished = 0", most=MOST_UNFINISHED)
            recent = games.select(db, "finished = 1", most=MOST_RECENT)
            with decoding():
                memory = dict(rows.remembered(*row) for row in db.execute("SELECT * FROM memory"))
            snapshot = Snapshot(
                memory=memory,
                unfinished=tuple(map(self._load, unfinished)),
                latest=next(map(self._load, self._latest()), None),
                people=players.people(db),
                standings=players.standings(db),
                recent=tuple(games.stored_game(row, self._rules) for row in recent),
                asked_for=self.match(self._asked_for) if self._asked_for else None,
            )
        at_hand = filter(None, (*snapshot.unfinished, snapshot.latest, snapshot.asked_for))
        self._known = {match.id: self._known[match.id] for match in at_hand}
        self._listings_changed = False
        return snapshot

    def check(self) -> None:
        """Looks for damage, unless the file is so large that this would slow the start."""
        with self.transaction(writing=False):
            if disk.size(self.path) <= MOST_BYTES_CHECKED:
                mending.check_file(self._db)

    @contextmanager
    def _changing_listings(self) -> Iterator[None]:
        with self.transaction():
            yield
        self._listings_changed = True

    def _latest(self) -> list[GameRow]:
        return games.select(self._db, "played = 1", most=1)

    def _load(self, row: GameRow) -> AnyMatch:
        if row.id not in self._known or self._known[row.id][0] != row:
            self._known[row.id] = row, games.load(self._db, row, self._rules)
        return self._known[row.id][1]

    def _notice_other_writers(self) -> None:
        (version,) = self._db.execute("PRAGMA data_version").fetchone()
        if version != self._data_version:
            self._data_version, self._listings_changed = version, True


def derived_id(text: str) -> str:
    from hashlib import sha256  # Not at the top: it loads OpenSSL, which takes 3.5 MiB.

    return sha256(text.encode()).hexdigest()[:_ID_LENGTH]
