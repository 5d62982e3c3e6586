"""The parts of a print pack, each as a run of pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from shipyard.battle.geometry import ARCS
from shipyard.files.errors import ShipyardError
from shipyard.files.words import counted, shown
from shipyard.fleet.force import Force, Ship
from shipyard.fleet.pack_tables import TableSet
from shipyard.games.protocol.game import Game
from shipyard.games.protocol.printer import SheetRequest
from shipyard.paper import aids
from shipyard.paper.layout import SLACK, heading, paginate, paragraph_blocks, row, stack, within
from shipyard.paper.pages import cut_strip, deal, table_blocks, table_pages
from shipyard.paper.pdf import Bookmark
from shipyard.paper.shapes import Drawing
from shipyard.paper.style import BODY
from shipyard.paper.table import Table
from shipyard.paper.table_layout import table_pieces
from shipyard.paper.title import Title, page_title, title_block

_GAP = 4.0
_ROSTER_TYPE = 3.3


@dataclass(frozen=True)
class Leaf:
    """What goes between the margins of one page."""

    body: Drawing
    game: Game
    bookmarks: tuple[Bookmark, ...] = ()


@dataclass(frozen=True)
class Side:
    """A force in the pack. The first side's ships are A1, A2 and so on, and the second's B1."""

    force: Force
    number: int
    with_ids: bool

    @property
    def letter(self) -> str:
        laps, place = divmod(self.number, len(ascii_uppercase))
        return ascii_uppercase[place] * (laps + 1)

    @property
    def ships(self) -> list[tuple[str, Ship]]:
        """Each ship with its counter's ID."""
        numbered = enumerate(self.force.ships, 1)
        return [(f"{self.letter}{n}" if self.with_ids else "", ship) for n, ship in numbered]


def sheet_leaves(side: Side, request: SheetRequest, level: int) -> tuple[list[Leaf], list[int]]:
    """The sheets, and for each ship the page among them, from 0, on which it begins."""
    drawings: list[Drawing] = []
    starts: dict[int, Bookmark] = {}
    for counter_id, ship in side.ships:
        own = replace(request, illegal=not ship.legal, counter_id=counter_id)
        starts[len(drawings)] = Bookmark(f"{counter_id} {ship.name}".strip(), level)
        sheet = ship.game.printer.sheet(ship.design, ship.rules, own)
        drawings += _checked(sheet, ship.name, request)
    if request.compact:
        pages = [(p.drawing(), p.numbers) for p in deal(drawings, request.width, request.height)]
    else:
        pages = [(drawing, [number]) for number, drawing in enumerate(drawings)]
    page_of = {number: page for page, (_, numbers) in enumerate(pages) for number in numbers}
    leaves = [
        Leaf(body, side.force.game, tuple(starts[n] for n in numbers if n in starts))
        for body, numbers in pages
    ]
    return leaves, [page_of[number] for number in starts]


def _checked(pages: list[Drawing], name: str, request: SheetRequest) -> list[Drawing]:
    """Text is never cut short, so a name of thousands of letters has to be refused."""
    if any(p.height > request.height + SLACK or p.width > request.width + SLACK for p in pages):
        raise ShipyardError(
            f"{shown(name)} has a name or a label too long to fit on a page.", "Shorten it."
        )
    return pages


def roster_leaves(
    side: Side, request: SheetRequest, pages: Sequence[int], before: int
) -> list[Leaf]:
    """The roster goes `before` pages into the pack, ahead of the sheets that `pages` counts."""
    bodies: list[Drawing] = []
    length = 1
    while len(bodies := _roster(side, request, [before + length + 1 + p for p in pages])) > length:
        length = len(bodies)
    return _section(_checked(bodies, side.force.name, request), side.force.game, side.force.name)


