"""What reaches the panel: read back from SDL's display, or from a framebuffer's bytes."""

import struct

import pygame
import pytest

from hw.part import PartError

RED, GREEN, BLUE, WHITE = 0xF800, 0x07E0, 0x001F, 0xFFFF


def rgb565(panel, x, y, stride=960):
    return struct.unpack_from("<H", panel.read_bytes(), y * stride + 2 * x)[0]


def paint(screen, colour, rect=None):
    screen.present([screen.surface.fill(colour, rect)])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def panel(computer):
    return computer.add_framebuffer(1, "fb_ili9486")


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_changed_parts_land_where_turning_the_whole_picture_puts_them(window, rotate):
    screen = window((80, 48), rotate)
    assert screen.surface.get_size() == (80, 48)
    paint(screen, "red", (3, 5, 20, 9))
    screen.surface.fill("green", (70, 40, 10, 8))
    screen.present([pygame.Rect(70, 40, 99, 99), pygame.Rect(200, 200, 5, 5)])
    turned = pygame.transform.rotate(screen.surface, -rotate)
    assert pixels(pygame.display.get_surface()) == pixels(turned)


@pytest.mark.parametrize(
    ("rotate", "corner"), [(0, (0, 0)), (90, (479, 0)), (180, (479, 319)), (270, (0, 319))]
)
def test_the_top_left_of_the_picture_goes_round_an_spi_screen_clockwise(
    open_it, panel, rotate, corner
):
    paint(open_it(rotate=rotate), "white", (0, 0, 1, 1))
    assert rgb565(panel, *corner) == WHITE
    assert panel.read_bytes().count(0xFF) == 2


def test_a_plain_file_reads_back_as_the_picture_in_rgb565(open_it, tmp_path):
    file = tmp_path / "picture"
    file.write_bytes(bytes(480 * 320 * 2))
    screen = open_it(framebuffer=file)
    for x, colour in enumerate([(255, 0, 0), (0, 255, 0), (0, 0, 255)]):
        paint(screen, colour, (160 * x, 0, 160, 320))
    row = struct.pack("<480H", *[RED] * 160, *[GREEN] * 160, *[BLUE] * 160)
    assert file.read_bytes() == row * 320


def test_only_the_rows_that_changed_are_written(open_it, panel):
    screen = open_it()
    with panel.open("r+b") as device:
        device.write(b"\x12" * 960)
    paint(screen, "white", (10, 1, 5, 2))
    assert [rgb565(panel, 10, y) for y in range(4)] == [0x1212, WHITE, WHITE, 0]


def test_padded_rows_and_32_bit_pixels_are_honoured(computer, open_it):
    panel = computer.add_framebuffer(0, "simple", (5, 3), bits=32, padding=12)
    paint(open_it(framebuffer=panel), (1, 2, 3), (4, 2, 1, 1))
    assert panel.read_bytes().index(b"\3\2\1") == 2 * 32 + 4 * 4


@pytest.mark.parametrize(
    ("name", "cause"), [("fb9", "There is no"), ("letter", "neither"), ("", "directory")]
)
def test_what_is_no_framebuffer_is_reported_and_unharmed(open_it, tmp_path, reports, name, cause):
    (tmp_path / "letter").write_bytes(b"x" * 400_000)
    assert open_it(framebuffer=tmp_path / name) is None
    assert cause in reports[0]
    assert (tmp_path / "letter").read_bytes() == b"x" * 400_000


def test_without_a_backlight_the_picture_is_dimmed_and_comes_back(window):
    screen = window()
    paint(screen, (200, 100, 0))
    for level, colour in [(0.5, (100, 50, 0)), (0, (0, 0, 0)), (1, (200, 100, 0))]:
        screen.light(level)
        assert pygame.display.get_surface().get_at((9, 9))[:3] == pytest.approx(colour, abs=1)


def test_a_backlight_is_lit_at_the_start_dims_and_is_left_on(computer, open_it, panel):
    backlight = computer.add_backlight(steps=31)
    screen = open_it()
    assert backlight.read_text() == "31"
    paint(screen, "white")
    screen.light(0.01)
    assert (backlight.read_text(), rgb565(panel, 0, 0)) == ("1", WHITE)
    screen.light(0)
    assert backlight.read_text() == "0"
    screen.close()
    assert (backlight.read_text(), any(panel.read_bytes())) == ("31", False)


@pytest.mark.parametrize("kind", ["on or off", "not ours"])
def test_a_backlight_that_cannot_dim_leaves_it_to_the_picture(computer, open_it, panel, kind):
    backlight = computer.add_backlight(steps=1 if kind == "on or off" else 255)
    if kind == "not ours":
        backlight.unlink()
        backlight.mkdir()
    screen = open_it()
    paint(screen, "white")
    screen.light(0.5)
    assert 0 < rgb565(panel, 0, 0) < WHITE


def test_a_laptops_backlight_is_left_alone(computer, window):
    backlight = computer.add_backlight(steps=255)
    window().light(0.5)
    assert backlight.read_text() == "0\n"


def test_a_screen_that_has_gone_says_so(window):
    screen = window()
    pygame.display.quit()
    screen.light(0.5)
    with pytest.raises(PartError, match="screen stopped working"):
        paint(screen, "red")
