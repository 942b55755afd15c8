"""Gives a player a name: one that the box remembers, or one that is typed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command, Do, Hint, Type
from device.engine.listing import Listing, ListingPage
from device.engine.page import Context
from device.engine.view import Scene
from device.match.fields import MAX_NAME, clean_name
from device.match.history import Person
from device.match.refusal import require

KNOWN_AT_ONCE = 6


@dataclass(frozen=True)
class PickName(Command):
    name: str


class Edit(Command, Enum):
    START = auto()
    ACCENT = auto()
    """Turns to the other keys, for one letter."""
    CASE = auto()


@dataclass(frozen=True)
class KnownScene(Scene):
    badge: str
    people: Listing[Person]


@dataclass(frozen=True)
class TypingScene(Scene):
    badge: str
    draft: str
    other_keys: bool


class NamingPage(ListingPage):
    def __init__(
        self, context: Context, person: Person, taken: Iterable[str], on_name: Callable[[str], None]
    ) -> None:
        super().__init__(context)
        self._badge, self._draft = person.badge, person.name
        self._taken = {name.casefold() for name in taken if name}
        self._known = [
            p for p in context.saved.snapshot.people if p.name.casefold() not in self._taken
        ]
        self._typing = not self._known
        self._other_keys = False
        self._on_name = on_name

    def scene(self) -> Scene:
        if self._typing:
            return TypingScene(self._badge, self._draft, self._other_keys)
        return KnownScene(self._badge, self.listing(self._known, KNOWN_AT_ONCE))

    def question(self, scene: Scene) -> object:
        return self._other_keys if self._typing else scene

    def act(self, command: Command) -> None:
        head, last = self._draft[:-1], self._draft[-1:]
        match command:
            case Type(text, capitalise):
                # The capital of ß is two letters.
                capital = capitalise and last in ("", " ", "-") and len(text.upper()) == len(text)
                self._append(text.upper() if capital else text)
                self._other_keys = False
            case Edit.START:
                self._typing, self._draft = True, ""
            case Do.ERASE:
                self._draft = head
            case Edit.ACCENT:
                self._other_keys = not self._other_keys
            case Edit.CASE if len(last.swapcase()) == 1:
                self._draft = head + last.swapcase()
                self._other_keys = False
            case PickName(name):
                self._finish(name)
            case Do.YES:
                self._finish(clean_name(self._draft))
            case _:
                super().act(command)

    def _append(self, text: str) -> None:
        draft = (self._draft + "".join(filter(str.isprintable, text))).lstrip()
        require(max(len(draft), len(clean_name(draft))) <= MAX_NAME, Hint.NAME_FULL)
        self._draft = draft

    def _finish(self, name: str) -> None:
        require(name.casefold() not in self._taken, Hint.NAME_TAKEN)
        self.context.pages.back()
        self._on_name(name)