def _roster(side: Side, request: SheetRequest, pages: Sequence[int]) -> list[Drawing]:
    force, width = side.force, request.width
    facts = ["Roster", counted(len(force.ships), "ship")]
    if force.limit is not None:
        spare = force.limit - force.points
        facts.append(f"limit {force.limit}, {abs(spare)} {'over' if spare < 0 else 'to spare'}")
    title = Title(
        force.name,
        " · ".join(facts),
        force.points,
        side.letter,
        force.rules.house_rules,
        not force.legal,
    )
    top = title_block(title, width)
    rows = [
        (
            counter_id,
            ship.name + ("" if ship.legal else " (ILLEGAL)"),
            ship.design.ship_class,
            str(page),
            str(ship.points),
        )
        for (counter_id, ship), page in zip(side.ships, pages, strict=True)
    ]
    total = ("Total", "", "", "", str(force.points))
    table = Table("", ("ID", "Ship", "Class", "Page", "Points"), (*rows, total))
    room = request.height - top.height - _GAP
    blocks = table_pieces(table, width, room, _ROSTER_TYPE)
    blocks += paragraph_blocks(force.notes, width, BODY, "italic")
    return [stack([top, body], _GAP) for body in paginate(blocks, room, _GAP)]


def reference_leaves(tables: TableSet, request: SheetRequest) -> list[Leaf]:
    house_rules = tables.rules.house_rules
    top = page_title(tables.title, tables.game.title, house_rules, request.width)
    bodies = _checked(table_pages(top, tables.tables, request.height), house_rules, request)
    return _section(bodies, tables.game, tables.title)


def ship_table_leaves(
    ships: Sequence[tuple[Ship, Sequence[Table]]], request: SheetRequest
) -> list[Leaf]:
    """Each ship's tables under its name. Ships with one table sit two abreast."""
    blocks: list[Drawing] = []
    starts: dict[int, Bookmark] = {}
    for ship, tables in ships:
        title = Title(
            ship.name,
            ship.design.ship_class,
            ship.points,
            "",
            ship.rules.house_rules,
            not ship.legal,
        )
        starts[len(blocks)] = Bookmark(ship.name)
        own = table_blocks(title, tables, request.width, request.height)
        blocks += _checked(own, ship.name, request)
    return [
        Leaf(
            page.drawing(cut=False),
            ships[0][0].game,
            tuple(starts[n] for n in page.numbers if n in starts),
        )
        for page in deal(blocks, request.width, request.height)
    ]


def aid_leaves(sides: Sequence[Side], request: SheetRequest) -> list[Leaf]:
    game, width = sides[0].force.game, request.width
    top = page_title("Table aids", "Print at 100%, glue to card and cut out", "", width)
    template = aids.template(ARCS, game.printer.TURN_MARKS)
    how = "Centre it on a ship, arrow to the bow. Arcs are inside; turns are round the rim."
    blocks = [
        stack(
            [
                heading("Arc and turn templates", width, how),
                within(row([template] * 2, 6.0), width, template.height),
            ],
            2.0,
        ),
        within(aids.ruler(), width, aids.ruler().height),
        *_cut_outs("Ship counters", "Measure from the cross", list(_counters(sides)), width),
        *_cut_outs("Markers", "Each has the ID of its ship", list(_markers(sides)), width),
    ]
    bodies = paginate(blocks, request.height - top.height - _GAP, _GAP - 1.0)
    return _section([stack([top, body], _GAP) for body in bodies], game, "Table aids")


def _counters(sides: Sequence[Side]) -> Iterator[Drawing]:
    for side in sides:
        for counter_id, ship in side.ships:
            yield aids.counter(counter_id, ship.name, len(ARCS), dark=side.number % 2 == 0)


def _markers(sides: Sequence[Side]) -> Iterator[Drawing]:
    for side in sides:
        for counter_id, ship in side.ships:
            for marker in ship.game.printer.markers(ship.design, ship.rules):
                for number in range(1, marker.count + 1):
                    yield aids.marker(marker.kind, counter_id, number, dark=side.number % 2 == 0)


def _cut_outs(title: str, remark: str, pieces: Sequence[Drawing], width: float) -> list[Drawing]:
    """Strips of pieces to cut out, the first of them under a heading."""
    if not pieces:
        return []
    across = int(width // pieces[0].width)
    first, *others = (cut_strip(pieces[n : n + across]) for n in range(0, len(pieces), across))
    return [stack([heading(title, width, remark), first], 2.0), *others]


def _section(bodies: Sequence[Drawing], game: Game, name: str) -> list[Leaf]:
    return [Leaf(body, game, () if n else (Bookmark(name),)) for n, body in enumerate(bodies)]
