"""Reads TOML one statement at a time, so that a slip in one line spoils no other."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from device.config.problem import excerpt

# A hundred faces take 4,000 characters. Longer statements only cost tomllib time and memory.
_LONGEST = 8000
_CURLY_DOUBLE, _CURLY_SINGLE = "“”„«»", "‘’‚"  # noqa: RUF001
_TOKEN = re.compile(
    "|".join(
        (
            r'''(?s:""".*?""")|(?s:\'\'\'.*?\'\'\')''',
            # Straight quotes that end where a value or a key can. Any curly ones inside are meant.
            r"""(?:"(?:\\.|[^"\n\\])*"|'[^'\n]*')(?=[^\S\n]*[,.=#}\]\n])""",
            rf"""(?P<curly>["{_CURLY_DOUBLE}][^"{_CURLY_DOUBLE}\n]*["{_CURLY_DOUBLE}]"""
            rf"""|['{_CURLY_SINGLE}][^'{_CURLY_SINGLE}\n]*['{_CURLY_SINGLE}])""",
            r"""\"(?:\\.|[^"\n\\])*"?|'[^'\n]*'?|\#.*|[\w-]+|\s|.""",
        )
    )
)
_NEW_STATEMENT = re.compile(r"[^\S\n]*(?:[\w.]+[^\S\n]*=|\[[^\S\n]*[A-Za-z]+[^\S\n]*\])")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_TABLE_GOES_ON = re.compile(r"(?:(?!\n[^\S\n]*\[[A-Za-z]+\])[^{}]){0,2000}\}")
_QUOTES = f"\"'{_CURLY_DOUBLE}{_CURLY_SINGLE}"
_CURLY = 'has curly quotes, and must be written in straight quotes (")'

Name = tuple[str, ...]


class Entry(NamedTuple):
    """A key with its value. A section's heading has an empty table as its value."""

    line: int
    name: Name
    value: object
    typed: str
    """The value as it stands in the file."""


class Mistake(NamedTuple):
    """A statement that is not TOML, with the entry that was probably meant."""

    line: int
    reason: str
    meant: Entry | None = None


def read(text: str, *, repeating: bool = False) -> Iterator[Entry | Mistake]:
    """With `repeating`, a section's heading may also be in double brackets."""
    section: Name = ()
    for line, statement, curly_line in _statements(text):
        if statement.startswith("["):
            section = tuple(re.findall(r"[\w-]+", statement.lower())[:2])
            yield _heading(line, statement, section, repeating)
        else:
            for found in _assignment(line, statement, section):
                if curly_line and isinstance(found, Entry):
                    found, curly_line = Mistake(curly_line, _CURLY, found), None
                yield found


def _heading(line: int, statement: str, section: Name, repeating: bool) -> Entry | Mistake:
    if section and _parse(statement) and (repeating or not statement.startswith("[[")):
        return Entry(line, section, {}, "")
    return Mistake(
        line, f"{excerpt(statement)} must be a section's name in brackets, like [button]"
    )


def _assignment(line: int, statement: str, section: Name) -> Iterator[Entry | Mistake]:
    key, equals, typed = (part.strip() for part in statement.partition("="))
    if table := _parse(statement):
        yield from (Entry(line, name, value, typed) for name, value in _flatten(table, section))
    elif typed.startswith("{"):
        yield Mistake(line, f"{excerpt(key)} must be written as {{ key = value, key = value }}")
    elif equals and re.fullmatch(r"[\w.-]+", key):
        meant = Entry(line, (*section, *key.lower().split(".")), typed.strip(_QUOTES), typed)
        yield Mistake(line, _advice(typed.strip(_QUOTES)), meant)
    else:
        yield Mistake(line, f"{excerpt(statement)} must be key = value, a [section] or a # comment")


def _advice(value: str) -> str:
    if re.fullmatch(r"0+\d{1,9}", value):
        return f"must be written without the 0 in front, as {int(value)}"
    if re.fullmatch(r"[A-Za-z/][\w/.-]{0,40}", value) and value.lower() not in ("true", "false"):
        return f'must be written in straight quotes, as "{value}"'
    return 'must be written in TOML, like 5, 0.2, true, "word" or [5, 40]'


def _parse(statement: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(statement) if len(statement) <= _LONGEST else None
    except (ValueError, RecursionError):
        return None


def _flatten(table: dict[str, Any], section: Name) -> Iterator[tuple[Name, object]]:
    for key, value in table.items():
        name = (*section, key.strip().lower())
        if isinstance(value, dict) and value and len(name) == 1:
            yield from _flatten(value, name)
        else:
            yield name, value


def _statements(text: str) -> Iterator[tuple[int, str, int | None]]:
    """Each with its first line, and the first in which curly quotes were made straight."""
    text += "\n"
    first = line = 1
    curly_line = None
    depth = 0
    tokens: list[str] = []
    for token in _TOKEN.finditer(text):
        line += token[0].count("\n")
        depth += _DEPTH.get(token[0], 0)
        if token[0] == "\n" and _ends(tokens, depth, text, token.end()):
            if statement := "".join(tokens).strip():
                yield first, statement, curly_line
            first, depth, tokens, curly_line = line, 0, [], None
        elif token["curly"] and not (token[0][0] + token[0][-1]).isascii():
            tokens.append(f'"{token[0][1:-1]}"')
            curly_line = curly_line or line
        else:
            if token[0] == "}":
                _drop_last_comma(tokens)
            tokens.append(_tidy(token[0]))
    if statement := "".join(tokens).strip():
        yield first, statement, curly_line


def _ends(tokens: list[str], depth: int, text: str, next_line: int) -> bool:
    """An open bracket reaches no further than the next key or section.

    An open brace reaches to the one that closes it, as in TOML 1.1.
    """
    if depth <= 0:
        return True
    if not _NEW_STATEMENT.match(text, next_line):
        return False
    return "{" not in tokens[:_LONGEST] or not _TABLE_GOES_ON.match(text, next_line - 1)


def _drop_last_comma(tokens: list[str]) -> None:
    """TOML 1.1 allows one at the end of a table, and tomllib reads TOML 1.0."""
    while tokens and not tokens[-1].strip():
        tokens.pop()
    if tokens[-1:] == [","]:
        tokens.pop()


def _tidy(token: str) -> str:
    """Drops comments, and mends the capitals and the spaces of web pages that TOML refuses."""
    if token.startswith("#"):
        return ""
    if token.isspace():
        return " "
    return token.lower() if token.lower() in ("true", "false") else token
