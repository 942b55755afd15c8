"""The screens of what belongs to no one game."""

from dataclasses import replace

from device.app.games import GAMES
from device.config import load
from device.engine.commands import Do, Leaf, Prefer, Type
from device.engine.inputs import Fault, HasScreen, Part
from device.engine.preferences import SOUND_CARD, VOLUME_CAP
from device.engine.prompt import Prompt
from device.engine.troubles import Mishap, Trouble
from device.match.snapshot import Notice
from device.shell.compose import HINTS
from device.shell.fame.page import OpenGame, OpenPlayer, Tab
from device.shell.game_menu.page import Want
from device.shell.hardware.page import Try
from device.shell.home.page import Menu, Start
from device.shell.lessons.page import Teach
from device.shell.naming.page import Edit, PickName
from device.shell.player.page import EditPlayer
from device.shell.set_up.page import Says, SetUpScene, SetUpStep
from device.shell.settings.page import Topic
from device.shell.story.page import RemoveGame
from device.shell.troubles.page import TroubleScene
from tests.box import family
from tests.sheets.guide import NAMES, Sight


def hall_of_fame(tour):
    box = tour.box
    tour.see("home-go-on")
    box.tap(Menu.UNFINISHED)
    tour.see("unfinished")
    box.tap(Do.BACK, Menu.FAME)
    tour.see("fame-wins")
    box.tap(box.offered(OpenPlayer)[0])
    tour.see("player")
    box.tap(EditPlayer.REMOVE)
    tour.see("remove-player")
    box.tap(Do.YES)
    tour.see("grown-up-remove")
    box.tap(Do.BACK, EditPlayer.RENAME, Edit.START, Edit.ACCENT)
    tour.see("keyboard-accents")
    box.tap(Do.BACK, EditPlayer.RENAME)
    own = box.state.saved.snapshot.standings[0].person.name
    box.tap(next(call for call in box.offered(PickName) if call.name != own))
    tour.see("merge")
    box.tap(Do.BACK, Do.BACK, Tab.FEATS)
    tour.see("fame-feats")
    box.tap(Tab.RECENT)
    tour.see("fame-recent")
    tour.see("fame-empty", scene=replace(box.scene, rows=replace(box.scene.rows, entries=())))
    for game in box.offered(OpenGame):
        box.tap(game)
        tour.see(f"story-{box.scene.game.summary.game}")
        box.tap(*box.offered(RemoveGame))
        tour.see("remove-game")
        box.tap(Do.BACK, Do.BACK)
    box.tap(Do.BACK, Menu.SWITCH_OFF)
    tour.see("switch-off")
    box.tap(Do.BACK)


def game_menu(tour):
    box = tour.box
    family.sit_down(box, "zombee", "game", 4, names=NAMES[:3])
    box.press()
    box.wait(3)
    box.tap(Do.HOME, Want.COME_AND_GO)
    tour.see("company", scene=replace(box.scene, free_to_leave=(0, 1), free_badges=("monkey",)))
    box.tap(Do.BACK, Do.HOME, Want.FINISH)
    tour.see("finish-tied")
    box.tap(Do.YES)
    tour.see("finish-lots")
    box.wait(5)
    box.tap(Do.HOME, Start("zombee", "game"))
    chairs = tuple(replace(c, extras={"computer": n}) for n, c in enumerate(box.scene.chairs))
    tour.see("players-extras", scene=replace(box.scene, chairs=chairs))
    from device.shell.seating.page import ExtrasScene

    tour.see("extras", scene=ExtrasScene("zombee", chairs, 1, {"computer": 3}))


def settings(tour):
    box = tour.box
    box.tap(Menu.SETTINGS, Prefer(VOLUME_CAP, 90))
    tour.see("settings-sound")
    box.tap(Prefer(VOLUME_CAP, 100), Type("1"), Type("8"))
    tour.see("grown-up")
    box.tap(Do.BACK)
    box.tap(Topic.LIGHT)
    tour.see("settings-light")
    box.tap(Topic.LANGUAGE)
    tour.see("settings-language")
    box.tap(Topic.HARDWARE, Try.SPEAKER)
    tour.see("hardware")
    box.press()
    box.wait(1)
    tour.see("hardware-pressed")
    box.tap(Do.CALIBRATE)
    tour.see("calibration")
    box.wait(20)
    tour.go_home()


def set_up(tour):
    box = tour.box
    box.send(HasScreen(True, own=True))
    box.speaker.offered = {"Device": "USB PnP Sound Device", "vc4hdmi0": "vc4-hdmi-0"}
    box.speaker.offered["Headphones"] = "bcm2835 Headphones"
    box.tap(Menu.SETTINGS, Topic.HARDWARE)
    tour.see("hardware-own-screen")
    box.tap(SetUpStep.WAY_UP)
    tour.see("set-up-way-up")
    tour.see("set-up-first", prompt=None)
    box.tap(Do.NEXT, Try.SPEAKER, Prefer(SOUND_CARD, "Device"))
    tour.see("set-up-speaker")
    box.tap(Do.NEXT)
    box.speaker.offered = {}
    tour.see("set-up-matrix", scene=SetUpScene(SetUpStep.MATRIX, ()), prompt=Prompt(Says.MATRIX))


def lessons(tour):
    box = tour.box
    box.tap(Do.HELP)
    for game in GAMES.values():
        box.tap(*[Teach(game.name)] * bool(game.lessons))
        for number, lesson in enumerate(game.lessons, 1):
            tour.see(f"lesson-{lesson.stored_as}")
            tour.see(f"tip-{lesson.stored_as}", tip=lesson, prompt=Prompt(lesson))
            box.tap(*[Leaf(number)] * (number < len(game.lessons)))
    tour.go_home()
    for screen in ("board-place", "game-dice"):
        view, now, *_ = tour.seen[screen]
        for reason in (
            *HINTS,
            *(why for game in GAMES.values() for why in game.screens().refusals),
        ):
            name = f"refusal-{reason.name.lower()}-{screen}"
            tour.seen[name] = Sight(replace(view, refusal=reason), now)


def troubles(tour):
    box = tour.box
    config = tour.folder / "bongobox.toml"
    config.write_text("[sound]\nvolumme = 3\n")
    detail = str(load(config, GAMES.config_sections)[1][0]).replace(str(tour.folder), "/etc")
    for about in (*Part, *Notice, *Mishap):
        trouble = Trouble(about, detail if about is Mishap.CONFIG else "")
        tour.see(f"trouble-{about.name.lower()}", scene=TroubleScene(trouble))
    box.send(Fault(Part.MATRIX, "The matrix at /dev/ttyUSB0 is not plugged in."))
    tour.see("home-troubled")
    box.tap(Menu.TROUBLES)
    tour.see("troubles")
    box.send(Fault(Part.MATRIX, None))
    tour.see("troubles-over")


PARTS = (
    hall_of_fame,
    game_menu,
    settings,
    set_up,
    lessons,
    troubles,
)
