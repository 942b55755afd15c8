"""Tambuzi Board: the ring of huts is on the screen."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from device.engine.commands import Command, Do, Hint
from device.engine.prompt import Line, Prompt, sentence
from device.engine.sound import Sound
from device.engine.view import Scene
from device.games.tambuzi.pages.buzzer import Display, Round
from device.games.tambuzi.pages.dancing import DancingPage
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.rules import board, moves, play
from device.games.tambuzi.rules.moves import Place, Strike, Turn, Why
from device.games.tambuzi.rules.pieces import Animal, Symbol
from device.games.tambuzi.rules.state import Phase, State
from device.match.refusal import require

HOP_SECONDS = 0.15
_LESSONS = {
    Phase.PLACE: (Lesson.PLACE,),
    Phase.RACE: (Lesson.WALK, Lesson.HUT, Lesson.LIGHTNING),
    Phase.TURN: (Lesson.TURN,),
}


class Says(Line):
    MONKEY = sentence("{name}, tap the monkey!")
    MAT = sentence("{name}, pick a mat!")
    TURN = sentence("{name}, turn a hut over!")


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
    hop: Hop | None
    change: Change | None
    spots: tuple[str, ...]
    """Where a tap is legal."""
    hand: tuple[Animal, ...]
    """The kinds that can be placed, with the chosen one first."""
    can_undo: bool


class BoardPage(DancingPage):
    _hop: Hop | None = None
    _change: Change | None = None
    _taken: Animal | None = None

    def dance_scene(self) -> BoardScene:
        struck = self._change if self.buzzer.locked else None
        state = struck.before if struck else self.match.state
        spots = {
            Phase.PLACE: tuple(dict.fromkeys(place.at for place in board.placings(state))),
            Phase.TURN: board.plain_huts(state),
        }
        return BoardScene(
            state,
            self.buzzer.display,
            board.whose_turn(state),
            self._hop,
            None if struck else self._change,
            spots.get(state.phase, ()),
            self._hand() if state.phase is Phase.PLACE else (),
            bool(self.match.steps),
        )

    def question(self, scene: Scene) -> object:
        """A hop changes nothing that a tap answers: a pad is judged by whose turn it is."""
        return None if self.racing else super().question(scene)

    def act(self, command: Command) -> None:
        if command is Do.PAUSE:
            self._land()
        super().act(command)

    def dance_act(self, command: Command) -> bool:
        state = self.match.state
        match command:
            case Pad(seat):
                require(seat == board.whose_turn(state), Hint.NOT_YOUR_TURN)
                self._buzz()
            case Take(animal):
                self._taken = animal
            case Spot(at) if state.phase is Phase.PLACE:
                self._move(Place(self._hand()[0], at))
            case Spot(at):
                require(state.phase is Phase.TURN, Why.ALL_PLACED)
                self._move(Turn(at))
                self.buzzer.reset()
            case Wand.PLACE_ALL:
                self._move(*self._placings_by_lot())
            case _:
                return False
        return True

    def undo(self) -> None:
        super().undo()
        self._change = None

    def dance_press(self) -> None:
        self._buzz()

    @property
    def dance_deadline(self) -> float | None:
        return self._hop.next_step_at if self._hop and self._stepping else self.buzzer.deadline

    def dance_expire(self) -> None:
        if self._hop and self._stepping:
            self._step(self._hop)
        elif (begun := self.buzzer.expire()) is Round.STRUCK:
            self._move(Strike())
        elif begun is Round.OVER:
            self._hop = self._change = None
            if self.tallying:
                self.open_tally()

    def hide(self) -> None:
        self._land()
        super().hide()

    @property
    def dance_prompt(self) -> Prompt | None:
        state = self.match.state
        if not self.buzzer.display.at_rest:
            return self.buzzer.prompt if self.buzzer.paused else None
        who = state.players[board.whose_turn(state)].person
        if state.phase is Phase.TURN:
            return Prompt(Says.TURN, replace(who, badge=state.struck[-1]))
        if state.phase is Phase.PLACE:
            return Prompt(Says.MAT if state.outside else Says.MONKEY, who)
        return None

    @property
    def clicks(self) -> bool:
        return not self.racing

    @property
    def wants_press(self) -> bool:
        return self.match.state.phase is Phase.RACE and not self._hop and self.buzzer.wants_press

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        if not self.buzzer.display.at_rest:
            return ()
        return (Lesson.POINTS,) if self.tallying else _LESSONS.get(self.match.state.phase, ())

    @property
    def _stepping(self) -> bool:
        """Whether the walker gets its next step in before the lightning."""
        strike = self.buzzer.deadline
        return bool(self.racing and self._hop and strike and self._hop.next_step_at <= strike)

    def _buzz(self) -> None:
        state = self.match.state
        if self.wants_press and state.outside and (symbol := self.buzzer.press()):
            path = board.path(state, symbol) or (state.outside.at,)
            self._hop = Hop(symbol, path, self.context.now)

    def _step(self, hop: Hop) -> None:
        self.context.sound(Sound.HOP)
        self._hop = replace(hop, steps_done=hop.steps_done + 1)
        if self._hop.steps_done == len(hop.path):
            self._land()

    def _land(self) -> None:
        if self._hop and self.racing:
            self._move(moves.Buzz(self._hop.symbol))
            self._hop = None

    def _move(self, *made: moves.Move) -> None:
        before = self.match.state
        self.play(*made)
        self._change = Change(before, self.context.now)

    def _hand(self) -> tuple[Animal, ...]:
        kinds = board.in_hand(self.match.state)
        return tuple(sorted(kinds, key=lambda kind: kind is not self._taken))

    def _placings_by_lot(self) -> list[Place]:
        state, placings = self.match.state, []
        require(state.phase is Phase.PLACE, Why.ALL_PLACED)
        while choices := board.placings(state):
            placings.append(self.context.chance.choice(choices))
            state = play.apply(state, placings[-1])
        return placings
