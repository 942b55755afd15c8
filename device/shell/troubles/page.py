"""The page behind the warning sign."""

from dataclasses import dataclass

from device.engine.listing import Listing, ListingPage
from device.engine.page import Context
from device.engine.troubles import Trouble, Troubles
from device.engine.view import Scene


@dataclass(frozen=True)
class TroubleScene(Scene):
    """One that the home page announces."""

    trouble: Trouble


@dataclass(frozen=True)
class TroublesScene(Scene):
    troubles: Listing[Trouble]


class TroublesPage(ListingPage):
    def __init__(self, context: Context, troubles: Troubles) -> None:
        super().__init__(context)
        self._troubles = troubles

    def scene(self) -> TroublesScene:
        return TroublesScene(self.listing(self._troubles.listed(), 1))
