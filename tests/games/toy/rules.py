"""Frogs leap in turn, and the first to reach the pond wins."""

from dataclasses import dataclass, replace

from device.match.fields import Fields
from device.match.history import BADGES, Person, Seat, Summary
from device.match.rules import End, Rules

LONGEST_LEAP = 3


@dataclass(frozen=True)
class Race:
    pond: int
    places: tuple[int, ...]
    turn: int = 0

    @property
    def winner(self):
        return next((seat for seat, at in enumerate(self.places) if at >= self.pond), None)


def leap(race, length):
    if isinstance(length, End):
        return replace(race, pond=race.places[length.winner])
    places = tuple(at + length * (seat == race.turn) for seat, at in enumerate(race.places))
    return replace(race, places=places, turn=(race.turn + 1) % len(places))


def summarise(race):
    seats = tuple(Seat(Person("", badge)) for badge in BADGES[: len(race.places)])
    return Summary("frogs", "race", seats, race.winner)


def read_header(header: Fields, _version):
    return Race(header.number("pond", 1, 99), (0,) * header.number("frogs", 2, 3))


FROGS = Rules(
    name="frogs",
    apply=leap,
    is_chance=lambda _race, _length: True,
    summarise=summarise,
    leaders=lambda race: tuple(s for s, at in enumerate(race.places) if at == max(race.places)),
    read_header=read_header,
    needs_format_2=lambda _race: False,
    write_header=lambda race: {"pond": race.pond, "frogs": len(race.places)},
    read_move=lambda line: line.number("length", 1, LONGEST_LEAP),
    write_move=lambda length: {"move": "leap", "length": length},
    report=lambda race: {"winner": race.winner, "places": list(race.places)},
)
