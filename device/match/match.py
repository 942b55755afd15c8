"""A game being played: the unit of undo and of saving."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from device.match.history import Summary
from device.match.rules import End, Move, Rules, State

Notes = Mapping[str, Any]
"""What a mode keeps beside the moves, such as unanswered strikes. Plain JSON values."""

Value = TypeVar("Value")


def read_or(stored: object, read: Callable[[Any], Value], default: Value) -> Value:
    """Damage can leave any JSON at all, so whatever the reader raises means the default."""
    try:
        return default if stored is None else read(stored)
    except Exception:
        return default


@dataclass(frozen=True)
class Step:
    """How things stood before an action that can be taken back."""

    moves: int
    notes: Notes = field(default_factory=dict)


@dataclass(frozen=True)
class Match(Generic[State, Move]):
    id: str
    rules: Rules[State, Move]
    opening: State
    state: State
    moves: tuple[Move, ...] = ()
    notes: Notes = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    revision: int = field(default=0, compare=False)
    """That of the stored game which this one builds on."""

    @classmethod
    def recorded(
        cls, match_id: str, rules: Rules[State, Move], opening: State, moves: Sequence[Move]
    ) -> Match[State, Move]:
        """A match known by its moves alone: each since the last throw of chance is a step."""
        settled = len(moves)
        while settled and not rules.is_chance(opening, moves[settled - 1]):
            settled -= 1
        steps = tuple(Step(count) for count in range(settled, len(moves)))
        return cls(match_id, rules, opening, rules.replay(opening, moves), tuple(moves), {}, steps)

    @property
    def summary(self) -> Summary:
        return self.rules.summarise(self.state)

    @property
    def finished(self) -> bool:
        return self.summary.winner is not None

    def play(self, *moves: Move) -> Match[State, Move]:
        """One action: a move with those that it forces, or none if only the notes will change."""
        if any(self.rules.is_chance(self.opening, move) for move in moves):
            steps: tuple[Step, ...] = ()
        else:
            steps = (*self.steps, Step(len(self.moves), self.notes))
        state = self.rules.replay(self.state, moves)
        return replace(self, state=state, moves=self.moves + moves, steps=steps)

    def end(self, winner: int) -> Match[State, Move]:
        """Every game's rules take this move beside their own."""
        return self.play(cast(Move, End(winner)))

    def leads_to(self, later: Match[Any, Any]) -> bool:
        return self.opening == later.opening and self.moves == later.moves[: len(self.moves)]

    def note(self, name: str, read: Callable[[Any], Value], default: Value) -> Value:
        return read_or(self.notes.get(name), read, default)

    def noting(self, **notes: object) -> Match[State, Move]:
        return replace(self, notes={**self.notes, **notes})

    def undo(self) -> Match[State, Move]:
        step = self.steps[-1]
        moves = self.moves[: step.moves]
        state = self.rules.replay(self.opening, moves)
        return replace(self, state=state, moves=moves, notes=step.notes, steps=self.steps[:-1])


AnyMatch = Match[Any, Any]
