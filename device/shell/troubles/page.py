"""The page behind the warning sign."""

from dataclasses import dataclass

from device.engine.listing import Listing, ListingPage
from device.engine.troubles import Trouble


@dataclass(frozen=True)
class TroubleScene:
    """One that the home page announces."""

    trouble: Trouble


@dataclass(frozen=True)
class TroublesScene:
    troubles: Listing[Trouble]


class TroublesPage(ListingPage):
    def scene(self) -> TroublesScene:
        return TroublesScene(self.listing(self.table.troubles.listed(), 1))
