"""The games that can be taken up again."""

from dataclasses import dataclass

from device.app.catalogue import GAMES
from device.engine.listing import Listing, ListingPage
from device.engine.live import Table
from device.match.history import Summary
from device.match.match import AnyMatch
from device.shell.fame.page import ROWS, RemoveGame, ask_to_remove
from device.shell.match.page import PLAYING, MatchPage


@dataclass(frozen=True)
class Resume:
    match_id: str


@dataclass(frozen=True)
class UnfinishedScene:
    games: Listing[tuple[str, Summary]]


def offered(table: Table) -> list[AnyMatch]:
    """Includes a won game that was still on the screen, since its end may need undoing."""
    playing = table.saved.recall(PLAYING)
    return [
        match
        for match in table.saved.matches().values()
        if not match.finished or (match.id == playing and match.steps)
    ]


def resume(table: Table, match: AnyMatch) -> None:
    table.pages.home()
    parked = table.pages.unpark(match.id)
    if isinstance(parked, MatchPage) and parked.match.moves == match.moves:
        table.pages.open(parked)
    else:
        table.pages.open(GAMES[match.rules.name].resume(table, match))


class UnfinishedPage(ListingPage):
    def scene(self) -> UnfinishedScene:
        games = [(match.id, match.summary) for match in offered(self.table)]
        return UnfinishedScene(self.listing(games, ROWS))

    def act(self, command: object) -> None:
        match command:
            case Resume(match_id):
                resume(self.table, self.table.saved.matches()[match_id])
            case RemoveGame():
                ask_to_remove(self.table, command)
            case _:
                super().act(command)
