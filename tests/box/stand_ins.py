"""The virtual box's matrix, speaker and store."""

from collections import deque

from device.store.database import Database
from sounds.levels import LEVELS

_REMEMBERED = 5000


class RecordingMatrix:
    def __init__(self):
        self.shows = None
        self.frames = 0
        self.rotate = self.mirror = self.brightness = None

    def show(self, frame):
        self.shows = frame
        self.frames += 1

    def adjust(self, rotate, mirror, brightness):
        self.rotate, self.mirror, self.brightness = rotate, mirror, brightness

    @property
    def lit(self):
        return {(dot % 8, dot // 8) for dot in range(64) if any(self.shows[3 * dot : 3 * dot + 3])}


class RecordingSpeaker:
    def __init__(self):
        self.played = deque(maxlen=_REMEMBERED)
        self.bed = self.calls = self.level = self.resting = None
        self.offered, self.card = {}, None
        self.saying = ()

    def play(self, name):
        self.played.append(_known(name))

    def ambience(self, bed, calls):
        self.bed, self.calls = bed and _known(bed), calls and _known(calls)

    def say(self, _language, phrases):
        self.saying = phrases

    def volume(self, percent):
        self.level = percent

    def rest(self, resting):
        self.resting = resting

    def cards(self):
        return self.offered

    def prefer_card(self, name):
        self.card = name


class RecordingStick:
    def __init__(self):
        self.begun = []

    def begin(self, task, backup):
        self.begun.append((task, backup))


class SteadyStore:
    """The real database with no thread in front of it, so that tests need not wait."""

    def __init__(self, data_dir, rules, on_snapshot):
        data_dir.mkdir(exist_ok=True)
        self.database = Database(data_dir, rules)
        self.writes = 0
        self._on_snapshot = on_snapshot
        on_snapshot(self.database.snapshot())

    def __getattr__(self, change):
        def write(*details):
            getattr(self.database, change)(*details)
            self.writes += 1
            self.refresh()

        return write

    def refresh(self):
        if self.database.listings_changed():
            self._on_snapshot(self.database.snapshot())

    def close(self):
        self.database.close()


def _known(sound):
    assert sound in LEVELS, f"there is no sound {sound!r}"
    return sound
