"""Cuts a prompt into the phrases that the voice has clips of."""

import re
from gettext import NullTranslations

from device.engine.prompt import Prompt
from device.ui.people import ANIMALS

MOST_COUNTS_IN_ONE_BREATH = 5
"""With more, a clip for every count would take too much room, so the number is one of its own."""

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?=[^\s»])")
_LEFT_OVER = " ,.:;!?…"


def phrases(prompt: Prompt, catalogue: NullTranslations) -> tuple[str, ...]:
    """A player is called by her animal, since no clip can be made of a typed name."""
    words, count = prompt.line.words, prompt.count
    if words.plural:
        text = catalogue.ngettext(words.text, words.plural, count or 0)
    else:
        text = catalogue.gettext(words.text)
    if len(words.counts) <= MOST_COUNTS_IN_ONE_BREATH or (words.plural and count == 1):
        text = text.replace("{count}", str(count))
    fields = {
        "{name}": catalogue.gettext(ANIMALS[prompt.who.badge]) if prompt.who else "",
        "{count}": str(count),
    }
    pieces = (
        fields.get(piece, piece).lstrip(_LEFT_OVER).rstrip()
        for sentence in _SENTENCE_END.split(" ".join(text.split()))
        for piece in re.split(r"(\{name\}|\{count\})", sentence)
    )
    return tuple(piece for piece in pieces if any(map(str.isalnum, piece)))
