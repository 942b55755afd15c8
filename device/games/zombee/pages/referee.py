"""ZomBee Game: the box rolls, keeps the drops and says who does what."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from device.engine.commands import Command, Do
from device.engine.inputs import Press
from device.engine.page import Context
from device.engine.pictures import CROWN, READY
from device.engine.sound import Sound
from device.engine.view import Scene
from device.games.zombee.pages import chance, pictures
from device.games.zombee.pages.chance import (
    TUMBLE_SECONDS,
    StopRolling,
    TapChip,
    TapDie,
    Tumble,
    Turned,
)
from device.games.zombee.pages.lessons import Lesson, lesson_for
from device.games.zombee.rules import chips, dice, play
from device.games.zombee.rules.dice import Free, Throw
from device.games.zombee.rules.moves import Flip, Move, Pick, Roll, Stop
from device.games.zombee.rules.pieces import ROLLS, Chip
from device.games.zombee.rules.state import Does, State
from device.games.zombee.settings import ODDS, ZombeeConfig
from device.match.match import Match
from device.shell.match.page import MatchPage


class Show(Enum):
    """What stays on the screen for a moment although the rules have moved on."""

    TUMBLE = auto()
    OUTCOME = auto()
    LAST_CHIP = auto()
    STING = auto()


class Odds(Command, Enum):
    TOGGLE = auto()


@dataclass(frozen=True)
class SawChip(Command):
    """What a real chip showed."""

    chip: Chip


@dataclass(frozen=True)
class PickPlayer(Command):
    seat: int


_SECONDS = {Show.TUMBLE: TUMBLE_SECONDS, Show.OUTCOME: 2.2, Show.LAST_CHIP: 1.0, Show.STING: 3.0}


@dataclass(frozen=True)
class Moment:
    show: Show
    state: State
    """The context as it is shown meanwhile."""


@dataclass(frozen=True)
class RefereeScene(Scene):
    state: State
    after: State
    """Differs from the state only while a moment is shown."""
    show: Show | None
    since: float
    free: Free
    tumble: Tumble | None
    turned: Turned | None
    can_undo: bool


class RefereePage(MatchPage[State, Move]):
    def __init__(self, context: Context, match: Match[State, Move]) -> None:
        super().__init__(context, match)
        self._moments: list[Moment] = []
        self._since = context.now
        self._tumble: Tumble | None = None
        self._turned: Turned | None = None

    def scene(self) -> Scene:
        if self._won:
            return self.winner_scene()
        moment = self._moments[0] if self._moments else None
        return RefereeScene(
            moment.state if moment else self.match.state,
            self.match.state,
            moment.show if moment else None,
            self._since,
            self._free,
            self._tumble,
            self._turned,
            bool(self.match.steps),
        )

    def question(self, scene: Scene) -> object:
        """Keeping a die changes nothing for a finger that lands on another at the same instant."""
        return self.match.state, len(self._moments)

    def act(self, command: Command) -> None:
        context, state = self.context, self.match.state
        match command:
            case Do.NEXT if self._moments:
                self.expire()
            case TapDie(die):
                play.expect(state, Does.ROLL)
                free = dice.toggle(state.throw, self._free, die)
                self.keep(self.match.play().noting(free=sorted(free)))
            case StopRolling():
                self.keep(self.match.play(Stop()))
                self._linger(Moment(Show.OUTCOME, state))
            case TapChip(at):
                play.expect(state, Does.FLIP)
                self._flip(chance.draw(context.chance, state.face_up, at))
            case SawChip(chip):
                self._flip(Flip(chip))
            case PickPlayer(seat):
                self.keep(self.match.play(Pick(seat)))
            case Odds.TOGGLE:
                context.prefer(ODDS, not context.settings[ODDS])
            case _:
                super().act(command)

    def undo(self) -> None:
        super().undo()
        self._moments, self._tumble, self._turned = [], None, None

    def press(self, press: Press) -> None:
        if not self.wants_press:
            return
        before, free = self.match.state, self._free
        roll = Roll(
            chance.roll(self.context.chance, self.context.settings.section(ZombeeConfig).dice, free)
        )
        shown = replace(before, throw=dice.roll(before.throw, roll.dice))
        self.keep(self.match.play(roll).noting(free=sorted(dice.still_free(shown.throw, free))))
        self._tumble, self._turned = Tumble(free, self.context.now), None
        self.context.sound(Sound.DICE)
        counted = [Moment(Show.OUTCOME, shown)] if shown.throw.rolls == ROLLS else []
        self._linger(Moment(Show.TUMBLE, shown), *counted)

    @property
    def deadline(self) -> float | None:
        return self._since + _SECONDS[self._moments[0].show] if self._moments else None

    def expire(self) -> None:
        self._tumble = None
        self._linger(*self._moments[1:])
        if self.wants_press:
            self._turned = None
        if self._won:
            self.celebrate()

    def rematch(self) -> State:
        last = self.match.opening
        return replace(last, roller=last.others(last.roller)[0])

    @property
    def picture(self) -> bytes:
        if self._won:
            return CROWN
        if self._tumble:
            return pictures.TUMBLING
        if self._turned:
            return pictures.CHIPS[self._turned.flip.chip]
        return pictures.outcome(self._throw) if self._throw.rolls else READY

    @property
    def wants_press(self) -> bool:
        state = self.match.state
        return state.does is Does.ROLL and state.winner is None and not self._moments

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        state = self.match.state
        if self._moments or self._won:
            return ()
        if state.does is not Does.ROLL:
            return (Lesson.ASK,) if state.does is Does.PICK else (Lesson.COUNT, Lesson.STING)
        # A card that came up over rolled dice would have them rolled again unseen.
        if state.throw.rolls:
            return ()
        return (Lesson.ROLL, Lesson.LOCK, *[Lesson.TOURNAMENT] * state.tournament)

    @property
    def first_lesson(self) -> Lesson:
        return next(iter(self.lessons), lesson_for(self._throw))

    @property
    def _won(self) -> bool:
        return self.match.state.winner is not None and not self._moments

    @property
    def _throw(self) -> Throw:
        return (self._moments[0].state if self._moments else self.match.state).throw

    @property
    def _free(self) -> Free:
        """An imported game has no note of what was kept, so there all is free that can be."""
        throw = self._throw
        unlocked = dice.still_free(throw, frozenset(range(len(throw.faces))))
        return dice.free_dice(throw, frozenset(self.match.notes.get("free", unlocked)))

    def _flip(self, flip: Flip) -> None:
        before = self.match.state
        self.keep(self.match.play(flip))
        self._turned = Turned(flip, self.context.now)
        self.context.sound(Sound.ZOMBEE if flip.chip is Chip.ZOMBEE else Sound.CHIP)
        shown = replace(before, face_up=chips.turn_over(before.face_up, flip))
        if flip.chip is Chip.ZOMBEE:
            self._linger(Moment(Show.STING, shown))
        elif self.match.state.does is Does.ROLL:
            self._linger(Moment(Show.LAST_CHIP, shown))

    def _linger(self, *moments: Moment) -> None:
        self._moments, self._since = list(moments), self.context.now
        if moments and moments[0].show is Show.OUTCOME:
            shown = moments[0].state
            if shown.throw.earns_honey and not shown.roller_is_full:
                self.context.sound(Sound.DROP)
