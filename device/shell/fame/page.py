"""The hall of fame, made of the store's summaries and totals."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from device.engine.commands import Command, Leaf
from device.engine.listing import Listing, ListingPage
from device.engine.page import Context
from device.engine.view import Scene
from device.match.history import Person, Standing, Summary
from device.shell.asking.page import Asking, AskingPage
from device.shell.seating import party

ROWS = 4


class Wall(Command, Enum):
    WINS = auto()
    FEATS = auto()
    RECENT = auto()


@dataclass(frozen=True)
class RemoveGame(Command):
    match_id: str
    people: tuple[Person, ...]


@dataclass(frozen=True)
class RemovePlayer(Command):
    person: Person


@dataclass(frozen=True)
class Feat:
    """Who has done something most often."""

    name: str
    person: Person
    count: int


@dataclass(frozen=True)
class FameScene(Scene):
    wall: Wall
    rows: Listing[Standing | Feat | tuple[str, Summary]]


def ask_to_remove(context: Context, game: RemoveGame) -> None:
    remove = partial(context.saved.remove_game, game.match_id)
    context.pages.open(AskingPage(context, Asking.REMOVE_GAME, game.people, remove))


class FamePage(ListingPage):
    _wall = Wall.WINS

    def scene(self) -> FameScene:
        return FameScene(self._wall, self.listing(self._rows(), ROWS))

    def act(self, command: Command) -> None:
        context = self.context
        match command:
            case Wall():
                self._wall = command
                super().act(Leaf(0))
            case RemoveGame():
                ask_to_remove(context, command)
            case RemovePlayer(person):
                remove = partial(self._remove, person)
                context.pages.open(AskingPage(context, Asking.REMOVE_PLAYER, (person,), remove))
            case _:
                super().act(command)

    def _remove(self, person: Person) -> None:
        self.context.saved.remove_player(person.identity)
        party.rename(self.context.saved, person.name, "")

    def _rows(self) -> tuple[Standing | Feat | tuple[str, Summary], ...]:
        snapshot = self.context.saved.snapshot
        match self._wall:
            case Wall.WINS:
                ranked = {standing.person.identity for standing in snapshot.standings}
                new = (person for person in snapshot.people if person.identity not in ranked)
                return (*snapshot.standings, *(Standing(person, 0, 0, {}) for person in new))
            case Wall.FEATS:
                return _feats(snapshot.standings)
            case Wall.RECENT:
                return tuple((game.id, game.summary) for game in snapshot.recent)


def _feats(standings: tuple[Standing, ...]) -> tuple[Feat, ...]:
    best: dict[str, Feat] = {}
    for standing in standings:
        for name, count in standing.feats.items():
            if count > (best[name].count if name in best else 0):
                best[name] = Feat(name, standing.person, count)
    return tuple(best[name] for name in sorted(best))
