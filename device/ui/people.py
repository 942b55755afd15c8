"""How players are named and shown."""

from collections.abc import Sequence

from device.match.history import Person
from device.ui.area import Area
from device.ui.stage import Stage
from device.ui.words import N_, _

_ANIMALS = {
    "rhino": N_("Rhino"),
    "tiger": N_("Tiger"),
    "zebra": N_("Zebra"),
    "crocodile": N_("Crocodile"),
    "monkey": N_("Monkey"),
}


def name(person: Person) -> str:
    return person.name or _(_ANIMALS[person.badge])


def face(person: Person) -> str:
    return f"face-{person.badge}"


def faces(stage: Stage, area: Area, badges: Sequence[str], most: float = 1e6) -> Sequence[Area]:
    places = area.tiles(len(badges), most, gap=0)
    for place, badge in zip(places, badges, strict=True):
        stage.art(place, f"face-{badge}")
    return places
