import sqlite3
from pathlib import Path

import pytest

from device.store.failures import DamagedError, DiskError, explained


@pytest.mark.parametrize(
    ("code", "meaning"),
    [(sqlite3.SQLITE_IOERR_SHORT_READ, DamagedError), (sqlite3.SQLITE_IOERR_WRITE, DiskError)],
)
def test_a_lost_end_is_damage_although_sqlite_3_54_calls_it_an_io_error(code, meaning):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = code
    with pytest.raises(meaning), explained(Path("bongobox.db")):
        raise error
