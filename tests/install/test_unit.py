import shutil
import subprocess

import pytest

from tests.install.pretend_pi import PROJECT

UNIT = (PROJECT / "systemd/bongobox.service").read_text()
SETTINGS = dict(line.split("=", 1) for line in UNIT.splitlines() if line[:1].isalpha())

needs_systemd = pytest.mark.skipif(
    not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed"
)


def analyze(tmp_path, *arguments):
    # verify wants the command to exist, and here it is not installed.
    unit = tmp_path / "bongobox.service"
    unit.write_text(UNIT.replace("/opt/bongobox/current/bin/bongobox", shutil.which("true")))
    return subprocess.run(["systemd-analyze", *arguments, unit], capture_output=True, text=True)


@needs_systemd
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    result = analyze(tmp_path, "verify", "--recursive-errors=no")
    assert result.returncode == 0, result.stderr
    assert "bongobox" not in result.stdout + result.stderr


@needs_systemd
def test_the_exposure_is_three_or_less(tmp_path):
    result = analyze(tmp_path, "security", "--offline=true", "--threshold=30")
    assert result.returncode == 0, result.stdout + result.stderr


def test_no_hardening_takes_a_part_away():
    assert not SETTINGS.keys() & {
        "DeviceAllow",
        "DevicePolicy",
        "MemoryDenyWriteExecute",
        "PrivateDevices",
        "PrivateNetwork",
        "PrivateUsers",
        "ProcSubset",
        "ProtectClock",
        "ProtectKernelTunables",
        "SupplementaryGroups",
    }


def test_the_box_waits_for_nothing_and_always_comes_back():
    assert not SETTINGS.keys() & {"After", "Requires", "Wants"}
    assert (SETTINGS["Restart"], SETTINGS["StartLimitIntervalSec"]) == ("always", "0")
    assert SETTINGS["Type"] == "notify"
    assert int(SETTINGS["WatchdogSec"]) > 0
