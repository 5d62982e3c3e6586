"""Checks a drawing with no PDF: its boxes, its text, and anything that overlaps or sticks out."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from shipyard.paper.layout import polar
from shipyard.paper.shapes import Circle, Drawing, Lines, Placed, Point, Rect, Sector, Text
from shipyard.paper.text import left_edge, text_width

Flat = Rect | Circle | Sector | Lines | Text
Bounds = tuple[float, float, float, float]

SMALLEST_BOX = 3.5
_TOLERANCE = 0.05
_CELL = 12.0


def flatten(drawing: Drawing, x: float = 0.0, y: float = 0.0) -> Iterator[Flat]:
    """Every shape in painting order, at its place on the outermost drawing."""
    for shape in drawing.shapes:
        if isinstance(shape, Placed):
            yield from flatten(shape.drawing, x + shape.x, y + shape.y)
        elif isinstance(shape, Lines):
            yield replace(shape, points=tuple((x + a, y + b) for a, b in shape.points))
        else:
            yield replace(shape, x=x + shape.x, y=y + shape.y)


def count_boxes(drawings: Iterable[Drawing]) -> dict[str, int]:
    """Boxes by track. Fails unless each track's indexes run from 0 with no gap or repeat."""
    tags = [shape.box for drawing in drawings for shape in flatten(drawing) if _is_box(shape)]
    counts = Counter(tag.track for tag in tags)
    expected = {(track, index) for track, count in counts.items() for index in range(count)}
    assert {(tag.track, tag.index) for tag in tags} == expected
    return dict(counts)


def all_text(drawings: Iterable[Drawing]) -> str:
    """The lines of text in painting order, joined by spaces."""
    shapes = (shape for drawing in drawings for shape in flatten(drawing))
    return " ".join(shape.text for shape in shapes if isinstance(shape, Text))


def layout_faults(drawing: Drawing) -> list[str]:
    """What is out of bounds, a box too small for a pencil, and whatever overlaps text or a box."""
    shapes = list(flatten(drawing))
    spans = [bounds(shape) for shape in shapes]
    faults = []
    for shape, (left, top, right, bottom) in zip(shapes, spans, strict=True):
        if not _contains((0, 0, drawing.width, drawing.height), (left, top, right, bottom)):
            faults.append(f"out of bounds: {shape}")
        if _is_box(shape) and min(right - left, bottom - top) < SMALLEST_BOX - 1e-6:
            faults.append(f"too small: {shape}")
    for first, second in _neighbours(spans):
        if _clash(shapes[first], shapes[second]) and not _hidden(shapes, spans, first, second):
            faults.append(f"overlap: {shapes[first]} and {shapes[second]}")
    return faults


def bounds(shape: Flat) -> Bounds:
    """Left, top, right and bottom. For text, those of its ink."""
    if isinstance(shape, Text):
        left = left_edge(shape)
        drop = 0.2 if any(letter in "gjpqy,;()/" for letter in shape.text) else 0.0
        right = left + text_width(shape.text, shape.size, shape.face)
        return left, shape.y - 0.68 * shape.size, right, shape.y + drop * shape.size
    across, down = zip(*_outline(shape), strict=True)
    return min(across), min(down), max(across), max(down)


def _is_box(shape: Flat) -> bool:
    return getattr(shape, "box", None) is not None


def _outline(shape: Rect | Circle | Sector | Lines) -> list[Point]:
    if isinstance(shape, Lines):
        return [*shape.points, *(shape.points[:1] if shape.closed else ())]
    x, y = shape.x, shape.y
    if isinstance(shape, Rect):
        right, bottom = x + shape.width, y + shape.height
        return [(x, y), (right, y), (right, bottom), (x, bottom), (x, y)]
    if isinstance(shape, Circle):
        return [polar(x, y, shape.radius, angle) for angle in range(0, 361, 15)]
    sweep = (shape.end - shape.start) % 360 or 360
    steps = math.ceil(sweep / 10)
    angles = [shape.start + sweep * step / steps for step in range(steps + 1)]
    outside = [polar(x, y, shape.outer, angle) for angle in angles]
    return [*outside, *(polar(x, y, shape.inner, angle) for angle in angles[::-1]), outside[0]]


