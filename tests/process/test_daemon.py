"""The daemon as a process: starting, stopping, and parts that come and go."""

import signal
import socket
import subprocess
import sys

import numpy as np
import pytest

from device.engine.pictures import READY
from device.games.tambuzi.pages.pictures import BOLT
from tests.hw.chips import AdalightMatrix, eventually, picture_of
from tests.hw.computer import CHECKOUT
from tests.process.running import PATIENCE, SYMBOLS, config_for


@pytest.fixture
def matrix(tmp_path):
    with AdalightMatrix(tmp_path / "port") as plugged_in:
        yield plugged_in


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_in_mid_round_ends_it_with_status_0_and_a_dark_matrix(start, matrix, how):
    box = start("--headless", config=config_for(matrix), GPIOZERO_PIN_FACTORY="mock").ready()
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS)
    assert box.stop(how) == 0
    eventually(lambda: not any(matrix.frame))
    assert "Traceback" not in box.log


def test_with_no_hardware_and_no_display_the_terminal_is_the_buzzer(start):
    box = start().ready()
    before = eventually(lambda: box.out)
    box.type(b"\n")
    assert eventually(lambda: box.out != before)


def test_a_second_box_on_the_same_folder_is_refused_in_plain_words(start):
    first = start("--headless").ready()
    second = start("--headless")
    assert second.process.wait(PATIENCE) == 1
    assert "Another bongobox is running" in second.log
    assert "ready" not in second.log
    assert first.process.poll() is None


def test_a_broken_config_is_logged_and_the_box_plays_on(start, matrix):
    box = start("--headless", config=config_for(matrix, more="[sound]\nvolme = 3\n")).ready()
    assert "volme" in box.log
    eventually(lambda: any(matrix.frame))
    assert matrix.picture != picture_of(READY)
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS)


def test_a_matrix_unplugged_in_mid_round_comes_back_with_the_lightning(start, matrix):
    box = start("--headless", config=config_for(matrix, storm=1)).ready()
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS)
    matrix.unplug()
    eventually(lambda: matrix.port in box.log)
    matrix.plug_in()
    eventually(lambda: matrix.picture == picture_of(BOLT) and "works again" in box.log)
    assert box.log.count(matrix.port) == 1


def test_with_no_speaker_and_no_usable_disk_the_buzzer_still_plays(start, matrix, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    box = start("--headless", config=config_for(matrix), SDL_AUDIODRIVER="none").ready()
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS and box.log.count("\n") >= 4)
    assert (box.stop(), "Traceback" in box.log, "works again" in box.log) == (0, False, False)


def test_a_display_that_cannot_be_opened_leaves_the_buzzer(start, matrix, tmp_path):
    more = f'[screen]\nframebuffer = "{tmp_path}/fb9"\n'
    box = start(config=config_for(matrix, more=more)).ready()
    assert "fb9" in box.log
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS)


def test_an_spi_screen_gets_the_picture_through_its_framebuffer(start, tmp_path):
    framebuffer = tmp_path / "fb1"
    framebuffer.write_bytes(bytes(480 * 320 * 2))
    box = start(config=f'[screen]\nframebuffer = "{framebuffer}"\n').ready()
    picture = np.frombuffer(framebuffer.read_bytes(), "<u2").reshape(320, 480)
    gold = 0b11111_110001_00111
    assert (picture[:240, 280:] == gold).sum() > 500, "the set-up's arrow, beside the zebra"
    assert box.stop() == 0
    assert not any(framebuffer.read_bytes())


def test_systemd_hears_that_the_box_is_ready_alive_and_stopping(start, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("n") / "s")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address)
        systemd.settimeout(PATIENCE)
        box = start("--headless", NOTIFY_SOCKET=address, WATCHDOG_USEC="300000")
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        box.process.terminate()
        while (last := systemd.recv(99)) == b"WATCHDOG=1":
            pass
        assert last == b"STOPPING=1"


def test_a_box_in_a_window_ends_with_its_x_server(start, x_server):
    box = start(DISPLAY=x_server.name).ready()
    x_server.terminate()
    box.process.wait(PATIENCE)
    assert "Traceback" not in box.log


def test_space_works_again_after_ctrl_z_and_fg(start, matrix):
    box = start("--headless", config=config_for(matrix)).ready()
    box.reset_the_terminal()
    box.process.send_signal(signal.SIGCONT)
    eventually(lambda: not box.waits_for_whole_lines)
    box.type(b" ")
    eventually(lambda: matrix.picture in SYMBOLS)


@pytest.mark.parametrize("output", [">&-", ">/dev/full", "| true"])
@pytest.mark.parametrize("command", ["history --data-dir .", "doctor"])
def test_output_that_goes_nowhere_gives_no_traceback(tmp_path, command, output):
    alone = {"HOME": str(tmp_path), "PYTHONPATH": str(CHECKOUT), "SDL_AUDIODRIVER": "dummy"}
    line = f"'{sys.executable}' -m device {command} {output}"
    done = subprocess.run(line, shell=True, cwd=tmp_path, env=alone, capture_output=True, text=True)
    assert done.stderr.count("\n") == (output != "| true")
