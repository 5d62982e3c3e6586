"""The compact sheet: a card a third, a half or the whole of the page wide."""

from collections.abc import Sequence

from shipyard.games.full_thrust.sheets.chart import orders_chart, turns_across
from shipyard.games.full_thrust.sheets.gunnery import card_table
from shipyard.games.full_thrust.sheets.legend import legend_chip
from shipyard.games.full_thrust.sheets.marks import SMALLEST
from shipyard.games.full_thrust.sheets.page import Contents, note_lines, under_titles
from shipyard.games.full_thrust.sheets.plan import outline_margin, outlined
from shipyard.paper.layout import SLACK, padded, rows, stack, within
from shipyard.paper.shapes import Drawing
from shipyard.paper.sizes import CARD_MARGIN
from shipyard.paper.style import TINY
from shipyard.paper.table_layout import table_drawing
from shipyard.paper.title import title_block

_GAP = 1.3
_LEAST_TURNS = 8
_NARROWEST_TRACKS = 42.0


def cards(contents: Contents, width: float, height: float) -> list[Drawing]:
    """The narrowest card that is at most half a page tall, or failing that a whole page tall.

    A ship too large for any card goes on over several.
    """
    inside = height - 2 * CARD_MARGIN
    tried: dict[int, list[Drawing]] = {}
    for share, tallest in ((3, height / 2), (2, height / 2), (2, height), (1, height)):
        across = width / share - 2 * CARD_MARGIN
        if contents.hull_width(SMALLEST.box) > across and share > 1:
            continue
        if share not in tried:
            sections = _sections(contents, across, inside)
            tried[share] = under_titles(sections, contents.title, across, inside, _GAP, True)
        first, *others = tried[share]
        if not others and first.height + 2 * CARD_MARGIN <= tallest + SLACK:
            break
    return [padded(within(card, across, card.height), CARD_MARGIN) for card in tried[share]]


def _sections(contents: Contents, width: float, height: float) -> list[Sequence[Drawing]]:
    chips = rows([legend_chip(entry) for entry in contents.legend], width, 1.6)
    return [
        _plan(contents, width, height - title_block(contents.title, width, True).height - _GAP),
        _craft(contents, width),
        [_orders(width)],
        card_table(contents.weapons, width),
        chips,
        *([table_drawing(table, width, TINY)] for table in contents.rules),
        note_lines(contents.notes, width, TINY),
    ]


def _plan(contents: Contents, width: float, height: float) -> list[Drawing]:
    """The outline is the first thing to go when room is short."""
    inside = width - outline_margin(SMALLEST)
    if contents.hull_width(SMALLEST.box) <= inside:
        plan = outlined(contents.plan(SMALLEST, inside), SMALLEST)
        if plan.width <= width and plan.height <= height:
            return [within(plan, width, plan.height)]
    return [within(strip, width, strip.height) for strip in contents.plan(SMALLEST, width)]


def _craft(contents: Contents, width: float) -> list[Drawing]:
    across = max(1, int(width / _NARROWEST_TRACKS))
    return rows(contents.craft(width / across), width)


def _orders(width: float) -> Drawing:
    across = turns_across(width, compact=True)
    return stack(
        [orders_chart(width, first, True) for first in range(1, _LEAST_TURNS + 1, across)], 0.6
    )
