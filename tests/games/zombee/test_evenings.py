"""Whole games: how much input they take, and what a child's stray presses can do to them."""

from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter
from random import Random
from types import SimpleNamespace

import pytest

from device.engine.commands import Do
from device.engine.dice import SETTLE_SECONDS, TapDie
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.pages.referee_scene import RefereeScene, Show
from device.games.zombee.pages.turn import News
from device.games.zombee.rules import play
from device.games.zombee.rules.moves import Roll
from device.games.zombee.rules.pieces import Face
from device.games.zombee.rules.record import ZOMBEE
from device.games.zombee.settings import REAL_CHIPS, REAL_DICE, TOURNAMENT
from device.match.history import BADGES, Person
from device.shell.match.page import WinnerScene
from device.shell.seating.page import Option
from tests.box import family
from tests.games.zombee.family import do, next_input

ON_SCREEN = ()
EVERYTHING = (
    *(Option(name, on=True) for name in (REAL_DICE, REAL_CHIPS, TOURNAMENT)),
    *(Do.NEXT, TapDie(0), TapDie(3), Do.NEXT),
)


def won(box):
    return isinstance(box.scene, WinnerScene)


def watch(box):
    """Gives the list that every view goes into from now on, with its time."""
    views, publish = [(box.now, box.view)], box.core._publish

    def note(view):
        views.append((box.state.now, view))
        publish(view)

    box.core._publish = note
    return views


def inputs_per_turn(context, players, turns, **pieces):
    """Of a table that takes the dice as they lie. Nothing is drawn or saved, to be quick."""
    people = tuple(Person("", badge) for badge in BADGES[:players])
    opening = replace(play.start(people, 0, tournament=False, on_screen=True), **pieces)
    page, chance, inputs, played = None, Random(players), 0, 0
    while played < turns:
        if not page or isinstance(page.scene(), WinnerScene):
            page = RefereePage.practice(context, ZOMBEE, opening)
        table = SimpleNamespace(scene=page.scene(), lamp=page.wants_press)
        action = next_input(table, chance)
        played += table.scene.show is Show.OUTCOME
        inputs += action is not None
        if action is None:
            page.expire()
        elif action == "press":
            page.press(None)
        else:
            page.act(action)
    return inputs / played


@pytest.mark.parametrize(("players", "on_screen"), [(2, True), (5, True), (3, False)])
def test_a_turn_averages_at_most_nine_inputs(box, players, on_screen):
    assert inputs_per_turn(box.state, players, 150, chips_on_screen=on_screen) <= 9


def evening(box, options, child):
    """Gives the moves and all that was said. The child slaps the button while its lamp is dark."""
    family.sit_down(box, "zombee", "game", 2, *options)
    views, chance = watch(box), Random(5)
    while not won(box):
        action = next_input(box, chance)
        while child and not box.lamp and child.random() < 0.5:
            deadline = box.core.deadline
            if action is None and deadline - box.now < 0.15:
                break
            box.press()
        do(box, action)
    return box.match.moves, [prompt for prompt, _ in groupby(view.prompt for _, view in views)]


@pytest.mark.parametrize("options", [ON_SCREEN, EVERYTHING], ids=["on screen", "real pieces"])
def test_presses_in_the_dark_change_neither_the_record_nor_what_the_table_is_told(plug_in, options):
    assert evening(plug_in(), options, Random(1)) == evening(plug_in(), options, None)


def test_a_child_who_presses_at_any_moment_rolls_no_kept_die_and_hides_no_result(box):
    family.sit_down(box, "zombee", "game", 3)
    views, child, table = watch(box), Random(2), Random(3)
    while not won(box):
        before, made = box.scene, len(box.match.moves)
        box.press()
        for roll in (move for move in box.match.moves[made:] if isinstance(move, Roll)):
            rolled = {die for die, face in enumerate(roll.dice) if face}
            assert rolled == before.rolling.free - before.rolling.throw.showing(Face.BEE)
        assert not isinstance(before.show, News) or box.scene.show is before.show
        box.wait(child.random())
        if (action := next_input(box, table)) not in (None, "press") and child.random() < 0.7:
            box.tap(action)

    shown = [(at, view.scene.show) for at, view in views if isinstance(view.scene, RefereeScene)]
    spans = [next(group) for _, group in groupby(shown, itemgetter(1))]
    for (start, show), (end, following) in pairwise(spans):
        if show is Show.OUTCOME:
            assert end - start == pytest.approx(2.2)
        elif show is None and following is Show.TUMBLE and start in landed(spans):
            assert end - start >= SETTLE_SECONDS
    stings = sum(player.stings for player in box.match.state.players)
    assert [show for _, show in spans].count(News.STING) == stings


def landed(spans):
    return {end for (_, show), (end, _) in pairwise(spans) if show is Show.TUMBLE}
