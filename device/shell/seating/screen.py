"""Before a game: the players, their animals and who starts."""

from device.engine.commands import Do
from device.shell.game import Games
from device.shell.seating.page import (
    BadgeScene,
    Chair,
    ChangeBadge,
    Count,
    First,
    Name,
    PlayersScene,
    StartScene,
    TakeBadge,
)
from device.ui import people
from device.ui.area import FINGER, GAP, Area
from device.ui.colours import GOLD, GREEN, PLAYERS, PLUM, VIOLET, ink_on
from device.ui.controls import BACK, HELP, button, caption, frame, key, prompt
from device.ui.stage import Stage
from device.ui.widgets import Gesture
from device.ui.words import _


def players(games: Games, stage: Stage, scene: PlayersScene) -> None:
    area = prompt(
        stage, frame(stage, games[scene.game].screens().scenery, BACK, HELP), _("Who is playing?")
    )
    counts, area = area.top(FINGER)
    for place, count in zip(counts.columns(len(scene.counts)), scene.counts, strict=True):
        _count(stage, place, count, chosen=count == len(scene.chairs))
    on, area = area.bottom(FINGER)
    seats = len(scene.chairs)
    stacked = 1 if area.h >= seats * (FINGER + GAP) else 2
    places = area.grid(seats, seats if stage.area.wide else stacked)
    for seat, (place, chair) in enumerate(zip(places, scene.chairs, strict=True)):
        _chair(stage, place, seat, chair)
    button(stage, on.right(170)[0], Do.NEXT, "icon-play", _("Next"), fill=GREEN)


def badge(games: Games, stage: Stage, scene: BadgeScene) -> None:
    area = prompt(
        stage, frame(stage, games[scene.game].screens().scenery, BACK), _("Pick your animal")
    )
    for place, each in zip(area.tiles(len(scene.badges), gap=6), scene.badges, strict=True):
        fill = GOLD if each == scene.current else PLAYERS[each]
        button(stage, place, TakeBadge(each), each, fill=fill)


def start(games: Games, stage: Stage, scene: StartScene) -> None:
    screens, party = games[scene.game].screens(), scene.party
    first = party.chairs[party.first].person
    question = _("Who starts? {name}!").format(name=people.name(first))
    area = prompt(stage, frame(stage, screens.scenery, BACK, HELP), question, people.face(first))
    choices, area = area.top(70 if area.wide else 144)
    count = len(party.chairs) + 1
    *places, lots = choices.grid(count, count if stage.area.wide else 3)
    for seat, (place, chair) in enumerate(zip(places, party.chairs, strict=True)):
        fill = GOLD if seat == party.first else PLAYERS[chair.badges[0]]
        people.faces(stage, key(stage, place, First(seat), fill), chair.badges)
    button(stage, lots, First(None), "icon-shuffle", _("Draw lots"), gesture=Gesture.DRUM)
    on, area = area.bottom(FINGER)
    if screens.set_up:
        screens.set_up(stage, area, scene)
    button(stage, on.right(170)[0], Do.NEXT, "icon-play", _("Start"), fill=GREEN)


def _count(stage: Stage, area: Area, count: int, *, chosen: bool) -> None:
    fill = GOLD if chosen else VIOLET
    figures, number = key(stage, area, Count(count), fill).bottom(18, 0)
    stage.text(number, str(count), 25, ink_on(fill))
    for place in figures.tiles(count, gap=0):
        stage.art(place, "icon-person", ink_on(fill))


def _chair(stage: Stage, area: Area, seat: int, chair: Chair) -> None:
    upright = area.h >= 2 * FINGER + GAP
    label, animals = area.bottom(FINGER) if upright else area.right(area.w * 0.56)
    for place, each in zip(animals.columns(len(chair.badges)), chair.badges, strict=True):
        button(stage, place, ChangeBadge(each), f"face-{each}", fill=PLAYERS[chair.badges[0]])
    face = key(stage, label, Name(seat), PLUM)
    if chair.name:
        stage.text(face, chair.name, 20)
    else:
        caption(stage, face, "icon-pencil", _("Name"))
