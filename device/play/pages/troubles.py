"""The page behind the warning sign."""

from device.frozen import frozen
from device.play.pages.listing import Listing, ListingPage
from device.play.troubles import Trouble


@frozen
class TroubleScene:
    """One that the home page announces."""

    trouble: Trouble


@frozen
class TroublesScene:
    troubles: Listing[Trouble]


class TroublesPage(ListingPage):
    def scene(self) -> TroublesScene:
        return TroublesScene(self.listing(self.table.troubles.listed(), 1))
