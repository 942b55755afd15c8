"""Finds the voice's clips. Each holds one phrase, and is known by its words."""

import re
import unicodedata
import zlib
from pathlib import Path

SPOKEN = Path(__file__).parent / "spoken"
PHRASES = "phrases.txt"
"""In each language's folder: all that it has a clip of, one phrase a line."""
_NAME_LETTERS = 32


def clip_of(language: str, phrase: str) -> Path:
    """The name ends in a checksum, so that a clip is never played for other words than its own."""
    start = plain(phrase).encode("ascii", "ignore").decode()[:_NAME_LETTERS].strip("-")
    return SPOKEN / language / f"{start}-{zlib.crc32(phrase.encode()):08x}.opus"


def plain(phrase: str) -> str:
    """Without what a file's name may not keep: capitals, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", phrase.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", bare)))


def phrases(language: str = "*") -> list[str]:
    lists = sorted(SPOKEN.glob(f"{language}/{PHRASES}"))
    return [line for path in lists for line in path.read_text("utf-8", "replace").splitlines()]
