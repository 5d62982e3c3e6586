"""Everything that a ship file can name, with its options. The figures are in price_list.json."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias

GROUPS: Final = ("systems", "ordnance", "weapons")

Mount: TypeAlias = Literal["none", "all", "spinal", "single", "three", "listed", "turret"]
"""How an item says where it points.

"single" names one `arc`. "three", "listed" and "turret" have `leftArc` and `numArcs`, and the
price list says which counts a "listed" mount can have. The rest have no arc keys.
"""


class Kind(NamedTuple):
    """One `name` of the ship file."""

    group: str
    noun: str
    mount: Mount = "none"
    flags: Mapping[str, str] = {}
    """Its true-or-false keys, each with how it changes the noun."""
    variant_key: str = ""
    variants: Mapping[str, str] = {}
    """The values of `variant_key`, each with its own noun."""
    usual_variant: str = ""
    capacity_key: str = ""
    usual_capacity: int = 0
    holds_rounds: bool = False
    usual_left_arc: str = "F"
    usual_arcs: int = 6
    snaps_up: bool = False
    """Up to class 1, an arc count that it cannot have becomes the next above, not below."""
    broadside_class: int | None = None
    """The class at which a two-arc mount is a broadside: 0 for a weapon with no classes."""
    one_shot: bool = False
    defensive: bool = False
    """A weapon that needs no fire control."""
    non_combat: bool = False
    """Its mass is left out of the basic hull's CPV."""


def _ranges(noun: str, *ranges: str) -> dict[str, str]:
    return {name: f"{name}-range {noun}" for name in ranges}


def _staged(kind: Kind) -> Kind:
    variants = {"er": f"extended-range {kind.noun}", "twostage": f"multi-stage {kind.noun}"}
    return kind._replace(variant_key="modifier", variants=variants)


def _short_or_long(kind: Kind) -> Kind:
    return kind._replace(variant_key="modifier", variants=_ranges(kind.noun, "short", "long"))


def _store(noun: str) -> Kind:
    return Kind("systems", noun, capacity_key="capacity", usual_capacity=2, holds_rounds=True)


def _ordnance(noun: str, *, one_shot: bool = True) -> Kind:
    return Kind("ordnance", noun, "three", usual_left_arc="FP", one_shot=one_shot)


def _spinal(noun: str) -> Kind:
    ranges = _ranges(noun, "short", "medium", "long")
    return Kind(
        "weapons", noun, "spinal", variant_key="range", variants=ranges, usual_variant="short"
    )


_ADVANCED: Final = {"advanced": "advanced {}"}
_AREA: Final = {"area": "area {}"}

