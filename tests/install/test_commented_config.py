import re

from device.config import Config, load
from device.config.sections import KEYS, SECTIONS
from tests.install.pretend_pi import PROJECT

COMMENTED = PROJECT / "install/bongobox.toml"


def test_as_installed_it_sets_nothing():
    assert load(COMMENTED) == (Config(path=COMMENTED), ())


def test_it_shows_every_key_with_its_default(tmp_path):
    _, first_section, rest = COMMENTED.read_text().partition("[button]")
    path = tmp_path / "bongobox.toml"
    path.write_text(first_section + re.sub(r"(?m)^# ", "", rest))
    config, problems = load(path)
    assert problems == ()
    assert config.given == set(KEYS)
    for section in SECTIONS:
        assert getattr(config, section) == getattr(Config(), section)
