"""One box to a data folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from device.store.places import SERVICE_DIR


class BusyError(Exception):
    """The message is a whole sentence for the user."""


@contextmanager
def claim(
    data_dir: Path, otherwise: str = ", or choose another folder with --data-dir"
) -> Iterator[None]:
    """The lock ends with the process."""
    with ExitStack() as stack:
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
            _lock(data_dir, stack)
        except BlockingIOError:
            how = " (sudo systemctl stop bongobox)" if data_dir == SERVICE_DIR else ""
            raise BusyError(
                f"Another bongobox is running with the games in {data_dir}: "
                f"stop it first{how}{otherwise}."
            ) from None
        except OSError:
            # A folder that cannot be used costs only the saving, and the writer reports that.
            pass
        yield


def _lock(data_dir: Path, stack: ExitStack) -> None:
    if sys.platform == "win32":
        import msvcrt

        held = stack.enter_context((data_dir / "bongobox.lock").open("a+b"))
        try:
            msvcrt.locking(held.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says EACCES, and Wine gives no reason.
            raise BlockingIOError from None
    else:
        import fcntl

        # The folder itself: that works on a read-only disk, and outlasts emptying the folder.
        folder = os.open(data_dir, os.O_RDONLY)
        stack.callback(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
