"""Reads a text file however an editor saved it."""

import codecs
import re
from pathlib import Path

# UTF-32 comes first because its mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# How rich text, PDF, Word and its like (old and zipped), Apple's archives and web pages begin.
_DOCUMENT = re.compile(
    r"\s*(\{\\rtf|%PDF-|PK\x03\x04|\xd0\xcf\x11|bplist0|<(!doctype|html|\?xml)|MIME-Version:)",
    re.IGNORECASE,
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_MOST_CONTROLS = 8
_NOT_PLAIN = "this is not plain text, so save the file as plain text (UTF-8)"
_INVISIBLE = ("\ufeff", "\u200b")
_END_OF_DOS_FILE = "\x1a"


class UnreadableError(Exception):
    """The message is the reason, to follow the file's name."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


def read_text(path: Path, most_bytes: int, limit: str) -> str:
    """Gives the text with plain line ends. `limit` is `most_bytes` in words."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadableError(f"the file cannot be read ({error.strerror})") from None
    # Its first letters, in whatever encoding. A document is often too large as well.
    if _DOCUMENT.match(
        data[:64].replace(b"\0", b"").decode("latin-1").lstrip("\xef\xbb\xbf\xff\xfe")
    ):
        raise UnreadableError(_NOT_PLAIN)
    if len(data) > most_bytes:
        raise UnreadableError(f"the file is larger than the limit of {limit}")
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UnreadableError(_NOT_PLAIN, line)
    if len(_CONTROL.findall(text)) > _MOST_CONTROLS:
        raise UnreadableError(_NOT_PLAIN)
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return text.removesuffix(_END_OF_DOS_FILE)


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError as error:
        if encoding:
            line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
            reason = f"this is not valid {encoding.upper()}, so save the file again as UTF-8 text"
            raise UnreadableError(reason, line) from None
        # What Notepad calls ANSI, in every language that the box speaks.
        return data.decode("cp1252", errors="replace")


def _unmarked_encoding(data: bytes) -> str:
    """Both of our formats start in ASCII, so a zero byte gives UTF-16 away."""
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data[:2].find(0), "utf-8")
