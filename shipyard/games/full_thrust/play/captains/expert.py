"""The expert: it plots the enemy's move as the enemy would, and looks a turn further ahead."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.full_thrust.play.captains.forecast import (
    Forecast,
    Pose,
    forecast_of,
    must_hold,
    pose_of,
)
from shipyard.games.full_thrust.play.captains.helm import Helm
from shipyard.games.full_thrust.play.captains.plotting import Search
from shipyard.games.full_thrust.play.captains.standard import Standard
from shipyard.games.full_thrust.play.captains.temper import Temper
from shipyard.games.full_thrust.play.compass import clamp
from shipyard.games.full_thrust.play.field import Field
from shipyard.games.full_thrust.play.orders import size
from shipyard.games.full_thrust.play.ship import Ship

_SAMPLES: Final = 3
"""How often it plots for an enemy whose choice has chance in it."""
_SHORTLIST: Final = 8
"""How many of its orders it follows into the next turn."""
_DOUBT: Final = 0.03
"""The weight of each guess that the enemy turns a point more or less than it should."""
_NEXT_TURN: Final = 0.8


@final
class Expert(Standard):
    def __init__(self) -> None:
        super().__init__()
        self.temper.sharpness = 10.0
        self.temper.caution = 1.2
        self.temper.drag = 0.006
        self.temper.margin = 0.3
        self._enemy_temper: Final = Temper()

    def predict(self, field: Field, enemy: Ship) -> Forecast:
        """The enemy's best order, and with less weight those a point of turn to either side."""
        if must_hold(field, enemy):
            return Forecast([pose_of(enemy).after(0, 0)])
        samples: i64 = _SAMPLES if len(self.quarry(enemy).launchers) > 0 else 1
        guesses: list[Pose] = []
        for _ in range(samples):
            search = self.plot_for(field, enemy, self._enemy_temper)
            guesses.append(search.helm.pose.after(search.turn, search.change))
        for turn in range(search.turn - 1, search.turn + 2, 2):
            if size(turn) <= enemy.allowance:
                change = clamp(search.change, enemy.rating - size(turn))
                guesses.append(search.helm.pose.after(turn, change, _DOUBT))
        return Forecast(guesses)

    def lead(self, field: Field, enemy: Ship) -> Forecast:
        return self.forecast(field, enemy)

    def search(self, field: Field, helm: Helm) -> Search:
        """Of the orders that do best this turn, the one that also leads to the best next turn."""
        search = Search(helm)
        shortlist = _shortlist(helm)
        best = -1e9
        for choice in shortlist:
            after = helm.pose.after(choice.turn, choice.change)
            worth = choice.worth + _NEXT_TURN * self._next_turn(
                field, after, helm.forecast.guesses[0]
            )
            if worth > best:
                best = worth
                search.turn = choice.turn
                search.change = choice.change
        search.worth = shortlist[0].worth
        return search

    def _next_turn(self, field: Field, mine: Pose, theirs: Pose) -> float:
        """The worth of its best answer to the order that the enemy would write from there."""
        reply = Search(
            Helm(field, theirs, mine.ship, forecast_of(mine, theirs), self._enemy_temper)
        )
        reply.try_likely_orders()
        expected = Forecast([theirs.after(reply.turn, reply.change)])
        answer = Search(Helm(field, mine, theirs.ship, expected, self.temper))
        answer.try_likely_orders()
        return answer.worth


def _shortlist(helm: Helm) -> list[Search]:
    """The best of every order that the drive allows, the best first."""
    ship = helm.ship
    shortlist: list[Search] = []
    sharpest = clamp(ship.allowance, 6)
    for turn in range(-sharpest, sharpest + 1):
        spare = clamp(ship.rating - size(turn), 8)
        for change in range(-min(spare, ship.velocity), spare + 1):
            choice = Search(helm)
            choice.consider(turn, change)
            place: i64 = len(shortlist)
            while place > 0 and shortlist[place - 1].worth < choice.worth:
                place -= 1
            if place < _SHORTLIST:
                shortlist.insert(place, choice)
                del shortlist[_SHORTLIST:]
    return shortlist
