"""Translations. Each frame chooses its language before it lays anything out."""

import gettext
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).with_name("locale")

_spoken = gettext.NullTranslations()


def speak(language: str | None) -> None:
    global _spoken
    _spoken = _catalogue(language)


def _(message: str) -> str:
    return _spoken.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _spoken.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for translation where it is written. `_` translates it where it is shown."""
    return message


@cache
def _catalogue(language: str | None) -> gettext.NullTranslations:
    compiled = LOCALE / f"{language}.mo"
    if not compiled.exists():
        return gettext.NullTranslations()
    with compiled.open("rb") as file:
        return gettext.GNUTranslations(file)
