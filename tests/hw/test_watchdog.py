import os
import socket
import uuid

import pytest

from hw.watchdog import Watchdog


@pytest.fixture(autouse=True)
def outside_any_service(monkeypatch):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=["path", "abstract"])
def systemd(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's path may be too short for tmp_path.
    address = "notify" if request.param == "path" else f"@bongobox-test-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.settimeout(10)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        yield listener


def test_systemd_hears_ready_alive_and_stopping(systemd):
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.feed()
    watchdog.stopping()
    assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"STOPPING=1"]


def test_a_systemd_that_does_not_listen_never_holds_up_the_box(systemd):
    watchdog = Watchdog()
    for _ in range(2000):
        watchdog.feed()
    assert systemd.recv(99) == b"WATCHDOG=1"
    systemd.close()
    watchdog.feed()


@pytest.mark.parametrize(
    ("limit", "for_us", "interval"),
    [("30000000", True, 10), ("30000000", False, None), ("0", True, None), ("soon", True, None)],
)
def test_it_is_fed_well_within_the_limit_if_that_is_ours(monkeypatch, limit, for_us, interval):
    monkeypatch.setenv("WATCHDOG_USEC", limit)
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() if for_us else os.getppid()))
    assert Watchdog().interval == interval


def test_outside_a_service_there_is_nothing_to_feed():
    watchdog = Watchdog()
    watchdog.ready()
    assert watchdog.interval is None
