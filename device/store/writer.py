"""Saves on a thread of its own, so that no disk ever holds up the game."""

import logging
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread

from device.match.match import AnyMatch
from device.match.rules import RulesByName
from device.match.snapshot import Notice, Snapshot
from device.store.failures import StoreError
from device.store.recovery import Change, Recovery

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
STALL_SECONDS = 2.0
CLOSE_SECONDS = 1.0

Subject = tuple[str, str]
"""What a change is about. A newer change replaces an unsent one with the same subject."""


class Writer:
    """No call waits for the disk, except `close`. The callbacks come from the writer's threads."""

    def __init__(
        self,
        data_dir: Path,
        rules: RulesByName,
        *,
        on_snapshot: Callable[[Snapshot], None],
        report: Callable[[str | None], None],
        notice: Callable[[Notice], None],
    ) -> None:
        self._recovery = Recovery(data_dir, rules, on_snapshot, notice)
        self._report = report
        self._stall = f"The disk that holds {data_dir} is not answering."
        self._changed = Condition()
        self._unsent: dict[Subject, Change] = {}
        self._due = True
        self._written = 0
        self._fault: str | None = None
        self._closing = False
        self._worker = Thread(target=self._work, name="writer", daemon=True)
        # A thread that is stuck in a write cannot say so itself.
        self._watcher = Thread(target=self._watch, name="writer-watch", daemon=True)
        self._worker.start()
        self._watcher.start()

    def save(self, match: AnyMatch) -> None:
        self._send(("game", match.id), lambda database: database.save(match))

    def remember(self, key: str, value: object) -> None:
        """Keeps a JSON value in the snapshot's memory. None forgets it."""
        self._send(("memory", key), lambda database: database.remember(key, value))

    def remove_game(self, game_id: str) -> None:
        self._send(("game", game_id), lambda database: database.remove_game(game_id))

    def remove_player(self, identity: str) -> None:
        self._send(("player", identity), lambda database: database.remove_player(identity))

    def refresh(self) -> None:
        """Asks for a new snapshot if another process has changed the games."""
        with self._changed:
            self._due = True
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._worker.join(CLOSE_SECONDS)
        self._watcher.join()
        if self._unsent:
            log.warning("The last changes could not be saved.")

    def _send(self, subject: Subject, change: Change) -> None:
        with self._changed:
            self._unsent.pop(subject, None)
            self._unsent[subject] = change
            self.refresh()

    def _work(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(lambda: self._due or self._closing)
                self._due, closing = False, self._closing
                changes = dict(self._unsent)
            try:
                for subject, change in changes.items():
                    self._write(subject, change)
                if not closing:
                    self._recovery.show_listings()
            except StoreError as error:
                self._retry_later(str(error))
            else:
                if changes or not closing:
                    self._set_fault(None)
        self._recovery.close()

    def _write(self, subject: Subject, change: Change) -> None:
        try:
            self._recovery.apply(change)
        except (TypeError, ValueError):
            log.exception("The %s %r is not plain JSON and is not saved.", *subject)
        with self._changed:
            self._written += 1
            self._changed.notify_all()
            if self._unsent[subject] is change:
                del self._unsent[subject]

    def _retry_later(self, fault: str) -> None:
        with self._changed:
            self._set_fault(fault)
            self._changed.wait_for(lambda: self._closing, RETRY_SECONDS)
            self._due = True

    def _watch(self) -> None:
        with self._changed:
            while not self._closing:
                if not self._unsent or self._fault:
                    self._changed.wait()
                elif not self._makes_headway():
                    self._set_fault(self._stall)

    def _makes_headway(self) -> bool:
        before = self._written
        return self._changed.wait_for(
            lambda: self._written > before or self._closing, STALL_SECONDS
        )

    def _set_fault(self, fault: str | None) -> None:
        with self._changed:
            if (fault is None) != (self._fault is None):
                self._report(fault)
                self._changed.notify_all()
            self._fault = fault
