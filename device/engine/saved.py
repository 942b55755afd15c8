"""What the box remembers. The disk may lag or fail, so the loop's own newest word counts."""

from typing import Any

from device.engine.parts import Store
from device.match.match import AnyMatch
from device.match.snapshot import MOST_UNFINISHED, Snapshot


class SavedState:
    def __init__(self, store: Store) -> None:
        self.snapshot = Snapshot()
        self._store = store
        self._memory: dict[str, Any] = {}
        self._matches: dict[str, AnyMatch | None] = {}
        """Oldest first. None is a game that has been removed."""
        self._undone: dict[str, set[tuple[object, ...]]] = {}
        """For each game, the moves that it had before each undo."""

    def take_snapshot(self, snapshot: Snapshot) -> None:
        """A game that is further on there, and not just by moves undone here, was imported."""
        self.snapshot = snapshot
        for theirs in snapshot.unfinished:
            ours, undone = self._matches.get(theirs.id), self._undone.get(theirs.id, ())
            if ours and len(theirs.moves) > len(ours.moves) and theirs.moves not in undone:
                self._forget(theirs.id)
        for match_id, _summary in snapshot.recent:
            ours = self._matches.get(match_id)
            if ours and not ours.finished and match_id not in self._undone:
                self._forget(match_id)

    def refresh(self) -> None:
        """Asks for the games that another process has imported."""
        self._store.refresh()

    def recall(self, key: str) -> Any:
        return self._memory.get(key, self.snapshot.memory.get(key))

    def recall_all(self, topic: str) -> dict[str, Any]:
        """Whatever is under "topic/name", by name.

        Each has a key of its own, so what is chosen before a slow disk has answered wipes no other.
        """
        keys = sorted({*self.snapshot.memory, *self._memory})
        kept = {key: self.recall(key) for key in keys if key.startswith(f"{topic}/")}
        return {key.partition("/")[2]: value for key, value in kept.items() if value is not None}

    def remember(self, key: str, value: Any) -> None:
        if value != self.recall(key):
            self._memory[key] = value
            self._store.remember(key, value)

    def save(self, match: AnyMatch) -> None:
        self._note(match.id, match)
        self._store.save(match)

    def remove_game(self, match_id: str) -> None:
        self._note(match_id, None)
        self._store.remove_game(match_id)

    def remove_player(self, identity: str) -> None:
        self._store.remove_player(identity)

    def matches(self) -> dict[str, AnyMatch]:
        """Those that are at hand in full, newest first."""
        stored = (self.snapshot.latest, *self.snapshot.unfinished)
        older = {match.id: match for match in stored if match and match.id not in self._matches}
        return {match.id: match for match in reversed(self._matches.values()) if match} | older

    def _note(self, match_id: str, match: AnyMatch | None) -> None:
        before = self._matches.pop(match_id, None) or self.matches().get(match_id)
        if before and match and len(match.moves) < len(before.moves):
            self._undone.setdefault(match_id, set()).add(before.moves)
        self._matches[match_id] = match
        if len(self._matches) > MOST_UNFINISHED:
            done_with = (key for key, old in self._matches.items() if not old or old.finished)
            oldest = next(iter(self._matches))
            self._forget(next((key for key in done_with if key != match_id), oldest))

    def _forget(self, match_id: str) -> None:
        del self._matches[match_id]
        self._undone.pop(match_id, None)
