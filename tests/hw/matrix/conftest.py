import pytest

from hw.matrix import worker
from hw.matrix.adalight import Adalight
from hw.matrix.auto import Auto
from hw.matrix.ht16k33 import Ht16k33
from hw.matrix.max7219 import Max7219
from tests.hw.chips import AdalightMatrix, Ht16k33Chip, Max7219Chip


@pytest.fixture
def hurried(monkeypatch):
    """Retries and refreshes come after moments, not seconds."""
    monkeypatch.setattr(worker, "RETRY_SECONDS", 0.01)
    for driver in (Adalight, Auto, Ht16k33, Max7219):
        monkeypatch.setattr(driver, "refresh_seconds", 0.02)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def start(reports, max7219, ht16k33, usb):
    """Starts a worker, and closes it while the chips are still there."""
    started = []

    def start(driver, **look):
        started.append(worker.Matrix(driver, reports.append, **look))
        return started[-1]

    yield start
    for matrix in started:
        matrix.close()


@pytest.fixture
def max7219(monkeypatch):
    return Max7219Chip(monkeypatch)


@pytest.fixture
def ht16k33(monkeypatch):
    return Ht16k33Chip(monkeypatch)


@pytest.fixture
def usb(tmp_path):
    with AdalightMatrix(tmp_path / "ttyUSB0") as matrix:
        yield matrix
