"""A tour of the virtual box that stops at every screen."""

import tempfile
from functools import cache
from pathlib import Path

from device.engine.inputs import HasScreen
from tests.box.virtual import VirtualBox
from tests.games.kits import tour as kits
from tests.games.tambuzi import board_tour
from tests.games.tambuzi import tour as tambuzi
from tests.games.zombee import tour as zombee
from tests.sheets.guide import Tour
from tests.shell import stick_tour
from tests.shell import tour as shell

PARTS = (
    *tambuzi.PARTS,
    *board_tour.PARTS,
    *zombee.PARTS,
    *kits.PARTS,
    *shell.PARTS,
    *stick_tour.PARTS,
)


@cache
def sights():
    """Each by its name. The parts share one box, so the later ones find games in it."""
    with tempfile.TemporaryDirectory() as folder:
        tour = Tour(Path(folder))
        tour.see("welcome")
        tour.box.close()
        tour.box = VirtualBox(tour.folder / "usual")
        tour.see("home")
        for part in PARTS:
            tour.box.chance.seed(4)
            part(tour)
            tour.box.send(HasScreen(True))
            tour.go_home()
        tour.box.close()
        return tour.seen
