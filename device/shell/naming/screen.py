"""Choosing a remembered name, and the on-screen keyboard."""

from string import ascii_lowercase

from device.engine.commands import Command, Do, Type
from device.shell.naming.page import KNOWN_AT_ONCE, Call, Edit, KnownScene, TypingScene
from device.ui import people
from device.ui.area import FINGER, GAP, Area
from device.ui.colours import CREAM, GREEN, INK, PLAYERS, TEAL
from device.ui.controls import BACK, backdrop, button, frame, key, knob
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.widgets import Gesture
from device.ui.words import _

# In the order of the alphabet, which a child of six knows better than that of a typewriter.
_KEYS: tuple[tuple[Command, str], ...] = (
    *((Type(letter, capitalise=True), letter.upper()) for letter in ascii_lowercase + "-"),
    (Edit.ACCENT, "äéñ"),
    (Edit.CASE, "Aa"),
    (Type("'"), "'"),
    (Type(" "), "icon-space"),
    (Do.ERASE, "icon-backspace"),
)


def known(stage: Stage, scene: KnownScene) -> None:
    area = pager(stage, frame(stage, "night", BACK), scene.people, _("Who is it?"))
    others, area = area.bottom(FINGER)
    places = area.grid(KNOWN_AT_ONCE, 1 if area.h >= KNOWN_AT_ONCE * (FINGER + GAP) else 2)
    for place, person in zip(places, scene.people.entries, strict=False):
        fill = PLAYERS[person.badge]
        button(stage, place, Call(person.name), people.face(person), person.name, fill=fill)
    nameless, new = others.columns(2)
    button(stage, nameless, Call(""), f"face-{scene.badge}", _("No name"))
    button(stage, new, Edit.START, "icon-pencil", _("New name"), fill=GREEN)


def typing(stage: Stage, scene: TypingScene) -> None:
    stage.typing = True
    top, keys = backdrop(stage, "night").top(FINGER)
    back, top = top.left(FINGER)
    done, field = top.right(FINGER)
    knob(stage, back, BACK)
    _field(stage, field, scene)
    button(stage, done, Do.YES, "icon-check", fill=GREEN)
    places = keys.grid(len(_KEYS), 8 if stage.area.wide else 5, gap=1 if stage.area.wide else 0.5)
    for place, (action, cap) in zip(places, _KEYS, strict=True):
        if cap.startswith("icon-"):
            button(stage, place, action, cap, fill=TEAL, gesture=Gesture.DRUM)
        elif isinstance(action, Edit):
            button(stage, place, action, label=cap, fill=TEAL, gesture=Gesture.DRUM)
        else:
            stage.text(key(stage, place, action, CREAM, Gesture.DRUM), cap, 28, INK)


def _field(stage: Stage, area: Area, scene: TypingScene) -> None:
    stage.prompt_area = area
    stage.panel(area, PLAYERS[scene.badge])
    face, words = area.inset(5).left(44)
    stage.art(face, f"face-{scene.badge}")
    stage.text(words, f"{scene.draft}|", 26, align="left")
