"""Points SDL at the right sound card, unless the user or a desktop has decided already."""

import os
from pathlib import Path

from hw.part import PartError
from hw.speaker import native
from hw.speaker.cards import ASOUND, Card, choose, list_cards


class Outlet:
    def __init__(self, wanted: str, asound: Path = ASOUND) -> None:
        self._wanted = wanted.strip()
        self._asound = asound
        driver = os.environ.get("SDL_AUDIODRIVER")
        desktop = not self._wanted and not driver and _sound_server_runs()
        self._left_to_sdl = (
            desktop or driver not in (None, "", "alsa") or "SDL_AUDIO_DEVICE_NAME" in os.environ
        )
        self._users_device = os.environ.get("AUDIODEV")
        self._tried: list[Card] = []
        self._last_added: Card | None = None

    def select(self) -> None:
        """Set SDL's environment for the best card that opens, or raise PartError."""
        alsa = native.hushed_alsa()
        self._tried = self._candidates()
        if self._last_added and not any(card.added for card in self._tried):
            raise PartError(f"The speaker {self._last_added} is unplugged.")
        if self._tried:
            self._select_card()
        elif alsa and not self._left_to_sdl:
            device = self._users_device or "default"
            if refusal := native.alsa_refusal(device):
                raise PartError(f'No speaker was found (ALSA device "{device}": {refusal}).')

    def _select_card(self) -> None:
        refusals = []
        for card in self._tried:
            if refusal := native.alsa_refusal(card.device):
                refusals.append(f"{card}: {refusal}")
                continue
            os.environ.update(SDL_AUDIODRIVER="alsa", AUDIODEV=card.device)
            self._last_added = card if card.added else None
            return
        raise PartError(f"No sound card opens: {'; '.join(refusals)}.")

    def changed(self) -> bool:
        """Whether other cards would be chosen now than at the last `select`."""
        try:
            return self._candidates() != self._tried
        except PartError:
            return True

    def _candidates(self) -> list[Card]:
        if self._left_to_sdl or self._users_device:
            return []
        return choose(list_cards(self._asound), self._wanted)


def _sound_server_runs() -> bool:
    if os.environ.get("PULSE_SERVER"):
        return True
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    # Unlike Path.exists, this takes another user's closed folder for a no.
    return bool(runtime) and any(
        os.access(f"{runtime}/{socket}", os.F_OK) for socket in ("pulse/native", "pipewire-0")
    )
