"""The opposition that a fair price is measured in: sound ships of five styles, at any size.

Like the published warships, all have FTL drives and some point defence.
"""

from functools import lru_cache
from random import Random
from typing import Final

from shipyard.games.full_thrust.design import Design
from shipyard.games.full_thrust.prices import totals
from shipyard.games.full_thrust.rules import Rules
from shipyard.games.full_thrust.yard.gear import PDS, SCATTERGUN, beam, mount, wing
from shipyard.games.full_thrust.yard.recipes import Recipe, build, dither

STYLES: Final = {
    "line": "Thrust 4, with heavy beams behind screens",
    "raider": "Thrust 6, closing fast with pulse torpedoes and medium beams",
    "kinetic": "An advanced drive, a strong hull and K-guns that ignore screens",
    "missile": "Thrust 4 and armoured, opening with salvo missiles",
    "carrier": "Thrust 4, sending in fighters ahead of its beams",
}

_MEDIUM_BEAMS: Final = (beam(2, 3), beam(2, 3, "AP"), beam(2, 3, "F"))

_RECIPES: Final = {
    "line": Recipe(
        thrust=4,
        hull=0.30,
        armour=0.05,
        screens=2,
        batteries=((0.42, (beam(3, 3),)), (0.36, _MEDIUM_BEAMS), (0.13, (PDS,))),
    ),
    "raider": Recipe(
        thrust=6,
        hull=0.28,
        armour=0.03,
        batteries=((0.35, (mount("torpedoPulse", 1),)), (0.45, (beam(2, 3),)), (0.13, (PDS,))),
    ),
    "kinetic": Recipe(
        thrust=4,
        advanced_drive=True,
        hull=0.36,
        armour=0.0,
        batteries=(
            (0.50, (mount("kgun", 1, weapon_class=3),)),
            (0.20, (mount("kgun", 1, weapon_class=2),)),
            (0.18, (mount("kgun", 6, weapon_class=1),)),
            (0.12, (SCATTERGUN,)),
        ),
    ),
    "missile": Recipe(
        thrust=4,
        hull=0.30,
        armour=0.08,
        batteries=((0.42, (mount("salvoLauncher", 3),)), (0.40, _MEDIUM_BEAMS), (0.12, (PDS,))),
    ),
    "carrier": Recipe(
        thrust=4,
        hull=0.28,
        armour=0.04,
        screens=1,
        batteries=((0.40, (wing(),)), (0.40, _MEDIUM_BEAMS), (0.14, (PDS,))),
    ),
}


def yardstick(style: str, points: int, rules: Rules, rng: Random) -> tuple[Design, ...]:
    """One ship. Past the largest hull, as many of those as fit, and a smaller one for the rest."""
    least, most = rules.limits.least_mass, rules.limits.most_mass
    tonnage = points / _points_for_each_mass(style, rules)
    full, rest = divmod(tonnage, most)
    masses = [most] * int(full)
    if rest >= least:
        masses.append(dither(rest, rng))
    elif not masses or dither(rest / least, rng):
        masses.append(least)
    name = f"{style.capitalize()} yardstick"
    return tuple(build(_RECIPES[style], name, mass, rules, rng) for mass in masses)


@lru_cache(maxsize=64)
def _points_for_each_mass(style: str, rules: Rules) -> float:
    """Nearly the same at every size, so a few cruisers tell it."""
    masses = range(60, 140, 10)
    ships = (build(_RECIPES[style], style, mass, rules, Random(mass)) for mass in masses)
    return max(1.0, sum(totals(ship, rules).points for ship in ships) / sum(masses))
