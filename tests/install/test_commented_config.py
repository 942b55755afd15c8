import re

from device.app.games import GAMES
from device.config import Config, load
from device.config.sections import SECTIONS, readers
from tests.install.pretend_pi import PROJECT

COMMENTED = PROJECT / "install/bongobox.toml"


def test_as_installed_it_sets_nothing():
    assert load(COMMENTED, GAMES.config_sections) == (Config(path=COMMENTED), ())


def test_it_shows_every_key_with_its_default(tmp_path):
    _, first_section, rest = COMMENTED.read_text().partition("[button]")
    path = tmp_path / "bongobox.toml"
    path.write_text(first_section + re.sub(r"(?m)^# ", "", rest))
    config, problems = load(path, GAMES.config_sections)
    assert problems == ()
    assert config.given == set(readers({**SECTIONS, **GAMES.config_sections}))
    for section in SECTIONS:
        assert getattr(config, section) == getattr(Config(), section)
