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
class End:
    """The move of every game that finishes it early, in favour of one of its leaders."""

    winner: int


@dataclass(frozen=True)
class Rules(Generic[State, Move]):
    name: str
    apply: Callable[[State, Move], State]
    """Gives the next state, or raises IllegalMoveError."""
    is_chance: Callable[[State, Move], bool]
    """Whether the box, not a player, decides such a move in this game. Undo stops there."""
    summarise: Callable[[State], Summary]
    leaders: Callable[[State], tuple[int, ...]]
    """Who wins if the game ends now. Between several, the box draws lots."""
    read_header: Callable[[Fields, int], State]
    """Gives the opening state, ignoring the keys that this format does not have."""
    needs_format_2: Callable[[State], bool]
    """Whether an opening uses a key that format 1 would ignore."""
    write_header: Callable[[State], JsonObject]
    read_move: Callable[[Fields], Move]
    write_move: Callable[[Move], JsonObject]
    report: Callable[[State], JsonObject]
    """The state as `replay` prints it."""

    def replay(self, state: State, moves: Iterable[Move]) -> State:
        return reduce(self.apply, moves, state)


AnyRules = Rules[Any, Any]
RulesByName = Mapping[str, AnyRules]
