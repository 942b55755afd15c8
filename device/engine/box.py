"""The box as a whole: takes inputs and deadlines in order of time, and publishes views."""

import logging
from collections.abc import Callable
from enum import Enum
from functools import partial

from device.engine.commands import Do, Hint
from device.engine.idle import IdleTimer, Light
from device.engine.inputs import Fault, HasScreen, Input, Press, SkippedSound, Tap, Undrawable
from device.engine.live import Table
from device.engine.outputs import Outputs
from device.engine.troubles import Mishap, Trouble
from device.engine.view import View
from device.match.refusal import IllegalMoveError, Reason
from device.match.snapshot import Notice, Snapshot
from device.shell.calibration.page import CalibrationPage
from device.shell.home.page import HomePage
from device.shell.lessons.page import LessonsPage

REFUSAL_SECONDS = 3.0

log = logging.getLogger(__name__)


class Box:
    def __init__(self, table: Table, idle: IdleTimer, publish: Callable[[View], None]) -> None:
        self._table = table
        self._idle = idle
        self._publish = publish
        self._outputs = Outputs(table)
        self._refusal: Reason | None = None
        self._refusal_until: float | None = None
        self._tip: Enum | None = None
        self._question = 0
        self._asked: object = None
        table.pages.open(HomePage(table))
        self._update()

    @property
    def deadline(self) -> float | None:
        return min((at for at, _ in self._timers()), default=None)

    def advance(self, now: float) -> None:
        """Lets every deadline up to then pass, each at its own time."""
        while due := [timer for timer in self._timers() if timer[0] <= now]:
            self._do(*min(due, key=lambda timer: timer[0]))

    def take(self, at: float, event: Input) -> None:
        self.advance(at)
        self._do(at, partial(self._receive_or_refuse, event))

    def _timers(self) -> list[tuple[float, Callable[[], None]]]:
        page = self._table.pages.top
        timers = (
            (None if self._idle.asleep else page.deadline, page.expire),
            (None if page.racing else self._idle.deadline, self._doze),
            (self._refusal_until, self._drop_refusal),
        )
        return [(at, fire) for at, fire in timers if at is not None]

    def _do(self, at: float, deed: Callable[[], None]) -> None:
        table = self._table
        table.now = max(table.now, at)
        if table.pages.top.racing:
            self._idle.wake(table.now)
        try:
            deed()
            self._update()
        except Exception:
            log.exception("a page failed, so the box went back to its home screen")
            self._drop_to_home()
            self._update()

    def _receive_or_refuse(self, event: Input) -> None:
        try:
            self._receive(event)
        except IllegalMoveError as refused:
            self._refusal, self._refusal_until = refused.reason, self._table.now + REFUSAL_SECONDS
            self._table.sound("refuse")

    def _receive(self, event: Input) -> None:
        table = self._table
        match event:
            case Press() if self._wake():
                self._press(event)
            case Tap(question, command) if self._wake() and question == self._question:
                self._tap(command)
            case Snapshot():
                table.take_snapshot(event)
            case Fault(part, reason):
                table.troubles.fault(part, reason)
            case Notice():
                table.troubles.note(Trouble(event))
                table.troubles.announce(Trouble(event))
            case SkippedSound(reason):
                table.troubles.note(Trouble(Mishap.SOUND_FILE, reason))
            case HasScreen(present):
                table.has_screen = present
            case Undrawable():
                self._drop_to_home()

    def _wake(self) -> bool:
        """Whether the box was awake already. If it was not, waking is all that happens."""
        awake = not self._idle.asleep
        self._idle.wake(self._table.now)
        return awake

    def _press(self, press: Press) -> None:
        pages = self._table.pages
        self._drop_refusal()
        if not self._table.has_screen and pages.top.needs_screen:
            pages.home()
        elif pages.top.wants_press:
            self._learn()
        pages.top.press(press)

    def _tap(self, command: object) -> None:
        if command is None:
            return
        table, page = self._table, self._table.pages.top
        self._drop_refusal()
        match command:
            case Do.LET_GO_EARLY:
                raise IllegalMoveError(Hint.HOLD)
            case Do.GOT_IT:
                self._learn()
            case Do.HELP:
                table.pages.open(LessonsPage(table, page.first_lesson))
            case Do.CALIBRATE:
                if not page.racing and not isinstance(page, CalibrationPage):
                    table.pages.open(CalibrationPage(table))
            case _:
                page.act(command)
        if page.clicks and not table.sounds:
            table.sound("tap")

    def _learn(self) -> None:
        if self._tip:
            self._table.saved.remember(f"learnt/{self._tip.value}", True)

    def _doze(self) -> None:
        self._idle.expire()
        if self._idle.light is Light.OFF:
            self._table.parts.switch_off()

    def _drop_refusal(self) -> None:
        self._refusal = self._refusal_until = None

    def _drop_to_home(self) -> None:
        self._table.pages.drop_to_home()
        self._table.troubles.announce(Trouble(Mishap.PAGE))

    def _update(self) -> None:
        table, page = self._table, self._table.pages.top
        self._outputs.update(self._idle.light)

        scene = page.scene()
        new = (each for each in page.lessons if not table.saved.recall(f"learnt/{each.value}"))
        self._tip = next(new, None)
        asked = (page, page.question(scene), self._tip)
        if asked != self._asked:
            self._asked = asked
            self._question += 1
        self._publish(
            View(
                scene,
                self._question,
                self._outputs.picture,
                self._outputs.lamp,
                table.settings,
                self._idle.light,
                isinstance(page, HomePage),
                page.racing,
                bool(table.troubles.listed()),
                self._refusal,
                self._tip,
            )
        )
