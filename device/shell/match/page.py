"""What every mode that keeps a record shares: saving, undo, leaving and the rematch."""

import os
from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic, Self

from device.engine.commands import Do
from device.engine.live import Table
from device.engine.page import Page
from device.match.history import Summary
from device.match.match import Match
from device.match.rules import Move, Rules, State
from device.shell.asking.page import Asking, AskingPage

PLAYING = "playing"
"""Remembers the game on the screen. Found set at the start, it was cut off by a restart."""


@dataclass(frozen=True)
class WinnerScene:
    summary: Summary
    can_undo: bool
    since: float


class MatchPage(Page, Generic[State, Move]):
    def __init__(self, table: Table, match: Match[State, Move]) -> None:
        super().__init__(table)
        self.match = match
        self._won_at = table.now

    @classmethod
    def begin(cls, table: Table, rules: Rules[State, Move], opening: State) -> Self:
        match = Match(os.urandom(6).hex(), rules, opening, opening)
        table.saved.save(match)
        return cls(table, match)

    @abstractmethod
    def rematch(self) -> State:
        """The opening of another game for the same players."""

    def keep(self, match: Match[State, Move]) -> None:
        self.match = match
        self.table.saved.save(match)

    def undo(self) -> None:
        self.keep(self.match.undo())

    def celebrate(self) -> None:
        self._won_at = self.table.now
        self.table.sound("winner")

    def winner_scene(self) -> WinnerScene:
        return WinnerScene(self.match.summary, bool(self.match.steps), self._won_at)

    def show(self) -> None:
        self.table.saved.remember(PLAYING, self.match.id)

    def act(self, command: object) -> None:
        table, match = self.table, self.match
        match command:
            case Do.UNDO if match.steps:
                self.undo()
            case Do.REMATCH if match.finished:
                table.pages.swap(self.begin(table, match.rules, self.rematch()))
            case Do.HOME if match.finished:
                self._leave()
            case Do.HOME:
                people = match.summary.people
                asking = Asking.LEAVE if self._begun else Asking.LEAVE_UNBEGUN
                table.pages.open(AskingPage(table, asking, people, self._leave))

    @property
    def _begun(self) -> bool:
        return bool(self.match.moves or any(self.match.notes.values()) or self.parked_as)

    def _leave(self) -> None:
        self.table.saved.remember(PLAYING, None)
        if not self._begun:
            self.table.saved.remove_game(self.match.id)
        self.table.pages.home()
