"""The symbols of everything but weapons. Keys are as in `weapon_glyphs`."""

from shipyard.games.full_thrust.sheets.strokes import (
    DASHED,
    HEAVY,
    LINE,
    OPEN,
    SHADED,
    SOLID,
    WHITE,
    Glyph,
    Slot,
    Stroke,
    band,
    disc,
    dots,
    letters,
    line,
    mirrored,
    oblong,
    polar,
    polygon,
    regular,
    shrunk,
    star,
    wave,
)
from shipyard.games.full_thrust.sheets.weapon_glyphs import POINT_DEFENCE, arrowhead, capsule
from shipyard.paper.shapes import Pen

_SQUARE = oblong(0.92, 0.92)
_UPRIGHT = oblong(0.7, 0.98)
_DRIVE = mirrored((0, -1.0), (1.0, -0.4), (1.0, 1.0))
_HANGAR = mirrored((0, -1.1), (1.12, 0.95))
_HANGAR_NUMBER = Slot(1.0, 0.36)

CREW_STAR = star(5, 1.0, 0.42, SOLID)


def mine(pen: Pen) -> Stroke:
    return star(8, 0.9, 0.58, pen)


def _screen(advanced: bool, area: bool) -> Glyph:
    core = regular(4, 0.5, pen=SOLID) if advanced else disc(0.36, SOLID)
    shells = [band(0.62, 0.8, middle - 58, middle + 58) for middle in (0, 180)]
    if advanced:
        shells += [band(0.92, 1.04, middle - 48, middle + 48) for middle in (0, 180)]
    if area:
        return Glyph((disc(1.04), *shrunk((core, *shells), 0.82)))
    return Glyph((core, *shells))


def _ripples(*radii: float, y: float = 0.0) -> tuple[Stroke, ...]:
    return tuple(band(radius - 0.13, radius, -45, 45, y) for radius in radii)


def _bay(letter: str) -> Glyph:
    return Glyph((oblong(1.0, 0.98), letters(letter, 0.95, -0.42)), slot=Slot(0.8, 0.5))


def _core(letter: str) -> Glyph:
    return Glyph((_SQUARE, disc(0.74, SOLID), letters(letter, 1.15, grey=1.0)))


_JAGGED = polygon(
    (0.3, -0.75),
    (-0.45, 0.12),
    (-0.05, 0.12),
    (-0.3, 0.75),
    (0.45, -0.14),
    (0.05, -0.14),
    pen=SOLID,
)
_HALF_SHADED = polygon((-0.92, 0.92), (0.92, -0.92), (0.92, 0.92), pen=SOLID)
_SHIP = mirrored((0, -0.62), (0.42, 0.5), (0, 0.28), pen=SOLID)
_TUBE = (oblong(0.62, 1.0), mirrored((0, -0.75), (0.42, 0.0)))

