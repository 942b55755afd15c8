import socket
from queue import SimpleQueue

import pytest

from hw.part import PartError
from hw.stick import worker
from hw.stick.finding import find
from hw.stick.mounting import is_installed, mounted
from tests.hw.usb import UsbPort


@pytest.fixture
def port(computer, monkeypatch):
    return UsbPort(computer, monkeypatch)


def test_a_stick_is_told_from_a_foreign_one_and_from_itself_plugged_in_again(port):
    assert find() is None
    port.plug()
    first = find()
    port.pull()
    port.plug()
    assert first.usable
    assert find() != first
    port.pull()
    port.plug(fat=False)
    assert not find().usable


def test_an_empty_card_reader_is_no_stick(port):
    port.plug(fat=False, sectors=0)
    assert find() is None


@pytest.mark.parametrize(("place", "counts"), [("/", False), ("/media/bongobox", True)])
def test_the_disk_that_the_pi_runs_from_is_no_stick(port, computer, place, counts):
    port.plug()
    computer.put("/proc/self/mountinfo", f"26 1 8:1 / {place} rw shared:1 - ext4 /dev/sda1 rw")
    assert bool(find()) is counts


def test_only_the_service_looks_for_sticks(computer):
    assert not is_installed()
    computer.put("/proc/self/cgroup", "0::/user.slice/user-1000.slice/session-2.scope")
    assert not is_installed()
    computer.put("/proc/self/cgroup", "0::/system.slice/bongobox.service")
    assert is_installed()


def test_the_stick_is_unmounted_after_an_error_too(port):
    with pytest.raises(FileNotFoundError), mounted() as stick:
        (stick / "missing").read_bytes()
    assert not port.mount_point.exists()


def test_a_refusal_of_systemds_is_passed_on(port):
    port.systemctl.write_text("#!/bin/sh\necho Access denied >&2; exit 1")
    with pytest.raises(PartError, match=r"start media-bongobox\.mount: Access denied"), mounted():
        pytest.fail("it was not mounted")


def test_the_worker_tells_each_change_once_and_outlives_a_failing_job(port, monkeypatch):
    monkeypatch.setattr(worker, "SETTLE_SECONDS", 0.01)
    udev, events = socket.socketpair(type=socket.SOCK_DGRAM)
    told = SimpleQueue()
    port.plug()
    stick = worker.StickWorker(events)
    stick.start(told.put)
    assert told.get(timeout=10).usable

    udev.send(b"a keyboard")
    stick.submit(lambda: 1 / 0)
    stick.submit(lambda: told.put("done"))
    assert told.get(timeout=10) == "done"
    port.pull()
    udev.send(b"remove")
    assert told.get(timeout=10) is None
    stick.close()
    udev.close()
