"""The home screen: a row of cards for each game."""

from itertools import groupby

from device.shell.game import Games
from device.shell.home.page import HomeScene, Menu, Start, WelcomeScene
from device.shell.settings.screen import languages
from device.ui import people, pieces
from device.ui.area import Area
from device.ui.colours import GOLD, INK
from device.ui.controls import HELP, Knob, backdrop, card, frame, key, prompt
from device.ui.stage import Stage
from device.ui.words import _

_CARDS_IN_A_ROW = 3


def home(games: Games, stage: Stage, scene: HomeScene) -> None:
    area = frame(
        stage,
        "night",
        HELP,
        Knob("trophy", Menu.FAME),
        Knob("icon-settings", Menu.SETTINGS),
        Knob("icon-warning", Menu.TROUBLES, lit=True) if stage.view.troubled else None,
        Knob("icon-power", Menu.SWITCH_OFF),
    )
    area = prompt(stage, area, _("What is missing from your game box?"), "game-box")
    rows = [list(modes) for _game, modes in groupby(scene.modes, key=lambda start: start.game)]
    lines = area.rows(len(rows), 6) if area.wide else area.columns(len(rows), 6)
    spare: list[Area] = []
    for line, modes in zip(lines, rows, strict=True):
        places = line.along(max(_CARDS_IN_A_ROW, len(modes)), 6)
        spare += places[len(modes) :]
        for place, start in zip(places, modes, strict=False):
            _mode(games, stage, place, start)
    if scene.unfinished:
        _go_on(stage, spare[-1], scene)


def _mode(games: Games, stage: Stage, area: Area, start: Start) -> None:
    game = games[start.game]
    label, pictures = game.modes[start.mode].card
    title, room = key(stage, area, start, game.colour).top(15, 0)
    words, room = room.bottom(25, 0)
    stage.text(title, game.title, 13)
    stage.text(words, _(label), 21)
    pieces.row(stage, room, pictures)


def _go_on(stage: Stage, area: Area, scene: HomeScene) -> None:
    words, room = key(stage, area, Menu.UNFINISHED, GOLD).bottom(25, 0)
    players, sign = room.top(room.h * 0.5, 0)
    people.faces(stage, players, [person.badge for person in scene.unfinished[0].people])
    signs = ("buzzer", "icon-play") if scene.interrupted else ("icon-play",)
    for place, name in zip(sign.inset(3).tiles(len(signs)), signs, strict=True):
        stage.art(place.moved(0, stage.bob()), name, INK)
    stage.text(words, _("Go on"), 21, INK)


def welcome(stage: Stage, scene: WelcomeScene) -> None:
    """It has no words to translate, since nobody has said which to use."""
    head, area = backdrop(stage, "night").top(84)
    logo, title = card(stage, head.middle(290, 84)).left(74)
    stage.art(logo, "logo")
    stage.text(title, "bongobox", 38, GOLD)
    languages(stage, area)
