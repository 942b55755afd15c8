"""Tambuzi Buzzer: the box stands in for the buzzer alone."""

from dataclasses import dataclass

from device.engine.commands import Command
from device.engine.inputs import Press
from device.engine.page import Context, Page
from device.engine.prompt import Line, Prompt, sentence
from device.engine.view import Scene
from device.games.tambuzi.pages.buzzer import Buzzer, Display, Round
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.pages.matrix_menu import CalledOffPage

CALL_OFF_SECONDS = 3.0
_NAME = "buzzer"


@dataclass(frozen=True)
class BuzzerScene(Scene):
    display: Display
    after_strike: bool
    """Whether lightning has struck since this mode was opened."""


class Says(Line):
    READY = sentence("Ready, set, go!")
    AFTER_STRIKE = sentence("Take a tile and turn a hut over. Then press!")


def open_buzzer(context: Context) -> Page:
    return context.pages.unpark(_NAME) or BuzzerPage(context)


class BuzzerPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._buzzer = Buzzer(context)
        self._after_strike = False
        self._first_press: Press | None = None
        """With no screen, holding it calls the round off."""

    def scene(self) -> BuzzerScene:
        return BuzzerScene(self._buzzer.display, self._after_strike)

    def question(self, scene: Scene) -> object:
        return self._buzzer.display.round

    def act(self, command: Command) -> None:
        if not self._buzzer.act(command):
            super().act(command)

    def holding(self, command: Command | None) -> None:
        self._buzzer.holding(command)

    def press(self, press: Press) -> None:
        opens_round = self._buzzer.display.at_rest and not self.context.has_screen
        self._first_press = press if opens_round else None
        self._buzzer.press()

    @property
    def deadline(self) -> float | None:
        return self._call_off_at or self._buzzer.deadline

    def expire(self) -> None:
        press = self._first_press if self._call_off_at else None
        self._first_press = None
        if press is None:
            self._after_strike |= self._buzzer.expire() is Round.OVER
        elif press.held():
            self._buzzer.reset()
            self.context.pages.open(CalledOffPage(self.context, press))

    def hide(self) -> None:
        self._buzzer.pause()

    @property
    def prompt(self) -> Prompt:
        at_rest = Says.AFTER_STRIKE if self._after_strike else Says.READY
        return self._buzzer.prompt or Prompt(at_rest)

    @property
    def picture(self) -> bytes:
        return self._buzzer.picture

    @property
    def wants_press(self) -> bool:
        return self._buzzer.wants_press

    @property
    def lamp(self) -> bool:
        return self.wants_press or self._buzzer.display.lit

    @property
    def racing(self) -> bool:
        return self._buzzer.running

    @property
    def needs_screen(self) -> bool:
        return False

    @property
    def first_lesson(self) -> Lesson:
        return Lesson.TURN if self._after_strike else Lesson.GOAL

    @property
    def parked_as(self) -> str | None:
        return _NAME if self._buzzer.paused else None

    @property
    def _call_off_at(self) -> float | None:
        """When to look whether the first press is still held, unless the lightning comes sooner."""
        at, strike = self._buzzer.display.since + CALL_OFF_SECONDS, self._buzzer.deadline
        return at if self._first_press and strike and at < strike else None
