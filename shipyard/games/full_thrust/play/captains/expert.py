"""The expert: it plots the enemy's move as the enemy would, and then plots the answer to it."""

from typing import Final, final

from shipyard.games.full_thrust.play.captains.forecast import Forecast, Guess, forecast_of
from shipyard.games.full_thrust.play.captains.helm import Helm, Temper
from shipyard.games.full_thrust.play.captains.plotting import Search
from shipyard.games.full_thrust.play.captains.standard import Standard
from shipyard.games.full_thrust.play.compass import clamp
from shipyard.games.full_thrust.play.field import Field
from shipyard.games.full_thrust.play.orders import size
from shipyard.games.full_thrust.play.ship import Ship


@final
class Expert(Standard):
    def __init__(self) -> None:
        super().__init__()
        self.temper.sharpness = 3.0
        self._enemy_temper: Final = Temper()

    def predict(self, field: Field, enemy: Ship) -> Forecast:
        """Its best order, from its own seat, and its best with a point more or less of turn."""
        if enemy.rating == 0 or not enemy.in_control:
            return Forecast([Guess(enemy, 0, 0, 1.0)])
        for group in enemy.groups:
            if group.can_launch(field.turn):
                return Forecast([Guess(enemy, 0, 0, 1.0)])
        foe = self.quarry(enemy)
        helm = Helm(field, enemy, foe, forecast_of(foe, enemy), self._enemy_temper)
        search = Search(helm)
        search.try_likely_orders()
        guesses = [Guess(enemy, search.turn, search.change, 1.0)]
        for turn in (search.turn - 1, search.turn + 1):
            if size(turn) <= enemy.allowance:
                change = clamp(search.change, enemy.rating - size(turn))
                regret = search.worth - helm.worth(turn, change)
                guesses.append(Guess(enemy, turn, change, 0.3 / (1.0 + 10.0 * abs(regret))))
        return Forecast(guesses)

    def search(self, helm: Helm) -> Search:
        search = Search(helm)
        search.try_every_order()
        return search
