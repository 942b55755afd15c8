"""The type checker refuses a mistake at each seam, and takes the same line put right."""

import re

import pytest
from mypy import api

from tests.hw.computer import CHECKOUT

HEAD = """
from device.engine.commands import Do, Prefer
from device.engine.page import Context
from device.engine.sound import Sound
from device.games.zombee.settings import ODDS
from device.shell.asking.page import AskingScene
from device.shell.asking.screen import asking
from device.shell.naming.page import TypingScene
from device.ui.controls import Knob
from device.ui.registry import Screens
from device.ui.stage import Stage

context: Context
stage: Stage
"""
RIGHT_AND_WRONG = (
    ("Screens().add(AskingScene, asking)", "Screens().add(TypingScene, asking)"),
    ('Knob("trophy", Do.HOME)', 'Knob("trophy", "fame")'),
    ("stage.target(stage.area, Do.HOME)", 'stage.target(stage.area, "fame")'),
    ("context.prefer(ODDS, True)", 'context.prefer("ods", "yes")'),
    ("context.prefer(ODDS, False)", 'context.prefer(ODDS, "yes")'),
    ("Prefer(ODDS, True)", 'Prefer(ODDS, "yes")'),
    ("context.sound(Sound.DICE)", 'context.sound("dcie")'),
    ("context.sound(Sound.HOP)", "context.sound(Sound.HPO)"),
    ("context.pages.home()", "context.parts"),
)


def test_mypy_refuses_each_mistake_and_nothing_else(monkeypatch, tmp_path):
    monkeypatch.chdir(CHECKOUT)
    lines = [*HEAD.split("\n"), *(line for pair in RIGHT_AND_WRONG for line in pair)]
    program = tmp_path / "seams.py"
    program.write_text("\n".join(lines))
    report, _, _ = api.run([str(program)])
    refused = {lines[int(number) - 1] for number in re.findall(r":(\d+): error", report)}
    assert refused == {wrong for _, wrong in RIGHT_AND_WRONG}, report


def test_the_tests_speaker_refuses_an_unknown_sound(box):
    with pytest.raises(AssertionError, match="hpo"):
        box.speaker.play("hpo")
