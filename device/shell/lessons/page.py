"""How to play, in picture cards."""

from dataclasses import dataclass
from enum import Enum

from device.app.catalogue import GAMES
from device.engine.commands import Leaf
from device.engine.listing import Listing, ListingPage
from device.engine.live import Table


@dataclass(frozen=True)
class Teach:
    game: str


@dataclass(frozen=True)
class LessonsScene:
    game: str
    cards: Listing[Enum]


class LessonsPage(ListingPage):
    def __init__(self, table: Table, lesson: Enum | None) -> None:
        super().__init__(table)
        self._game = next(iter(GAMES))
        for game in GAMES.values():
            if lesson in game.lessons:
                self._game, self._leaf = game.name, game.lessons.index(lesson)

    def scene(self) -> LessonsScene:
        return LessonsScene(self._game, self.listing(GAMES[self._game].lessons, 1))

    def act(self, command: object) -> None:
        if isinstance(command, Teach):
            self._game, command = command.game, Leaf(0)
        super().act(command)
