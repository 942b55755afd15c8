"""Reads one object of a record, forgiving letter case, stray spaces and numbers in quotes."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

MAX_NAME = 24

Word = TypeVar("Word", bound=str)


class FieldError(Exception):
    """A value is missing or not of the kind that its key takes."""


def as_word(value: object, choices: Iterable[Word], what: str) -> Word:
    words = {str(choice): choice for choice in choices}
    text = str(value).strip().lower() if isinstance(value, str | int) else None
    if text not in words:
        raise FieldError(f"{what} must be one of {', '.join(words)}")
    return words[text]


def as_number(value: object, low: int, high: int, what: str) -> int:
    text = str(value).strip() if isinstance(value, str | int) else ""
    if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
        raise FieldError(f"{what} must be a whole number from {low} to {high}")
    return int(text)


def clean_name(text: str) -> str:
    """A name is only ever text: one line, with nothing that steers a terminal."""
    words = unicodedata.normalize("NFC", text).split()
    return "".join(letter for letter in " ".join(words) if letter.isprintable()).strip()


class Fields:
    def __init__(self, value: object, what: str) -> None:
        if not isinstance(value, dict):
            raise FieldError(f"{what} must be a JSON object in curly braces")
        self._values = {str(key).strip().lower(): item for key, item in value.items()}

    def has(self, key: str) -> bool:
        return self._values.get(key) is not None

    def value(self, key: str) -> object:
        if not self.has(key):
            raise FieldError(f'"{key}" is missing')
        return self._values[key]

    def word(self, key: str, choices: Iterable[Word]) -> Word:
        return as_word(self._values.get(key), choices, f'"{key}"')

    def number(self, key: str, low: int, high: int) -> int:
        return as_number(self._values.get(key), low, high, f'"{key}"')

    def items(self, key: str, fewest: int, most: int) -> list[object]:
        items = self._values.get(key)
        if not isinstance(items, list) or not fewest <= len(items) <= most:
            count = str(most) if fewest == most else f"{fewest} to {most}"
            raise FieldError(f'"{key}" must be a list of {count}')
        return items

    def name(self) -> str:
        """Names are optional, so a missing one is the empty name."""
        name = self._values.get("name", "")
        if not isinstance(name, str) or len(clean_name(name)) > MAX_NAME:
            raise FieldError(f'"name" must be text of at most {MAX_NAME} characters')
        return clean_name(name)
