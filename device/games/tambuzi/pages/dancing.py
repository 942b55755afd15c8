"""What Score and Board share: the buzzer, and adding up at the end of a dance."""

from abc import abstractmethod
from dataclasses import dataclass

from device.engine.commands import Command, Do
from device.engine.page import Context
from device.engine.pictures import CROWN
from device.engine.prompt import AnyLesson
from device.engine.sound import Sound
from device.engine.view import Scene
from device.games.tambuzi.pages.buzzer import Buzzer
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.rules import dance
from device.games.tambuzi.rules.moves import Move
from device.games.tambuzi.rules.state import State
from device.match.match import Match
from device.shell.match.page import MatchPage

TambuziMatch = Match[State, Move]


@dataclass(frozen=True)
class TallyScene(Scene):
    state: State
    """Its last dance is the one being added up."""
    can_undo: bool
    since: float


class DancingPage(MatchPage[State, Move]):
    def __init__(self, context: Context, match: TambuziMatch) -> None:
        super().__init__(context, match)
        self.buzzer = Buzzer(context)
        self._tally_since = context.now

    @abstractmethod
    def dance_scene(self) -> Scene: ...

    @abstractmethod
    def dance_act(self, command: Command) -> bool:
        """Whether the command was one of this mode's own."""

    def scene(self) -> Scene:
        if self.tallying:
            return TallyScene(self.match.state, bool(self.match.steps), self._tally_since)
        return self.winner_scene() if self._won else self.dance_scene()

    def question(self, scene: Scene) -> object:
        return self.match, self.buzzer.display.round

    def act(self, command: Command) -> None:
        if command is Do.NEXT and self.tallying:
            self.close_tally()
        elif not (self.buzzer.act(command) or self.dance_act(command)):
            super().act(command)

    def play(self, *moves: Move, **notes: object) -> None:
        played = self.match.play(*moves)
        scored = len(played.state.dances) > len(self.match.state.dances)
        self.keep(played.noting(**notes, tally=scored))

    @property
    def tallying(self) -> bool:
        return bool(self.match.notes.get("tally")) and not self.buzzer.locked

    def open_tally(self) -> None:
        self._tally_since = self.context.now
        self.context.sound(Sound.DROP)

    def close_tally(self) -> None:
        self.keep(self.match.noting(tally=False))
        self.buzzer.reset()
        if self.match.finished:
            self.celebrate()

    def rematch(self) -> State:
        last = self.match.opening
        first = (last.first + 1) % len(last.players)
        return dance.start(last.players, first, on_screen=last.on_screen)

    def hide(self) -> None:
        self.buzzer.pause()

    @property
    def picture(self) -> bytes:
        return CROWN if self._won else self.buzzer.picture

    @property
    def racing(self) -> bool:
        return self.buzzer.running

    @property
    def first_lesson(self) -> AnyLesson:
        return Lesson.POINTS if self.tallying else super().first_lesson or Lesson.WALK

    @property
    def parked_as(self) -> str | None:
        return self.match.id if self.buzzer.paused else None

    @property
    def _won(self) -> bool:
        return self.match.state.winner is not None and not self.buzzer.locked
