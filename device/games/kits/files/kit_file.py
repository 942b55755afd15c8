"""From a kit's text to its pieces, forgiving what the config forgives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from device.config import statements, values
from device.config.problem import excerpt
from device.config.statements import Entry, Mistake
from device.config.values import WrongValueError
from device.games.kits.rules import pieces
from device.games.kits.rules.pieces import (
    MOST_DICE,
    MOST_FACES,
    MOST_IN_A_BAG,
    Colour,
    Face,
    Piece,
)
from device.match.fields import MAX_NAME, clean_name

Value = TypeVar("Value")
FindPicture = Callable[[str], Path]
"""Raises WrongValueError."""

PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_LONGEST_WORD = 16
_LARGEST = 999_999
_LONGEST_TIMER = 3600
_SPELLINGS = {"gray": "grey", "violet": "purple"}
_KEYS = {
    "dice": ("count", "faces"),
    "spinner": ("faces",),
    "bag": ("pieces",),
    "timer": ("seconds",),
    "counter": ("start",),
}


class KitError(Exception):
    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(reason)
        self.line = line


@dataclass
class _Section:
    kind: str
    line: int
    entries: dict[str, tuple[int, object]] = field(default_factory=dict)

    def enter(self, line: int, key: str, value: object) -> None:
        if key not in _KEYS[self.kind]:
            keys = " and ".join(_KEYS[self.kind])
            raise KitError(line, f"[{self.kind}] has no key {excerpt(key)}, only {keys}")
        if key in self.entries:
            raise KitError(
                line, f"{key} is set twice, so remove one or start a new [[{self.kind}]]"
            )
        self.entries[key] = line, value

    def read(self, key: str, reader: Callable[[object], Value], usual: object = None) -> Value:
        line, value = self.entries.get(key, (self.line, usual))
        try:
            return reader(value)
        except WrongValueError as right:
            raise KitError(line, f"{self.kind}.{key} must be {right}") from None


def read_kit(text: str, find_picture: FindPicture) -> tuple[str, tuple[Piece, ...]]:
    """Gives its name, which may be empty, and its pieces. All its dice are rolled together."""
    name, sections = _sections(text)
    found: list[Piece] = []
    dice: list[tuple[Face, ...]] = []
    for section in sections:
        if section.kind != "dice":
            found.append(_piece(section, find_picture))
            continue
        faces = section.read("faces", lambda v: _faces(v, find_picture), [1, 2, 3, 4, 5, 6])
        dice += [faces] * section.read("count", values.whole(1, MOST_DICE), 1)
        if len(dice) > MOST_DICE:
            raise KitError(section.line, f"a kit can have at most {MOST_DICE} dice")
    return name, (*([pieces.Dice(tuple(dice))] if dice else []), *found)


def _sections(text: str) -> tuple[str, list[_Section]]:
    name = ""
    sections: list[_Section] = []
    for entry in map(_understood, statements.read(text, repeating=True)):
        kind, *keys = entry.name
        if entry.name == ("name",):
            name = _name(entry)
        elif kind not in _KEYS:
            known = ", ".join(f"[[{each}]]" for each in _KEYS)
            raise KitError(entry.line, f"a kit has no {excerpt(kind)}, only a name and {known}")
        elif not keys:
            for table in entry.value if isinstance(entry.value, list) else [entry.value]:
                sections.append(_Section(kind, entry.line))
                for key, value in _table(entry, table).items():
                    sections[-1].enter(entry.line, key.strip().lower(), value)
        else:
            if not sections or sections[-1].kind != kind:
                sections.append(_Section(kind, entry.line))
            _enter(sections[-1], entry, keys)
    return name, sections


def _understood(statement: Entry | Mistake) -> Entry:
    """Curly or missing quotes are no fault where only one thing can be meant."""
    if isinstance(statement, Entry):
        return statement
    meant = statement.meant
    if meant is None or (isinstance(meant.value, str) and meant.value.startswith(("[", "{"))):
        key = f"{meant.name[-1]} " if meant else ""
        raise KitError(statement.line, key + statement.reason)
    return meant


def _name(entry: Entry) -> str:
    name = clean_name(str(entry.value)[:999]) if isinstance(entry.value, str | int) else None
    if name is None or len(name) > MAX_NAME:
        raise KitError(entry.line, f"name must be text of at most {MAX_NAME} letters")
    return name


def _table(entry: Entry, value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise KitError(entry.line, f"{entry.name[0]} must be a section, as [[{entry.name[0]}]]")
    return value


def _enter(section: _Section, entry: Entry, keys: list[str]) -> None:
    """A bag's pieces may also stand one to a line, under [bag.pieces]."""
    if keys[1:] and keys[0] == "pieces" and section.kind == "bag":
        _, held = section.entries.setdefault("pieces", (entry.line, {}))
        _table(entry, held)[".".join(keys[1:])] = entry.value
    else:
        section.enter(entry.line, ".".join(keys), entry.value)


