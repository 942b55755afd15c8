import random

import pytest

from hw.calibration import fit, place

CORNERS = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]


def crooked_panel(x, y):
    """Its axes are swapped, one runs backwards, and it uses only part of its range."""
    return 0.9 - 0.8 * y + 0.02 * x, 0.07 + 0.85 * x


@pytest.mark.parametrize("touches", [3, 4])
def test_a_hopelessly_crooked_panel_is_put_right(touches):
    wanted = CORNERS[:touches]
    calibration = fit([crooked_panel(*corner) for corner in wanted], wanted)
    assert place(calibration, crooked_panel(0.3, 0.6)) == pytest.approx((0.3, 0.6))


def test_a_shaky_hand_is_good_enough():
    chance = random.Random(1)
    for _ in range(200):
        shaky = [[side + chance.uniform(-0.03, 0.03) for side in corner] for corner in CORNERS]
        calibration = fit([crooked_panel(*touch) for touch in shaky], CORNERS)
        assert place(calibration, crooked_panel(0.5, 0.5)) == pytest.approx((0.5, 0.5), abs=0.03)


@pytest.mark.parametrize(
    "raw",
    [
        [(0.5, 0.5)] * 4,
        [(0.48, 0.48), (0.52, 0.48), (0.52, 0.52), (0.48, 0.52)],
        [(0.1, 0.1), (0.3, 0.3), (0.6, 0.6), (0.9, 0.9)],
        [(0.1, 0.1), (0.9, 0.1), (0.5, 0.5), (0.1, 0.9)],
        [(0.1, 0.1), (0.9, 0.9), (0.9, 0.1), (0.1, 0.9)],
        [(float("nan"), 0.1), *CORNERS[1:]],
        CORNERS[:2],
    ],
    ids=["one spot", "a huddle", "a line", "one miss", "out of order", "no number", "too few"],
)
def test_implausible_touches_give_no_calibration(raw):
    assert fit(raw, CORNERS) is None
