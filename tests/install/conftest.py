import pytest

from tests.install.pretend_pi import PretendPi


@pytest.fixture
def pi(tmp_path):
    return PretendPi(tmp_path)


@pytest.fixture
def box(pi):
    """A Pi on which bongobox has been installed and played with."""
    pi.succeeds("install")
    pi.reboot()
    pi.write("etc/bongobox.toml", "[sound]\nvolume = 30\n")
    pi.write("var/lib/bongobox/bongobox.db", "a winter of games")
    return pi
