"""Exact odds, from the same tables that the engine rolls on."""

from collections import Counter
from collections.abc import Container
from fractions import Fraction
from functools import lru_cache

from shipyard.games.arjun.design import PRIMARY, SECONDARY, Design
from shipyard.games.arjun.firing import Shot
from shipyard.games.arjun.rules import MISSILE_DICE, MISSILE_STRENGTH, ONES_TO_JAM, Rules

MEAN_MISSILE_DAMAGE = MISSILE_DICE * Fraction(7, 2)


@lru_cache(maxsize=1024)
def _results(shot: Shot, can_jam: bool) -> tuple[tuple[int | None, Fraction], ...]:
    """The chance of each amount of damage. None is a jam."""
    ways = Counter({(0, 0): 1})
    for _ in range(shot.dice):
        after: Counter[tuple[int, int]] = Counter()
        for (total, ones), count in ways.items():
            for face, value in enumerate(shot.values, 1):
                after[total + value, min(ones + (face == 1), ONES_TO_JAM)] += count
        ways = after
    results: Counter[int | None] = Counter()
    for (total, ones), count in ways.items():
        results[None if can_jam and ones == ONES_TO_JAM else shot.damage[total]] += count
    return tuple((result, Fraction(count, 6**shot.dice)) for result, count in results.items())


@lru_cache(maxsize=1024)
def _mean(shot: Shot, can_jam: bool) -> Fraction:
    return sum(((damage or 0) * chance for damage, chance in _results(shot, can_jam)), Fraction(0))


def _shot(rules: Rules, role: str, kind: str, distance: int) -> Shot:
    table = rules.firing[role, kind]
    return table.shots[distance - 1] if distance <= table.reach else Shot(0, (), (0,))


def mean_damage(rules: Rules, role: str, kind: str, distance: int) -> Fraction:
    """Of one shot, a jam counting as none."""
    return _mean(_shot(rules, role, kind, distance), role == PRIMARY)


def damage_chance(rules: Rules, role: str, kind: str, distance: int, at_least: int = 1) -> Fraction:
    results = _results(_shot(rules, role, kind, distance), role == PRIMARY)
    return sum((chance for damage, chance in results if (damage or 0) >= at_least), Fraction(0))


def jam_chance(rules: Rules, kind: str, distance: int) -> Fraction:
    return dict(_results(_shot(rules, PRIMARY, kind, distance), True)).get(None, Fraction(0))


def missile_kill_chance(rules: Rules, kind: str, distance: int = 1) -> Fraction:
    """That one secondary destroys an undamaged missile. Range 1 is a missile in contact."""
    return damage_chance(rules, SECONDARY, kind, distance, MISSILE_STRENGTH)


def arc_damage(design: Design, rules: Rules, arc: int, distance: int) -> Fraction:
    """The mean damage of every weapon that bears, if all are activated. Missiles are left out."""
    bearing = Counter((w.role, w.kind) for w in design.weapons if arc in w.arcs)
    each = (count * mean_damage(rules, *weapon, distance) for weapon, count in bearing.items())
    return sum(each, Fraction(0))


def reach(design: Design, rules: Rules) -> int:
    return max((rules.table_for(weapon).reach for weapon in design.weapons), default=0)


def allocation_chances(rules: Rules, intact: Container[str]) -> dict[str, Fraction]:
    """Where one internal hit falls, given the systems that still have a box."""
    ways = Counter(rules.system_struck(a + b, intact) for a in range(1, 7) for b in range(1, 7))
    return {system: Fraction(count, 36) for system, count in ways.items() if system}
