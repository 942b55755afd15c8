"""Turns SDL's events into presses of the button and events for the user interface."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf

import pygame

from hw.part import OnPress
from hw.screen.events import Event, Exposed, Key, Quit, SpeakerChanged, Touch, Typed
from hw.screen.fingers import Fingers
from hw.screen.screen import Screen
from hw.screen.sdl import open_no_screen

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
BUTTON_KEYS = (pygame.K_SPACE, *ENTER_KEYS)
EDITING_KEYS = {
    pygame.K_BACKSPACE: Key("backspace"),
    pygame.K_ESCAPE: Key("escape"),
    **dict.fromkeys(ENTER_KEYS, Key("enter")),
}
KEYBOARD = -1
"""Takes the place of a gamepad's number, which is never negative."""
MOUSE_AS_FINGER = -1
"""The touch_id of the fingers that SDL makes up for a mouse or trackpad."""
GAMEPAD_CHATTER = 0.06
"""Cheap arcade encoders pass a switch's chatter on. Events have no times, so this is coarse."""


class Pump:
    """Poll it on the main thread. While `typing`, Space and Enter are text and not the button."""

    def __init__(
        self, screen: Screen | None, on_press: OnPress, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.typing = False
        self._screen = screen
        self._on_press = on_press
        self._clock = clock
        self._fingers = Fingers()
        self._down: set[tuple[int, int]] = set()
        self._last_press: dict[tuple[int, int], object] = {}
        self._gamepad_pressed_at = -inf
        self._gamepads: list[pygame.joystick.JoystickType] = []
        with suppress(pygame.error):  # No gamepads is no reason to stop.
            pygame.joystick.init()
        self._open_gamepads()

    @property
    def gamepad_names(self) -> list[str]:
        return [gamepad.get_name() for gamepad in self._gamepads]

    def poll(self) -> list[Event]:
        if not pygame.display.get_init():  # The screen failed and was closed.
            open_no_screen()
        events = [ours for event in pygame.event.get() for ours in self._translate(event)]
        return events + self._fingers.gone_for_good(self._clock())

    def _translate(self, event: pygame.event.Event) -> Sequence[Event]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP | pygame.TEXTINPUT:
                return self._keyboard(event)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._gamepad_button(event)
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                self._open_gamepads()  # SDL lets go of an unplugged gamepad's buttons itself.
            case pygame.FINGERDOWN | pygame.FINGERUP if self._screen:
                return self._finger(event, self._screen)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION if self._screen:
                return self._mouse(event, self._screen)
            case pygame.WINDOWEXPOSED:
                return [Exposed()]
            # Not AUDIODEVICEADDED, which SDL posts for every card whenever the mixer opens.
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                return [SpeakerChanged()]
            case pygame.QUIT:
                return [Quit()]
        return []

    def _keyboard(self, event: pygame.event.Event) -> list[Event]:
        """pygame drops a held key's repeats, as long as nobody calls key.set_repeat."""
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)] if self.typing else []
        if event.type == pygame.KEYUP:
            self._down.discard((KEYBOARD, event.key))
        elif event.key in BUTTON_KEYS and not self.typing:
            self._press((KEYBOARD, event.key))
        elif event.key in EDITING_KEYS:
            return [EDITING_KEYS[event.key]]
        return []

    def _gamepad_button(self, event: pygame.event.Event) -> None:
        button = event.instance_id, event.button
        if event.type == pygame.JOYBUTTONUP:
            self._down.discard(button)
        elif (now := self._clock()) - self._gamepad_pressed_at >= GAMEPAD_CHATTER:
            self._gamepad_pressed_at = now
            self._press(button)
        else:
            self._down.add(button)

    def _press(self, button: tuple[int, int]) -> None:
        press = self._last_press[button] = object()
        self._down.add(button)
        self._on_press(
            self._clock(), lambda: button in self._down and self._last_press[button] is press
        )

    def _open_gamepads(self) -> None:
        """A gamepad sends nothing unless it is held open."""
        gamepads = []
        for number in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            with suppress(pygame.error):  # Unplugged again already.
                gamepads.append(pygame.joystick.Joystick(number))
        self._gamepads = gamepads

    def _finger(self, event: pygame.event.Event, screen: Screen) -> list[Touch]:
        if event.touch_id == MOUSE_AS_FINGER:
            return []
        finger = (event.touch_id, event.finger_id) if screen.multitouch else "the only finger"
        if event.type == pygame.FINGERDOWN:
            raw = event.x, event.y
            return self._fingers.land(finger, Touch(screen.under_finger(raw), raw, down=True))
        if screen.multitouch:
            return self._fingers.lift(finger)
        self._fingers.lift_unless_it_returns(finger, self._clock())
        return []

    def _mouse(self, event: pygame.event.Event, screen: Screen) -> list[Touch]:
        if getattr(event, "touch", False):  # The echo of a finger.
            return []
        if event.type == pygame.MOUSEMOTION:
            # A real screen hides the pointer until a real mouse moves.
            if any(event.rel):
                pygame.mouse.set_visible(True)
            return []
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONUP:
            return self._fingers.lift("mouse")
        return self._fingers.land("mouse", Touch(*screen.under_mouse(event.pos), down=True))
