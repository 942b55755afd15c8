import time

import pytest

from hw import clock
from tests.hw.computer import Computer

NOON = time.strptime("2026-12-24 12", "%Y-%m-%d %H")
RTC = "/sys/class/rtc/rtc0/since_epoch"


@pytest.mark.parametrize(
    ("is_pi", "files", "date"),
    [
        (False, {}, "2026-12-24"),
        (True, {}, None),
        (True, {"/run/systemd/timesync/synchronized": ""}, "2026-12-24"),
        (True, {RTC: f"{time.mktime(NOON):.0f}\n"}, "2026-12-24"),
        (True, {RTC: "95\n"}, None),
    ],
)
def test_the_date_is_known_only_with_a_clock_to_trust(tmp_path, monkeypatch, is_pi, files, date):
    computer = Computer(tmp_path, monkeypatch)
    if is_pi:
        computer.be_a_pi()
    for path, content in files.items():
        computer.put(path, content)
    monkeypatch.setattr(time, "localtime", lambda: NOON)
    assert clock.today() == date
