"""The home page: what is missing from the game box?"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from device.engine import lettering, pictures
from device.engine.commands import Command, Do, Leaf, Prefer
from device.engine.inputs import Press
from device.engine.listing import Listing, ListingPage
from device.engine.page import Context, Page
from device.engine.preferences import LANGUAGE
from device.engine.prompt import Line, Prompt, sentence
from device.engine.troubles import Troubles
from device.engine.view import Scene
from device.match.history import Summary
from device.match.match import AnyMatch
from device.shell.game import Games
from device.shell.match.page import PLAYING
from device.shell.troubles.page import TroubleScene
from device.shell.unfinished import page as unfinished

PLACES = 6
_SCROLL_SECONDS = 0.12
_IMPORTS_EVERY = 3.0
"""Seconds between looks for a game that another process has imported."""


@dataclass(frozen=True)
class Start(Command):
    game: str
    mode: str


class Menu(Command, Enum):
    UNFINISHED = auto()
    FAME = auto()
    SETTINGS = auto()
    TROUBLES = auto()
    SWITCH_OFF = auto()


class Says(Line):
    WHAT_IS_MISSING = sentence("What is missing from your game box?")


@dataclass(frozen=True)
class HomeScene(Scene):
    modes: Listing[Start]
    unfinished: tuple[Summary, ...]
    interrupted: bool
    """Whether a press goes on with a game that a restart cut off."""


@dataclass(frozen=True)
class WelcomeScene(Scene):
    """The first start asks for the language."""


class HomePage(ListingPage):
    def __init__(
        self,
        context: Context,
        games: Games,
        troubles: Troubles,
        menu: Mapping[Menu, Callable[[], Page]],
    ) -> None:
        super().__init__(context)
        self._games = games
        self._troubles = troubles
        self._menu = menu
        self._scrolled = 0
        self._ticked_at = self._looked_at = context.now

    def scene(self) -> Scene:
        if self._troubles.unread:
            return TroubleScene(self._troubles.unread[0])
        if self.context.settings[LANGUAGE] is None:
            return WelcomeScene()
        modes = [Start(game.name, mode) for game in self._games.values() for mode in game.modes]
        return HomeScene(
            # With more than fit, the last place is for the way to the others.
            self.listing(modes, PLACES if len(modes) <= PLACES else PLACES - 1),
            tuple(match.summary for match in unfinished.offered(self.context)),
            self._interrupted() is not None,
        )

    def act(self, command: Command) -> None:
        context = self.context
        match command:
            case Start(game, mode):
                context.saved.remember(PLAYING, None)
                context.pages.open(self._games[game].modes[mode].start(context))
            case Menu.UNFINISHED if len(unfinished.offered(context)) == 1 and self._interrupted():
                unfinished.resume(context, self._games, unfinished.offered(context)[0])
            case Menu():
                context.pages.open(self._menu[command]())
            case Prefer() | Leaf():
                super().act(command)
            case Do.NEXT:
                self._troubles.unread = self._troubles.unread[1:]

    def press(self, press: Press) -> None:
        if match := self._interrupted():
            unfinished.resume(self.context, self._games, match)
        elif buzzer := next((game.buzzer for game in self._games.values() if game.buzzer), None):
            page = buzzer(self.context)
            self.context.pages.open(page)
            page.press(press)

    @property
    def prompt(self) -> Prompt | None:
        asking = self.context.settings[LANGUAGE] and not self._troubles.unread
        return Prompt(Says.WHAT_IS_MISSING) if asking else None

    @property
    def wants_press(self) -> bool:
        return True

    @property
    def picture(self) -> bytes:
        if keys := self._troubles.config_keys:
            return lettering.scrolled(f"config: {keys[0]} ", self._scrolled)
        return pictures.READY

    @property
    def deadline(self) -> float:
        scrolling = self._troubles.config_keys
        return self._ticked_at + (_SCROLL_SECONDS if scrolling else _IMPORTS_EVERY)

    def expire(self) -> None:
        self._scrolled += 1
        self._ticked_at = now = self.context.now
        if now >= self._looked_at + _IMPORTS_EVERY:
            self._looked_at = now
            self.context.saved.refresh()

    def _interrupted(self) -> AnyMatch | None:
        saved = self.context.saved
        match = saved.matches().get(saved.recall(PLAYING))
        return match if match and not match.finished and self.context.has_screen else None
