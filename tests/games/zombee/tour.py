"""The screens of ZomBee."""

from device.engine.commands import Do
from device.games.zombee.pages.chance import StopRolling, TapChip, TapDie
from device.games.zombee.pages.referee import Odds, Show
from device.games.zombee.pages.spare_pieces import Tray
from device.games.zombee.pages.spares import Players
from device.games.zombee.rules.pieces import Face
from device.games.zombee.rules.state import Does
from device.games.zombee.settings import REAL_CHIPS, TOURNAMENT
from device.shell.home.page import Start
from device.shell.seating.page import Count, Name, Option
from tests.box import family
from tests.games.zombee.family import zombee_step
from tests.sheets.guide import LONGEST_NAME, NAMES


def spares(tour):
    box = tour.box
    box.tap(Start("zombee", "spares"), Tray.CHIPS, Tray.DROPS, Do.NEXT)
    tour.see("spares-ready")
    box.press()
    tour.see("spares-tumbling", 0.1)
    box.wait(1)
    box.tap(StopRolling())
    tour.see("spares-outcome")
    box.tap(Tray.CHIPS, TapChip(2), TapChip(9))
    tour.see("spares-chips")
    box.tap(Tray.DROPS, Players(3), Players(4), Players(5))
    tour.see("spares-drops")
    box.tap(Do.BACK, TapDie(0), TapDie(1), TapDie(4), Tray.DROPS)
    tour.see("spares-missing")
    box.tap(Do.NEXT, TapDie(0))
    box.wait(1)
    tour.see("spares-two-dice")


def game(tour):
    box = tour.box
    family.sit_down(box, "zombee", "game", 3, names=NAMES[:3])
    box.tap(Odds.TOGGLE)
    tour.see("game-ready")
    tour.until(zombee_step, _has_a_choice)
    box.tap(TapDie(min(box.scene.free)))
    tour.see("game-dice")
    tour.until(zombee_step, lambda scene: scene.show is Show.OUTCOME)
    tour.see("game-outcome")
    tour.until(zombee_step, lambda s: len(s.state.owed) > 2 and len(s.state.face_up) > 2)
    tour.see("game-chips")
    tour.until(zombee_step, lambda scene: scene.state.does is Does.PICK)
    tour.see("game-pick")
    family.play_to_the_winner(box, zombee_step)
    tour.see("game-winner")
    box.tap(Do.HOME, Start("zombee", "game"), Count(5), Name(4))
    tour.see("known-names")
    box.tap(Do.BACK)
    family.give_name(box, 3, LONGEST_NAME)
    tour.see("players-5")
    box.tap(Do.NEXT, Option(REAL_CHIPS, on=True), Option(TOURNAMENT, on=True))
    tour.see("start-zombee")
    box.tap(Do.NEXT)
    tour.until(zombee_step, lambda scene: len(scene.state.owed) > 2)
    tour.see("game-real-chips")
    tour.until(zombee_step, _wins_slime)
    tour.see("game-sting")
    box.wait(4)


def _has_a_choice(scene):
    faces = scene.state.throw.faces
    return scene.state.does is Does.ROLL and not scene.show and {*Face} == {*faces}


def _wins_slime(scene):
    return scene.show is Show.STING and any(player.slime for player in scene.after.players)


PARTS = (
    spares,
    game,
)
