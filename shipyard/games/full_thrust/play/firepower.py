"""A ship's mean damage by range and arc, as a captain reckons it from the open record sheet."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.full_thrust.play.compass import AFT
from shipyard.games.full_thrust.play.systems import (
    BOLT_LAUNCHER,
    MISSILE_RACK,
    SALVO_LAUNCHER,
    SCATTERGUN,
    System,
)

BAND: Final = 6.0
BANDS: Final = 10
"""The last band is always empty, and stands for any longer range."""

_USUAL_RANGES: Final[list[float]] = [0.2, 0.3, 0.2, 0.15, 0.08, 0.04, 0.02, 0.01, 0.0, 0.0]
"""How much of a fight is usually spent in each band."""
_ARCS_FROM_THE_BOW: Final[list[i64]] = [0, 1, 5, 2, 4]


def _share_of_turns(weapon: System) -> float:
    """How much of its mean a weapon adds to an ordinary turn, after misses, rests and reloads."""
    if weapon.kind == SCATTERGUN:
        return 0.2
    if weapon.kind == BOLT_LAUNCHER:
        return 0.3
    if weapon.kind == SALVO_LAUNCHER:
        return 0.2 if weapon.one_shot else 0.35
    return 0.25 if weapon.kind == MISSILE_RACK else 0.5 if weapon.one_shot else 1.0


def _ease_of_turning(points: float, allowance: i64) -> float:
    """How surely a target this many clock points away can be brought to bear in time."""
    turns = points / (float(allowance) + 0.2)
    return 1.0 / (1.0 + 0.35 * turns * turns)


@final
class Firepower:
    """Against one screen level. `now` and `soon` are indexed by 6 * band + arc."""

    def __init__(self, screen: i64) -> None:
        self.screen: Final = screen
        self.stale = True
        self.now: list[float] = []
        self.soon: list[float] = []
        """With a turn in hand to bring the best arcs round."""
        self.best: list[float] = []
        """By band, in the best arc."""
        self.bands: i64 = 0
        """How many bands it reaches."""
        self.best_arc: i64 = 0
        self.usual = 0.0
        """In an ordinary turn of a fight."""

    def reckon(self, weapons: list[System], share: float, allowance: i64) -> None:
        """`share` scales all of it, for a ship that cannot fire until it is repaired."""
        self.stale = False
        self.now = [0.0] * (6 * BANDS)
        self.bands = 0
        for weapon in weapons:
            if weapon.working and weapon.is_loaded():
                self._add(weapon, share * _share_of_turns(weapon))
        self._look_ahead(allowance)
        self._find_best_arc()

    def _add(self, weapon: System, share: float) -> None:
        now = self.now
        arcs = weapon.arcs
        # A bolt at point-blank range would burst on its own ship.
        band: i64 = 1 if weapon.kind == BOLT_LAUNCHER else 0
        while band < BANDS - 1:
            mean = share * weapon.mean_damage((float(band) + 0.5) * BAND, self.screen)
            if mean == 0.0:
                break
            for arc in _ARCS_FROM_THE_BOW:
                if (arcs >> arc) & 1:
                    now[6 * band + arc] += mean
            band += 1
        if band > self.bands:
            self.bands = band

    def _look_ahead(self, allowance: i64) -> None:
        now = self.now
        soon = self.soon = [0.0] * (6 * BANDS)
        best = self.best = [0.0] * BANDS
        next_arc = _ease_of_turning(2.0, allowance)
        second_arc = _ease_of_turning(4.0, allowance)
        opposite = _ease_of_turning(6.0, allowance)
        self.usual = 0.0
        for band in range(self.bands):
            row = 6 * band
            most = 0.0
            arc: i64 = 0
            while arc < 6:
                fire = now[row + arc]
                most = fire if fire > most else most
                turned = next_arc * _larger(now[row + (arc + 1) % 6], now[row + (arc + 5) % 6])
                fire = turned if turned > fire else fire
                turned = second_arc * _larger(now[row + (arc + 2) % 6], now[row + (arc + 4) % 6])
                fire = turned if turned > fire else fire
                turned = opposite * now[row + (arc + AFT) % 6]
                soon[row + arc] = turned if turned > fire else fire
                arc += 1
            best[band] = most
            self.usual += _USUAL_RANGES[band] * most

    def _find_best_arc(self) -> None:
        most = 0.0
        self.best_arc = 0
        for arc in _ARCS_FROM_THE_BOW:
            fire = self.now[6 + arc] + self.now[18 + arc]
            if fire > most * 1.05:
                most = fire
                self.best_arc = arc


def _larger(one: float, other: float) -> float:
    return one if one > other else other
