"""A match as rows: its record line by line, its undo steps, and a summary for listings."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from sqlite3 import Connection
from typing import TypeVar

from device.match import records
from device.match.history import Person, Seat, Summary
from device.match.match import AnyMatch, Match, Step
from device.match.rules import RulesByName
from device.store import players
from device.store.failures import decoding

Item = TypeVar("Item")

_ALL = -1


@dataclass(frozen=True)
class StoredGame:
    id: str
    summary: Summary
    moves: int


def load(db: Connection, game_id: str, rules: RulesByName) -> AnyMatch | None:
    row = db.execute(
        "SELECT number, id, header, length, notes FROM games WHERE id = ?", (game_id,)
    ).fetchone()
    if row is None:
        return None
    game, game_id, header, length, notes = row
    with decoding():
        record = records.read((header, *_lines(db, "moves", game)), rules)
        if len(record.moves) != length:
            raise LookupError("moves are missing")
        steps = tuple(Step(*json.loads(line)) for line in _lines(db, "steps", game))
        notes = dict(json.loads(notes))
    return Match(game_id, record.rules, record.opening, record.state, record.moves, notes, steps)


def write(db: Connection, stored: AnyMatch | None, match: AnyMatch, *, played: bool) -> None:
    """Turns the rows of the stored match into those of the new one."""
    summary = match.summary
    (game,) = db.execute(
        """INSERT INTO games (id, header, length, notes, summary, finished, played, touched)
        VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM games))
        ON CONFLICT (id) DO UPDATE SET (header, length, notes, summary, finished, played, touched)
            = (excluded.header, excluded.length, excluded.notes, excluded.summary,
               excluded.finished, excluded.played, excluded.touched)
        RETURNING number""",
        (
            match.id,
            records.header_line(match.rules, match.opening, match.moves),
            len(match.moves),
            json.dumps(dict(match.notes)),
            json.dumps(asdict(summary)),
            match.finished,
            played,
        ),
    ).fetchall()[0]
    moves, steps = (stored.moves, stored.steps) if stored else ((), ())
    _amend(db, "moves", game, moves, match.moves, lambda move: records.move_line(match.rules, move))
    _amend(db, "steps", game, steps, match.steps, lambda s: json.dumps([s.moves, dict(s.notes)]))
    if stored is None:
        players.meet(db, summary)
    elif stored.summary == summary:
        return
    elif stored.finished:
        players.debit(db, game, stored.summary)
    if match.finished:
        players.credit(db, game, summary)


def remove(db: Connection, game_id: str) -> None:
    row = db.execute("SELECT number, summary FROM games WHERE id = ?", (game_id,)).fetchone()
    if row:
        players.debit(db, row[0], _summary(row[1]))
        db.execute("DELETE FROM games WHERE number = ?", (row[0],))


def find(db: Connection, record: records.Record) -> str | None:
    """The id of a game whose header and moves mean the same as that record's."""
    lines = [records.move_line(record.rules, move) for move in record.moves]
    alike = db.execute(
        "SELECT number, id FROM games WHERE header = ? AND length = ?",
        (records.header_line(record.rules, record.opening, record.moves), len(lines)),
    ).fetchall()
    return next((game_id for game, game_id in alike if _lines(db, "moves", game) == lines), None)


def unfinished_ids(db: Connection, most: int) -> list[str]:
    return _newest_ids(db, "finished = 0", most)


def latest_id(db: Connection) -> str | None:
    return next(iter(_newest_ids(db, "played = 1", 1)), None)


def recent(db: Connection, most: int) -> tuple[StoredGame, ...]:
    return tuple(_listings(db, "finished = 1", most))


def history(db: Connection) -> tuple[StoredGame, ...]:
    return tuple(_listings(db, "TRUE", _ALL))


def _newest_ids(db: Connection, condition: str, most: int) -> list[str]:
    query = f"SELECT id FROM games WHERE {condition} ORDER BY touched DESC LIMIT ?"
    return [row[0] for row in db.execute(query, (most,))]


def _listings(db: Connection, condition: str, most: int) -> Iterator[StoredGame]:
    query = f"""SELECT number, id, summary, length FROM games WHERE {condition}
        ORDER BY touched DESC LIMIT ?"""
    for game, game_id, summary, length in db.execute(query, (most,)).fetchall():
        yield StoredGame(game_id, players.without_removed(db, game, _summary(summary)), length)


def _summary(text: str) -> Summary:
    with decoding():
        values = json.loads(text)
        seats = tuple(Seat(Person(**seat["person"]), seat["feats"]) for seat in values["seats"])
        return Summary(**{**values, "seats": seats})


def _lines(db: Connection, table: str, game: int) -> list[str]:
    rows = db.execute(f"SELECT line FROM {table} WHERE game = ? ORDER BY place", (game,))
    return [str(row[0]) for row in rows]


def _amend(
    db: Connection,
    table: str,
    game: int,
    old: Sequence[Item],
    new: Sequence[Item],
    line: Callable[[Item], str],
) -> None:
    kept = min(len(old), len(new))
    if old[:kept] != new[:kept]:
        kept = next(place for place in range(kept) if old[place] != new[place])
    db.execute(f"DELETE FROM {table} WHERE game = ? AND place >= ?", (game, kept))
    db.executemany(
        f"INSERT INTO {table} VALUES (?, ?, ?)",
        ((game, place, line(new[place])) for place in range(kept, len(new))),
    )
