import os
import termios
from queue import SimpleQueue

import pytest

from hw.terminal import TerminalKeys


@pytest.fixture
def terminal():
    keyboard, stdin = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys:
        yield keys, stdin
    os.close(stdin)


def test_space_and_enter_press_at_once_but_neither_repeat_nor_rebound(terminal):
    keys, stdin = terminal
    times = [1.0, 1.03, 1.06, 1.09, 1.5, 1.58, 1.705]
    presses, read = [], SimpleQueue()

    def clock():
        read.put(None)
        return times.pop(0)

    listener = TerminalKeys(lambda at, held: presses.append((at, held())), stdin, clock)
    for key in (b"x ", b" ", b" ", b" ", b"\r\n", b" ", b"\n"):
        keys.write(key)
        read.get(timeout=10)
    listener.close()
    assert presses == [(1.0, False), (1.5, False), (1.705, False)]


def test_ctrl_c_keeps_working_and_the_terminal_is_given_back_as_it_was(terminal):
    _, stdin = terminal
    before = termios.tcgetattr(stdin)
    listener = TerminalKeys(print, stdin)
    modes = termios.tcgetattr(stdin)[3]
    listener.close()
    listener.close()
    assert modes & (termios.ISIG | termios.ECHO | termios.ICANON) == termios.ISIG
    assert termios.tcgetattr(stdin) == before


def test_a_terminal_that_hangs_up_presses_nothing(terminal):
    keys, stdin = terminal
    presses = []
    listener = TerminalKeys(lambda *press: presses.append(press), stdin)
    keys.close()
    listener.close()
    assert presses == []


def test_input_that_is_no_terminal_is_left_unread(tmp_path):
    (tmp_path / "input").write_text(" \n")
    with (tmp_path / "input").open() as stdin:
        TerminalKeys(print, stdin.fileno()).close()
        assert stdin.read() == " \n"