def _piece(section: _Section, find_picture: FindPicture) -> Piece:
    match section.kind:
        case "spinner":
            return pieces.Spinner(section.read("faces", lambda v: _faces(v, find_picture)))
        case "bag":
            return pieces.Bag(section.read("pieces", lambda v: _bag(v, find_picture)))
        case "timer":
            return section.read("seconds", _countdown)
        case _:
            return pieces.Counters(section.read("start", values.whole(-_LARGEST, _LARGEST), 0))


def _faces(value: object, find_picture: FindPicture) -> tuple[Face, ...]:
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_FACES:
        raise WrongValueError(f'a list of 1 to {MOST_FACES} faces, such as [1, "red", "Skip"]')
    return tuple(_face(each, find_picture) for each in value)


def _face(value: object, find_picture: FindPicture) -> Face:
    if isinstance(value, str) and value.strip().lower().endswith(PICTURES):
        return find_picture(value.strip())
    word = clean_name(str(value)[:999]) if type(value) in (str, int, float) else ""
    if not 0 < len(word) <= _LONGEST_WORD:
        raise WrongValueError(
            f"numbers, colours, words of at most {_LONGEST_WORD} letters or PNG, JPEG or SVG "
            f'files, not "{excerpt(str(value))}"'
        )
    if word.removeprefix("-").isdecimal():
        return int(word)
    colour = _SPELLINGS.get(word.lower(), word.lower())
    return Colour(colour) if colour in set(Colour) else word


def _bag(value: object, find_picture: FindPicture) -> tuple[Face, ...]:
    right = f"1 to {MOST_IN_A_BAG} pieces of at most {MOST_FACES} kinds, as {{ red = 3, 7 = 1 }}"
    counts = list(_counts(value, "")) if isinstance(value, dict) else []
    whole = all(count >= 0 and count.is_integer() for _, count in counts)
    if not whole or len(counts) > MOST_FACES or not 1 <= sum(n for _, n in counts) <= MOST_IN_A_BAG:
        raise WrongValueError(right)
    return tuple(face for name, n in counts for face in [_face(name, find_picture)] * int(n))


def _counts(table: dict[str, object], before: str) -> Iterator[tuple[str, float]]:
    """TOML takes raven.png without quotes for a table within the table."""
    for name, count in table.items():
        if isinstance(count, dict):
            yield from _counts(count, f"{before}{name}.")
        else:
            yield before + name, values.as_number(count)


def _countdown(value: object) -> pieces.Countdown:
    hidden = isinstance(value, list)
    shortest, longest = values.pair(value) if hidden else (values.as_number(value),) * 2
    if not 1 <= shortest <= longest <= _LONGEST_TIMER:
        raise WrongValueError(f"from 1 to {_LONGEST_TIMER}, as 30 or for a hidden timer [20, 90]")
    return pieces.Countdown(shortest, longest, hidden)
