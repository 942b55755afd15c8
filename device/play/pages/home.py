"""The home page: what is missing from the game box?"""

from dataclasses import dataclass
from enum import Enum, auto

from device.games.history import Summary
from device.games.match import AnyMatch
from device.play import lettering, pictures
from device.play.catalogue import GAMES
from device.play.commands import Do
from device.play.inputs import Press
from device.play.page import Page
from device.play.pages import unfinished
from device.play.pages.asking import Asking, AskingPage
from device.play.pages.fame import FamePage
from device.play.pages.match import PLAYING
from device.play.pages.settings import Prefer, SettingsPage
from device.play.pages.troubles import TroubleScene, TroublesPage
from device.play.table import Table
from device.play.tambuzi.buzzer_mode import open_buzzer

_SCROLL_SECONDS = 0.12
_IMPORTS_EVERY = 3.0
"""Seconds between looks for a game that another process has imported."""


@dataclass(frozen=True)
class Start:
    game: str
    mode: str


class Visit(Enum):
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
                table.ledger.remember(PLAYING, None)
                table.pages.open(GAMES[game].modes[mode](table))
            case Visit.UNFINISHED if len(unfinished.offered(table)) == 1 and self._interrupted():
                unfinished.resume(table, unfinished.offered(table)[0])
            case Visit():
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
            self.table.ledger.refresh()

    def _interrupted(self) -> AnyMatch | None:
        ledger = self.table.ledger
        match = ledger.matches().get(ledger.recall(PLAYING))
        return match if match and not match.finished and self.table.has_screen else None

    def _page_for(self, visit: Visit) -> Page:
        table = self.table
        match visit:
            case Visit.UNFINISHED:
                return unfinished.UnfinishedPage(table)
            case Visit.FAME:
                return FamePage(table)
            case Visit.SETTINGS:
                return SettingsPage(table)
            case Visit.TROUBLES:
                return TroublesPage(table)
            case Visit.SWITCH_OFF:
                return AskingPage(table, Asking.SWITCH_OFF, (), table.parts.switch_off)
