"""The ship itself, bow up: an outline drawn round its systems, so it grows with the design."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from shipyard.games.arjun.design import PRIMARY, SECONDARY
from shipyard.games.arjun.rules import ENGINE_BOXES, REPAIR_ENERGY
from shipyard.games.arjun.sheets.subject import Mount, Subject
from shipyard.games.arjun.sheets.symbols import energy, system_label
from shipyard.games.arjun.sheets.weapons import in_ranks, mounted, port_to_starboard
from shipyard.paper.layout import NOTHING, box_track, line, row, stack, within
from shipyard.paper.shapes import Drawing, Lines, Pen, Placed, Point, Shape
from shipyard.paper.style import HAIRLINE, TINT

_OUTLINE = Pen(width=0.55)
_CARD_OUTLINE = Pen(width=0.35)
_FITTING = Pen(width=0.25, fill=TINT)
_MOST_ABREAST = 4
_DECK_GAP = 3.2
_PAD = 2.4


@dataclass(frozen=True)
class Vessel:
    """`outline` is the starboard side, from the centre of the drawing."""

    drawing: Drawing
    outline: tuple[Point, ...]


def full_vessel(subject: Subject, armed: bool) -> Vessel:
    """Primaries forward, hull and power amidships between the wings, and repairs aft."""
    primaries = subject.mounts(PRIMARY) if armed else []
    secondaries = subject.mounts(SECONDARY) if armed else []
    on_wings = len(secondaries) % 2 == 0 or len(secondaries) > _MOST_ABREAST
    forward = _battery(subject, PRIMARY, primaries)
    if not on_wings:
        forward += _battery(subject, SECONDARY, secondaries)
    core = stack(_hull_and_power(subject), 2.2, "middle")
    port, starboard = _wings(subject, secondaries if on_wings else [])
    waist = row([port, core, starboard], 2 * _PAD, "end")
    aft = row(_aft_systems(subject), 5.0)
    return _Hull(forward, waist, core.width, aft, winged=bool(port.width)).vessel()


def card_vessel(subject: Subject, per_row: int) -> Vessel:
    """A stubby outline round the boxes, with no room wasted."""
    systems = [*_hull_and_power(subject, per_row), row(_aft_systems(subject), 2.5)]
    body = stack(systems, 0.7, "middle")
    half, nose, tail = body.width / 2 + 1.3, 3.6, 1.3
    stern = nose + body.height + 1.0
    side = [
        (0.0, 0.0),
        (half - 3, nose - 1),
        (half, nose + 2),
        (half, stern - 1),
        (half - 1, stern),
    ]
    shapes = [*_nozzles(half - 1, stern, tail), Placed(-body.width / 2, nose, body)]
    return _assemble(side, _CARD_OUTLINE, shapes, stern + tail)


@dataclass(frozen=True)
class _Hull:
    """The decks from bow to stern. x runs from the keel and y from the tip of the bow."""

    forward: Sequence[Drawing]
    waist: Drawing
    core_width: float
    aft: Drawing
    winged: bool

    def vessel(self) -> Vessel:
        first = self.forward[0].width if self.forward else self.core_width
        half = max(first / 2 + _PAD, 13.0)
        y = 7.0 + half * 0.26
        side = [(0.0, 0.0), (half * 0.3, y * 0.2), (half - 2.5, y - 2.0), (half, y + 2.5)]
        shapes: list[Shape] = [_bridge(y)]
        for deck in self.forward:
            half = self._widen(side, half, deck.width / 2 + _PAD, y)
            shapes.append(Placed(-deck.width / 2, y, deck))
            y += deck.height + _DECK_GAP / 2
        if self.forward:
            shapes.append(line(2 * _PAD - half, y, half - 2 * _PAD, y, HAIRLINE))
            y += _DECK_GAP / 2
        body = max(self.core_width / 2 + _PAD, self.aft.width / 2 + _PAD)
        half = self._widen(side, half, body, y)
        shapes.append(Placed(-self.waist.width / 2, y, self.waist))
        top, y = y, y + self.waist.height + _PAD
        side += self._wing(half, body, top, y)
        shapes += self._wing_roots(top, y)
        if self.aft.height:
            shapes.append(Placed(-self.aft.width / 2, y, self.aft))
            y += self.aft.height + _PAD
        stern = max(body - 4.0, self.aft.width / 2 + 1.0)
        side += [(body, max(y - 3.0, side[-1][1])), (stern, y + 1.0)]
        return _assemble(side, _OUTLINE, [*shapes, *_nozzles(stern, y + 1.0, 3.2)], y + 4.2)

    @staticmethod
    def _widen(side: list[Point], half: float, needed: float, y: float) -> float:
        """Flare the side so that it is `needed` from the keel by the time it reaches `y`."""
        if needed > half + 0.01:
            start = max(side[-1][1], y - 1.0 - (needed - half) * 0.9)
            side += [(half, start), (needed, max(start, y - 1.0))]
        return max(half, needed)

    def _wing(self, half: float, body: float, top: float, bottom: float) -> list[Point]:
        """A swept wing round the secondaries, or else a fin."""
        if self.winged:
            tip = max(half, self.waist.width / 2 + _PAD * 0.6)
            root = top - 2.0 - (tip - half) * 0.3
            return [
                (half, root),
                (tip, top - 0.5),
                (tip, bottom + 3.0),
                (body + 2, bottom - 0.6),
                (body, bottom + 1),
            ]
        tip = half + 8.0
        return [(half, top + 4), (tip, bottom - 7), (tip, bottom + 3), (body, bottom - 2.0)]

    def _wing_roots(self, top: float, bottom: float) -> list[Shape]:
        x = self.core_width / 2 + _PAD
        roots = (-x, x) if self.winged else ()
        return [line(root, top + 1.0, root, bottom - _PAD, HAIRLINE) for root in roots]


def _assemble(side: list[Point], pen: Pen, shapes: Sequence[Shape], height: float) -> Vessel:
    half = max(x for x, _ in side)
    outline = Lines((*side, *((-x, y) for x, y in side[:0:-1])), pen, closed=True)
    ship = Drawing(half, height, (*shapes, outline))
    extent = [*side, (side[-1][0], height)]
    return Vessel(
        Drawing(2 * half, height, (Placed(half, 0.0, ship),)),
        tuple((x, y - height / 2) for x, y in extent),
    )


def _bridge(nose: float) -> Lines:
    """A chevron that points the way."""
    top, half = nose * 0.3, nose * 0.42
    low = top + nose * 0.28
    points = (
        (0.0, top),
        (half, low),
        (half, low + 1.4),
        (0.0, top + 2),
        (-half, low + 1.4),
        (-half, low),
    )
    return Lines(points, _FITTING, closed=True)


def _nozzles(half: float, y: float, depth: float) -> list[Shape]:
    count = max(2, round(half / 8))
    pitch = 2 * half / count
    throat, mouth = pitch * 0.24, pitch * 0.34
    return [
        Lines(
            ((x - throat, y), (x + throat, y), (x + mouth, y + depth), (x - mouth, y + depth)),
            _FITTING,
            closed=True,
        )
        for x in (pitch * (number + 0.5) - half for number in range(count))
    ]


def _system(subject: Subject, label: Drawing, boxes: Drawing) -> Drawing:
    return (
        stack([label, boxes], 0.4 if subject.compact else 0.9, "middle") if boxes.width else NOTHING
    )


def _hull_and_power(subject: Subject, per_row: int = 0) -> list[Drawing]:
    design = subject.design
    most = max(design.hull, design.power)
    per_row = per_row or (10 if most <= 30 else 15 if most <= 75 else 20)
    counts = {"hull": design.hull, "power": design.power}
    tracks = {name: box_track(name, count, per_row) for name, count in counts.items()}
    return [
        _system(subject, system_label(subject, name, name, counts[name]), track)
        for name, track in tracks.items()
    ]


def _aft_systems(subject: Subject) -> list[Drawing]:
    repairs = box_track("repairs", subject.design.repairs)
    engines = box_track("engine", ENGINE_BOXES if subject.has_engines else 0)
    label = row(
        [system_label(subject, "repairs", "repairs"), energy(str(REPAIR_ENERGY))], 1.1, "middle"
    )
    systems = [(label, repairs), (system_label(subject, "engines"), engines)]
    if subject.compact:
        return [row(system, 1.0, "middle") for system in systems if system[1].width]
    return [
        _system(subject, within(name, name.width, label.height, down="middle"), boxes)
        for name, boxes in systems
    ]


def _battery(subject: Subject, role: str, mounts: Sequence[Mount]) -> list[Drawing]:
    """Ranks of weapons, the shortest at the front."""
    count = len(mounts)
    if not count:
        return []
    first = count if count <= _MOST_ABREAST else 3 if count % 2 or count == 8 else 2
    rest = count - first
    behind = math.ceil(rest / 6)
    lengths = [first, *((rest + number) // behind for number in range(behind))]
    front, *others = (
        row(mounted(subject, mount) for mount in rank) for rank in in_ranks(mounts, lengths)
    )
    return [stack([system_label(subject, role, role), front], 1.0, "middle"), *others]


def _wings(subject: Subject, mounts: Sequence[Mount]) -> tuple[Drawing, Drawing]:
    if not mounts:
        return NOTHING, NOTHING
    ordered = port_to_starboard(mounts)
    each = math.ceil(len(ordered) / 2)
    abreast = 1 if each <= 2 else 2
    wings = []
    for group in (ordered[:each], ordered[each:]):
        drawn = [mounted(subject, mount) for mount in group]
        ranks = [row(drawn[start : start + abreast]) for start in range(0, len(drawn), abreast)]
        wings.append(stack([system_label(subject, SECONDARY, SECONDARY), *ranks], 1.0, "middle"))
    width, height = max(wing.width for wing in wings), max(wing.height for wing in wings)
    return within(wings[0], width, height), within(wings[1], width, height)
