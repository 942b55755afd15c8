"""Says phrases one after another. Each is streamed from its file, so none is held in memory."""

import os
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from hw.speaker.mixer import Mixer
from sounds import voice
from sounds.levels import SPEECH

LOOK_SECONDS = 0.04


class Speech:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._waiting: deque[Path] = deque()
        self.own: dict[str, Path] = {}
        """A family's recordings, decoded, by their plain words."""

    def say(self, language: str, phrases: Sequence[str]) -> None:
        """In place of what is being said. Half a prompt could mislead, so it is all or nothing."""
        self.hush()
        clips = [self.own.get(voice.plain(p)) or voice.clip_of(language, p) for p in phrases]
        if all(os.access(clip, os.R_OK) for clip in clips):
            self._waiting.extend(clips)

    def hush(self) -> None:
        self._waiting.clear()
        self._mixer.stop_stream()

    def advance(self) -> float | None:
        """Gives the seconds until it should be called again, or None if all has been started."""
        if not self._mixer.is_open:
            self._waiting.clear()
        # Words under thunder or a fanfare would be lost.
        ready = self._waiting and not self._mixer.busy()
        if ready and not self._mixer.stream(self._waiting.popleft(), SPEECH.peak):
            self._waiting.clear()
        return LOOK_SECONDS if self._waiting else None
