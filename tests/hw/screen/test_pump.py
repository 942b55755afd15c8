import pygame
import pytest

from hw.screen.events import Exposed, Key, Quit, SpeakerChanged, Touch, Typed
from hw.screen.pump import Pump
from tests.hw.computer import CAPACITIVE, Clock


class Hands:
    """Posts SDL's events as it would make them, and gives what the pump makes of them."""

    def __init__(self, screen):
        self.screen = screen
        self.clock = Clock()
        self.presses = []
        self.pump = Pump(screen, lambda at, held: self.presses.append(held), self.clock)
        self.pump.poll()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        return self.pump.poll()

    def wait(self, seconds):
        self.clock.now += seconds
        return self.pump.poll()

    def finger(self, down, x=0.25, y=0.5, finger=0, panel=7):
        kind = pygame.FINGERDOWN if down else pygame.FINGERUP
        return self.post(kind, touch_id=panel, finger_id=finger, x=x, y=y)

    def mouse(self, down, pos=(20, 24), button=1, touch=False):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        return self.post(kind, pos=pos, button=button, touch=touch)

    def gamepad(self, down, button=3):
        kind = pygame.JOYBUTTONDOWN if down else pygame.JOYBUTTONUP
        return self.post(kind, instance_id=0, button=button)


@pytest.fixture
def hands(window):
    return Hands(window())


def taps(events):
    return [(event.at, event.down) for event in events]


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER])
def test_space_and_enter_are_the_button_and_can_be_held(hands, key):
    assert hands.post(pygame.KEYDOWN, key=key) + hands.post(pygame.TEXTINPUT, text=" ") == []
    assert [held() for held in hands.presses] == [True]
    hands.post(pygame.KEYUP, key=key)
    assert [held() for held in hands.presses] == [False]
    hands.post(pygame.KEYDOWN, key=key)
    assert [held() for held in hands.presses] == [False, True]


def test_while_a_name_is_typed_only_a_gamepad_is_the_button(hands):
    hands.pump.typing = True
    events = hands.post(pygame.TEXTINPUT, text="é")
    for key in (pygame.K_SPACE, pygame.K_a, pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        events += hands.post(pygame.KEYDOWN, key=key)
    assert events == [Typed("é"), Key("backspace"), Key("enter"), Key("escape")]
    assert hands.presses == []
    hands.gamepad(True)
    assert len(hands.presses) == 1


def test_a_chattering_encoder_gives_eight_presses_a_second(hands):
    for _ in range(8):
        for down, then in [(True, 0.008), (False, 0.008), (True, 0.05), (False, 0.059)]:
            hands.gamepad(down)
            hands.wait(then)
    assert len(hands.presses) == 8


def test_a_press_that_chatters_can_still_be_held(hands):
    for down in (True, False, True):
        hands.gamepad(down)
    hands.wait(3)
    assert [held() for held in hands.presses] == [True]
    hands.gamepad(False)
    assert [held() for held in hands.presses] == [False]


def test_a_gamepad_is_opened_when_it_is_plugged_in(hands, monkeypatch):
    class Encoder:
        def __init__(self, number):
            if number == 0:
                raise pygame.error("unplugged again")

        def get_name(self):
            return "Zero Delay"

    monkeypatch.setattr(pygame.joystick, "Joystick", Encoder)
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: 2)
    hands.post(pygame.JOYDEVICEADDED, device_index=1)
    assert hands.pump.gamepad_names == ["Zero Delay"]
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: 0)
    hands.post(pygame.JOYDEVICEREMOVED, instance_id=1)
    assert hands.pump.gamepad_names == []


def test_a_touch_on_a_recoverytop_is_one_tap_despite_its_mouse_echo(hands):
    events = hands.mouse(True, touch=True) + hands.finger(True)
    events += hands.mouse(False, touch=True) + hands.finger(False) + hands.wait(0.1)
    assert events == [Touch((20, 24), (0.25, 0.5), True), Touch((20, 24), (0.25, 0.5), False)]


def test_a_click_is_one_tap_despite_its_finger_echo_and_the_wheel_is_none(hands):
    events = hands.finger(True, panel=-1) + hands.mouse(True) + hands.mouse(True, button=4)
    events += hands.finger(False, panel=-1) + hands.mouse(False)
    assert taps(events) == [((20, 24), True), ((20, 24), False)]


def test_a_drag_on_a_resistive_panel_is_one_tap_and_the_next_touch_another(hands):
    events = []
    for step in range(10):
        events += hands.finger(True, x=0.25 + step / 20, finger=step) + hands.wait(0.02)
        events += hands.finger(False, x=0, y=0, finger=step) + hands.wait(0.03)
    events += hands.wait(0.1) + hands.finger(True, x=0.5)
    assert taps(events) == [((20, 24), True), ((20, 24), False), ((40, 24), True)]


def test_two_players_touch_a_multitouch_panel_at_once(computer, window):
    computer.add_input(CAPACITIVE)
    hands = Hands(window())
    events = hands.finger(True, x=0, finger=1) + hands.finger(True, x=1, finger=2)
    events += hands.finger(False, finger=1) + hands.finger(False, finger=9)
    assert taps(events) == [((0, 24), True), ((79, 24), True), ((0, 24), False)]


def test_a_lost_lifting_does_not_swallow_the_next_touch(hands):
    events = hands.finger(True) + hands.finger(True, x=0.5)
    assert taps(events) == [((20, 24), True), ((20, 24), False), ((40, 24), True)]


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_finger_and_mouse_hit_the_pixel_that_they_see(window, rotate):
    hands = Hands(window(rotate=rotate))
    hands.screen.present([hands.screen.surface.fill("white", (11, 7, 1, 1))])
    panel = pygame.display.get_surface()
    width, height = panel.get_size()
    x, y = next((x, y) for x in range(width) for y in range(height) if panel.get_at((x, y)).r)
    events = hands.finger(True, (x + 0.5) / width, (y + 0.5) / height) + hands.mouse(True, (x, y))
    assert taps(events) == [((11, 7), True)] * 2


def test_calibration_moves_the_finger_but_not_the_mouse_and_can_be_forgotten(hands):
    hands.screen.calibrate((0, 1, 0, 1, 0, 0))
    assert hands.finger(True) == [Touch((40, 12), (0.25, 0.5), True)]
    assert taps(hands.mouse(True)) == [((20, 24), True)]
    hands.screen.calibrate(None)
    assert hands.finger(True)[-1].at == (20, 24)


def test_news_of_the_window_and_of_a_lost_speaker_is_passed_on(hands):
    events = hands.post(pygame.WINDOWEXPOSED) + hands.post(pygame.QUIT)
    events += hands.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    events += hands.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=1)
    events += hands.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    assert events == [Exposed(), Quit(), SpeakerChanged()]


def test_the_gamepad_goes_on_after_the_screen_has_failed(hands):
    hands.screen.close()
    hands.pump.poll()
    hands.gamepad(True)
    assert len(hands.presses) == 1


def test_with_no_screen_touches_mean_nothing(open_it):
    hands = Hands(None)
    assert hands.finger(True) + hands.mouse(True) == []
