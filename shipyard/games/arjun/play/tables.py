"""The rules in force, flattened once into the form that the engine and the captains read."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.arjun import odds
from shipyard.games.arjun.design import KINDS, PRIMARY, ROLES, Weapon
from shipyard.games.arjun.rules import ENERGY_TO_FIRE, SYSTEMS, Rules

# What the Damage Allocation Table can name, in the order of rules.SYSTEMS.
HULL: Final = 0
POWER: Final = 1
PRIMARIES: Final = 2
SECONDARIES: Final = 3
MISSILES: Final = 4
REPAIRS: Final = 5

_BLUR: Final = ((-2, 1.0), (-1, 2.0), (0, 3.0), (1, 2.0), (2, 1.0))


@final
class Roll:
    """One weapon at one range. Add up `values` by the faces rolled; that indexes `damage`."""

    def __init__(self, rules: Rules, role: str, kind: str, distance: int) -> None:
        shot = rules.firing[role, kind].shots[distance - 1]
        self.dice: Final[i64] = shot.dice
        self.values: Final[list[int]] = [0, *shot.values]
        self.damage: Final[list[int]] = list(shot.damage)
        self.mean: Final = float(odds.mean_damage(rules, role, kind, distance))
        primary = role == PRIMARY
        self.jam_chance: Final = float(odds.jam_chance(rules, kind, distance)) if primary else 0.0
        self.kill_chance: Final = (
            0.0 if primary else float(odds.missile_kill_chance(rules, kind, distance))
        )


@final
class Chart:
    """The firing table of one of the four weapons. `rolls[range - 1]` is its roll.

    `typical` is its mean damage over the nearer half of the longest reach in the game.
    """

    def __init__(self, rules: Rules, role: str, kind: str, longest_reach: int) -> None:
        reach = rules.firing[role, kind].reach
        rolls = [Roll(rules, role, kind, distance) for distance in range(1, reach + 1)]
        near = (longest_reach + 1) // 2
        total = 0.0
        for roll in rolls[:near]:
            total += roll.mean
        self.index: Final[i64] = _chart_index(role, kind)
        self.is_primary: Final[bool] = role == PRIMARY
        self.energy: Final[i64] = ENERGY_TO_FIRE[role]
        self.reach: Final[i64] = reach
        self.rolls: Final = rolls
        self.typical: Final = total / near

    def mean(self, distance: i64) -> float:
        return self.rolls[distance - 1].mean if distance <= self.reach else 0.0

    def rough_mean(self, distance: i64) -> float:
        """The mean damage when the range is only known to an inch or two."""
        total = 0.0
        weights = 0.0
        for offset, weight in _BLUR:
            total += weight * self.mean(max(1, distance + offset))
            weights += weight
        return total / weights


@final
class Band:
    """The mean damage of each of the four weapons at one range."""

    def __init__(self, means: list[float]) -> None:
        self.means: Final = means
        self.primary_energy: Final = means[0]
        self.primary_projectile: Final = means[1]
        self.secondary_energy: Final = means[2]
        self.secondary_projectile: Final = means[3]


@final
class Tables:
    """`bands[range]` and `rough_bands[range]` run to `out_of_reach`, where nothing does damage.

    `fall_backs[roll]` are the systems to try, in order, for a roll on the Damage Allocation Table.
    """

    def __init__(self, rules: Rules) -> None:
        reach: int = max(table.reach for table in rules.firing.values())
        charts = [Chart(rules, role, kind, reach) for role in ROLES for kind in KINDS]
        out_of_reach = reach + 3
        ranges = [max(1, distance) for distance in range(out_of_reach + 1)]
        self.rules: Final = rules
        self.charts: Final = charts
        self.reach: Final[i64] = reach
        self.secondary_reach: Final[i64] = max(charts[2].reach, charts[3].reach)
        self.out_of_reach: Final[i64] = out_of_reach
        self.bands: Final = [Band([chart.mean(at) for chart in charts]) for at in ranges]
        self.rough_bands: Final = [Band([c.rough_mean(at) for c in charts]) for at in ranges]
        self.fall_backs: Final = [_fall_back(rules, max(2, roll)) for roll in range(13)]
        self.faster_first: Final[bool] = rules.faster_first

    def chart_for(self, weapon: Weapon) -> Chart:
        return self.charts[_chart_index(weapon.role, weapon.kind)]


def _chart_index(role: str, kind: str) -> int:
    return ROLES.index(role) * len(KINDS) + KINDS.index(kind)


def _fall_back(rules: Rules, roll: int) -> list[int]:
    return [SYSTEMS.index(system) for system in dict.fromkeys(rules.fall_back(roll))]
