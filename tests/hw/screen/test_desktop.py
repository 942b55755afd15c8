"""A real X server's keys and clicks, where the other tests post SDL's events themselves."""

import shutil
import subprocess

import pytest

from hw.screen.events import Touch
from hw.screen.pump import Pump
from tests.hw.chips import eventually

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desktop(open_it, monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "400x300x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            screen = open_it((400, 300))
            yield screen
            screen.close()
        finally:
            server.terminate()


def test_a_key_that_repeats_is_one_long_press_and_a_click_is_one_tap(desktop):
    presses, touches = [], []
    pump = Pump(desktop, lambda at, held: presses.append(held))

    def do_and_click(*actions):
        touches.clear()
        subprocess.run(["xdotool", *actions, "click", "1"], check=True)
        eventually(
            lambda: touches.extend(e for e in pump.poll() if isinstance(e, Touch)) or touches[1:]
        )

    do_and_click("mousemove", "100", "50", "keydown", "space", "sleep", "1")
    assert [held() for held in presses] == [True]
    do_and_click("keyup", "space")
    assert [held() for held in presses] == [False]
    assert [(touch.at, touch.down) for touch in touches] == [((100, 50), True), ((100, 50), False)]
