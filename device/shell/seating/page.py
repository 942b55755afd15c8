"""Before a game: who plays, with which animals, and who starts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from device.engine.commands import Command, Do, Hint
from device.engine.page import Context, Page
from device.engine.prompt import AnyLesson, Line, Prompt, sentence
from device.engine.sound import Sound
from device.engine.view import Scene
from device.match.history import Person
from device.match.refusal import require
from device.shell.naming.page import NamingPage
from device.shell.seating.party import Chair, Invitation, Party, Seating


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
class Extras(Command):
    """Opens those of a seat."""

    seat: int


@dataclass(frozen=True)
class Extra(Command):
    name: str
    level: int


class Says(Line):
    WHO = sentence("Who is playing?")
    ANIMAL = sentence("Pick your animal!")
    EXTRAS = sentence("Who plays this animal? Do they need a little help?")
    STARTS = sentence("{name} goes first!")


@dataclass(frozen=True)
class ExtrasScene(Scene):
    game: str
    chairs: tuple[Chair, ...]
    seat: int
    highest: Mapping[str, int]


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


class SeatingPage(Page):
    def __init__(self, context: Context, invitation: Invitation) -> None:
        super().__init__(context)
        self._invitation = invitation
        self._seating = Seating.recalled(context.saved, invitation)
        self._changing: str | None = None
        self._extras_of: int | None = None
        self._first: int | None = None
        """None until the players are settled."""

    def scene(self) -> Scene:
        invitation = self._invitation
        if self._changing:
            return BadgeScene(invitation.game, invitation.badges, self._changing)
        if self._extras_of is not None:
            return ExtrasScene(invitation.game, self._chairs, self._extras_of, invitation.extras)
        if self._first is None:
            return PlayersScene(invitation.game, self._chairs, tuple(invitation.badges_each))
        return StartScene(invitation.game, invitation.mode, self._party(self._first))

    def act(self, command: Command) -> None:
        if self._changing:
            self._swap_badge(self._changing, command)
        elif self._extras_of is not None:
            self._choose_extras(self._extras_of, command)
        elif self._first is None:
            self._choose_players(command)
        else:
            self._choose_start(self._first, command)

    @property
    def prompt(self) -> Prompt:
        if self._changing:
            return Prompt(Says.ANIMAL)
        if self._first is not None:
            return Prompt(Says.STARTS, self.people[self._first])
        return Prompt(Says.WHO if self._extras_of is None else Says.EXTRAS)

    @property
    def people(self) -> tuple[Person, ...]:
        return tuple(chair.person for chair in self._chairs)

    @property
    def first_lesson(self) -> AnyLesson:
        return self._invitation.first_lesson

    @property
    def _chairs(self) -> tuple[Chair, ...]:
        return self._seating.chairs(self._invitation)

    def _choose_players(self, command: Command) -> None:
        match command:
            case Count(players):
                self._seating.count = players
            case ChangeBadge(badge):
                self._changing = badge
            case Extras(seat):
                self._extras_of = seat
            case Name(seat):
                people = self.people
                taken = (person.name for other, person in enumerate(people) if other != seat)
                call = partial(self._seating.call, seat)
                self.context.pages.open(NamingPage(self.context, people[seat], taken, call))
            case Do.NEXT:
                require(not all(person.computer for person in self.people), Hint.NO_HUMAN)
                self._first = 0
            case _:
                super().act(command)

    def _swap_badge(self, old: str, command: Command) -> None:
        if isinstance(command, TakeBadge):
            swapped = {old: command.badge, command.badge: old}
            self._seating.badges = [swapped.get(badge, badge) for badge in self._seating.badges]
        self._changing = None

    def _choose_extras(self, seat: int, command: Command) -> None:
        match command:
            case Extras(other):
                self._extras_of = other
            case Extra(name, level):
                self._seating.extras[seat][name] = level
            case Do.BACK | Do.YES:
                self._extras_of = None

    def _choose_start(self, first: int, command: Command) -> None:
        context, seating = self.context, self._seating
        match command:
            case First(None):
                self._first = context.chance.randrange(seating.count)
                context.sound(Sound.DICE)
            case First(seat):
                self._first = seat
            case Option(name, on):
                others = set(seating.options) - {name}
                seating.options = sorted(others | {name} if on else others)
            case Do.NEXT:
                seating.remember(context.saved, self._invitation.game)
                context.pages.swap(self._invitation.begin(context, self._party(first)))
            case Do.BACK:
                self._first = None
            case _:
                super().act(command)

    def _party(self, first: int) -> Party:
        return Party(self._chairs, first, frozenset(self._seating.options))
