"""The pictures of the matrix menu. Each item leaves the bottom row free for its level."""

from device.engine.pictures import draw

CALLED_OFF = draw("""
    R......R
    .R....R.
    ..R..R..
    ...RR...
    ...RR...
    ..R..R..
    .R....R.
    R......R
""")

ITEMS = {
    "savanna": draw("...OO... ..O..O.. .O....O. .OOOOOO. .O....O. .O....O. ........ ........"),
    "bongo": draw(".OOOOO.. .O....O. .OOOOO.. .O....O. .O....O. .OOOOO.. ........ ........"),
    "silent": draw("..OOOO.. .O....O. .O...... .O...... .O....O. ..OOOO.. ........ ........"),
    "volume": draw("...B..B. ..BB...B BBBB.B.B BBBB.B.B ..BB...B ...B..B. ........ ........"),
    "gentle": draw(".VV..VV. VVVVVVVV VVVVVVVV .VVVVVV. ..VVVV.. ...VV... ........ ........"),
    "off": draw("...RR... .R.RR.R. R..RR..R R......R R......R .R....R. ..RRRR.. ........"),
}
