"""A sector's outline as curves, so that both painters draw the same one."""

import math
from collections.abc import Iterator

from shipyard.paper.layout import polar
from shipyard.paper.shapes import Point, Sector

Step = tuple[Point, ...]
"""One point for a straight line to it, or three for a cubic curve."""


def sector_loops(sector: Sector) -> list[list[Step]]:
    """Closed loops, each starting at the point of its first step. A whole ring has two."""
    x, y = sector.x, sector.y
    sweep = (sector.end - sector.start) % 360 or 360.0
    outside = list(_arc(x, y, sector.outer, sector.start, sweep))
    inside = list(_arc(x, y, sector.inner, sector.start + sweep, -sweep))
    if sweep == 360:
        return [outside, inside] if sector.inner else [outside]
    return [outside + (inside if sector.inner else inside[:1])]


def _arc(x: float, y: float, radius: float, start: float, sweep: float) -> Iterator[Step]:
    count = math.ceil(abs(sweep) / 90)
    step = sweep / count
    handle = radius * 4 / 3 * math.tan(math.radians(step) / 4)
    yield (polar(x, y, radius, start),)
    for number in range(count):
        begin, end = start + number * step, start + (number + 1) * step
        last = polar(x, y, radius, end)
        leaving = polar(*polar(x, y, radius, begin), handle, begin + 90)
        yield leaving, polar(*last, handle, end - 90), last
