"""A tour of the virtual box that stops at every screen."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from device.app.games import GAMES
from device.config import load
from device.engine.commands import Do, Leaf, Prefer
from device.engine.inputs import Fault, HasScreen, Part
from device.engine.preferences import VOLUME_CAP
from device.engine.prompt import Prompt
from device.engine.troubles import Mishap, Trouble
from device.engine.view import View
from device.games.tambuzi.pages.board import Spot, Wand
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.score import Answer, PointAt
from device.games.tambuzi.rules.pieces import Animal
from device.games.tambuzi.rules.state import Phase
from device.games.zombee.pages.chance import StopRolling, TapChip, TapDie
from device.games.zombee.pages.referee import Odds, Show
from device.games.zombee.pages.spare_pieces import Tray
from device.games.zombee.pages.spares import Players
from device.games.zombee.rules.pieces import Face
from device.games.zombee.rules.state import Does
from device.games.zombee.settings import REAL_CHIPS, TOURNAMENT
from device.match.snapshot import Notice
from device.shell.compose import HINTS
from device.shell.fame.page import RemoveGame, RemovePlayer, Wall
from device.shell.hardware.page import Try
from device.shell.home.page import Menu, Start
from device.shell.lessons.page import Teach
from device.shell.match.page import WinnerScene
from device.shell.naming.page import Edit
from device.shell.seating.page import ChangeBadge, Count, Name, Option
from device.shell.settings.page import Topic
from device.shell.troubles.page import TroubleScene
from tests.box import family
from tests.box.virtual import VirtualBox

NAMES = ("Mia", "Opa Jürgen", "Zoë", "Léo", "Papá")
LONGEST_NAME = "Wilhelmina-Maximiliane W"


class Sight(NamedTuple):
    view: View
    now: float
    multitouch: bool = False


@cache
def sights():
    """Each by its name."""
    with tempfile.TemporaryDirectory() as folder:
        tour = Tour(Path(folder))
        tour.go()
        return tour.seen


class Tour:
    def __init__(self, folder):
        self.seen = {}
        self._folder = folder
        self.box = VirtualBox(folder / "first", new=True)

    def see(self, name, after=5.0, **changes):
        """Unless told otherwise, once its decoration has come to rest."""
        self.seen[name] = Sight(replace(self.box.view, **changes), self.box.now + after)

    def go(self):
        self.see("welcome")
        self.box.close()
        self.box = VirtualBox(self._folder / "usual", seed=4)
        self.see("home")
        for part in (self.buzzer, self.seating, self.score, self.board, self.spares, self.game):
            part()
            self.go_home()
        self.hall_of_fame()
        self.settings()
        self.lessons()
        self.troubles()
        self.no_screen()
        self.box.close()

    def go_home(self):
        while not self.box.view.at_home:
            self.box.tap(next(a for a in (Do.YES, Do.HOME, Do.BACK) if a in self.box.actions))

    def until(self, step, done):
        """Plays on, into a rematch if need be, until the scene is the wanted one."""
        box = self.box

        def won():
            return isinstance(box.scene, WinnerScene)

        family.play_until(
            box,
            lambda box: box.tap(Do.REMATCH) if won() else step(box),
            lambda: not won() and done(box.scene),
        )

    def buzzer(self):
        box = self.box
        box.tap(Start("tambuzi", "buzzer"))
        self.see("buzzer-ready")
        while not box.scene.display.repeats:
            box.press()
        self.see("buzzer-running")
        box.hold(Do.PAUSE)
        self.see("buzzer-paused")
        box.press()
        box.wait_for_lightning()
        self.see("buzzer-lightning")
        box.wait(3)

    def seating(self):
        box = self.box
        box.tap(Start("tambuzi", "score"))
        self.see("players-2")
        box.tap(ChangeBadge("rhino"))
        self.see("pick-animal")
        box.tap(Do.BACK, Name(0))
        family.spell(box, "zoe")
        box.tap(Edit.ACCENT)
        self.see("keyboard")
        box.tap(Do.BACK, Do.NEXT)
        self.see("start-2")
        box.tap(Do.NEXT)
        family.strike(box, Animal.RHINO, Animal.TIGER, Animal.RHINO, Animal.TIGER)
        self.see("score-2")
        family.strike(box, Animal.ZEBRA)
        box.tap(PointAt(Animal.ZEBRA))
        self.see("tally-2")

    def score(self):
        box = self.box
        family.sit_down(box, "tambuzi", "score", 3, names=NAMES[:3])
        self.see("score-start")
        box.press()
        self.see("score-running")
        box.sit_out_the_round()
        self.see("score-who")
        box.press()
        box.sit_out_the_round()
        self.see("score-who-of-two")
        box.tap(PointAt(Animal.RHINO), PointAt(Animal.TIGER))
        self.see("score-next")
        box.press()
        box.sit_out_the_round()
        box.tap(Answer.NOBODY)
        self.see("score-again")
        family.strike(box, Animal.ZEBRA)
        self.see("score-hut")
        box.tap(PointAt(Animal.RHINO), PointAt(Animal.TIGER))
        self.see("tally-counting", 1)
        self.see("tally-tie")
        box.tap(Do.HOME)
        self.see("leave")
        box.tap(Do.BACK)
        family.play_to_the_winner(box, family.score_step)
        self.see("winner")
        self.go_home()
        family.sit_down(box, "tambuzi", "score", 4, names=(*NAMES[:3], LONGEST_NAME))
        family.strike(box, Animal.RHINO, Animal.RHINO, Animal.CROCODILE)
        box.press()
        box.sit_out_the_round()
        self.see("score-who-4")
        self.until(family.score_step, lambda scene: isinstance(scene, TallyScene))
        self.see("tally-4")

    def board(self):
        box = self.box
        family.sit_down(box, "tambuzi", "board", 2)
        self.see("board-first")
        box.tap(Do.HOME)
        self.see("leave-unbegun")
        box.tap(Do.BACK, Spot("monkey"), Spot("7"), Spot("a"))
        self.see("board-place")
        box.tap(Wand.PLACE_ALL)
        self.until(family.board_step, lambda scene: len(scene.state.struck) == 4)
        self.see("board-2")
        self.go_home()
        family.sit_down(box, "tambuzi", "board", 3)
        box.tap(Wand.PLACE_ALL)
        self.see("board-ready")
        self.go_home()
        family.sit_down(box, "tambuzi", "board", 4, names=NAMES[:4])
        box.tap(Wand.PLACE_ALL)
        self.until(family.board_step, lambda s: sum(hut.inside for hut in s.state.huts) > 1)
        box.wait(0.3)
        self.see("board-race")
        self.seen["board-pads"] = self.seen["board-race"]._replace(multitouch=True)
        box.hold(Do.PAUSE)
        self.see("board-paused")
        box.press()
        box.press(0.02)
        self.see("board-hop", 0)
        box.wait_for_lightning()
        self.see("board-lightning", 0.5)
        self.until(family.board_step, lambda scene: scene.state.phase is Phase.TURN)
        self.see("board-turn")

    def spares(self):
        box = self.box
        box.tap(Start("zombee", "spares"), Tray.CHIPS, Tray.DROPS, Do.NEXT)
        self.see("spares-ready")
        box.press()
        self.see("spares-tumbling", 0.1)
        box.wait(1)
        box.tap(StopRolling())
        self.see("spares-outcome")
        box.tap(Tray.CHIPS, TapChip(2), TapChip(9))
        self.see("spares-chips")
        box.tap(Tray.DROPS, Players(3), Players(4), Players(5))
        self.see("spares-drops")
        box.tap(Do.BACK, TapDie(0), TapDie(1), TapDie(4), Tray.DROPS)
        self.see("spares-missing")
        box.tap(Do.NEXT, TapDie(0))
        box.wait(1)
        self.see("spares-two-dice")

    def game(self):
        box = self.box
        family.sit_down(box, "zombee", "game", 3, names=NAMES[:3])
        box.tap(Odds.TOGGLE)
        self.see("game-ready")
        self.until(family.zombee_step, _has_a_choice)
        box.tap(TapDie(min(box.scene.free)))
        self.see("game-dice")
        self.until(family.zombee_step, lambda scene: scene.show is Show.OUTCOME)
        self.see("game-outcome")
        self.until(family.zombee_step, lambda s: len(s.state.owed) > 2 and len(s.state.face_up) > 2)
        self.see("game-chips")
        self.until(family.zombee_step, lambda scene: scene.state.does is Does.PICK)
        self.see("game-pick")
        family.play_to_the_winner(box, family.zombee_step)
        self.see("game-winner")
        box.tap(Do.HOME, Start("zombee", "game"), Count(5), Name(4))
        self.see("known-names")
        box.tap(Do.BACK)
        family.give_name(box, 3, LONGEST_NAME)
        self.see("players-5")
        box.tap(Do.NEXT, Option(REAL_CHIPS, on=True), Option(TOURNAMENT, on=True))
        self.see("start-zombee")
        box.tap(Do.NEXT)
        self.until(family.zombee_step, lambda scene: len(scene.state.owed) > 2)
        self.see("game-real-chips")
        self.until(family.zombee_step, _wins_slime)
        self.see("game-sting")
        box.wait(4)

    def hall_of_fame(self):
        box = self.box
        self.see("home-go-on")
        box.tap(Menu.UNFINISHED)
        self.see("unfinished")
        box.tap(Do.BACK, Menu.FAME)
        self.see("fame-wins")
        box.tap(box.offered(RemovePlayer)[0])
        self.see("remove-player")
        box.tap(Do.BACK, Wall.FEATS)
        self.see("fame-feats")
        box.tap(Wall.RECENT)
        self.see("fame-recent")
        self.see("fame-empty", scene=replace(box.scene, rows=replace(box.scene.rows, entries=())))
        box.tap(box.offered(RemoveGame)[0])
        self.see("remove-game")
        box.tap(Do.BACK, Do.BACK, Menu.SWITCH_OFF)
        self.see("switch-off")
        box.tap(Do.BACK)

    def settings(self):
        box = self.box
        box.tap(Menu.SETTINGS, Prefer(VOLUME_CAP, 90))
        self.see("settings-sound")
        box.tap(Topic.LIGHT)
        self.see("settings-light")
        box.tap(Topic.LANGUAGE)
        self.see("settings-language")
        box.tap(Topic.HARDWARE, Try.SPEAKER)
        self.see("hardware")
        box.press()
        box.wait(1)
        self.see("hardware-pressed")
        box.tap(Do.CALIBRATE)
        self.see("calibration")
        box.wait(20)
        self.go_home()

    def lessons(self):
        box = self.box
        box.tap(Do.HELP)
        for game in GAMES.values():
            box.tap(Teach(game.name))
            for number, lesson in enumerate(game.lessons, 1):
                self.see(f"lesson-{lesson.stored_as}")
                self.see(f"tip-{lesson.stored_as}", tip=lesson, prompt=Prompt(lesson))
                box.tap(*[Leaf(number)] * (number < len(game.lessons)))
        self.go_home()
        for screen in ("board-place", "game-dice"):
            view, now, _ = self.seen[screen]
            for reason in (
                *HINTS,
                *(why for game in GAMES.values() for why in game.screens().refusals),
            ):
                name = f"refusal-{reason.name.lower()}-{screen}"
                self.seen[name] = Sight(replace(view, refusal=reason), now)

    def troubles(self):
        box = self.box
        config = self._folder / "bongobox.toml"
        config.write_text("[sound]\nvolumme = 3\n")
        detail = str(load(config, GAMES.config_sections)[1][0]).replace(str(self._folder), "/etc")
        for about in (*Part, *Notice, *Mishap):
            trouble = Trouble(about, detail if about is Mishap.CONFIG else "")
            self.see(f"trouble-{about.name.lower()}", scene=TroubleScene(trouble))
        box.send(Fault(Part.MATRIX, "The matrix at /dev/ttyUSB0 is not plugged in."))
        self.see("home-troubled")
        box.tap(Menu.TROUBLES)
        self.see("troubles")
        box.send(Fault(Part.MATRIX, None))
        self.see("troubles-over")

    def no_screen(self):
        self.box.send(HasScreen(False))
        self.box.press(3.2)
        self.see("matrix-menu")


def _has_a_choice(scene):
    faces = scene.state.throw.faces
    return scene.state.does is Does.ROLL and not scene.show and {*Face} == {*faces}


def _wins_slime(scene):
    return scene.show is Show.STING and any(player.slime for player in scene.after.players)
