"""Points SDL at the right sound card, unless the user or a desktop has decided already."""

import os
from pathlib import Path

from hw.part import PartError
from hw.speaker import native
from hw.speaker.card_volume import lift_default_volume
from hw.speaker.cards import ASOUND, Card, choose, list_cards


class CardChoice:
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
        self._preferred = ""
        self._in_use: Card | None = None
        self._played_on: set[Card] = set()
        self._just_opened = False
        self.offered: tuple[Card, ...] = ()
        """The cards that `prefer` would act on, as they were at the last look."""

    def prefer(self, name: str) -> None:
        self._preferred = name

    def select(self) -> None:
        """Set SDL's environment for the best card that opens, or raise PartError."""
        alsa = native.hushed_alsa()
        self._tried = self._candidates()
        if self._tried:
            self._select_card()
        elif alsa and not self._left_to_sdl:
            device = self._users_device or "default"
            if refusal := native.alsa_refusal(device):
                raise PartError(f'No speaker was found (ALSA device "{device}": {refusal}).')

    def changed(self) -> bool:
        """Whether other cards would be chosen now than at the last `select`."""
        try:
            return self._candidates() != self._tried
        except PartError:
            return True

    def confirm(self) -> None:
        """The card still plays. udev may have turned a new one down after we had lifted it."""
        if self._just_opened:
            self._just_opened = False
            self._lift_volume()

    def _select_card(self) -> None:
        refusals = {}
        for card in self._tried:
            for device in card.devices:
                if refusal := native.alsa_refusal(device):
                    refusals[card] = f"{card}: {refusal}"
                    continue
                os.environ.update(SDL_AUDIODRIVER="alsa", AUDIODEV=device)
                self._in_use, self._just_opened = card, True
                self._played_on.add(card)
                self._lift_volume()
                return
        raise PartError(f"No sound card opens: {'; '.join(refusals.values())}.")

    def _lift_volume(self) -> None:
        if self._in_use and self._in_use.kind == "USB" and (alsa := native.hushed_alsa()):
            lift_default_volume(alsa, f"hw:CARD={self._in_use.name}")

    def _candidates(self) -> list[Card]:
        if self._left_to_sdl or self._users_device:
            return []
        cards = list_cards(self._asound)
        self.offered = tuple(card for card in cards if card.kind != "gamepad")
        if preferred := [card for card in self.offered if card.name == self._preferred]:
            return preferred
        chosen = choose(cards, self._wanted)
        if self._wanted or any(card.added for card in chosen):
            return chosen
        # A jack or an HDMI port may lead nowhere, so only one that was in use takes over.
        if earlier := [card for card in chosen if card in self._played_on]:
            return earlier if any(card.added for card in self._played_on) else chosen
        if self._in_use and self._in_use.added:
            raise PartError(f"The speaker {self._in_use} is unplugged.")
        return chosen


def _sound_server_runs() -> bool:
    if os.environ.get("PULSE_SERVER"):
        return True
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    # Unlike Path.exists, this takes another user's closed folder for a no.
    return bool(runtime) and any(
        os.access(f"{runtime}/{socket}", os.F_OK) for socket in ("pulse/native", "pipewire-0")
    )
