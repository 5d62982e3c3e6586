"""Which parts of a design the engine plays, and what it plays in place of the rest."""

from dataclasses import replace
from typing import Final

from shipyard.games.full_thrust.design import Item, Wing

_PLAYED: Final = {
    "drive": "",
    "ftl": "",
    "bay": "",
    "fireControl": "",
    "adfc": "",
    "screen": "",
    "shroud": "",
    "damageControl": "",
    "magazine": "twostage",
    "hangar": "",
    "missile": "er twostage",
    "salvo": "twostage",
    "salvoLauncher": "",
    "beam": "",
    "needle": "",
    "pulser": "",
    "torpedoPulse": "long",
    "kgun": "long",
    "pbl": "",
    "submunition": "",
    "mkp": "",
    "pds": "",
    "scatterGun": "",
}
"""Each kind that is played, with the dearer variants that are played as the plain item."""

_FLAGS_PLAYED: Final = frozenset({("drive", "advanced"), ("ftl", "advanced"), ("hangar", "isRack")})
_SHORT_RANGE_UNKNOWN: Final = ("torpedoPulse", "kgun")

_WING_TYPES: Final = ("standard", "interceptor", "attack", "torpedo")
_WINGS_NOT_FLOWN: Final = ("assault", "light", "lightInterceptor", "lightAttack")
_WING_MODS: Final = ("fast", "longRange", "heavy")


def played_as(item: Item) -> Item | None:
    """The item itself if it is played as it is, a plainer one in its place, or None."""
    if item.kind not in _PLAYED or (item.variant == "short" and item.kind in _SHORT_RANGE_UNKNOWN):
        return None
    plain = item
    if item.variant and item.variant in _PLAYED[item.kind].split():
        plain = replace(plain, variant="")
    if item.flags:
        flags = frozenset(flag for flag in item.flags if (item.kind, flag) in _FLAGS_PLAYED)
        plain = plain if flags == item.flags else replace(plain, flags=flags)
    if item.kind == "needle" and item.weapon_class > 1:
        plain = replace(plain, weapon_class=1)
    return plain


def flown_as(wing: Wing) -> Wing | None:
    """The wing itself if it is flown as it is, a plainer one in its place, or None."""
    if wing.type in _WINGS_NOT_FLOWN:
        return None
    mods = tuple(mod for mod in wing.mods if mod in _WING_MODS)
    if wing.type in _WING_TYPES and mods == wing.mods and wing.skill == "standard":
        return wing
    kind = wing.type if wing.type in _WING_TYPES else "standard"
    return replace(wing, type=kind, mods=mods, skill="standard")
