"""A ship's weapons in a battle, and the firepower that they add up to."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.arjun.play.tables import Band, Chart


@final
class Battery:
    """The weapons of one ship that have the same firing table and arcs.

    `ready` counts those that are neither lost nor jammed.
    """

    def __init__(self, index: int, chart: Chart, arcs: tuple[int, ...]) -> None:
        self.index: Final[i64] = index
        self.chart: Final = chart
        self.arcs: Final = list(arcs)
        self._arc_bits: Final[i64] = sum(1 << arc for arc in arcs)
        self.guns: Final[list[Gun]] = []
        self.ready: i64 = 0

    def bears(self, arc: i64) -> bool:
        return (self._arc_bits >> arc) & 1 == 1


@final
class Gun:
    """One weapon. `index` is its place among the design's weapons, primaries first."""

    def __init__(self, index: int, battery: Battery) -> None:
        self.index: Final[i64] = index
        self.battery: Final = battery
        self.lost = False
        self.jammed = False


class Volley:
    """How many of each of the four weapons bear one way. Times a Band, that is mean damage."""

    def __init__(self) -> None:
        self.primary_energy = 0.0
        self.primary_projectile = 0.0
        self.secondary_energy = 0.0
        self.secondary_projectile = 0.0

    def damage(self, band: Band) -> float:
        return (
            self.primary_energy * band.primary_energy
            + self.primary_projectile * band.primary_projectile
            + self.secondary_energy * band.secondary_energy
            + self.secondary_projectile * band.secondary_projectile
        )

    def add(self, chart: Chart, count: float) -> None:
        index = chart.index
        if index == 0:
            self.primary_energy += count
        elif index == 1:
            self.primary_projectile += count
        elif index == 2:
            self.secondary_energy += count
        else:
            self.secondary_projectile += count

    def clear(self) -> None:
        self.primary_energy = 0.0
        self.primary_projectile = 0.0
        self.secondary_energy = 0.0
        self.secondary_projectile = 0.0
