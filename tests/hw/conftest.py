import pytest

from tests.hw.computer import Computer


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "root", monkeypatch)
