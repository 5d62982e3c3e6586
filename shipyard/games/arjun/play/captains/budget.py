"""Shares the energy that speed leaves among the weapons and the Repairs boxes."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.arjun.play.captains.matchup import Matchup
from shipyard.games.arjun.play.captains.picture import MISSILE_DAMAGE
from shipyard.games.arjun.play.captains.repairs import roll_worth
from shipyard.games.arjun.play.captains.spot import Choice
from shipyard.games.arjun.play.captains.weights import POINT_DEFENCE
from shipyard.games.arjun.play.orders import Allocation
from shipyard.games.arjun.rules import REPAIR_ENERGY

_JUST_IN_CASE: Final = 1e-4
"""Energy left over is lost, so it goes even to a weapon that is not expected to bear."""


@final
class Claim:
    """A call on the ship's energy: `count` boxes that cost `energy` and are worth `worth` each."""

    def __init__(self, energy: i64) -> None:
        self.energy: Final = energy
        self.count: i64 = 0
        self.worth = 0.0
        self.granted: i64 = 0
        self.is_open = False


@final
class Budget:
    def __init__(self, matchup: Matchup) -> None:
        repairs = Claim(REPAIR_ENERGY)
        self._ship: Final = matchup.ship
        self._matchup: Final = matchup
        self._repairs: Final = repairs
        self._claims: Final = [Claim(each.chart.energy) for each in matchup.ship.batteries]
        self._claims.append(repairs)
        self._wanted: i64 = 0

    def appraise(self, choice: Choice, missiles: float) -> None:
        """Put a worth on each claim, given the move chosen and the missiles that may strike."""
        ship = self._ship
        matchup = self._matchup
        arc = choice.face.wedge.arc
        means = choice.rung.rough_band.means
        doubt = 0.05 + choice.doubt
        bite = choice.given / choice.damage if choice.damage > 0.01 else 0.5 * matchup.give
        jam_cost = matchup.jam_cost()
        defence = 0.0
        if missiles > 0.0 and ship.secondaries:
            needed = min(1.0, 1.3 * missiles / float(ship.secondaries))
            defence = needed * POINT_DEFENCE * MISSILE_DAMAGE * matchup.take
        self._wanted = ship.repairs * REPAIR_ENERGY
        for battery in ship.batteries:
            claim = self._claims[battery.index]
            claim.count = battery.ready
            if battery.ready == 0:
                continue
            chart = battery.chart
            self._wanted += battery.ready * chart.energy
            bears = 1.0 - doubt if battery.bears(arc) else 0.01
            if battery.bears((arc + 1) % 6):
                bears += 0.5 * doubt
            if battery.bears((arc + 5) % 6):
                bears += 0.5 * doubt
            closest = chart.rolls[0]
            mean = means[chart.index]
            net = max(0.3 * mean, mean - jam_cost * closest.jam_chance * chart.typical)
            claim.worth = bears * (net * bite + _JUST_IN_CASE)
            if defence > 0.0:
                covers = 1.0 if battery.bears(choice.salvo_face.wedge.arc) else 0.2
                claim.worth = max(claim.worth, covers * closest.kill_chance * defence)
        self._repairs.count = ship.repairs
        if ship.repairs:
            self._repairs.worth = roll_worth(matchup, choice.damage_taken)

    def spend(self, energy: i64) -> float:
        """Grant the claims that give most for their energy first, and say what that is worth."""
        total = 0.0
        if energy >= self._wanted:
            for claim in self._claims:
                claim.granted = claim.count
                total += claim.worth * float(claim.count)
            return total
        for claim in self._claims:
            claim.granted = 0
            claim.is_open = claim.count > 0
        while energy > 0:
            best = self._best_open_claim()
            if not best.is_open:
                break
            best.is_open = False
            affordable = energy // best.energy
            best.granted = affordable if affordable < best.count else best.count
            energy -= best.granted * best.energy
            total += best.worth * float(best.granted)
        return total

    def write(self, allocation: Allocation) -> None:
        """Put the last `spend` into an order."""
        allocation.repairs = self._repairs.granted
        for battery in self._ship.batteries:
            allocation.activated[battery.index] = self._claims[battery.index].granted

    def _best_open_claim(self) -> Claim:
        best = self._repairs
        best_rate = -1.0
        for claim in self._claims:
            if claim.is_open:
                rate = claim.worth / float(claim.energy)
                if rate > best_rate:
                    best_rate = rate
                    best = claim
        return best
