"""A page with more entries than fit on the screen at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from device.engine.commands import Command, Leaf
from device.engine.page import Page

Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Listing(Generic[Entry]):
    entries: tuple[Entry, ...]
    """Those of the open leaf."""
    leaf: int
    leaves: int


class ListingPage(Page):
    _leaf = 0

    def listing(self, entries: Sequence[Entry], each: int) -> Listing[Entry]:
        leaves = max(1, -(-len(entries) // each))
        leaf = min(self._leaf, leaves - 1)
        return Listing(tuple(entries[leaf * each : (leaf + 1) * each]), leaf, leaves)

    def act(self, command: Command) -> None:
        if isinstance(command, Leaf):
            self._leaf = command.to
        else:
            super().act(command)
