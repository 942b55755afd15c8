"""What a game must get right in order to share the box with the others."""

import subprocess
import sys

import pytest

from device.app.games import GAMES
from device.engine.preferences import PREFERENCES
from device.engine.sound import Sound
from sounds.levels import LEVELS
from tests.hw.computer import CHECKOUT


@pytest.mark.parametrize("name", GAMES)
def test_each_lesson_has_a_card(name):
    assert set(GAMES[name].lessons) == set(GAMES[name].screens().lessons)


def test_no_two_things_are_stored_under_one_name():
    feats = [feat for game in GAMES.values() for feat in game.screens().feats]
    lessons = [lesson.stored_as for game in GAMES.values() for lesson in game.lessons]
    preferences = [each.name for each in (*PREFERENCES, *GAMES.preferences)]
    for names in (feats, lessons, preferences):
        assert len(set(names)) == len(names)


def test_the_sounds_that_pages_can_name_are_those_that_there_are():
    assert set(Sound) == set(LEVELS)


def test_the_button_is_armed_without_pygame_or_any_games_screens():
    program = "import sys, device.app.daemon; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=CHECKOUT, text=True)
    assert "device.games.tambuzi.game" in loaded.split()
    assert [
        name for name in loaded.split() if name in ("pygame", "_hashlib") or ".screens." in name
    ] == []
