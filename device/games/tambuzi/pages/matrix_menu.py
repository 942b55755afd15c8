"""The menu of a box with no screen, worked by taps and holds of its one button."""

from abc import abstractmethod
from dataclasses import dataclass

from device.engine.inputs import Press
from device.engine.live import Table
from device.engine.page import Page
from device.engine.pictures import SIDE, tally
from device.engine.settings import SOUND_MODES
from device.games.tambuzi.pages.menu_pictures import CALLED_OFF, ITEMS

HOLD_SECONDS = 1.0
OPEN_WITHIN = 2.0
IDLE_SECONDS = 10.0
_POLL_SECONDS = 0.04
_VOLUMES = (25, 50, 75, 100)


@dataclass(frozen=True)
class MatrixOnlyScene:
    """Seen only if a screen comes back while the menu is open."""


class _TapOrHoldPage(Page):
    """Tells a tap from a hold, and leaves once the button has been left alone for long enough."""

    def __init__(self, table: Table, patience: float, held: Press | None = None) -> None:
        super().__init__(table)
        self._patience = patience
        self._down = held
        self._down_since: float | None = None
        """None once the press has counted as a hold."""
        self._looked_at = table.now

    @abstractmethod
    def tapped(self) -> None: ...

    @abstractmethod
    def held(self) -> None: ...

    def scene(self) -> MatrixOnlyScene:
        return MatrixOnlyScene()

    def press(self, press: Press) -> None:
        self._down = press
        self._down_since = self._looked_at = self.table.now

    @property
    def deadline(self) -> float:
        return self._looked_at + (_POLL_SECONDS if self._down else self._patience)

    def expire(self) -> None:
        self._looked_at, since = self.table.now, self._down_since
        if self._down is None:
            self.table.pages.back()
        elif not self._down.held():
            self._down = self._down_since = None
            if since is not None:
                self.tapped()
        elif since is not None and self.table.now - since >= HOLD_SECONDS:
            self._down_since = None
            self.held()

    @property
    def needs_screen(self) -> bool:
        return False


class CalledOffPage(_TapOrHoldPage):
    def __init__(self, table: Table, held: Press) -> None:
        super().__init__(table, OPEN_WITHIN, held)

    def tapped(self) -> None:
        self.table.pages.swap(MenuPage(self.table))

    def held(self) -> None:
        """A toddler who leans on the button again has not asked for the menu."""
        self.table.pages.back()

    @property
    def picture(self) -> bytes:
        return CALLED_OFF


class MenuPage(_TapOrHoldPage):
    def __init__(self, table: Table) -> None:
        super().__init__(table, IDLE_SECONDS)
        self._item = next(iter(ITEMS))

    def tapped(self) -> None:
        items = list(ITEMS)
        self._item = items[(items.index(self._item) + 1) % len(items)]

    def held(self) -> None:
        table, settings = self.table, self.table.settings
        if self._item in SOUND_MODES:
            table.prefer("sound_mode", self._item)
            table.pages.back()
        elif self._item == "volume":
            louder = (v for v in _VOLUMES if settings.loudness < min(v, settings.volume_cap))
            table.prefer("volume", next(louder, _VOLUMES[0]))
            table.sound("press")
        elif self._item == "gentle":
            table.prefer("gentle", not settings.gentle)
        else:
            table.parts.switch_off()

    @property
    def picture(self) -> bytes:
        """The bottom row shows the volume, or that the item is switched on."""
        settings = self.table.settings
        levels = {
            settings.sound_mode: SIDE,
            "volume": round(SIDE * settings.loudness / 100),
            "gentle": SIDE * settings.gentle,
        }
        return tally(ITEMS[self._item], levels.get(self._item, 0), "G")
