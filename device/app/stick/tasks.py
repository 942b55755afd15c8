"""Carries out each task on the stick, and tells the play loop how it went.

Nothing on the box changes until all that it needs has been copied and the stick is unmounted.
"""

import errno
import logging
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Protocol

from device.app.stick import files
from device.engine.stick import Contents, Setback, StickNews, Task
from device.store.failures import DamagedError, DiskError, StoreError
from hw.part import PartError
from hw.stick.finding import Found, find
from hw.stick.mounting import mounted

log = logging.getLogger(__name__)


class Backups(Protocol):
    def back_up(self, path: Path, /) -> None: ...
    def restore(self, path: Path, /) -> None: ...


class StickTasks:
    def __init__(
        self,
        data_dir: Path,
        backups: Backups,
        *,
        reports: Callable[[], Mapping[str, str]],
        reload: Callable[[], None],
        submit: Callable[[Callable[[], None]], None],
        send: Callable[[StickNews], None],
    ) -> None:
        """`reload` has the box read its sounds and kits again. `submit` runs a job in turn."""
        self._data_dir, self._backups, self._reports = data_dir, backups, reports
        self._reload, self._submit, self._send = reload, submit, send
        self._found: Found | None = None
        self._contents = Contents()

    def begin(self, task: Task, backup: str = "") -> None:
        self._submit(partial(self._carry_out, task, backup))

    def on_change(self, found: Found | None) -> None:
        self._found, self._contents = found, Contents()
        if found is None:
            self._send(StickNews(None))
            return
        self._send(StickNews(Task.REPORT, busy=True))
        if found.usable:
            self._carry_out(Task.REPORT)
        else:
            self._send(StickNews(Task.REPORT, setback=Setback.FOREIGN))

    def _carry_out(self, task: Task, backup: str = "") -> None:
        setback, detail = None, ""
        try:
            match task:
                case Task.REPORT:
                    self._report()
                case Task.BACK_UP:
                    detail = self._back_up()
                case Task.RESTORE:
                    self._restore(Path(backup))
                case Task.COPY_IN:
                    self._copy_in()
        except Exception as error:
            foreseen = isinstance(error, OSError | PartError | StoreError)
            log.warning("USB stick, %s: %s", task.name.lower(), error, exc_info=not foreseen)
            setback = self._setback(task, error)
            if setback in (Setback.BAD_BACKUP, Setback.BOX_FAULT):
                detail = str(error).replace(f"{self._staging}/", "")
        self._send(StickNews(task, False, self._contents, setback, detail))

    def _report(self) -> None:
        reports = self._reports()
        with self._stick() as stick:
            self._contents = files.contents(stick)
            for name, text in reports.items():
                files.write(BytesIO(text.encode()), stick / files.OURS / name)

    def _back_up(self) -> str:
        with self._empty_staging() as folder:
            self._backups.back_up(folder / "backup.zip")
            with self._stick() as stick:
                target = files.next_backup(stick)
                files.copy(folder / "backup.zip", target)
                self._contents = files.contents(stick)
        return target.name

    def _restore(self, backup: Path) -> None:
        with self._empty_staging() as folder:
            with self._stick() as stick:
                files.fetch(stick, [backup], folder)
            self._backups.restore(folder / backup)
        self._reload()

    def _copy_in(self) -> None:
        with self._empty_staging() as folder:
            with self._stick() as stick:
                paths = files.family_files(stick)
                files.require_a_backup_to_hold(stick, paths, self._data_dir)
                files.fetch(stick, paths, folder)
            files.move_in(folder, paths, self._data_dir)
        self._reload()

    @contextmanager
    def _stick(self) -> Iterator[Path]:
        """A stick that is pulled can look empty rather than fail, so it is looked for again."""
        self._require_the_stick()
        with mounted() as stick:
            yield stick
        self._require_the_stick()

    def _require_the_stick(self) -> None:
        if self._is_pulled():
            raise PartError("The stick has been pulled out.")

    def _is_pulled(self) -> bool:
        return self._found is None or find() != self._found

    @property
    def _staging(self) -> Path:
        return self._data_dir / ".stick"

    @contextmanager
    def _empty_staging(self) -> Iterator[Path]:
        """Always the same folder, so that what a power cut left there goes too."""
        shutil.rmtree(self._staging, ignore_errors=True)
        self._staging.mkdir()
        try:
            yield self._staging
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)

    def _setback(self, task: Task, error: Exception) -> Setback:
        if isinstance(error, StoreError):
            if isinstance(error, DiskError) and error.full:
                return Setback.BOX_FULL
            ours = task is Task.BACK_UP or isinstance(error, DiskError | DamagedError)
            return Setback.BOX_FAULT if ours else Setback.BAD_BACKUP
        if self._is_pulled():
            return Setback.PULLED
        if not isinstance(error, OSError):
            return Setback.FAULTY if isinstance(error, PartError) else Setback.BOX_FAULT
        on_the_box = str(error.filename).startswith(str(self._data_dir))
        if error.errno == errno.ENOSPC:
            reading = task in (Task.RESTORE, Task.COPY_IN)
            return Setback.BOX_FULL if reading or on_the_box else Setback.FULL
        if on_the_box:
            return Setback.BOX_FAULT
        return Setback.READ_ONLY if error.errno == errno.EROFS else Setback.FAULTY