SYSTEM_GLYPHS = {
    "drive": Glyph((_DRIVE,), slot=Slot(1.35, 0.25)),
    "drive advanced": Glyph(
        (
            mirrored((0, -1.0), (1.0, -0.4), (1.0, 1.0), pen=SHADED),
            *shrunk((_DRIVE,), 0.74, y=0.05),
        ),
        slot=Slot(1.15, 0.22),
    ),
    "ftl": Glyph((_SQUARE, wave(0.72, 0.5))),
    "ftl advanced": Glyph((oblong(0.92, 0.92, SHADED), oblong(0.68, 0.68), wave(0.52, 0.38))),
    "fireControl": Glyph((_UPRIGHT, disc(0.42, SOLID))),
    "fireControl advanced": Glyph((_UPRIGHT, disc(0.52), disc(0.3, SOLID))),
    "adfc": Glyph((_UPRIGHT, *shrunk(POINT_DEFENCE, 0.56))),
    "adfc advanced": Glyph((oblong(0.7, 0.98, SHADED), *shrunk(POINT_DEFENCE, 0.56))),
    "sensors": Glyph((_SQUARE, disc(0.17, SOLID, y=0.5), *_ripples(0.6, 1.0, y=0.5))),
    "sensors advanced": Glyph(
        (oblong(0.92, 0.92, SHADED), disc(0.17, SOLID, y=0.55), *_ripples(0.5, 0.82, 1.14, y=0.55))
    ),
    "screen": _screen(advanced=False, area=False),
    "screen advanced": _screen(advanced=True, area=False),
    "screen area": _screen(advanced=False, area=True),
    "screen advanced area": _screen(advanced=True, area=True),
    "ecm": Glyph((_SQUARE, _JAGGED)),
    "ecm area": Glyph((disc(1.04), _JAGGED)),
    "stealthField": Glyph((regular(6, 1.0, pen=SOLID), letters("S", 1.25, grey=1.0))),
    "holofield": Glyph(
        (
            disc(1.0),
            *shrunk((regular(4, 1.0),), 0.52, -0.28),
            *shrunk((regular(4, 1.0, pen=SOLID),), 0.52, 0.28),
        )
    ),
    "reflex": Glyph(
        (
            _SQUARE,
            oblong(0.62, 0.09, SOLID, 0.55),
            line((-0.55, -0.6), (0, 0.36), (0.55, -0.6), pen=HEAVY),
        )
    ),
    "shroud": Glyph(
        (
            *(disc(0.42, OPEN, *polar(0.62, 45 * at)) for at in range(8)),
            disc(0.76, WHITE),
            disc(0.34, SOLID),
        )
    ),
    "cloakDevice": Glyph((_SQUARE, _HALF_SHADED)),
    "cloakField": Glyph((disc(1.0), *shrunk((_SQUARE, _HALF_SHADED), 0.62))),
    "decoy": Glyph((disc(1.0, DASHED), _SHIP)),
    "decoy capital": Glyph(
        (disc(1.0, DASHED), *shrunk((_SHIP,), 0.8, -0.36), *shrunk((_SHIP,), 0.8, 0.36))
    ),
    "suicide": Glyph((oblong(0.92, 0.92, SOLID), star(8, 0.84, 0.36, WHITE))),
    "ortillery": Glyph(
        (
            _SQUARE,
            mirrored((0.14, -0.72), (0.14, -0.25), (0.42, -0.25), (0, 0.25), pen=SOLID),
            oblong(0.62, 0.1, SOLID, 0.55),
        )
    ),
    "mineSweeper": Glyph(
        (_SQUARE, *shrunk((mine(OPEN),), 0.75), line((-0.92, 0.92), (0.92, -0.92), pen=HEAVY))
    ),
    "mineLayer": Glyph((_SQUARE, *shrunk((mine(SOLID),), 0.82))),
    "damageControl": Glyph((disc(0.95), *shrunk((CREW_STAR,), 0.78))),
    "marines": Glyph(
        (mirrored((0, -0.95), (0.8, -0.7), (0.8, 0.3), (0, 1.0)), letters("M", 1.1, -0.05))
    ),
    "magazine": Glyph(
        (
            _SQUARE,
            *shrunk((arrowhead(SOLID),), 0.62, -0.42),
            *shrunk((arrowhead(SOLID),), 0.62, 0.42),
        )
    ),
    "boardingTorpedoMagazine": Glyph(
        (_SQUARE, *shrunk((capsule(SOLID),), 0.75, -0.42), *shrunk((capsule(SOLID),), 0.75, 0.42))
    ),
    "bay cargo": _bay("H"),
    "bay passenger": _bay("P"),
    "bay troop": _bay("T"),
    "bay boat": _bay("B"),
    "bay tender": _bay("Td"),
    "hangar": Glyph((_HANGAR,), slot=_HANGAR_NUMBER),
    "hangar isRack": Glyph((oblong(1.12, 1.02, SHADED, -0.07), _HANGAR), slot=_HANGAR_NUMBER),
    "launchTube": Glyph((*_TUBE, line((0, 0.0), (0, 0.8), pen=LINE))),
    "launchTube catapult": Glyph((*_TUBE, mirrored((0, 0.05), (0.42, 0.8), pen=SOLID))),
    "gunboatRack": Glyph(
        (mirrored((0.5, -0.95), (1.05, 0.95)), *dots(1, 0.55, 0.16)), slot=Slot(1.0, 0.3)
    ),
    "bridge": _core("B"),
    "life-support": _core("L"),
    "power-core": _core("P"),
    "mount": Glyph((disc(1.0),)),
    "square": Glyph((_SQUARE,)),
    "threshold": Glyph((oblong(1.0, 0.68, SOLID), letters("6", 1.2, grey=1.0))),
    "spent": Glyph((oblong(0.7, 0.7),)),
    "armour": Glyph((disc(0.8),)),
    "armour regenerative": Glyph((disc(0.8), disc(0.44))),
    "crew": Glyph((oblong(0.8, 0.8), *shrunk((CREW_STAR,), 0.62, y=0.05))),
    "flawed": Glyph((regular(4, 1.05), letters("!", 1.3))),
    "stealth": Glyph((regular(6, 1.0), letters("S", 1.3))),
}
