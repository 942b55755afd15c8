"""Loaded dice and marked chips."""

from collections import deque

from device.engine.dice import SETTLE_SECONDS, TUMBLE_SECONDS
from device.games.zombee.pages.commands import Ask


def load(box, outcomes):
    """The box's next draws give these faces and chips, in order."""
    waiting, draw = deque(outcomes.split()), box.chance.choice

    def choice(options):
        return options[options.index(waiting.popleft())] if waiting else draw(options)

    box.chance.choice = choice


def roll(box, faces):
    load(box, faces)
    box.press()
    box.wait(TUMBLE_SECONDS + SETTLE_SECONDS)


def count(box, faces):
    roll(box, faces)
    box.tap(Ask.STOP)
    box.wait(2.2)
