"""What the box remembers. The disk may lag or fail, so a change counts until it is acknowledged."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from device.engine.parts import Store
from device.match.fields import MAX_NAME, clean_name
from device.match.match import AnyMatch, read_or
from device.match.snapshot import MOST_UNFINISHED, Snapshot

Value = TypeVar("Value")

_SET_ASIDE = "set-aside"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Sent(Generic[Value]):
    value: Value
    number: int


class SavedState:
    def __init__(self, store: Store) -> None:
        self.snapshot = Snapshot()
        self._store = store
        self._memory: dict[str, _Sent[Any]] = {}
        self._matches: dict[str, _Sent[AnyMatch | None]] = {}
        """Oldest first. None is a game that has been removed."""
        self._unchecked: set[str] = set()
        """The keys of what pages have recalled without a reader."""
        self._taken_up: AnyMatch | None = None
        self._written: set[str] = set()
        """The keys of what this run has remembered, which no disk can have spoilt."""

    def take_snapshot(self, snapshot: Snapshot) -> None:
        known = self._all()
        self.snapshot, done = snapshot, snapshot.acknowledged
        self._memory = {key: sent for key, sent in self._memory.items() if sent.number > done}
        self._matches = {key: sent for key, sent in self._matches.items() if sent.number > done}
        if not snapshot.memory:
            # The folder has been emptied, but a game in play should keep its language.
            for key, value in known.items():
                self.remember(key, value)

    def refresh(self) -> None:
        """Asks for the games that another process has imported."""
        self._store.refresh()

    def recall_as(self, key: str, read: Callable[[Any], Value], default: Value) -> Value:
        """The default stands in for what is missing, and for whatever makes `read` raise."""
        return read_or(self._value(key), read, default)

    def recall(self, key: str) -> Any:
        self._unchecked.add(key)
        return self._value(key)

    def recall_all(self, topic: str) -> dict[str, Any]:
        """Whatever is under "topic/name", by name. Any of it may be damaged.

        Each has a key of its own, so what is chosen before a slow disk has answered wipes no other.
        """
        kept = sorted(self._all().items())
        return {key.partition("/")[2]: value for key, value in kept if key.startswith(f"{topic}/")}

    def remember(self, key: str, value: Any) -> None:
        self._written.add(key)
        if value != self._value(key):
            self._memory[key] = _Sent(value, self._store.remember(key, value))

    def save(self, match: AnyMatch) -> None:
        self._note(match.id, match, self._store.save(match))

    def remove_game(self, match_id: str) -> None:
        self._note(match_id, None, self._store.remove_game(match_id, None))

    def discard(self, match: AnyMatch) -> None:
        """Removes the game, unless an import has changed it since."""
        self._note(match.id, None, self._store.remove_game(match.id, match.revision))

    def remove_player(self, identity: str) -> None:
        self._store.remove_player(identity)

    def rename_player(self, identity: str, name: str) -> None:
        """A name that is known already merges the two players."""
        if name := clean_name(name[:MAX_NAME]):
            self._store.rename_player(identity, name)

    def ask_for(self, match_id: str) -> None:
        self._store.ask_for(match_id)

    def asked_for(self, match_id: str) -> AnyMatch | None:
        """None until the store has answered."""
        match = self.snapshot.asked_for
        return match if match and match.id == match_id else None

    def matches(self) -> dict[str, AnyMatch]:
        """Those that are at hand in full, newest first."""
        stored = (self.snapshot.latest, *self.snapshot.unfinished)
        older = {match.id: match for match in stored if match and match.id not in self._matches}
        newer = (sent.value for sent in reversed(self._matches.values()))
        return {match.id: match for match in newer if match} | older

    def take_up(self, match: AnyMatch) -> None:
        """A page is about to rely on this stored match's notes."""
        self._taken_up = match

    def clear_suspicion(self) -> None:
        self._unchecked.clear()
        self._taken_up = None

    def set_suspects_aside(self) -> None:
        """A page has failed. If something stored is the cause, it must not fail again."""
        for key in sorted(self._unchecked - self._written):
            if (value := self._value(key)) not in (None, True):
                log.warning("What was remembered as %r is set aside.", key)
                self.remember(f"{_SET_ASIDE}/{key}", value)
                self.remember(key, None)
        match = self._taken_up and self.matches().get(self._taken_up.id)
        if match and (match.notes or match.steps):
            log.warning("The notes and undo steps of the game %s are set aside.", match.id)
            self.remember(f"{_SET_ASIDE}/notes", {match.id: dict(match.notes)})
            self.save(replace(match, notes={}, steps=()))
        self.clear_suspicion()

    def _value(self, key: str) -> Any:
        return self._memory[key].value if key in self._memory else self.snapshot.memory.get(key)

    def _all(self) -> dict[str, Any]:
        kept = {key: self._value(key) for key in (*self.snapshot.memory, *self._memory)}
        return {key: value for key, value in kept.items() if value is not None}

    def _note(self, match_id: str, match: AnyMatch | None, number: int) -> None:
        self._matches.pop(match_id, None)
        self._matches[match_id] = _Sent(match, number)
        if len(self._matches) > MOST_UNFINISHED:
            older = list(self._matches.items())[:-1]
            done_with = (key for key, old in older if not old.value or old.value.finished)
            del self._matches[next(done_with, older[0][0])]
