"""Full Thrust ship files that stretch a record sheet."""

from itertools import cycle

from shipyard.battle.geometry import ARCS
from shipyard.games.full_thrust.catalogue import BOAT_TYPES, KINDS, WING_TYPES


def bare(mass=60, boxes=15, rows=4, stealth="0", **more):
    hull = {"points": boxes, "rows": rows, "stealth": stealth, "streamlining": "none"}
    return {"name": "Trial", "mass": mass, "hull": hull, **more}


def mount(name, left_arc="FP", arcs=3, **more):
    return {"name": name, "leftArc": left_arc, "numArcs": arcs, **more}


def beam(beam_class, left_arc="FP", arcs=3):
    return mount("beam", left_arc, arcs, **{"class": beam_class})


def every_system(variants=False):
    """One of each kind, and with `variants` one of each flag and variant too. Far over its mass."""
    ship = bare(300, 60, stealth="2", armour=[[6, 2], [4, 0]], flawed=True, name="Compendium")
    ship.update(systems=[], ordnance=[], weapons=[])
    lefts = cycle(("FP", "AP", "F"))
    for name, kind in KINDS.items():
        choices = [{}]
        if variants:
            choices += [{flag: True} for flag in kind.flags]
            choices += [{kind.variant_key: variant} for variant in kind.variants]
        for number, choice in enumerate(choices):
            item = mount(name, next(lefts), id=name + "+" * number, thrust=4, **{"class": 2})
            ship[kind.group].append(item | _LINKS.get(name, {}) | choice)
    wings = WING_TYPES if variants else ["standard"]
    ship["fighters"] = [{"type": wing} for wing in wings]
    boats = [{"type": boat} for boat in list(BOAT_TYPES)[:6]]
    ship["gunboatSquadrons"] = [{"boats": boats, "rack": "gunboatRack", "ecm": 1}]
    return ship


_LINKS = {
    "salvoLauncher": {"magazine": "magazine"},
    "boardingTorpedoLauncher": {"magazine": "boardingTorpedoMagazine"},
    "turret": {"weapons": ["gatling", "phaser"]},
}


def sixty_weapons():
    """A legal ship of mass 300, the same to port as to starboard."""
    weapons = [beam(3)] * 5 + [beam(1, "F", 6)] * 9 + [mount("torpedoPulse", "F", 1)] * 2
    for left_arcs, arcs in ((("AP", "F"), 3), (("A", "FS"), 3), (("AP", "FS"), 2)):
        weapons += [beam(2, left_arc, arcs) for left_arc in left_arcs] * 4
    weapons += [mount("submunition", left_arc) for left_arc in (ARCS[0], ARCS[4])] * 4
    weapons += [{"name": "pds"}] * 12
    systems = [{"name": "drive", "thrust": 2}, {"name": "ftl"}, {"name": "screen"}]
    systems += [{"name": "fireControl"}] * 6
    return bare(300, 90, name="Porcupine", armour=[[20, 0]], systems=systems, weapons=weapons)
