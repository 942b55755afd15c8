import pytest

from hw.part import PartError
from hw.power import switch_off


@pytest.fixture
def systemctl(computer, monkeypatch):
    """A fake, alone on the PATH, so that no test can reach the real one."""
    script = computer.put("/bin/systemctl", '#!/bin/sh\necho "$@" > "$0.asked"')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(script.parent))
    return script


def test_a_pi_asks_systemd_to_power_off(computer, systemctl):
    computer.be_a_pi()
    switch_off()
    assert systemctl.with_suffix(".asked").read_text() == "poweroff\n"


def test_a_laptop_is_left_running(systemctl):
    switch_off()
    assert not systemctl.with_suffix(".asked").exists()


def test_a_refusal_is_passed_on(computer, systemctl):
    computer.be_a_pi()
    systemctl.write_text("#!/bin/sh\necho 'Access denied.' >&2; exit 1")
    with pytest.raises(PartError, match=r"cannot switch itself off: Access denied\.$"):
        switch_off()


def test_a_pi_without_systemd_says_so(computer, systemctl):
    computer.be_a_pi()
    systemctl.unlink()
    with pytest.raises(PartError, match="systemctl"):
        switch_off()
