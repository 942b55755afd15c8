import pytest

from tests.box.virtual import VirtualBox


@pytest.fixture
def plug_in(tmp_path):
    """Starts a virtual box of its own for each call."""
    boxes = []

    def start(**details):
        boxes.append(VirtualBox(tmp_path / f"box-{len(boxes)}", **details))
        return boxes[-1]

    yield start
    for each in boxes:
        each.close()


@pytest.fixture
def box(plug_in):
    return plug_in()
