"""Paints a drawing as SVG, at its true size."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from shipyard.paper.fonts import FAMILY, letter_widths
from shipyard.paper.outline import sector_loops
from shipyard.paper.shapes import (
    DASH,
    Box,
    Circle,
    Drawing,
    Lines,
    Pen,
    Placed,
    Point,
    Rect,
    Sector,
    Shape,
    Text,
)
from shipyard.paper.text import left_edge, printable, text_width

_FAMILIES = f"'{FAMILY}','Source Sans 3','Segoe UI',Calibri,Helvetica,Arial,sans-serif"
_STRETCH = 'lengthAdjust="spacingAndGlyphs"'
_FACES = {"regular": "", "bold": ' font-weight="700"', "italic": ' font-style="italic"'}


def paint_svg(drawing: Drawing, title: str = "", margin: float = 1.0) -> str:
    """An <svg> element that serves in a page or as a file. It has no ids, scripts or styles.

    Every line of text states its length, so the layout holds in whatever font the viewer has.
    """
    width, height = _number(drawing.width + 2 * margin), _number(drawing.height + 2 * margin)
    corner = _number(-margin)
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}mm" '
            f'height="{height}mm" viewBox="{corner} {corner} {width} {height}" '
            f'font-family="{_FAMILIES}" stroke-linejoin="round" '
            'text-rendering="geometricPrecision">',
            f"<title>{escape(printable(title))}</title>" if title else "",
            f'<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="#fff"/>',
            *_elements(drawing, 0.0, 0.0),
            "</svg>",
        ]
    )


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _colour(grey: float | None) -> str:
    return "none" if grey is None else "#" + f"{round(grey * 255):02x}" * 3


@lru_cache(maxsize=256)
def _pen(pen: Pen) -> str:
    fill = f' fill="{_colour(pen.fill)}"'
    if pen.stroke is None:
        return fill
    dashes = f' stroke-dasharray="{DASH}"' if pen.dashed else ""
    return f'{fill} stroke="{_colour(pen.stroke)}" stroke-width="{_number(pen.width)}"{dashes}'


def _tag(box: Box | None) -> str:
    return f' data-track="{escape(box.track)}" data-index="{box.index}"' if box else ""


def _points(points: tuple[Point, ...], x: float, y: float) -> str:
    return " ".join(f"{_number(x + across)},{_number(y + down)}" for across, down in points)


def _elements(drawing: Drawing, x: float, y: float) -> Iterator[str]:
    for shape in drawing.shapes:
        yield from _shape(shape, x, y)


def _shape(shape: Shape, x: float, y: float) -> Iterator[str]:
    match shape:
        case Rect():
            corners = f' rx="{_number(shape.radius)}"' if shape.radius else ""
            yield (
                f'<rect x="{_number(x + shape.x)}" y="{_number(y + shape.y)}" '
                f'width="{_number(shape.width)}" height="{_number(shape.height)}"'
                f"{corners}{_pen(shape.pen)}{_tag(shape.box)}/>"
            )
        case Text():
            yield _text(shape, x, y)
        case Placed():
            yield from _elements(shape.drawing, x + shape.x, y + shape.y)
        case Lines():
            yield (
                f"<{'polygon' if shape.closed else 'polyline'} "
                f'points="{_points(shape.points, x, y)}"{_pen(shape.pen)}{_tag(shape.box)}/>'
            )
        case Circle():
            yield (
                f'<circle cx="{_number(x + shape.x)}" cy="{_number(y + shape.y)}" '
                f'r="{_number(shape.radius)}"{_pen(shape.pen)}{_tag(shape.box)}/>'
            )
        case Sector():
            yield f'<path transform="translate({_points(((x, y),), 0, 0)})" {_sector(shape)}/>'


@lru_cache(maxsize=512)
def _sector(sector: Sector) -> str:
    path = ""
    for start, *steps in sector_loops(sector):
        moves = (("L" if len(step) == 1 else "C") + _points(step, 0, 0) for step in steps)
        path += f"M{_points(start, 0, 0)}{''.join(moves)}Z"
    return f'd="{path}"{_pen(sector.pen)}'


def _text(text: Text, x: float, y: float) -> str:
    words = printable(text.text)
    if words.isascii() or letter_widths(text.face).keys() >= set(words):
        length = _number(text_width(words, text.size, text.face))
        place = f'x="{_number(x + left_edge(text))}" textLength="{length}" {_STRETCH}'
    else:
        # Only the viewer knows how wide the letters that it borrows will be.
        place = f'x="{_number(x + text.x)}" text-anchor="{text.anchor}"'
    return (
        f'<text {place} y="{_number(y + text.y)}" font-size="{_number(text.size)}"'
        f'{_FACES[text.face]} fill="{_colour(text.grey)}">{escape(words)}</text>'
    )
