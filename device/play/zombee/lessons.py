"""The rules of ZomBee that have a picture card."""

from enum import Enum


class Lesson(Enum):
    ROLL = "zombee.roll"
    LOCK = "zombee.lock"
    COUNT = "zombee.count"
    ASK = "zombee.ask"
    STING = "zombee.sting"
    TOURNAMENT = "zombee.tournament"