KINDS: Final = {
    "drive": Kind("systems", "main drive", flags=_ADVANCED),
    "ftl": Kind("systems", "FTL drive", flags=_ADVANCED, capacity_key="transferMass"),
    "fireControl": Kind("systems", "fire control", flags=_ADVANCED),
    "adfc": Kind("systems", "area-defence fire control", flags=_ADVANCED),
    "sensors": Kind("systems", "advanced sensors", flags={"advanced": "superior sensors"}),
    "screen": Kind("systems", "screen", flags=_AREA | _ADVANCED),
    "ecm": Kind("systems", "ECM", flags=_AREA),
    "stealthField": Kind("systems", "stealth field"),
    "holofield": Kind("systems", "holofield"),
    "reflex": Kind("systems", "reflex field"),
    "shroud": Kind("systems", "vapour shroud"),
    "cloakDevice": Kind("systems", "cloaking device"),
    "cloakField": Kind("systems", "cloaking field"),
    "decoy": Kind(
        "systems",
        "weasel decoy",
        variant_key="type",
        variants={"cruiser": "cruiser decoy", "capital": "capital decoy"},
        usual_variant="cruiser",
    ),
    "suicide": Kind("systems", "antimatter suicide charge", one_shot=True),
    "ortillery": Kind("systems", "orbital artillery"),
    "mineSweeper": Kind("systems", "minesweeper"),
    "mineLayer": _store("minelayer"),
    "damageControl": Kind("systems", "extra damage control party"),
    "marines": Kind("systems", "extra marine party"),
    "magazine": _staged(_store("salvo magazine")),
    "boardingTorpedoMagazine": _store("boarding torpedo magazine"),
    "bay": Kind(
        "systems",
        "hold or berth",
        variant_key="type",
        variants={
            "cargo": "cargo hold",
            "passenger": "passenger berth",
            "troop": "troop berth",
            "boat": "boat bay",
            "tender": "tender bay",
        },
        usual_variant="cargo",
        capacity_key="capacity",
        usual_capacity=1,
        non_combat=True,
    ),
    "hangar": Kind(
        "systems", "hangar", flags={"isRack": "fighter rack", "critRules": "{}"}, non_combat=True
    ),
    "launchTube": Kind(
        "systems", "launch tube", flags={"catapult": "catapult {}"}, non_combat=True
    ),
    "gunboatRack": Kind("systems", "gunboat rack"),
    "turret": Kind("systems", "turret", "turret", usual_arcs=1),
    "missile": _staged(_ordnance("heavy missile")),
    "salvo": _staged(_ordnance("salvo rack")),
    "salvoLauncher": _ordnance("salvo launcher", one_shot=False),
    "amt": _ordnance("antimatter missile"),
    "rocketPod": _ordnance("rocket pod"),
    "beam": Kind("weapons", "beam", "listed", broadside_class=2),
    "emp": Kind("weapons", "EMP projector", "listed"),
    "transporter": Kind("weapons", "transporter beam", "listed"),
    "gravitic": Kind("weapons", "gravitic gun", "listed"),
    "plasmaCannon": Kind("weapons", "plasma cannon", "listed"),
    "phaser": Kind("weapons", "phaser", "listed"),
    "graser": Kind(
        "weapons",
        "graser",
        "listed",
        flags={"highIntensity": "high-intensity {}", "heavy": "heavy {}"},
        snaps_up=True,
    ),
    "needle": Kind("weapons", "needle beam", "listed"),
    "gatling": Kind("weapons", "gatling battery", "listed", broadside_class=0),
    "particle": Kind("weapons", "twin particle array", "listed", broadside_class=0),
    "meson": Kind("weapons", "meson projector", "listed"),
    "pulser": Kind(
        "weapons",
        "pulser",
        "listed",
        variant_key="range",
        variants=_ranges("pulser", "short", "medium", "long"),
        snaps_up=True,
    ),
    "fusion": Kind(
        "weapons",
        "fusion array",
        "listed",
        variant_key="mode",
        variants={"flare": "fusion flare array", "torpedo": "fusion torpedo array"},
        usual_arcs=1,
    ),
    "torpedoPulse": _short_or_long(Kind("weapons", "pulse torpedo", "listed", usual_arcs=1)),
    "kgun": _short_or_long(Kind("weapons", "K-gun", "listed", usual_arcs=1)),
    "pbl": Kind("weapons", "plasma bolt launcher", "listed", usual_arcs=1),
    "ads": Kind(
        "weapons",
        "area defence system",
        "listed",
        usual_left_arc="FP",
        usual_arcs=3,
        snaps_up=True,
        defensive=True,
    ),
    "submunition": Kind("weapons", "submunition pack", "three", one_shot=True),
    "boardingTorpedoLauncher": Kind("weapons", "boarding torpedo launcher", "three"),
    "mkp": Kind("weapons", "MKP", "single", one_shot=True),
    "pds": Kind("weapons", "PDS", "all", defensive=True),
    "scatterGun": Kind("weapons", "scattergun", "all", one_shot=True, defensive=True),
    "grapeshot": Kind("weapons", "grapeshot", "all", one_shot=True, defensive=True),
    "spinalBeam": _spinal("spinal beam"),
    "spinalPlasma": _spinal("spinal plasma mount"),
    "spinalSingularity": _spinal("spinal singularity projector"),
    "spinalNova": Kind("weapons", "nova cannon", "spinal"),
    "spinalWave": Kind("weapons", "wave gun", "spinal"),
}

WING_TYPES: Final = {
    "standard": "standard fighters",
    "interceptor": "interceptors",
    "attack": "attack fighters",
    "torpedo": "torpedo fighters",
    "graser": "graser fighters",
    "plasma": "plasma fighters",
    "MKP": "MKP fighters",
    "missile": "missile fighters",
    "multiRole": "multi-role fighters",
    "light": "light fighters",
    "lightInterceptor": "light interceptors",
    "lightAttack": "light attack fighters",
    "assault": "assault shuttles",
}
WING_MODS: Final = {
    "fast": "fast",
    "heavy": "heavy",
    "longRange": "long-range",
    "ftl": "FTL",
    "robot": "robot",
}
LIGHT_WINGS: Final = ("light", "lightInterceptor", "lightAttack")
MODS_BARRED_TO_LIGHT_WINGS: Final = ("heavy", "longRange", "ftl")

BOAT_TYPES: Final = {
    "beam": "Beam",
    "plasma": "Plasma",
    "graser": "Graser",
    "needle": "Needle",
    "pointDefense": "Point defence",
    "pulseTorpedo": "Pulse torpedo",
    "submunition": "Submunition",
    "kGun": "K-gun",
    "missile": "Missile",
    "rocket": "Rocket",
    "ads": "Area defence",
    "gatling": "Gatling",
    "mkp": "MKP",
    "scatterpack": "Scatterpack",
    "plasmaBomber": "Plasma bomber",
}


@cache
def item_label(
    name: str, flags: frozenset[str] = frozenset(), variant: str = "", weapon_class: int = 0
) -> str:
    """What a player calls it: "Class 2 heavy graser"."""
    kind = KINDS[name]
    noun = kind.variants.get(variant, kind.noun)
    for flag, wording in kind.flags.items():
        if flag in flags:
            noun = wording.format(noun)
    return f"Class {weapon_class} {noun}" if weapon_class else capital(noun)


def wing_label(wing_type: str, mods: Collection[str] = ()) -> str:
    """What a player calls it: "Fast heavy interceptors"."""
    return capital(" ".join([*(WING_MODS[mod] for mod in mods), WING_TYPES[wing_type]]))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def in_sentence(label: str) -> str:
    """A label as it reads after the first word: "class 2 beam", but "PDS" and "K-gun"."""
    return label[0].lower() + label[1:] if label[1:2].islower() else label
