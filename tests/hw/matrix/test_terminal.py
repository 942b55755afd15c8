import logging
import os

from hw.matrix.terminal import Terminal
from tests.hw.chips import FLAG, frame_of


def test_a_pipe_gets_each_new_picture_once_as_plain_text(capfd):
    terminal = Terminal()
    terminal.open()
    terminal.send(frame_of(FLAG), 50)
    terminal.send(frame_of(FLAG), 10)
    terminal.close()
    assert tuple(capfd.readouterr().out.split()) == FLAG


def test_a_terminal_gets_colour_in_place_and_is_wiped_at_the_end():
    window, stdout = os.openpty()
    terminal = Terminal(stdout)
    terminal.open()
    terminal.send(frame_of(FLAG, (255, 200, 0)), 50)
    terminal.close()
    text = b""
    while text.count(b"\x1b[J") < 2:
        text += os.read(window, 9999)
    os.close(window)
    os.close(stdout)
    picture = text.decode().removeprefix("\x1b[J").removesuffix("\x1b[8A\x1b[J")
    plain = picture.replace("\x1b[38;2;255;200;0m██\x1b[0m", "#").replace("· ", ".")
    assert tuple(plain.split()) == FLAG


def test_a_line_of_the_log_leaves_nothing_of_the_picture_that_it_lands_on(monkeypatch):
    window, stdout = os.openpty()
    with os.fdopen(stdout, "w") as stderr:
        monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(stderr)])
        Terminal(stdout).open()
        logging.warning("ready")
        assert os.read(window, 99).startswith(b"ready\x1b[J")
    os.close(window)
