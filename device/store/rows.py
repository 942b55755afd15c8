"""Makes sense of what is read back. Each reader raises one of NONSENSE for a damaged value."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from device.match import records
from device.match.fields import MAX_NAME, clean_name
from device.match.history import BADGES, Person, Seat, Standing, Summary
from device.match.match import Step
from device.match.rules import AnyRules, RulesByName

Value = TypeVar("Value")

_LARGEST_COUNT = 2**40
_REMEMBERED_HEADERS = 64


@dataclass(frozen=True)
class GameRow:
    """As SQLite gives it, so any of these may be of the wrong type."""

    number: int
    id: str
    header: str
    length: int
    notes: str
    summary: str
    finished: int
    played: int
    touched: int
    revision: int = 0
    date: str | None = None
    removed: str = "[]"
    renamed: int = 0


def game_id(value: object) -> str:
    text = _text(value, records.MAX_ID)
    _require(text != "")
    return text


def summary(row: GameRow, rules: RulesByName) -> Summary:
    """Game and players come from the header, since the rules can vouch for that."""
    opening = opening_summary(row.header, rules)
    stored = Summary(**json.loads(row.summary))
    seats: Any = stored.seats
    _require((stored.winner is not None) == bool(row.finished))
    return replace(
        opening,
        seats=tuple(
            Seat(player, _feats(seat["feats"]))
            for player, seat in zip(opening.people, seats, strict=True)
        ),
        winner=count(stored.winner, len(seats) - 1) if row.finished else None,
    )


def removed(text: str) -> frozenset[int]:
    return frozenset(map(count, of_type(json.loads(text), list)))


def notes(text: str) -> dict[str, Any]:
    return of_type(json.loads(text), dict)


def steps(lines: list[str], length: int) -> tuple[Step, ...]:
    pairs = map(json.loads, lines)
    return tuple(Step(count(moves, length), of_type(noted, dict)) for moves, noted in pairs)


def person(identity: object, name: object, badge: str) -> Person:
    known = Person(_text(name, MAX_NAME), badge)
    _require(badge in BADGES and known.identity == identity)
    return known


def standing(
    identity: object, name: object, badge: str, games: int, wins: int, feats: str
) -> Standing:
    player = person(identity, name, badge)
    return Standing(player, count(games), count(wins), _feats(json.loads(feats)))


def remembered(key: object, value: str) -> tuple[str, Any]:
    return of_type(key, str), json.loads(value)


def count(value: object, most: int = _LARGEST_COUNT) -> int:
    number = of_type(value, int)
    _require(0 <= number <= most)
    return number


def of_type(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def opening_summary(header: str, rules: RulesByName) -> Summary:
    return _opening_summary(header, rules[json.loads(header)["game"].lower()])


@lru_cache(_REMEMBERED_HEADERS)
def _opening_summary(header: str, rules: AnyRules) -> Summary:
    return rules.summarise(records.read([header], {rules.name: rules}).opening)


def _feats(value: object) -> dict[str, int]:
    return {name: of_type(times, int) for name, times in of_type(value, dict).items()}


def _text(value: object, most: int) -> str:
    text = of_type(value, str)
    _require(len(text) <= most and text == clean_name(text))
    return text


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
