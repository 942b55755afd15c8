"""Tambuzi Score: the buzzer, the questions after it, and everybody's tiles."""

from collections.abc import Sequence

from device.engine.prompt import N_
from device.games.tambuzi.pages.buzzer import Round
from device.games.tambuzi.pages.score import Answer, Lightning, PointAt, ScoreScene
from device.games.tambuzi.rules.pieces import Animal
from device.games.tambuzi.screens import buzzer, players
from device.games.tambuzi.screens.huts import hut_picture
from device.match.history import Person
from device.ui import people, pieces
from device.ui.area import FINGER, Area
from device.ui.colours import CREAM, INK, PLUM
from device.ui.controls import UNDO, button, card, frame, key, prompt
from device.ui.stage import Stage, ease
from device.ui.words import _, ngettext

_AFTER_A_STRIKE = (
    ("turn-hut", N_("Turn a hut over")),
    ("monkey", N_("Its animal to the monkey")),
    ("on-mats", N_("Everyone onto the mats")),
)
_FLIGHT_SECONDS = 0.7


def score(stage: Stage, scene: ScoreScene) -> None:
    state, display = scene.state, scene.display
    area = frame(stage, "savanna", *buzzer.knobs(display, UNDO if scene.can_undo else None))
    count = len(state.players)
    across = count if area.wide else 2
    strip, area = area.bottom(66 * -(-count // across))
    seats = strip.grid(count, across)

    if not display.at_rest:
        _round(stage, area, scene)
    elif scene.waiting:
        _who_was_struck(stage, area, scene, scene.waiting[0])
    elif scene.hut:
        _who_is_at(stage, area, scene, scene.hut)
    else:
        _between_rounds(stage, area, scene)

    flown = stage.progress(scene.tile_given_at, _FLIGHT_SECONDS)
    flying_to = state.owner(state.struck[-1]) if flown < 1 else None
    for seat, place in enumerate(seats):
        room = card(stage, place, players.colour(state, seat))
        players.belongings(stage, room, state, seat, withheld=seat == flying_to)
    if flying_to is not None:
        flying = area.middle(44).towards(seats[flying_to], ease(flown), 40)
        pieces.numbered(stage, flying, "tile", state.tiles(flying_to)[-1])
    buzzer.flash(stage, display)


def _round(stage: Stage, area: Area, scene: ScoreScene) -> None:
    plate, pad = buzzer.heading(stage, area, scene.display).split(0.6)
    buzzer.show(stage, plate, scene.display)
    _button_and_tiles(stage, pad, scene)
    if scene.waiting and scene.display.round is Round.RUNNING:
        pieces.row(stage, plate.left(24)[0], ("bolt",) * len(scene.waiting))


def _between_rounds(stage: Stage, area: Area, scene: ScoreScene) -> None:
    state = scene.state
    if scene.tidying:
        struck = Person(state.players[state.owner(state.struck[-1])].name, state.struck[-1])
        text = _("{name} gets the tile.").format(name=people.name(struck))
        steps, pad = prompt(stage, area, text, people.face(struck)).split(0.6)
        for place, (art, step) in zip(steps.rows(3), _AFTER_A_STRIKE, strict=True):
            picture, words = card(stage, place).inset(0, -2).left(FINGER)
            stage.art(picture, art)
            stage.text(words, _(step), 17, align="left")
    elif state.struck:
        plate, pad = prompt(stage, area, _("Press for the next round."), "buzzer").split(0.6)
        buzzer.mascot(stage, plate)
    else:
        first = state.players[state.first].person
        text = _("{name} starts at the monkey.").format(name=people.name(first))
        steps, pad = prompt(stage, area, text, people.face(first)).split(0.6)
        room = card(stage, steps)
        starter, others = room.middle(room.w, room.w * 0.8).rows(2)
        after = state.players[(state.first + 1) % len(state.players)].person
        pieces.row(stage, starter, (first.badge, "icon-arrow", "monkey"), room.w / 3)
        pieces.row(stage, others, (after.badge, "icon-arrow", "mat"), room.w / 3)
    _button_and_tiles(stage, pad, scene)


def _button_and_tiles(stage: Stage, area: Area, scene: ScoreScene) -> None:
    tiles, pad = area.bottom(26)
    buzzer.push_button(stage, pad, scene.display)
    pieces.row(stage, tiles, [f"tile {points}" for points in scene.state.tiles_left], gap=2)


def _who_was_struck(stage: Stage, area: Area, scene: ScoreScene, strike: Lightning) -> None:
    waiting = len(scene.waiting)
    question = ngettext("Who was struck?", "{count} strikes! Who got the first?", waiting)
    area = prompt(stage, area, question.format(count=waiting), *("bolt",) * min(waiting, 2), "hand")
    foot, area = area.bottom(FINGER)
    _animals(
        stage, area, scene, [kind for player in scene.state.players for kind in player.animals]
    )
    evidence, nobody = foot.columns(2)
    button(stage, nobody, Answer.NOBODY, "icon-nobody", _("Nobody: play again"))
    if strike.symbol:
        picture, words = card(stage, evidence).left(44)
        stage.art(picture, f"symbol-{strike.symbol}")
        seconds, tenths = divmod(round(strike.lead * 10), 10)
        lead = _("{seconds}.{tenths} s before the lightning")
        stage.text(words, lead.format(seconds=seconds, tenths=tenths), 15)


def _who_is_at(stage: Stage, area: Area, scene: ScoreScene, hut: str) -> None:
    area = prompt(stage, area, _("Who is at hut {number}?").format(number=hut), "hand")
    picture, choices = area.split(0.3)
    pieces.picture(stage, picture.moved(0, stage.bob()), hut_picture(hut))
    _animals(stage, choices, scene, list(dict.fromkeys(scene.candidates)))


def _animals(stage: Stage, area: Area, scene: ScoreScene, kinds: Sequence[Animal]) -> None:
    for place, kind in zip(area.tiles(len(kinds), 130, tall=1.1), kinds, strict=True):
        left = scene.candidates.count(kind)
        fill = players.colour(scene.state, scene.state.owner(kind)) if left else PLUM
        pips, picture = key(stage, place, PointAt(kind), fill).bottom(10, 0)
        stage.art(picture, kind, faded=not left)
        for pip in pips.tiles(left):
            stage.disc(pip, INK)
            stage.disc(pip.inset(1.5), CREAM)
