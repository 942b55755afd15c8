"""The games that can be taken up again."""

from dataclasses import dataclass
from functools import partial

from device.engine.commands import Command
from device.engine.listing import Listing, ListingPage
from device.engine.page import Context
from device.engine.view import Scene
from device.match.history import Summary
from device.match.match import AnyMatch
from device.shell.asking.page import Asking, ask_a_grown_up
from device.shell.fame.page import ROWS
from device.shell.game import Games
from device.shell.match.page import PLAYING, MatchPage
from device.shell.story.page import RemoveGame


@dataclass(frozen=True)
class Resume(Command):
    match_id: str


@dataclass(frozen=True)
class UnfinishedScene(Scene):
    games: Listing[tuple[str, Summary]]


def offered(context: Context) -> list[AnyMatch]:
    """Includes a won game that was still on the screen, since its end may need undoing."""
    playing = context.saved.recall(PLAYING)
    return [
        match
        for match in context.saved.matches().values()
        if not match.finished or (match.id == playing and match.steps)
    ]


def resume(context: Context, games: Games, match: AnyMatch) -> None:
    context.pages.home()
    parked = context.pages.unpark(match.id)
    if isinstance(parked, MatchPage) and _stands_at(parked.match, match):
        context.pages.open(parked)
    elif recorded := games[match.rules.name].recorded:
        context.saved.take_up(match)
        context.pages.open(recorded.resume(context, match))


def _stands_at(ours: AnyMatch, stored: AnyMatch) -> bool:
    return ours.revision == stored.revision and ours.leads_to(stored) and stored.leads_to(ours)


class UnfinishedPage(ListingPage):
    def __init__(self, context: Context, games: Games) -> None:
        super().__init__(context)
        self._games = games

    def scene(self) -> UnfinishedScene:
        games = [(match.id, match.summary) for match in offered(self.context)]
        return UnfinishedScene(self.listing(games, ROWS))

    def act(self, command: Command) -> None:
        match command:
            case Resume(match_id):
                resume(self.context, self._games, self.context.saved.matches()[match_id])
            case RemoveGame(match_id, people):
                remove = partial(self.context.saved.remove_game, match_id)
                ask_a_grown_up(self.context, Asking.REMOVE_GAME, people, remove)
            case _:
                super().act(command)
