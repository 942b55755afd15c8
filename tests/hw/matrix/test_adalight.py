import os
from contextlib import closing

import pytest
import serial

from hw.matrix import adalight, worker
from hw.matrix.adalight import Adalight
from hw.part import PartBusyError, PartError
from tests.hw.chips import BLANK, FLAG, AdalightMatrix, eventually, frame_of

ALL = ("########",) * 8


def driver_for(usb, baud=115_200, serpentine=False):
    return Adalight(usb.port, baud, serpentine=serpentine)


def test_a_frame_is_the_header_and_its_colours_in_order():
    arduino, pi = os.openpty()
    frame = bytes([255, 128, 10, 13, 17, 19]) + bytes(186)
    with closing(Adalight(os.ttyname(pi), 115_200, serpentine=False)) as driver:
        driver.open()
        driver.send(frame, 100)
        assert os.read(arduino, 999) == bytes.fromhex("41 64 61 00 3F 6A") + frame
    os.close(arduino)
    os.close(pi)


def test_a_serpentine_matrix_at_another_rate_shows_the_same_picture(tmp_path, start):
    frame = frame_of(FLAG, (200, 40, 0))
    with AdalightMatrix(tmp_path / "ttyACM0", serpentine=True) as usb:
        start(driver_for(usb, 500_000, serpentine=True)).show(frame)
        eventually(lambda: usb.frame == frame)
        assert usb.baud == 500_000


def test_all_white_stays_within_usb_power_and_can_still_be_dimmed(usb, start):
    matrix = start(driver_for(usb))
    matrix.show(frame_of(ALL))
    eventually(lambda: usb.picture == ALL)
    full = usb.milliamps
    assert 300 < full <= 400
    matrix.adjust(0, False, 50)
    eventually(lambda: usb.milliamps == pytest.approx(full / 2, rel=0.1))


def test_even_a_dark_picture_is_sent_again_in_whole_frames(usb, hurried, start):
    start(driver_for(usb))
    eventually(lambda: len(usb.frames) > 3)
    assert (usb.picture, usb.stray) == (BLANK, b"")


def test_the_timings_suit_wled_and_a_booting_arduino():
    assert 2 * Adalight.refresh_seconds < 2.5
    assert worker.RETRY_SECONDS + 3 + Adalight.refresh_seconds < 5


def test_the_arduinos_greetings_are_drained(usb, hurried, start):
    start(driver_for(usb))
    eventually(lambda: usb.frames)
    usb.greet()
    before = len(usb.frames)
    eventually(lambda: len(usb.frames) > before + 1 and usb.is_heard)


def test_sending_lasts_as_long_as_the_frame_is_on_the_wire_and_being_shown(usb, monkeypatch):
    waits = []
    with closing(driver_for(usb)) as driver, monkeypatch.context() as patch:
        driver.open()
        patch.setattr(adalight.time, "sleep", waits.append)
        driver.send(frame_of(FLAG), 100)
    assert waits == [pytest.approx(0.0172, abs=0.0001), 0.004]


def test_a_matrix_that_is_absent_then_plugged_then_unplugged_keeps_coming_back(
    usb, hurried, start, reports
):
    usb.unplug()
    matrix = start(driver_for(usb))
    for count, picture in [(1, FLAG), (3, ALL)]:
        eventually(lambda count=count: len(reports) == count)
        matrix.show(frame_of(picture))
        usb.plug_in()
        eventually(lambda picture=picture: usb.picture == picture and reports[-1] is None)
        usb.unplug()
    assert "plug the matrix in" in reports[0]
    assert usb.port in reports[2]


def test_a_stalled_port_is_reported_and_then_shows_the_newest_picture(
    usb, hurried, start, reports, monkeypatch
):
    monkeypatch.setattr(adalight, "STALL_SECONDS", 0.05)
    usb.stall()
    matrix = start(driver_for(usb))
    matrix.show(frame_of(ALL))
    eventually(lambda: reports)
    matrix.show(frame_of(FLAG))
    usb.recover()
    eventually(lambda: usb.picture == FLAG and reports[-1] is None)
    assert "takes no more bytes" in reports[0]
    assert usb.stray == b""


def test_bytes_stuck_in_the_kernel_are_a_stall_and_are_dropped_on_closing(usb, monkeypatch):
    dropped = []
    monkeypatch.setattr(adalight, "STALL_SECONDS", 0.05)
    monkeypatch.setattr(serial.Serial, "out_waiting", 198)
    monkeypatch.setattr(
        serial.Serial, "reset_output_buffer", lambda port: dropped.append(port.port)
    )
    with closing(driver_for(usb)) as driver:
        driver.open()
        with pytest.raises(PartError, match="takes no more bytes"):
            driver.send(frame_of(FLAG), 100)
    assert dropped == [usb.port]


def test_a_port_that_another_box_holds_is_left_alone(usb):
    with closing(driver_for(usb)) as first:
        first.open()
        with pytest.raises(PartBusyError):
            driver_for(usb).open()


def test_a_file_that_is_no_port_is_named_and_not_written_to(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(PartError, match="notes is no serial port"):
        Adalight(str(tmp_path / "notes"), 115_200, serpentine=False).open()
    assert (tmp_path / "notes").read_text() == "mine"
