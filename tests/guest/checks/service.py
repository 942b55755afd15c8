"""The installed service: its start, its doctor, its watchdog and its end."""

from device.engine.commands import Do
from device.shell.home.page import Menu
from tests.guest.twin import Twin, log_of, service

AS_PARENT = "setpriv --reuid parent --regid parent --init-groups --reset-env"
SLOW_SECONDS = 15


def start(pi):
    """The hardened unit shows the home screen, with no warning and no console over it"""
    box = Twin(pi)
    box.see_the_same()
    assert pi.shell(f"stat -c %U /proc/{service(pi, 'MainPID')}") == "bongobox"
    assert log_of(pi) == "bongobox: ready", log_of(pi)
    pi.shell(r"printf '\033[41m\033[2J' >/dev/tty1")
    pi.sleep(1)
    box.see_the_same()
    pi.shell(r"printf '\033[0m\033[2J' >/dev/tty1")


def doctor(pi):
    """The box stops cleanly, and the doctor then finds each part"""
    Twin(pi)
    pi.shell("systemctl stop bongobox")
    assert service(pi, "Result") == "success"
    said = pi.shell(f"{AS_PARENT} bongobox doctor")
    well = " ".join(line.split()[1] for line in said.splitlines() if line.startswith("ok"))
    assert all(part in well for part in ("button", "lamp", "matrix", "screen", "speaker")), said
    assert not any(line.startswith("warn") for line in said.splitlines()), said


def watchdog(pi):
    """The watchdog restarts a frozen box"""
    box = Twin(pi)
    pi.shell(f"kill -STOP {service(pi, 'MainPID')}")
    pi.sleep(30)
    pi.until(lambda: service(pi, "NRestarts") == "1", "the restart", 60)
    pi.until(lambda: service(pi, "SubState") == "running", "the box")
    box.press()
    box.see_the_same_matrix()


def off(pi):
    """Switching off from the screen halts the Pi, even if systemd is slow to answer"""
    box = Twin(pi, sound={"mode": "silent"})
    refusal = pi.shell(
        "runuser -u bongobox -- systemctl --no-ask-password reboot 2>&1", check=False
    )
    assert "authentication required" in refusal or "denied" in refusal, refusal
    pi.shell("systemctl kill --signal=STOP systemd-logind")
    box.tap(Menu.SWITCH_OFF, Do.YES)
    pi.sleep(SLOW_SECONDS)
    said = log_of(pi)
    pi.shell("(sleep 1; systemctl kill --signal=CONT systemd-logind) >/dev/null 2>&1 &")
    pi.wait_until_off()
    assert said == "bongobox: ready", said
