"""The loop and a store that lags, while another process imports, removes and empties."""

import shutil
from collections import deque
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from device.app.games import GAMES
from device.engine.saved import SavedState
from device.match.records import Record
from device.store.database import Database
from device.store.importing import ClashError, import_record
from tests.box.stand_ins import SteadyStore
from tests.match.players import example_match

WHOLE = example_match("tambuzi-two-players-won")
START = example_match("tambuzi-two-players-won", moves=len(WHOLE.moves) - 3)
ids = st.sampled_from(["a", "b"])


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(mkdtemp())
        self.news = deque()
        self.store = SteadyStore(self.folder, GAMES.rules, self.news.append)
        self.store.lagging = True
        self.saved = SavedState(self.store)
        self.on_screen = None
        self.last_move = None
        """What the family did last, which must reach the disk."""
        self.unseen = {}
        """Imports that the family has not taken up, which nothing may shorten."""
        self.volume = None

    def teardown(self):
        self.all_comes_to_rest()
        self.store.close()
        shutil.rmtree(self.folder)

    def on_disk(self):
        with closing(Database(self.folder, GAMES.rules, read_only=True)) as reader:
            return {game.id: reader.match(game.id) for game in reader.history()}

    def keep(self, match):
        self.on_screen = self.last_move = match
        self.saved.save(match)
        assert self.saved.matches()[match.id] == match

    @rule(game=ids)
    def take_up_or_begin(self, game):
        self.on_screen = self.saved.matches().get(game) or replace(START, id=game)
        if game in self.unseen and self.unseen[game].revision == self.on_screen.revision:
            del self.unseen[game]

    @precondition(lambda self: self.on_screen and not self.on_screen.finished)
    @rule()
    def move(self):
        self.give_way_to_a_longer_game()
        self.keep(self.on_screen.play(WHOLE.moves[len(self.on_screen.moves)]))

    @precondition(lambda self: self.on_screen and self.on_screen.steps)
    @rule()
    def undo(self):
        self.keep(self.on_screen.undo())

    def give_way_to_a_longer_game(self):
        """A game at the table that holds all of an import's moves is the newer one."""
        theirs = self.unseen.get(self.on_screen.id)
        if theirs and len(theirs.moves) <= len(self.on_screen.moves) + 1:
            del self.unseen[theirs.id]

    @precondition(lambda self: self.on_screen)
    @rule()
    def discard(self):
        self.saved.discard(self.on_screen)
        self.on_screen = self.last_move = None

    @rule(game=ids)
    def remove(self, game):
        self.saved.remove_game(game)
        self.store.deliver()
        self.unseen.pop(game, None)
        self.on_screen = self.last_move = None
        assert game not in self.saved.matches()

    @rule(volume=st.integers(0, 2))
    def choose(self, volume):
        self.volume = volume
        self.saved.remember("volume", volume)

    @rule(game=ids, short_by=st.integers(0, 2))
    def another_process_imports(self, game, short_by):
        moves = WHOLE.moves[: len(WHOLE.moves) - short_by]
        with closing(Database(self.folder, GAMES.rules)) as other:
            before = other.match(game)
            try:
                import_record(other, Record(game, WHOLE.rules, WHOLE.opening, moves, None))
            except ClashError:
                raise AssertionError("all games here go the same way") from None
            reached = max(len(match.moves) for match in (self.last_move, START) if match)
            if other.match(game) != before and len(moves) > reached:
                self.unseen[game] = other.match(game)
            elif other.match(game) != before:
                self.unseen.pop(game, None)

    @rule()
    def the_folder_is_emptied(self):
        for path in self.folder.iterdir():
            path.unlink()
        self.unseen.clear()
        self.last_move = None

    @rule()
    def the_store_writes(self):
        self.store.catch_up()

    @precondition(lambda self: self.news)
    @rule()
    def the_loop_hears(self):
        self.saved.take_snapshot(self.news.popleft())

    @rule()
    def all_comes_to_rest(self):
        for _ in range(2):
            self.store.catch_up()
            while self.news:
                self.the_loop_hears()
        stored, at_hand = self.on_disk(), self.saved.matches()
        assert {m.id: m for m in stored.values() if not m.finished} == {
            m.id: m for m in at_hand.values() if not m.finished
        }
        assert all(stored[game] == match for game, match in self.unseen.items())
        if self.last_move:
            assert any(self.last_move.leads_to(match) for match in stored.values())
        wins = sum(standing.wins for standing in self.saved.snapshot.standings)
        assert wins == sum(match.finished for match in stored.values())
        with closing(Database(self.folder, GAMES.rules, read_only=True)) as reader:
            assert reader.snapshot().memory.get("volume") == self.volume

    @invariant()
    def no_snapshot_takes_a_choice_back(self):
        assert self.saved.recall("volume") == self.volume


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=30,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
