"""What Board shows, and what can be tapped on it."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command
from device.engine.view import Scene
from device.games.tambuzi.pages.buzzer import Display
from device.games.tambuzi.rules import board
from device.games.tambuzi.rules.pieces import Animal, Symbol
from device.games.tambuzi.rules.state import Phase, State

HOP_SECONDS = 0.15


@dataclass(frozen=True)
class Spot(Command):
    """A hut or the monkey."""

    at: str


@dataclass(frozen=True)
class Take(Command):
    """Chooses which of two kinds to place next."""

    animal: Animal


@dataclass(frozen=True)
class Pad(Command):
    seat: int


class Wand(Command, Enum):
    PLACE_ALL = auto()


@dataclass(frozen=True)
class Count:
    """A walk that waits for its player to tap the hut where it ends."""

    symbol: Symbol
    path: tuple[str, ...]
    misses: int = 0


@dataclass(frozen=True)
class Hop:
    symbol: Symbol
    path: tuple[str, ...]
    """Where each step ends. Going into a hut is one step on the spot."""
    start: float
    steps_done: int = 0

    @property
    def next_step_at(self) -> float:
        return self.start + HOP_SECONDS * (self.steps_done + 1)


@dataclass(frozen=True)
class Change:
    """The board as it was before the last move, for the screen to show what happened."""

    before: State
    at: float


@dataclass(frozen=True)
class BoardScene(Scene):
    state: State
    """During the lock-out, the board as the lightning found it."""
    display: Display
    turn: int
    count: Count | None
    hop: Hop | None
    change: Change | None
    hand: tuple[Animal, ...]
    """The kinds that can be placed, with the chosen one first."""
    can_undo: bool
    pointed_at: float | None

    @property
    def computers_turn(self) -> bool:
        return bool(self.state.players[self.turn].computer)

    @property
    def spots(self) -> tuple[str, ...]:
        """Where a person may now place an animal or turn a hut over."""
        if self.computers_turn:
            return ()
        if self.state.phase is Phase.TURN:
            return board.plain_huts(self.state)
        return tuple(dict.fromkeys(place.at for place in board.placings(self.state)))
