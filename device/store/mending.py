"""Goes through every row, sets aside those that make no sense, and adds up the totals afresh."""

import json
from collections.abc import Callable
from dataclasses import astuple, replace
from sqlite3 import Connection, DatabaseError
from typing import Any

from device.match.rules import RulesByName
from device.store import games, players, rows
from device.store.failures import NONSENSE
from device.store.rows import GameRow


def check_file(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DatabaseError("the file is damaged")


def mend(db: Connection, rules: RulesByName) -> int:
    """Gives the number of rows that it has set aside."""
    check_file(db)
    before = _count_set_aside(db)
    _keep_sound_rows(db, "memory", rows.remembered)
    _keep_sound_rows(db, "people", lambda *row: (rows.person(*row[:-1]), rows.count(row[-1])))
    db.execute("DELETE FROM credits")
    db.execute("DELETE FROM standings")
    for row in reversed(games.select(db, "TRUE")):
        if mended := _mend_game(db, row, rules):
            players.credit(db, mended, rules)
    db.execute(
        """INSERT OR IGNORE INTO people
        SELECT identity, name, badge, 0 FROM standings WHERE name != ''"""
    )
    return _count_set_aside(db) - before


def _keep_sound_rows(db: Connection, table: str, read: Callable[..., object]) -> None:
    """Writes the table anew, since a row with a damaged key cannot be named to delete it."""
    found = db.execute(f"SELECT * FROM {table}").fetchall()
    db.execute(f"DELETE FROM {table}")
    for row in found:
        if _is_sound(db, table, row, read, *row):
            db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _mend_game(db: Connection, row: GameRow, rules: RulesByName) -> GameRow | None:
    """Only a record that cannot be replayed costs the game."""
    steps = games.lines(db, "steps", row.number)
    try:
        match = games.replay(db, row, rules)
    except NONSENSE:
        _set_aside(db, "game", (astuple(row), games.lines(db, "moves", row.number), steps))
        db.execute("DELETE FROM games WHERE number = ?", (row.number,))
        return None
    if not _is_sound(db, "steps", (row.id, steps), rows.steps, steps, row.length):
        db.execute("DELETE FROM steps WHERE game = ?", (row.number,))
    if not _is_sound(db, "notes", (row.id, row.notes), rows.notes, row.notes):
        row = replace(row, notes="{}")
    if not _is_sound(db, "removed", (row.id, row.removed), rows.removed, row.removed):
        row = replace(row, removed="[]")
    _is_sound(db, "summary", (row.id, row.summary), rows.summary, row, rules)
    row = replace(row, summary=games.summary_text(match.summary), finished=match.finished)
    db.execute(
        "UPDATE games SET notes = ?, removed = ?, summary = ?, finished = ? WHERE number = ?",
        (row.notes, row.removed, row.summary, row.finished, row.number),
    )
    return row


def _is_sound(
    db: Connection, what: str, content: object, read: Callable[..., object], *values: Any
) -> bool:
    """Sets the content aside if the values cannot be read."""
    try:
        read(*values)
    except NONSENSE:
        _set_aside(db, what, content)
        return False
    return True


def _set_aside(db: Connection, what: str, content: object) -> None:
    db.execute("INSERT INTO set_aside VALUES (?, ?)", (what, json.dumps(content, default=repr)))


def _count_set_aside(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM set_aside").fetchone()[0])