def _neighbours(spans: list[Bounds]) -> list[tuple[int, int]]:
    cells = defaultdict(list)
    for number, (left, top, right, bottom) in enumerate(spans):
        for across in range(int(left // _CELL), int(right // _CELL) + 1):
            for down in range(int(top // _CELL), int(bottom // _CELL) + 1):
                cells[across, down].append(number)
    pairs = {pair for numbers in cells.values() for pair in combinations(numbers, 2)}
    return sorted((a, b) for a, b in pairs if _meet(spans[a], spans[b]))


def _meet(a: Bounds, b: Bounds) -> bool:
    return (
        a[0] < b[2] - _TOLERANCE
        and b[0] < a[2] - _TOLERANCE
        and a[1] < b[3] - _TOLERANCE
        and b[1] < a[3] - _TOLERANCE
    )


def _contains(outer: Bounds, inner: Bounds) -> bool:
    return all(
        outer[side] - _TOLERANCE <= inner[side] and inner[side + 2] <= outer[side + 2] + _TOLERANCE
        for side in (0, 1)
    )


def _clash(a: Flat, b: Flat) -> bool:
    """Of two shapes whose bounds meet. Text may sit inside a shape, and a symbol inside a box."""
    if isinstance(a, Text) and isinstance(b, Text):
        return True
    if isinstance(a, Text) or isinstance(b, Text):
        text, other = (a, b) if isinstance(a, Text) else (b, a)
        return other.pen.stroke is not None and _crosses(other, bounds(text))
    if _is_box(a) and _is_box(b):
        return not _apart(_outline(a), _outline(b))
    box, other = (a, b) if _is_box(a) else (b, a)
    if not (_is_box(box) and isinstance(box, Rect)) or other.pen.stroke is None:
        return False
    return not _contains(bounds(box), bounds(other)) and _crosses(other, bounds(box))


def _apart(a: list[Point], b: list[Point]) -> bool:
    """Whether a straight line parts two convex outlines. One along a side will, if any does."""
    for (x1, y1), (x2, y2) in (*pairwise(a), *pairwise(b)):
        length = math.hypot(x2 - x1, y2 - y1) or 1.0
        first, second = (
            [(x * (y2 - y1) - y * (x2 - x1)) / length for x, y in outline] for outline in (a, b)
        )
        gap = max(min(first) - max(second), min(second) - max(first))
        if (x1, y1) != (x2, y2) and gap > -_TOLERANCE:
            return True
    return False


def _hidden(shapes: list[Flat], spans: list[Bounds], first: int, second: int) -> bool:
    """Whether a line is painted over by a filled shape that the text or box then sits on."""
    if isinstance(shapes[first], Text) or _is_box(shapes[first]):
        return False
    return any(
        not isinstance(shapes[number], Text)
        and shapes[number].pen.fill is not None
        and _contains(spans[number], spans[second])
        for number in range(first + 1, second)
    )


def _crosses(shape: Rect | Circle | Sector | Lines, area: Bounds) -> bool:
    return any(_enters(start, end, area) for start, end in pairwise(_outline(shape)))


def _enters(start: Point, end: Point, area: Bounds) -> bool:
    """Clips the segment to the area, one axis at a time."""
    enter, leave = 0.0, 1.0
    for axis in (0, 1):
        low, high = area[axis] + _TOLERANCE, area[axis + 2] - _TOLERANCE
        run = end[axis] - start[axis]
        if abs(run) < 1e-9:
            if not low < start[axis] < high:
                return False
            continue
        near, far = sorted(((low - start[axis]) / run, (high - start[axis]) / run))
        enter, leave = max(enter, near), min(leave, far)
    return enter < leave
