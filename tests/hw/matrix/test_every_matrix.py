"""What holds for each real driver, under the real worker, against a model of its chip."""

import pytest

from hw.matrix.adalight import Adalight
from hw.matrix.ht16k33 import Ht16k33
from hw.matrix.max7219 import Max7219
from tests.hw.chips import BLANK, FLAG, draw, eventually, frame_of


@pytest.fixture(params=["max7219", "ht16k33", "usb"])
def chip(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def matrix(chip, start, max7219, ht16k33, usb):
    drivers = {max7219: Max7219(), ht16k33: Ht16k33()}
    return start(drivers.get(chip) or Adalight(usb.port, 500_000, serpentine=False))


def clockwise(picture):
    return tuple("".join(column) for column in zip(*reversed(picture), strict=True))


def test_each_led_lights_in_its_own_place_in_the_faintest_colour(chip, matrix):
    for led in range(64):
        picture = draw(lambda x, y, led=led: 8 * y + x == led)
        matrix.show(frame_of(picture, [(1, 0, 0), (0, 1, 0), (0, 0, 1)][led % 3]))
        eventually(lambda picture=picture: chip.picture == picture)


def test_the_picture_is_mirrored_and_then_turned_clockwise(chip, matrix):
    matrix.show(frame_of(FLAG))
    for mirror in (False, True):
        picture = tuple(row[::-1] for row in FLAG) if mirror else FLAG
        for rotate in (0, 90, 180, 270):
            matrix.adjust(rotate, mirror, 50)
            eventually(lambda picture=picture: chip.picture == picture)
            picture = clockwise(picture)


def test_the_lowest_brightness_is_lit_and_none_is_dark(chip, matrix):
    matrix.adjust(0, False, 1)
    matrix.show(frame_of(FLAG))
    eventually(lambda: chip.picture == FLAG)
    matrix.adjust(0, False, 0)
    eventually(lambda: chip.picture == BLANK)


def test_closing_leaves_it_dark_and_nothing_was_reported(chip, matrix, reports):
    matrix.show(frame_of(FLAG))
    eventually(lambda: chip.picture == FLAG)
    matrix.close()
    eventually(lambda: chip.picture == BLANK)
    assert reports == []
