"""Decides when the voice says the prompt."""

from collections.abc import Callable, Sequence

from device.engine.live import LiveState
from device.engine.preferences import LANGUAGE, NIGHT, SOUND_MODE, voice_is_on
from device.engine.prompt import Prompt

Phrases = Callable[[Prompt, str], Sequence[str]]
"""What is said for a prompt in a language."""


class Narrator:
    def __init__(self, state: LiveState, phrases: Phrases) -> None:
        self._state = state
        self._phrases = phrases
        self._prompt: Prompt | None = None
        self._greeted = False
        self._again = False
        self._acted = False
        self._speaking = False

    @property
    def audible(self) -> bool:
        settings = self._state.settings
        hushed = settings[SOUND_MODE] == "silent" or settings[NIGHT]
        return voice_is_on(settings) and not hushed and not self._state.pages.top.racing

    def interrupt(self) -> None:
        """Somebody has pressed or tapped. Until the first time, the box keeps quiet."""
        self._acted = self._greeted = True

    def repeat(self) -> None:
        self._again = True

    def update(self, prompt: Prompt | None, asleep: bool) -> None:
        language = self._state.settings[LANGUAGE] or ""
        allowed = self._greeted and self.audible and not asleep
        new = self._again or prompt != self._prompt
        if prompt and new and allowed:
            self._speaking = True
            self._state.parts.speaker.say(language, self._phrases(prompt, language))
        elif self._speaking and (new or self._acted or not allowed):
            self._speaking = False
            self._state.parts.speaker.say(language, ())
        self._prompt, self._again, self._acted = prompt, False, False
