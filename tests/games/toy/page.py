from dataclasses import dataclass

from device.engine.prompt import Line, Prompt, sentence
from device.engine.sound import Sound
from device.engine.view import Scene
from device.shell.match.page import MatchPage
from tests.games.toy.rules import LONGEST_LEAP, Race


class Says(Line):
    LEAP = sentence("{name}, leap!")


@dataclass(frozen=True)
class RaceScene(Scene):
    race: Race


class RacePage(MatchPage):
    def scene(self):
        return self.winner_scene() if self.match.finished else RaceScene(self.match.state)

    @property
    def prompt(self):
        if self.match.finished:
            return super().prompt
        return Prompt(Says.LEAP, self.match.summary.people[self.match.state.turn])

    @property
    def wants_press(self):
        return not self.match.finished

    def press(self, press):
        if self.wants_press:
            self.keep(self.match.play(self.context.chance.randint(1, LONGEST_LEAP)))
            self.context.sound(Sound.HOP)
            if self.match.finished:
                self.celebrate()

    def rematch(self):
        return self.match.opening
