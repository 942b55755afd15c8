"""What the worker needs from each kind of matrix."""

from typing import Protocol


class Driver(Protocol):
    """Only the worker's thread calls it. Any call may block briefly, or raise."""

    @property
    def name(self) -> str:
        """The kind and its place, such as "HT16K33 on /dev/i2c-1"."""

    @property
    def refresh_seconds(self) -> float | None:
        """How long the matrix can be trusted to keep its picture; None is for ever."""

    def open(self) -> None:
        """Raises PartError with the cause and its cure, and then holds nothing open."""

    def set_up(self) -> None:
        """Called after `open` and before each refresh, since a power glitch undoes it."""

    def send(self, frame: bytes, brightness: int) -> None:
        """Returns once the frame has left, so that no newer one can queue behind it."""

    def close(self) -> None: ...
