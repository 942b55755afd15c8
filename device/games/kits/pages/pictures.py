"""A face on the matrix. Each colour has the shape that it has on the screen."""

from device.engine import lettering
from device.engine.pictures import READY, SIDE, draw
from device.games.kits.rules.pieces import Colour, Face

_SHAPES = {
    Colour.RED: ".RR..RR. RRRRRRRR RRRRRRRR RRRRRRRR .RRRRRR. ..RRRR.. ...RR... ........",
    Colour.BLUE: "..BBBB.. .BBBBBB. BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB .BBBBBB. ..BBBB..",
    Colour.GREEN: "...GG... ...GG... ..GGGG.. ..GGGG.. .GGGGGG. .GGGGGG. GGGGGGGG GGGGGGGG",
    Colour.YELLOW: "...YY... ...YY... YYYYYYYY .YYYYYY. ..YYYY.. .YYYYYY. .YY..YY. YY....YY",
    Colour.PURPLE: "...VV... ..VVVV.. .VVVVVV. VVVVVVVV VVVVVVVV .VVVVVV. ..VVVV.. ...VV...",
    Colour.ORANGE: "........ .OOOOOO. .OOOOOO. .OOOOOO. .OOOOOO. .OOOOOO. .OOOOOO. ........",
    Colour.WHITE: "........ ...WW... ..WWWW.. .WWWWWW. WWWWWWWW WWWWWWWW .WWWWWW. ........",
    Colour.BLACK: "...WW... ...WW... ...WW... WWWWWWWW WWWWWWWW ...WW... ...WW... ...WW...",
    Colour.PINK: ".RR..RR. RRRRRRRR RRRRRRRR .RR..RR. .RR..RR. RRRRRRRR RRRRRRRR .RR..RR.",
    Colour.BROWN: "...OO... ..OOOO.. .OOOOOO. OOOOOOOO .OOOOOO. .OOOOOO. .OOOOOO. .OOOOOO.",
    Colour.GREY: "..WWWW.. .WWW.... WWW..... WWW..... WWW..... WWW..... .WWW.... ..WWWW..",
}
ALARM = draw("...RR... ..RRRR.. .RRRRRR. .RRRRRR. .RRRRRR. RRRRRRRR ........ ...RR...")
WAITING = draw("..VVVV.. .VV..VV. .....VV. ...VVV.. ...VV... ........ ...VV... ........")


def of_face(face: Face) -> bytes:
    if isinstance(face, Colour):
        return draw(_SHAPES[face])
    if isinstance(face, int) and len(str(face)) <= 2:
        return lettering.scrolled(f"{face}  ", -2 * (len(str(face)) == 1))
    return READY


def sand(share: float) -> bytes:
    dots = max(1, round(share * SIDE * SIDE))
    return draw(("Y" * dots).rjust(SIDE * SIDE, "."))
