"""Tambuzi Score: the board is on the table, and the box keeps the tiles and drops."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command
from device.engine.inputs import Press
from device.engine.sound import Sound
from device.engine.view import Scene
from device.games.tambuzi.pages.buzzer import Display
from device.games.tambuzi.pages.dancing import DancingPage
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.rules import dance
from device.games.tambuzi.rules.moves import Struck, Survivors, Why
from device.games.tambuzi.rules.pieces import NUMBERED_HUTS, Animal, Symbol
from device.games.tambuzi.rules.state import Phase, State
from device.match.refusal import require


@dataclass(frozen=True)
class PointAt(Command):
    """Answers the open question with an animal: the one struck, or the one at a hut."""

    animal: Animal


class Answer(Command, Enum):
    NOBODY = auto()


@dataclass(frozen=True)
class Lightning:
    """A strike that has not been answered yet."""

    symbol: Symbol | None
    """A record does not say, so an imported strike that is undone has none."""
    lead: float


@dataclass(frozen=True)
class ScoreScene(Scene):
    state: State
    display: Display
    waiting: tuple[Lightning, ...]
    hut: str | None
    """The numbered hut that is being asked about."""
    candidates: tuple[Animal, ...]
    can_undo: bool
    tidying: bool
    """Whether the table has yet to turn a hut over for the last strike."""
    tile_given_at: float | None


class ScorePage(DancingPage):
    _tile_given_at: float | None = None

    def dance_scene(self) -> ScoreScene:
        state, seated = self.match.state, self._seated
        return ScoreScene(
            state,
            self.buzzer.display,
            tuple(
                Lightning(Symbol(symbol) if symbol else None, lead)
                for symbol, lead in self._waiting
            ),
            NUMBERED_HUTS[-1 - len(seated)] if state.phase is Phase.SURVIVORS else None,
            dance.unseated(state, seated),
            bool(self.match.steps),
            bool(self.match.notes.get("tidying")),
            self._tile_given_at,
        )

    def dance_act(self, command: Command) -> bool:
        match command:
            case PointAt(animal) if self._waiting:
                self.play(Struck(animal), strikes=self._strikes[1:], tidying=True)
                self._tile_given_at = self.context.now
                self.context.sound(Sound.TILE)
            case PointAt(animal):
                self._seat(animal)
            case Answer.NOBODY:
                self.play(strikes=self._strikes[1:], tidying=False)
                self._tile_given_at = None
            case _:
                return False
        self.buzzer.reset()
        return True

    def undo(self) -> None:
        """The strike that was answered comes back, ahead of any that have come since."""
        undone = self.match.undo()
        unknown = [
            [None, 0] for move in self.match.moves[len(undone.moves) :] if isinstance(move, Struck)
        ]
        answered = (undone.notes.get("strikes") or unknown)[:1] if undone.state.tiles_left else []
        self.keep(undone.noting(strikes=[*answered, *self._strikes]))
        self._tile_given_at = None

    def press(self, press: Press) -> None:
        if self.match.state.winner is None:
            if self.tallying:
                self.close_tally()
            if self.match.notes.get("tidying"):
                self.keep(self.match.noting(tidying=False))
            self.buzzer.press()

    @property
    def deadline(self) -> float | None:
        return self.buzzer.deadline

    def expire(self) -> None:
        if self.buzzer.expire() and len(self._strikes) < len(self.match.state.tiles_left):
            strike = [self.buzzer.display.symbol, round(self.buzzer.display.lead, 2)]
            self.keep(self.match.noting(strikes=[*self._strikes, strike]))

    @property
    def wants_press(self) -> bool:
        return self.match.state.winner is None and not self.buzzer.locked

    @property
    def needs_screen(self) -> bool:
        return self.match.state.winner is not None

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        if not self.buzzer.display.at_rest:
            return ()
        if self._waiting:
            return (Lesson.LIGHTNING,)
        return (Lesson.POINTS,) if self.match.state.phase is Phase.SURVIVORS else ()

    @property
    def _strikes(self) -> list[tuple[str | None, float]]:
        return list(self.match.notes.get("strikes", ()))

    @property
    def _waiting(self) -> list[tuple[str | None, float]]:
        """After an undo there may be more than there are tiles. Those are the next dance's."""
        return self._strikes[: len(self.match.state.tiles_left)]

    @property
    def _seated(self) -> tuple[Animal, ...]:
        """The survivors named so far, from hut 8 down."""
        return tuple(map(Animal, self.match.notes.get("seated", ())))

    def _seat(self, animal: Animal) -> None:
        state = self.match.state
        require(state.phase is Phase.SURVIVORS, Why.TILES_LEFT)
        require(animal in dance.unseated(state, self._seated), Why.NONE_LEFT)
        seated = (*self._seated, animal)
        rest = dance.unseated(state, seated)
        self._tile_given_at = None
        if len(set(rest)) > 1:
            self.play(seated=list(seated))
        else:
            self.play(Survivors((*rest, *reversed(seated))), seated=[], tidying=False)
            self.open_tally()
