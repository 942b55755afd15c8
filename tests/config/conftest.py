import pytest

from device.app.games import GAMES
from device.config import load


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "box.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(path, GAMES.config_sections)

    return read
