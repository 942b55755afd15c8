"""ZomBee Game: who does what next."""

from itertools import groupby

from device.engine.commands import Do
from device.games.zombee.pages.referee import Odds, PickPlayer, RefereeScene, SawChip, Show
from device.games.zombee.rules import chips as chip_rules
from device.games.zombee.rules.pieces import SLIME_TO_WIN, Chip
from device.games.zombee.rules.state import Does, State
from device.games.zombee.screens import chips, dice
from device.games.zombee.settings import ODDS
from device.ui import people, pieces
from device.ui.area import Area
from device.ui.colours import CREAM, GOLD, INK, PLAYERS, PLUM, VIOLET
from device.ui.controls import HELP, HOME, UNDO, Knob, button, caption, card, frame, key, prompt
from device.ui.stage import Stage, ease, pop
from device.ui.words import _, ngettext

_CHIP_IN_VIEW = 0.8
"""Seconds for which the ZomBee's chip is seen lying there before it stings."""


def referee(stage: Stage, scene: RefereeScene) -> None:
    state = scene.state
    odds = Knob("icon-odds", Odds.TOGGLE, lit=stage.view.settings[ODDS])
    area = frame(stage, "meadow", HOME, HELP, UNDO if scene.can_undo else None, None, odds)
    strip, area = area.top(66 if area.wide else 80)
    for seat, place in enumerate(strip.columns(len(state.players))):
        _player(stage, place, state, seat)

    on_screen = state.chips_on_screen
    if scene.show is Show.STING and (
        not on_screen or stage.progress(scene.since, _CHIP_IN_VIEW) == 1
    ):
        _sting(stage, area, scene)
    elif state.does is Does.ROLL:
        _rolling(stage, area, scene)
    elif state.does is Does.FLIP:
        _flipping(stage, area, scene)
    else:
        _picking(stage, area, state)
    if scene.show:
        stage.target(area, Do.NEXT)


def _player(stage: Stage, area: Area, state: State, seat: int) -> None:
    player = state.players[seat]
    fill = PLAYERS[player.person.badge] if player.honey else PLUM
    room = card(stage, area, fill, GOLD if seat == state.whose_turn else None).inset(-1)
    roomy = room.w > 2 * room.h
    face, room = room.left(room.h) if roomy else room.top(room.h * 0.5, 0)
    stage.art(face, people.face(player.person), faded=not player.honey)
    if any(other.person.name for other in state.players):
        label, room = room.top(room.h * 0.45, 0)
        stage.text(label, player.person.name, 16)
    drops = ["honey" if drop < player.honey else "honey-empty" for drop in range(state.most_honey)]
    if state.tournament:
        drops += ["slime" if drop < player.slime else "slime-empty" for drop in range(SLIME_TO_WIN)]
    for place, name in zip(room.columns(len(drops), 0), drops, strict=True):
        stage.art(place.square(36), name)
    if owed := state.owed.count(seat):
        sign = face.square().at(0.85, 0.85, 22) if roomy else area.top(22)[0].right(22)[0]
        stage.disc(sign, CREAM)
        stage.text(sign, str(owed), 17, INK)


def _say(stage: Stage, area: Area, state: State, text: str, *pictures: str) -> Area:
    person = state.players[state.whose_turn].person
    said = _("{name}: {message}").format(name=people.name(person), message=text)
    return prompt(stage, area, said, people.face(person), *pictures)


def _rolling(stage: Stage, area: Area, scene: RefereeScene) -> None:
    state, throw = scene.state, scene.state.throw
    counted = scene.show is Show.OUTCOME
    if counted:
        area = _say(stage, area, state, _("This is your roll."))
    elif throw.rolls and not scene.show:
        area = _say(stage, area, state, *dice.advice(throw, scene.free))
    else:
        area = _say(stage, area, state, _("Roll the dice!"), "dice")
    foot, area = area.bottom(dice.BUTTONS)
    dice.lay(stage, area, throw, scene.tumble, None if counted else scene.free)
    if counted:
        dice.outcome(stage, foot, throw, full=state.roller_is_full)
    else:
        dice.roll_buttons(stage, foot, throw)


def _flipping(stage: Stage, area: Area, scene: RefereeScene) -> None:
    state = scene.state
    # Those in a row. The sign on the player's card also counts the ones that come round later.
    owed = len(list(next(groupby(state.owed))[1]))
    if state.chips_on_screen:
        text = ngettext("Turn a chip.", "Turn {count} chips.", owed)
    else:
        text = ngettext(
            "Turn a chip. What is it?", "You owe {count} chips. What is this one?", owed
        )
    area = _say(stage, area, state, text.format(count=owed), "hand", "chip-back")
    foot, area = area.bottom(36)
    rolled, chance = foot.columns(2)
    pieces.row(stage, rolled, [f"die-{face}" for face in state.throw.faces], gap=1)
    if stage.view.settings[ODDS] and (odds := chips.odds(state.face_up)):
        caption(stage, card(stage, chance).inset(0, -3), "zombee", odds)
    if state.chips_on_screen:
        chips.meadow(stage, area, state.face_up, scene.turned)
    else:
        _real_chips(stage, area, scene)


def _real_chips(stage: Stage, area: Area, scene: RefereeScene) -> None:
    hidden = chip_rules.face_down(scene.state.face_up)
    turned = scene.turned
    for place, chip in zip(area.tiles(len(Chip), gap=6, tall=1.1), Chip, strict=True):
        count, picture = key(stage, place, SawChip(chip), VIOLET if hidden[chip] else PLUM).bottom(
            20
        )
        grown = stage.progress(turned.at if turned and turned.flip.chip is chip else None, 0.3)
        stage.art(picture, f"chip-{chip}", faded=not hidden[chip], stretch=pop(grown))
        stage.text(
            count,
            ngettext("{count} left", "{count} left", hidden[chip]).format(count=hidden[chip]),
            16,
        )


def _picking(stage: Stage, area: Area, state: State) -> None:
    area = _say(stage, area, state, _("Who must turn an extra chip?"), "chip-ask")
    others = sorted(state.others(state.whose_turn))
    for place, seat in zip(area.tiles(len(others), 150, 6), others, strict=True):
        person = state.players[seat].person
        fill = PLAYERS[person.badge]
        button(stage, place, PickPlayer(seat), people.face(person), people.name(person), fill=fill)


def _sting(stage: Stage, area: Area, scene: RefereeScene) -> None:
    before, after = scene.state, scene.after
    stung = before.players[before.whose_turn]
    text = _("Stung! You are out.") if stung.honey == 1 else _("Stung! You lose a honey.")
    area = _say(stage, area, before, text, "chip-zombee")
    for old, new in zip(before.players, after.players, strict=True):
        if new.slime > old.slime:
            foot, area = area.bottom(46)
            prize = _("{name} gets a slime drop!").format(name=people.name(new.person))
            caption(stage, card(stage, foot, PLAYERS[new.person.badge], GOLD), "slime", prize)
    victim, attacker = area.inset(6).tiles(2, 170)
    share = ease(stage.progress(scene.since, 1.0, _CHIP_IN_VIEW * before.chips_on_screen))
    stage.art(victim, stung.person.badge)
    stage.art(attacker.moved(0, -12 * (1 - share)), "zombee")
    stage.art(victim.middle(48).towards(attacker.at(0.2, 0.8, 1), share, 50), "honey")
