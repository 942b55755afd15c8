"""The sounds that a page can ask for. Each is a folder of sounds/files."""

from enum import StrEnum


class Sound(StrEnum):
    SAVANNA = "savanna"
    BONGO = "bongo"
    CALLS = "calls"
    THUNDER = "thunder"
    THUNDER_GENTLE = "thunder-gentle"
    PRESS = "press"
    HUT = "hut"
    HOP = "hop"
    DICE = "dice"
    CHIP = "chip"
    ZOMBEE = "zombee"
    TILE = "tile"
    DROP = "drop"
    WINNER = "winner"
    REFUSE = "refuse"
    TAP = "tap"
    TEST = "test"
