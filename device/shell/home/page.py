"""The home page: what is missing from the game box?"""

from dataclasses import dataclass
from enum import Enum, auto

from device.app.catalogue import GAMES
from device.engine import lettering, pictures
from device.engine.commands import Do
from device.engine.inputs import Press
from device.engine.live import Table
from device.engine.page import Page
from device.games.tambuzi.pages.buzzer_mode import open_buzzer
from device.match.history import Summary
from device.match.match import AnyMatch
from device.shell.asking.page import Asking, AskingPage
from device.shell.fame.page import FamePage
from device.shell.match.page import PLAYING
from device.shell.settings.page import Prefer, SettingsPage
from device.shell.troubles.page import TroubleScene, TroublesPage
from device.shell.unfinished import page as unfinished

_SCROLL_SECONDS = 0.12
_IMPORTS_EVERY = 3.0
"""Seconds between looks for a game that another process has imported."""


@dataclass(frozen=True)
class Start:
    game: str
    mode: str


class Menu(Enum):
    UNFINISHED = auto()
    FAME = auto()
    SETTINGS = auto()
    TROUBLES = auto()
    SWITCH_OFF = auto()


@dataclass(frozen=True)
class HomeScene:
    modes: tuple[Start, ...]
    unfinished: tuple[Summary, ...]
    interrupted: bool
    """Whether a press goes on with a game that a restart cut off."""


@dataclass(frozen=True)
class WelcomeScene:
    """The first start asks for the language."""


class HomePage(Page):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._scrolled = 0
        self._ticked_at = self._looked_at = table.now

    def scene(self) -> object:
        if self.table.troubles.unread:
            return TroubleScene(self.table.troubles.unread[0])
        if self.table.settings.language is None:
            return WelcomeScene()
        return HomeScene(
            tuple(Start(game.name, mode) for game in GAMES.values() for mode in game.modes),
            tuple(match.summary for match in unfinished.offered(self.table)),
            self._interrupted() is not None,
        )

    def act(self, command: object) -> None:
        table = self.table
        match command:
            case Start(game, mode):
                table.saved.remember(PLAYING, None)
                table.pages.open(GAMES[game].modes[mode](table))
            case Menu.UNFINISHED if len(unfinished.offered(table)) == 1 and self._interrupted():
                unfinished.resume(table, unfinished.offered(table)[0])
            case Menu():
                table.pages.open(self._page_for(command))
            case Prefer(name, value):
                table.prefer(name, value)
            case Do.NEXT:
                table.troubles.unread = table.troubles.unread[1:]

    def press(self, press: Press) -> None:
        if match := self._interrupted():
            unfinished.resume(self.table, match)
        else:
            self.table.pages.open(open_buzzer(self.table))
            self.table.pages.top.press(press)

    @property
    def wants_press(self) -> bool:
        return True

    @property
    def picture(self) -> bytes:
        if keys := self.table.troubles.config_keys:
            return lettering.scrolled(f"config: {keys[0]} ", self._scrolled)
        return pictures.READY

    @property
    def deadline(self) -> float:
        scrolling = self.table.troubles.config_keys
        return self._ticked_at + (_SCROLL_SECONDS if scrolling else _IMPORTS_EVERY)

    def expire(self) -> None:
        self._scrolled += 1
        self._ticked_at = now = self.table.now
        if now >= self._looked_at + _IMPORTS_EVERY:
            self._looked_at = now
            self.table.saved.refresh()

    def _interrupted(self) -> AnyMatch | None:
        saved = self.table.saved
        match = saved.matches().get(saved.recall(PLAYING))
        return match if match and not match.finished and self.table.has_screen else None

    def _page_for(self, entry: Menu) -> Page:
        table = self.table
        match entry:
            case Menu.UNFINISHED:
                return unfinished.UnfinishedPage(table)
            case Menu.FAME:
                return FamePage(table)
            case Menu.SETTINGS:
                return SettingsPage(table)
            case Menu.TROUBLES:
                return TroublesPage(table)
            case Menu.SWITCH_OFF:
                return AskingPage(table, Asking.SWITCH_OFF, (), table.parts.switch_off)
