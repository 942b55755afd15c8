"""Joins the user interface to whatever screen there is, and carries on without one."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from device.config import Config
from device.engine.idle import Light
from device.engine.inputs import HasScreen, Input, Undrawable
from device.engine.preferences import CALIBRATION, SCREEN_BRIGHTNESS
from device.engine.view import View
from device.ui.touchscreen import Composer, Touchscreen, window_for
from hw.attached import has_display
from hw.part import OnPress, PartError, Report
from hw.pi import is_pi
from hw.screen import Screen, open_no_screen, open_screen
from hw.screen.events import Event, Exposed, Key, Touch, Typed
from hw.screen.pump import Pump

FRAME_SECONDS = 1 / 60
RETRY_SECONDS = 4.0
_LIGHT = {Light.ON: 1.0, Light.DIM: 0.35, Light.DARK: 0.0, Light.OFF: 0.0}

log = logging.getLogger(__name__)


class Window:
    def __init__(
        self,
        config: Config,
        composer: Composer,
        send: Callable[[Input, float], None],
        on_press: OnPress,
        report: Report,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._config, self._send, self._on_press = config, send, on_press
        self._composer = composer
        self._report, self._clock = report, clock
        self._open: tuple[Screen, Touchscreen] | None = None
        self._pump: Pump
        self._shown: View | None = None
        self._shown_at = -inf
        self._level = 1.0
        self._failed = False
        self._retry_at = inf
        self._undrawable = False

    def open(self, *, headless: bool = False) -> bool:
        """Gives whether there is a screen."""
        wanted = self._config.screen
        if headless:
            open_no_screen()
            screen = None
        else:
            window = window_for(wanted.size)
            screen = open_screen(window, wanted.rotate, wanted.framebuffer, self._fail)
        self._pump = Pump(screen, self._on_press)
        if screen:
            size = wanted.size if screen.windowed else screen.surface.get_size()
            ui = Touchscreen(
                screen.surface, size, self._composer, self._send, multitouch=screen.multitouch
            )
            self._open, self._shown, self._level, self._retry_at = (screen, ui), None, 1.0, inf
        elif self._failed or (is_pi() and not headless):
            self._retry_at = self._clock() + RETRY_SECONDS
        self._send(HasScreen(screen is not None), self._clock())
        return screen is not None

    def poll(self) -> list[Event]:
        """Passes touches and keys to the user interface, and gives all events."""
        events = self._pump.poll()
        for event in events if self._open else ():
            self._pass_on(event)
        return events

    def show(self, view: View) -> float:
        """Gives the seconds until it has something new to draw."""
        now = self._clock()
        if now >= self._retry_at:
            self._retry_at = now + RETRY_SECONDS
            # A Pi's display may come up after the service, or be plugged in later.
            if self._failed or has_display():
                self.open()
        if not self._open:
            return inf
        screen, ui = self._open
        if view is not self._shown or (ui.busy and now >= self._shown_at + FRAME_SECONDS):
            self._shown, self._shown_at = view, now
            self._draw(screen, ui, view, now)
        return max(0, self._shown_at + FRAME_SECONDS - self._clock()) if ui.busy else inf

    def close(self) -> None:
        if self._open:
            screen, self._open = self._open[0], None
            with suppress(PartError):
                screen.close()

    def _pass_on(self, event: Event) -> None:
        assert self._open
        (screen, ui), now = self._open, self._clock()
        match event:
            case Touch(at, raw, down=True):
                ui.touch(at, raw, now)
            case Touch(at):
                ui.lift(at, now)
            case Typed(text):
                ui.type(text, now)
            case Key(name):
                ui.key(name, now)
            case Exposed():
                with suppress(PartError):  # The next picture will meet the same fault.
                    screen.present([screen.surface.get_rect()])

    def _draw(self, screen: Screen, ui: Touchscreen, view: View, now: float) -> None:
        level = _LIGHT[view.light] * view.settings[SCREEN_BRIGHTNESS] / 100
        try:
            screen.calibrate(view.settings[CALIBRATION])
            screen.present(ui.draw(view, now))
            if level != self._level:
                self._level = level
                screen.light(level)
            self._pump.typing, self._undrawable = ui.typing, False
            if self._failed:
                self._failed = False
                self._report(None)
        except PartError as error:
            self._lose(str(error))
        except Exception:
            if view.at_home:
                log.exception("The home screen could not be drawn.")
                self._lose("The home screen cannot be drawn: install bongobox again.")
            elif not self._undrawable:
                log.exception("A screen could not be drawn, so the box went home.")
                self._undrawable = True
                self._send(Undrawable(), now)

    def _lose(self, reason: str) -> None:
        self.close()
        self._fail(reason)
        self._pump = Pump(None, self._on_press)
        self._send(HasScreen(False), self._clock())

    def _fail(self, reason: str | None) -> None:
        if not self._failed:
            self._failed = True
            self._report(reason)
        self._retry_at = self._clock() + RETRY_SECONDS
