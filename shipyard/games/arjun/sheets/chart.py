"""Puts the SDC together: as a full page, or as a card."""

import math
from collections.abc import Iterator, Sequence

from shipyard.battle.geometry import ARCS
from shipyard.games.arjun.rules import ENGINE_BOXES
from shipyard.games.arjun.sheets import panels, reference
from shipyard.games.arjun.sheets.log import turn_log
from shipyard.games.arjun.sheets.shields import Ring, rings
from shipyard.games.arjun.sheets.subject import Subject
from shipyard.games.arjun.sheets.symbols import system_label
from shipyard.games.arjun.sheets.vessel import card_vessel, full_vessel
from shipyard.games.arjun.sheets.weapons import weapon_list
from shipyard.paper.layout import (
    SLACK,
    box_track,
    boxes_across,
    padded,
    paginate,
    paragraph_blocks,
    row,
    stack,
    within,
)
from shipyard.paper.shapes import Drawing, Placed
from shipyard.paper.sizes import CARD_MARGIN
from shipyard.paper.style import SMALL, TINY
from shipyard.paper.table_layout import table_pieces
from shipyard.paper.title import title_block

_GAP = 2.6
_CARD_GAP = 0.9
_COLUMN_GAP = 6.0
_ROOMY_RING = 50.0
"""How far from the centre a small ship's shields are drawn, when the page has room."""
_CORNER_ARCS = (5, 1, 4, 2)
"""The facings next to the corners: top left, top right, bottom left, bottom right."""


def full_sheet(subject: Subject) -> list[Drawing]:
    """One page if any arrangement fits on one. If not, the ship and its weapons come first."""
    width, height = subject.request.width, subject.request.height
    title = title_block(subject.title, width)
    below = [*_play_notes(subject), *paragraph_blocks(subject.design.notes, width, SMALL, "italic")]
    footnote = panels.stand_in_line(subject, width)
    shortest_log = turn_log(subject, width, 0.0)
    room = height - _height([title, *below, shortest_log, footnote], _GAP) - _GAP
    ships = []
    for ship in _arrangements(subject, height - title.height - _GAP):
        ships.append(ship)
        if _height(ship, _GAP) <= room:
            break
    else:
        ships.reverse()
    blocks = [*(ships[-1] if ships else _plain_tracks(subject, width)), *below]
    *pages, last = _pages(
        subject, title, [*blocks, stack([shortest_log, footnote], _GAP)], width, height, _GAP
    )
    *before, _ = (placed.drawing for placed in last.shapes if isinstance(placed, Placed))
    log = turn_log(subject, width, height - _height([*before, footnote], _GAP) - _GAP)
    pages.append(stack([*before, log, footnote], _GAP))
    return [within(page, width, height, "start") for page in pages]


def card(subject: Subject) -> list[Drawing]:
    """Half the page wide if it can be, and a third or a half of it high, for straight cuts."""
    page_width, page_height = subject.request.width, subject.request.height
    height = page_height - 2 * CARD_MARGIN
    for share in (2, 1):
        width = page_width / share - 2 * CARD_MARGIN
        title = title_block(subject.title, width, compact=True)
        ship = _card_ship(subject, width, height - title.height - _CARD_GAP)
        blocks = [*(ship or _plain_tracks(subject, width)), *_card_notes(subject, width)]
        footnote = panels.stand_in_line(subject, width)
        used = _height([title, *blocks, footnote], _CARD_GAP) + _CARD_GAP
        least = used + turn_log(subject, width, 0.0).height
        if ship and least <= height:
            break
    sizes = (page_height / parts - 2 * CARD_MARGIN for parts in (3, 2))
    size = next((size for size in sizes if least <= size), min(height, least + 16.0))
    blocks += [turn_log(subject, width, size - used), footnote]
    cards = _pages(subject, title, blocks, width, height, _CARD_GAP)
    if len(cards) > 1:
        size = 0.0
    return [padded(within(c, width, max(size, c.height), "start"), CARD_MARGIN) for c in cards]


def _height(blocks: Sequence[Drawing], gap: float) -> float:
    return sum(block.height + gap for block in blocks if block.height) - gap


def _pages(
    subject: Subject,
    title: Drawing,
    blocks: Sequence[Drawing],
    width: float,
    height: float,
    gap: float,
) -> list[Drawing]:
    """The blocks in order. Every page after the first has a small title of its own."""
    pages: list[list[Drawing]] = [[title]]
    for block in blocks:
        if _height([*pages[-1], block], gap) > height + SLACK:
            pages.append([title_block(subject.title.continued(), width, compact=True)])
        pages[-1].append(block)
    return [stack(page, gap) for page in pages]


