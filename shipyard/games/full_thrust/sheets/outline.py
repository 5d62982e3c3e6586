"""The outline that makes the rows of a plan read as a ship, bow up."""

from collections.abc import Sequence

from shipyard.games.full_thrust.sheets.marks import Scale
from shipyard.paper.layout import stack
from shipyard.paper.shapes import Drawing, Lines, Pen, Placed, Point

_OUTLINE = Pen(stroke=0.5, width=0.5, fill=0.97)
_NOZZLE = Pen(stroke=0.5, width=0.5, fill=0.85)


def outline_margin(scale: Scale) -> float:
    """The width that `outlined` adds."""
    return scale.weapon * 0.56


def outlined(strips: Sequence[Drawing], scale: Scale, snub: bool = False) -> Drawing:
    """The strips inside a hull with a bow, drawn to clear every one of them."""
    body = stack(strips, align="middle")
    pad, nozzle = outline_margin(scale) / 2, scale.weapon * 0.2
    nose = min(scale.weapon * 1.5, scale.weapon * 0.4 + strips[0].width * 0.27)
    nose *= 0.65 if snub else 1.0
    half, tail = body.width / 2 + pad, nose + body.height + pad * 0.7
    bow = _bow(strips, pad, nose, half, nose + body.height - strips[-1].height)
    taper = max(strips[-1].width / 2 + pad * 0.3, half - scale.weapon * 1.4)
    starboard = [(0.0, 0.0), *bow, (half, tail - (half - taper)), (taper, tail)]
    exhaust = [(taper * 0.42, tail), (taper * 0.42 + nozzle * 0.7, tail + nozzle)]
    shapes = (
        _symmetric(exhaust, half, _NOZZLE),
        _symmetric(starboard, half, _OUTLINE),
        Placed(pad, nose, body),
    )
    return Drawing(2 * half, tail + nozzle, shapes)


def _bow(
    strips: Sequence[Drawing], pad: float, nose: float, half: float, latest: float
) -> list[Point]:
    """The corner beside the first row, and the shoulder as far aft as the other rows allow."""
    cheek = strips[0].width / 2 + pad * 0.5
    top = nose - pad * 0.5
    shoulder, y = min(latest, top + 2.2 * (half - cheek)), nose
    for strip in strips:
        wanted = strip.width / 2 + pad * 0.8 - cheek
        if wanted > pad * 0.5:
            shoulder = min(shoulder, top + (y - top) * (half - cheek) / wanted)
        y += strip.height
    shoulder = max(top, shoulder)
    is_hollow = cheek * shoulder < half * top
    return [(half, shoulder)] if is_hollow else [(cheek, top), (half, shoulder)]


def _symmetric(starboard: Sequence[Point], keel: float, pen: Pen) -> Lines:
    port = [(keel - x, y) for x, y in reversed(starboard) if x]
    return Lines((*((keel + x, y) for x, y in starboard), *port), pen, closed=True)
