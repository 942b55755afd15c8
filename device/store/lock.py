"""One box to a data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from device.store.places import SERVICE_DIR


class BusyError(Exception):
    """The message is a whole sentence for the user."""


@contextmanager
def claim(data_dir: Path) -> Iterator[None]:
    """Locks the folder itself, which works on a read-only disk and ends with the process."""
    with ExitStack() as stack:
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
            folder = os.open(data_dir, os.O_RDONLY)
            stack.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            how = " (sudo systemctl stop bongobox)" if data_dir == SERVICE_DIR else ""
            raise BusyError(
                f"Another bongobox is running with the games in {data_dir}: "
                f"stop it first{how}, or choose another folder with --data-dir."
            ) from None
        except OSError:
            # A folder that cannot be used costs only the saving, and the writer reports that.
            pass
        yield
