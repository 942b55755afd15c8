"""What the play loop may ask of a USB stick, and what it hears back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


class Task(Enum):
    REPORT = auto()
    """Begins by itself when a stick is plugged in."""
    BACK_UP = auto()
    RESTORE = auto()
    COPY_IN = auto()


class Setback(Enum):
    FOREIGN = auto()
    READ_ONLY = auto()
    FULL = auto()
    FAULTY = auto()
    PULLED = auto()
    BOX_FULL = auto()
    BAD_BACKUP = auto()
    BOX_FAULT = auto()


@dataclass(frozen=True)
class Contents:
    backups: tuple[str, ...] = ()
    """Paths on the stick, the newest first."""
    files: int = 0
    """In its folders of sounds and kits."""


@dataclass(frozen=True)
class StickNews:
    task: Task | None
    """The one under way, or else the last. None once the stick has been pulled."""
    busy: bool = False
    """The stick is mounted only while this holds."""
    contents: Contents = Contents()
    setback: Setback | None = None
    detail: str = ""
    """The backup's name, or what went wrong."""


class Stick(Protocol):
    def begin(self, task: Task, backup: str = "", /) -> None: ...
