"""The screens of Tambuzi's Board."""

from device.engine.commands import Do
from device.games.tambuzi.pages.board import Spot, Wand
from device.games.tambuzi.rules.state import Phase
from tests.box import family
from tests.games.tambuzi.family import board_step
from tests.sheets.guide import NAMES


def board(tour):
    box = tour.box
    family.sit_down(box, "tambuzi", "board", 2)
    tour.see("board-first")
    box.tap(Do.HOME)
    tour.see("leave-unbegun")
    box.tap(Do.BACK, Spot("monkey"), Spot("7"), Spot("a"))
    tour.see("board-place")
    box.tap(Wand.PLACE_ALL)
    tour.until(board_step, lambda scene: len(scene.state.struck) == 4)
    tour.see("board-2")
    tour.go_home()
    family.sit_down(box, "tambuzi", "board", 3)
    box.tap(Wand.PLACE_ALL)
    tour.see("board-ready")
    tour.go_home()
    family.sit_down(box, "tambuzi", "board", 4, names=NAMES[:4])
    box.tap(Wand.PLACE_ALL)
    tour.until(board_step, lambda s: sum(hut.inside for hut in s.state.huts) > 1)
    box.wait(0.3)
    tour.see("board-race")
    tour.seen["board-pads"] = tour.seen["board-race"]._replace(multitouch=True)
    box.hold(Do.PAUSE)
    tour.see("board-paused")
    box.press()
    box.wait(2.2)
    box.press(0.02)
    tour.see("board-hop", 0)
    box.wait_for_lightning()
    tour.see("board-lightning", 0.5)
    tour.until(board_step, lambda scene: scene.state.phase is Phase.TURN)
    tour.see("board-turn")


PARTS = (board,)
