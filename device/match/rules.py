"""All that records, undo and the store need to know of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, TypeVar

from device.match.fields import Fields
from device.match.history import Summary

State = TypeVar("State")
Move = TypeVar("Move")

JsonObject = dict[str, object]


@dataclass(frozen=True)
class Rules(Generic[State, Move]):
    name: str
    apply: Callable[[State, Move], State]
    """Gives the next state, or raises IllegalMoveError."""
    is_chance: Callable[[State, Move], bool]
    """Whether the box, not a player, decides such a move in this game. Undo stops there."""
    summarise: Callable[[State], Summary]
    read_header: Callable[[Fields], State]
    """Gives the opening state."""
    write_header: Callable[[State], JsonObject]
    read_move: Callable[[Fields], Move]
    write_move: Callable[[Move], JsonObject]
    report: Callable[[State], JsonObject]
    """The state as `replay` prints it."""

    def replay(self, state: State, moves: Iterable[Move]) -> State:
        return reduce(self.apply, moves, state)


AnyRules = Rules[Any, Any]
RulesByName = Mapping[str, AnyRules]