def _arrangements(subject: Subject, height: float) -> Iterator[list[Drawing]]:
    """The ship with its panels and weapons, the handsomest way first."""
    width = subject.request.width
    corners = [
        panels.speed_panel(subject),
        panels.turn_panel(subject),
        panels.key_panel(),
        panels.allocation_panel(subject),
    ]
    for armed in (True, False):
        vessel = full_vessel(subject, armed)
        listed = [] if armed else weapon_list(subject, width)
        for least in (_ROOMY_RING, 0.0) if vessel.drawing.height < 2 * _ROOMY_RING else (0.0,):
            fitting = (r for r in rings(subject, vessel, 2.2, least) if r.width <= width)
            ring = next((ring for ring in fitting if ring.height <= height), None)
            if ring:
                yield [*_with_corners(ring, corners, width, height), *listed]


def _with_corners(
    ring: Ring, corners: Sequence[Drawing], width: float, height: float
) -> list[Drawing]:
    """The panels go in the corners that the hexagon leaves, standing out from it if they must."""

    def overhang(arc: int, panel: Drawing) -> float:
        steps = range(math.ceil(panel.height) + 2)
        across = width / 2 - panel.width
        return next((s for s in steps if ring.is_clear(arc, across, panel.height - s)), steps[-1])

    needs = [overhang(arc, panel) for arc, panel in zip(_CORNER_ARCS, corners, strict=False)]
    above, below = max(needs[:2]), max(needs[2:], default=0.0)
    whole = above + ring.height + below
    hexagon = ring.drawing()
    if whole > height or above + below > max(panel.height for panel in corners) + _GAP:
        gap = (width - sum(panel.width for panel in corners)) / (len(corners) - 1)
        return [within(hexagon, width, ring.height), row(corners, gap - SLACK)]
    shapes = [Placed((width - ring.width) / 2, above, hexagon)]
    for place, panel in enumerate(corners):
        low, right = divmod(place, 2)
        shapes.append(Placed(right * (width - panel.width), low * (whole - panel.height), panel))
    return [Drawing(width, whole, tuple(shapes))]


def _play_notes(subject: Subject) -> list[Drawing]:
    """The missiles, the dice for the weapons carried, and the emergency dice."""
    width, height = subject.request.width, subject.request.height
    half = (width - _COLUMN_GAP) / 2
    designs = [] if subject.blank else [subject.design]
    tables = reference.firing_tables(subject.rules, designs, brief=True)
    if subject.has_engines:
        tables.append(reference.emergency_dice(brief=True))
    pieces = [piece for table in tables for piece in table_pieces(table, half, height / 2, SMALL)]
    rack = panels.missile_rack(subject, half)
    if len(pieces) % 2 and _height(rack, 0.0) <= pieces[-1].height + 8.0:
        pieces, rack = [*pieces, stack(rack)], []
    else:
        rack = panels.missile_rack(subject, width)
    pairs = [row(pieces[start : start + 2], _COLUMN_GAP) for start in range(0, len(pieces), 2)]
    return [*paginate(rack, height / 2), *pairs]


def _card_ship(subject: Subject, width: float, height: float) -> list[Drawing]:
    options = [
        ring
        for per_row in (5, 10, 15, 20)
        for ring in rings(subject, card_vessel(subject, per_row), 0.7)
        if ring.width <= width and ring.height <= height
    ]
    if not options:
        return []
    ring = min(options, key=lambda ring: round(ring.height))
    return _with_corners(ring, panels.card_modes(subject), width, height)


def _card_notes(subject: Subject, width: float) -> list[Drawing]:
    blocks = [*weapon_list(subject, width), *panels.missile_rack(subject, width)]
    if subject.has_engines:
        blocks += paragraph_blocks(reference.emergency_line(), width, TINY)
    return [*blocks, *paragraph_blocks(subject.design.notes, width, TINY, "italic")]


def _plain_tracks(subject: Subject, width: float) -> list[Drawing]:
    """For a ship far past the standard limits, which no hexagon on a page could hold."""
    design = subject.design
    tracks = {
        f"shield:{arc}": (f"shield {arc}", n) for arc, n in zip(ARCS, design.shields, strict=True)
    }
    tracks |= {name: (name, getattr(design, name)) for name in ("hull", "power", "repairs")}
    tracks["engine"] = ("engines", ENGINE_BOXES * subject.has_engines)
    per_row = boxes_across(width)
    blocks = [row(panels.card_modes(subject), 10.0)]
    for track, (name, count) in tracks.items():
        for first in range(0, count, 5 * per_row):
            boxes = box_track(track, min(5 * per_row, count - first), per_row, first)
            blocks.append(stack([system_label(subject, name, track, count), boxes], 0.9))
    return blocks if subject.compact else [*blocks, *weapon_list(subject, width)]
