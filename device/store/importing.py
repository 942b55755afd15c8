"""Adds a record to the stored games, unless that game is there already."""

from hashlib import sha256

from device.match import records
from device.match.match import AnyMatch, Match
from device.match.records import Record
from device.store.database import Database

_ID_LENGTH = 12


class ClashError(Exception):
    """The record's id belongs to a stored game that went differently."""


def import_record(database: Database, record: Record) -> str:
    """Gives the game's id. A record that goes on from the stored game brings it up to date."""
    game_id = record.id or sha256(records.write(record).encode()).hexdigest()[:_ID_LENGTH]
    match = Match.recorded(game_id, record.rules, record.opening, record.moves)
    with database.transaction():
        stored = database.match(game_id)
        if record.id is None and (twin := stored.id if stored else database.find(record)):
            return twin
        if stored and _leads_to(match, stored):
            return stored.id
        if stored and not _leads_to(stored, match):
            raise ClashError
        database.save(match, played=False)
    return stored.id if stored else game_id


def _leads_to(earlier: AnyMatch, later: AnyMatch) -> bool:
    return earlier.opening == later.opening and earlier.moves == later.moves[: len(earlier.moves)]
