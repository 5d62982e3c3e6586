"""A Table as a drawing: a heading, ruled rows, and its note."""

from collections.abc import Sequence

from shipyard.paper.layout import SLACK, heading, line, paginate, stack
from shipyard.paper.shapes import Anchor, Drawing, Face, Placed, Rect, Shape
from shipyard.paper.style import BODY, HAIRLINE, HEADING, SHADE, SMALL
from shipyard.paper.table import Table
from shipyard.paper.text import paragraph, text_width

STAND_IN = "Shipyard’s stand-in"

_PAD = 0.3
"""The space each side of a cell's text, in ems."""
_FIGURE = 12
"""A column of cells no longer than this holds figures, and is centred."""


def table_drawing(table: Table, width: float, size: float = BODY) -> Drawing:
    """The whole table, exactly `width` wide."""
    top, body, foot = _parts(table, width, size)
    return stack([top, *body, foot])


def table_pieces(table: Table, width: float, height: float, size: float = BODY) -> list[Drawing]:
    """The table cut between rows into pieces no taller than `height`, each with the header."""
    top, body, foot = _parts(table, width, size)
    return [stack([top, rows]) for rows in paginate([*body, foot], height - top.height)] or [top]


def least_width(table: Table, size: float = BODY) -> float:
    """The width below which a word would be split."""
    return sum(least for least, _ in _spans(table, size))


def natural_width(table: Table, size: float = BODY) -> float:
    """The width at which no cell wraps."""
    return sum(most for _, most in _spans(table, size))


def _parts(table: Table, width: float, size: float) -> tuple[Drawing, list[Drawing], Drawing]:
    widths = _column_widths(_spans(table, size), width)
    anchors: list[Anchor] = [_anchor(table, column) for column in range(len(widths))]
    aside = STAND_IN if table.stand_in else ""
    top = [heading(table.title, width, aside, size * HEADING / BODY)] if table.title else []
    if table.header:
        top.append(_row(table.header, widths, anchors, size, is_header=True))
    body = [_row(cells, widths, anchors, size) for cells in table.rows]
    note = paragraph(table.note, width - 2 * _PAD * size, min(size, SMALL), "italic")
    foot = Drawing(width, note.height and note.height + 0.6, (Placed(_PAD * size, 0.6, note),))
    return stack(top), body, foot


def _anchor(table: Table, column: int) -> Anchor:
    figures = all(len(cell) <= _FIGURE for cells in table.rows for cell in cells[column:][:1])
    return "middle" if column and table.header and figures else "start"


def _face(column: int, is_header: bool) -> Face:
    return "bold" if is_header or not column else "regular"


def _spans(table: Table, size: float) -> list[tuple[float, float]]:
    """For each column, the width of its longest word and of its longest cell."""
    count = max(map(len, (table.header, *table.rows)))
    least, most = [0.0] * count, [0.0] * count
    for number, cells in enumerate((table.header, *table.rows)):
        for column, cell in enumerate(cells):
            face = _face(column, not number)
            words = (text_width(word, size, face) for word in cell.split(" "))
            least[column] = max(least[column], *words)
            most[column] = max(most[column], text_width(cell, size, face))
    pad = 2 * _PAD * size + SLACK
    return [(low + pad, high + pad) for low, high in zip(least, most, strict=True)]


def _column_widths(spans: Sequence[tuple[float, float]], width: float) -> list[float]:
    """Spare room is shared out. When it is short, the widest columns are the ones to wrap."""
    spare = width - sum(most for _, most in spans)
    if spare >= 0:
        return [most + spare / len(spans) for _, most in spans]
    words_fit = sum(least for least, _ in spans) <= width

    def capped(cap: float) -> list[float]:
        return [max(least if words_fit else 0.0, min(most, cap)) for least, most in spans]

    low, high = 0.0, width
    while high - low > 0.001:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= width else (low, middle)
    *others, _ = capped(low)
    return [*others, width - sum(others)]


def _row(
    cells: Sequence[str],
    widths: Sequence[float],
    anchors: Sequence[Anchor],
    size: float,
    is_header: bool = False,
) -> Drawing:
    across, down = _PAD * size, 0.16 * size
    texts, x = [], 0.0
    for column, (cell, width) in enumerate(zip(cells, widths, strict=False)):
        words = paragraph(cell, width - 2 * across, size, _face(column, is_header), anchors[column])
        texts.append(Placed(x + across, down, words))
        x += width
    width = sum(widths)
    height = max([size, *(text.drawing.height for text in texts)]) + 2 * down
    under: Shape = (
        Rect(0.0, 0.0, width, height, SHADE)
        if is_header
        else line(0.0, height, width, height, HAIRLINE)
    )
    return Drawing(width, height, (under, *texts))
