"""What every mode that keeps a record shares: saving, undo, leaving and the rematch."""

import os
from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic, Self

from device.engine.commands import Command, Do
from device.engine.page import Context, Page
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.history import Summary
from device.match.match import Match
from device.match.rules import Move, Rules, State
from device.shell.asking.page import Asking, AskingPage

PLAYING = "playing"
"""Remembers the game on the screen. Found set at the start, it was cut off by a restart."""


@dataclass(frozen=True)
class WinnerScene(Scene):
    summary: Summary
    can_undo: bool
    since: float


class MatchPage(Page, Generic[State, Move]):
    def __init__(self, context: Context, match: Match[State, Move]) -> None:
        super().__init__(context)
        self.match = match
        self._won_at = context.now

    @classmethod
    def begin(cls, context: Context, rules: Rules[State, Move], opening: State) -> Self:
        match = Match(os.urandom(6).hex(), rules, opening, opening)
        context.saved.save(match)
        return cls(context, match)

    @abstractmethod
    def rematch(self) -> State:
        """The opening of another game for the same players."""

    def keep(self, match: Match[State, Move]) -> None:
        self.match = match
        self.context.saved.save(match)

    def undo(self) -> None:
        self.keep(self.match.undo())

    def celebrate(self) -> None:
        self._won_at = self.context.now
        self.context.sound(Sound.WINNER)

    def winner_scene(self) -> WinnerScene:
        return WinnerScene(self.match.summary, bool(self.match.steps), self._won_at)

    def show(self) -> None:
        self.context.saved.remember(PLAYING, self.match.id)

    def act(self, command: Command) -> None:
        context, match = self.context, self.match
        match command:
            case Do.UNDO if match.steps:
                self.undo()
            case Do.REMATCH if match.finished:
                context.pages.swap(self.begin(context, match.rules, self.rematch()))
            case Do.HOME if match.finished:
                self._leave()
            case Do.HOME:
                people = match.summary.people
                asking = Asking.LEAVE if self._begun else Asking.LEAVE_UNBEGUN
                context.pages.open(AskingPage(context, asking, people, self._leave))

    @property
    def _begun(self) -> bool:
        return bool(self.match.moves or any(self.match.notes.values()) or self.parked_as)

    def _leave(self) -> None:
        self.context.saved.remember(PLAYING, None)
        if not self._begun:
            self.context.saved.remove_game(self.match.id)
        self.context.pages.home()
