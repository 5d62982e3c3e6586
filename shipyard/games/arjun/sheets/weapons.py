"""Weapons as they are drawn: mounted on the ship, or listed below it."""

from collections import defaultdict, deque
from collections.abc import Sequence

from shipyard.games.arjun.design import PRIMARY, ROLES, Weapon
from shipyard.games.arjun.rules import ENERGY_TO_FIRE
from shipyard.games.arjun.sheets.subject import Mount, Subject
from shipyard.games.arjun.sheets.symbols import dial, energy, system_label
from shipyard.paper.layout import NOTHING, line, row, rows, stack, within, words
from shipyard.paper.shapes import Box, Circle, Drawing, Placed, Rect, Shape
from shipyard.paper.style import BODY, BOX, BOX_PEN, HAIRLINE, MUTED, SMALL, TINY
from shipyard.paper.text import centred, fitted

_MOUNT_RADIUS = 4.9
_LISTED_RADIUS = 4.0
_LISTED_WIDTH = 43.0
_STARBOARD = (0, 1, 1, 0, -1, -1)
"""Which way each arc leans."""


def mounted(subject: Subject, mount: Mount) -> Drawing:
    """The weapon's box ringed by its arcs, with its code, cost and jam mark, over its name."""
    weapon, radius = mount.weapon, _MOUNT_RADIUS
    width = 20.5 if weapon.role == PRIMARY else 17.0
    tags = stack([words(mount.code, SMALL, "bold"), _cost(weapon)], 0.4, "middle")
    head = row([tags, _boxed_dial(mount, radius, 1.8), _jam_mark(mount)], 0.6, "middle")
    if subject.blank:
        name = Drawing(width, 4.2, (line(1.0, 4.0, width - 1.0, 4.0, HAIRLINE),))
        kind = "energy / projectile"
    else:
        name = fitted(weapon.name, width - 1.0, SMALL, TINY, "bold", "middle")
        kind = weapon.kind
    drawn = stack(
        [head, stack([name, words(kind, TINY, grey=MUTED)], -0.2, "middle")], 0.3, "middle"
    )
    return within(drawn, max(width, drawn.width), drawn.height)


def in_ranks(mounts: Sequence[Mount], lengths: Sequence[int]) -> list[list[Mount]]:
    """Rows of the given lengths, in which a weapon that fires to port sits to port."""
    leans = sorted(_lean(mount) for mount in mounts)
    waiting: dict[int, deque[Mount]] = defaultdict(deque)
    for mount in mounts:
        waiting[_lean(mount)].append(mount)
    ranks = []
    for length in lengths:
        start = (len(leans) - length) // 2
        ranks.append([waiting[lean].popleft() for lean in leans[start : start + length]])
        del leans[start : start + length]
    return ranks


def port_to_starboard(mounts: Sequence[Mount]) -> list[Mount]:
    return sorted(mounts, key=_lean)


def weapon_list(subject: Subject, width: float) -> list[Drawing]:
    """Every weapon, a row at a time: for a card, and for a ship with too many to mount."""
    across = int(width // _LISTED_WIDTH)
    each = width / across
    if subject.compact:
        mounts = [mount for role in ROLES for mount in subject.mounts(role)]
        labels = [system_label(subject, role, role) for role in ROLES if subject.mounts(role)]
        return _under(row(labels, 3.0), rows((_listed(subject, m, each) for m in mounts), width))
    return [
        drawing
        for role in ROLES
        for drawing in _under(
            system_label(subject, f"{role} weapons", role),
            rows((_listed(subject, mount, each) for mount in subject.mounts(role)), width),
        )
    ]


def _under(label: Drawing, lines: list[Drawing]) -> list[Drawing]:
    return [stack([label, lines[0]], 0.6), *lines[1:]] if lines else []


def _lean(mount: Mount) -> int:
    return sum(_STARBOARD[arc] for arc in mount.weapon.arcs)


def _cost(weapon: Weapon) -> Drawing:
    return energy(str(ENERGY_TO_FIRE[weapon.role]))


def _boxed_dial(mount: Mount, radius: float, band: float) -> Drawing:
    corner = radius - BOX / 2
    tag = Box(f"{mount.weapon.role}:{mount.index}", 0)
    shapes = (
        Placed(0.0, 0.0, dial(mount.weapon.arcs, radius - band, radius)),
        Rect(corner, corner, BOX, BOX, BOX_PEN, box=tag),
    )
    return Drawing(2 * radius, 2 * radius, shapes)


def _jam_mark(mount: Mount) -> Drawing:
    if mount.weapon.role != PRIMARY:
        return NOTHING
    middle = BOX / 2
    shapes: tuple[Shape, ...] = (
        Circle(middle, middle, middle, BOX_PEN, Box(f"jam:{mount.index}", 0)),
        centred(middle, BOX + 1.3, "jam", TINY, grey=MUTED),
    )
    return Drawing(BOX, BOX + 2.5, shapes)


def _listed(subject: Subject, mount: Mount, width: float) -> Drawing:
    weapon = mount.weapon
    head = row([_boxed_dial(mount, _LISTED_RADIUS, 1.2), _jam_mark(mount)], 0.6, "middle")
    room = width - head.width - 2.0
    name = fitted(f"{mount.code} {weapon.name}", room, BODY, TINY, "bold")
    kind = "energy / projectile" if subject.blank else _kind_and_dice(subject, weapon)
    detail = row([_cost(weapon), fitted(kind, room - 4.0, TINY, TINY)], 1.0, "middle")
    drawn = row([head, stack([name, detail])], 1.0, "middle")
    return Drawing(width, drawn.height, drawn.shapes)


def _kind_and_dice(subject: Subject, weapon: Weapon) -> str:
    """A table of several bands is too long to give beside each weapon."""
    table = subject.rules.table_for(weapon)
    if len(table.bands) > 1:
        return f"{weapon.kind}, to range {table.reach}"
    (band,) = table.bands
    return f"{weapon.kind} {band.roll_text}: {band.damage_text}"
