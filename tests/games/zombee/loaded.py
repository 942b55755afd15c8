"""Loaded dice and marked chips."""

from collections import deque


def load(box, outcomes):
    """The box's next draws give these faces and chips, in order."""
    waiting, draw = deque(outcomes.split()), box.chance.choice

    def choice(options):
        return options[options.index(waiting.popleft())] if waiting else draw(options)

    box.chance.choice = choice


def roll(box, faces):
    load(box, faces)
    box.press()
    box.wait(0.6)
