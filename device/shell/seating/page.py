"""Before a game: who plays, with which animals, and who starts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from device.engine.commands import Command, Do
from device.engine.page import Context, Page
from device.engine.prompt import AnyLesson
from device.engine.saved import SavedState
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.history import Person
from device.shell.naming.page import NamingPage

_MEMORY = "seating"


@dataclass(frozen=True)
class Chair:
    name: str
    badges: tuple[str, ...]

    @property
    def person(self) -> Person:
        return Person(self.name, self.badges[0])


@dataclass(frozen=True)
class Party:
    chairs: tuple[Chair, ...]
    first: int
    options: frozenset[str]


@dataclass(frozen=True)
class Invitation:
    """What a mode needs to know of its players."""

    game: str
    mode: str
    badges: tuple[str, ...]
    badges_each: Mapping[int, int]
    """For each number of players that can play."""
    begin: Callable[[Context, Party], Page]
    first_lesson: AnyLesson


@dataclass(frozen=True)
class Count(Command):
    players: int


@dataclass(frozen=True)
class ChangeBadge(Command):
    badge: str


@dataclass(frozen=True)
class TakeBadge(Command):
    badge: str


@dataclass(frozen=True)
class Name(Command):
    seat: int


@dataclass(frozen=True)
class First(Command):
    seat: int | None
    """None draws lots."""


@dataclass(frozen=True)
class Option(Command):
    name: str
    on: bool


@dataclass(frozen=True)
class PlayersScene(Scene):
    game: str
    chairs: tuple[Chair, ...]
    counts: tuple[int, ...]


@dataclass(frozen=True)
class BadgeScene(Scene):
    game: str
    badges: tuple[str, ...]
    current: str


@dataclass(frozen=True)
class StartScene(Scene):
    game: str
    mode: str
    party: Party


def forget(saved: SavedState, person: Person) -> None:
    """Takes a removed player's name off the chairs, where it waits for the next game."""
    for game, last in saved.recall_all(_MEMORY).items():
        saved.remember(f"{_MEMORY}/{game}", last | {"names": _without(person.name, last["names"])})


def _without(name: str, names: list[str]) -> list[str]:
    return ["" if other.casefold() == name.casefold() else other for other in names]


class SeatingPage(Page):
    def __init__(self, context: Context, invitation: Invitation) -> None:
        super().__init__(context)
        self._invitation = invitation
        last = context.saved.recall(f"{_MEMORY}/{invitation.game}") or {}
        self._count: int = last.get("count", min(invitation.badges_each))
        self._badges = list(last.get("badges", invitation.badges))
        self._names = list(last.get("names", [""] * max(invitation.badges_each)))
        self._options = frozenset(last.get("options", ()))
        self._changing: str | None = None
        self._first: int | None = None
        """None until the players are settled."""

    def scene(self) -> Scene:
        invitation = self._invitation
        if self._changing:
            return BadgeScene(invitation.game, invitation.badges, self._changing)
        if self._first is None:
            return PlayersScene(invitation.game, self._chairs(), tuple(invitation.badges_each))
        return StartScene(invitation.game, invitation.mode, self._party(self._first))

    def act(self, command: Command) -> None:
        if self._changing:
            self._swap_badge(self._changing, command)
        elif self._first is None:
            self._choose_players(command)
        else:
            self._choose_start(self._first, command)

    @property
    def first_lesson(self) -> AnyLesson:
        return self._invitation.first_lesson

    def _choose_players(self, command: Command) -> None:
        match command:
            case Count(players):
                self._count = players
            case ChangeBadge(badge):
                self._changing = badge
            case Name(seat):
                chairs = self._chairs()
                taken = (chair.name for chair in chairs if chair is not chairs[seat])
                call = partial(self._call, seat)
                self.context.pages.open(NamingPage(self.context, chairs[seat].person, taken, call))
            case Do.NEXT:
                self._first = 0
            case _:
                super().act(command)

    def _swap_badge(self, old: str, command: Command) -> None:
        if isinstance(command, TakeBadge):
            swapped = {old: command.badge, command.badge: old}
            self._badges = [swapped.get(badge, badge) for badge in self._badges]
        self._changing = None

    def _choose_start(self, first: int, command: Command) -> None:
        match command:
            case First(None):
                self._first = self.context.chance.randrange(self._count)
                self.context.sound(Sound.DICE)
            case First(seat):
                self._first = seat
            case Option(name, on):
                self._options = self._options | {name} if on else self._options - {name}
            case Do.NEXT:
                self._remember()
                self.context.pages.swap(self._invitation.begin(self.context, self._party(first)))
            case Do.BACK:
                self._first = None

    def _call(self, seat: int, name: str) -> None:
        # The name may still be on a chair that this number of players leaves empty.
        self._names = _without(name, self._names)
        self._names[seat] = name

    def _chairs(self) -> tuple[Chair, ...]:
        each = self._invitation.badges_each[self._count]
        return tuple(
            Chair(self._names[seat], tuple(self._badges[seat * each : (seat + 1) * each]))
            for seat in range(self._count)
        )

    def _party(self, first: int) -> Party:
        return Party(self._chairs(), first, self._options)

    def _remember(self) -> None:
        seating = {
            "count": self._count,
            "badges": self._badges,
            "names": self._names,
            "options": sorted(self._options),
        }
        self.context.saved.remember(f"{_MEMORY}/{self._invitation.game}", seating)
