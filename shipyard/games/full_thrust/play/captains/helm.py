"""Weighs one ship's movement orders by the fire that it would give and take."""

import math
from typing import Final, final

from mypy_extensions import i64

from shipyard.battle.frame import HEIGHT, WIDTH
from shipyard.battle.geometry import arc_of
from shipyard.games.full_thrust.play import systems as kinds
from shipyard.games.full_thrust.play.captains.forecast import Forecast, Guess, forecast_of
from shipyard.games.full_thrust.play.compass import COSINES, SINES, distance, first_pivot
from shipyard.games.full_thrust.play.field import Field
from shipyard.games.full_thrust.play.firepower import BAND, BANDS, Firepower
from shipyard.games.full_thrust.play.ship import Ship

LOSS: Final = 20.0
"""What leaving the table costs. An ordinary turn's fire, given or taken, is worth about 1."""

_FARTHEST: Final = BANDS - 1.0
_FIGHTER_FIRE: Final = 0.4
"""A fighter's mean damage in an ordinary turn, after point defence and the flight out."""


@final
class Temper:
    """What a captain cares for, beside the fire that it gives this turn."""

    def __init__(self) -> None:
        self.caution = 0.8
        self.patience = 0.85
        self.foresight = 0.7
        self.pull = 0.04
        self.push = 0.02
        self.drag = 0.002
        self.margin = 0.3
        self.dodge = 0.5
        self.sharpness = 1.0
        self.drive_hit = 1.5
        self.x1 = 0.0
        self.x2 = 0.0
        self.x3 = 0.0


def usual_fire(ship: Ship, firepower: Firepower) -> float:
    """What it deals in an ordinary turn, fighters included. It is never quite nothing."""
    fire = firepower.usual + 0.05
    for group in ship.groups:
        if group.endurance > 0 and not group.grounded:
            fire += _FIGHTER_FIRE * float(group.strength)
    return fire


def run_out(velocity: i64, rating: i64) -> float:
    """How far a ship goes after this move, if it then brakes as hard as it can."""
    if rating == 0:
        return 8.0 * float(velocity)
    length: i64 = 0
    while velocity > rating:
        velocity -= rating
        length += velocity
    return float(length)


def clearance(x: float, y: float) -> float:
    """How far inside the table's edge a point is. It is negative outside."""
    across = x if x < WIDTH - x else WIDTH - x
    up = y if y < HEIGHT - y else HEIGHT - y
    return across if across < up else up


@final
class Helm:
    """Fire is reckoned as a share of each side's usual fire, so a weaker ship still fights."""

    def __init__(
        self, field: Field, ship: Ship, quarry: Ship, forecast: Forecast, temper: Temper
    ) -> None:
        mine = ship.firepower(quarry.generators)
        theirs = quarry.firepower(ship.generators)
        # The longer nobody is hit, the less it minds being hit itself.
        caution = temper.caution
        for _ in range(min(field.turn - field.last_hit_on - 2, 20)):
            caution *= temper.patience
        gain = 1.0 / usual_fire(ship, mine)
        loss = caution / usual_fire(quarry, theirs)
        self.ship: Final = ship
        self.quarry: Final = quarry
        self.forecast: Final = forecast
        self.temper: Final = temper
        self.gain: Final = gain
        self.loss: Final = loss
        self.rating = ship.rating
        """The drive that it counts on, to stay on the table after this move."""
        self._mine: Final = mine
        self._theirs: Final = theirs
        self._best_range: Final = _best_range(mine, gain, theirs, loss)
        self._danger = 0.0
        self._aim_x = 0.0
        self._aim_y = 0.0
        self._expect_ordnance(field)

    def _expect_ordnance(self, field: Field) -> None:
        """A salvo or a bolt will be placed where this ship is expected to go."""
        ship = self.ship
        quarry = self.quarry
        danger = 0.0
        for launcher in quarry.launchers:
            ready = launcher.is_ready(field.turn) and launcher.is_loaded()
            if ready and launcher.kind != kinds.MISSILE_RACK and quarry.fire_controls > 0:
                gap = quarry.range_to(ship.x, ship.y) - float(ship.velocity)
                danger += launcher.mean_damage(gap if gap > 0.0 else 0.0, ship.generators)
        if danger > 0.0:
            expected = forecast_of(ship, quarry)
            self._danger = danger * self.loss * self.temper.dodge
            self._aim_x = expected.x
            self._aim_y = expected.y

    def worth(self, turn: i64, change: i64) -> float:
        ship = self.ship
        temper = self.temper
        forecast = self.forecast
        velocity = ship.velocity + change
        speed = float(velocity)
        middle = (ship.course + first_pivot(turn)) % 12
        course = (ship.course + turn) % 12
        first = float(velocity >> 1)
        sine = SINES[course]
        cosine = COSINES[course]
        x = ship.x + SINES[middle] * first + sine * (speed - first)
        y = ship.y + COSINES[middle] * first + cosine * (speed - first)

        worth = -self._edge_risk(x, y, sine, cosine, velocity) - temper.drag * speed * speed
        if self._danger > 0.0:
            exposure = (9.0 - distance(x - self._aim_x, y - self._aim_y)) / 6.0
            if exposure > 0.0:
                worth -= self._danger * (exposure if exposure < 1.0 else 1.0)

        dx = forecast.next_x - x - sine * speed
        dy = forecast.next_y - y - cosine * speed
        if ship.skew:
            sine = SINES[(course + 1) % 12]
            cosine = COSINES[(course + 1) % 12]
        mine = self._mine.now
        theirs = self._theirs.now
        for guess in forecast.guesses:
            worth += guess.weight * self._exchange(
                mine, theirs, guess.x - x, guess.y - y, sine, cosine, guess
            )
        worth += temper.foresight * self._exchange(
            self._mine.soon, self._theirs.soon, dx, dy, sine, cosine, forecast.guesses[0]
        )
        gap = math.sqrt(dx * dx + dy * dy)
        if gap < self._best_range:
            return worth - temper.push * (self._best_range - gap)
        # From afar it must also point the way that it has to go.
        astray = 1.0 - (dx * sine + dy * cosine) / gap
        return worth - temper.pull * (gap - self._best_range) * (1.0 + 0.2 * astray)

    def _edge_risk(self, x: float, y: float, sine: float, cosine: float, velocity: i64) -> float:
        """It must be able to stop on the table, and had better be able to with half its drive."""
        rating = self.rating
        room = clearance(x, y)
        if room < 0.0:
            return 2.0 * LOSS - room
        length = run_out(velocity, rating >> 1)
        if length < room - 2.0:
            return 0.0
        risk = 0.0
        room = clearance(x + sine * length, y + cosine * length)
        if room < 2.0:
            risk = self.temper.margin * (0.1 * (2.0 - room) if room > -8.0 else 1.0)
        length = run_out(velocity, rating)
        room = clearance(x + sine * length, y + cosine * length)
        return risk if room >= 0.0 else risk + 0.2 * LOSS - 0.5 * room

    def _exchange(
        self,
        mine: list[float],
        theirs: list[float],
        dx: float,
        dy: float,
        sine: float,
        cosine: float,
        enemy: Guess,
    ) -> float:
        """Fire given less fire taken. Ranges are not sure, so each band shades into the next."""
        place = math.sqrt(dx * dx + dy * dy) / BAND - 0.5
        if place >= _FARTHEST:
            return 0.0
        band: i64 = int(place)
        shade = (place - float(band) - 0.5) * self.temper.sharpness + 0.5
        shade = 0.0 if shade < 0.0 else 1.0 if shade > 1.0 else shade
        worth = 0.0
        if band < self._mine.bands:
            cell = 6 * band + arc_of(dx * sine + dy * cosine, dx * cosine - dy * sine)
            near = mine[cell]
            worth = self.gain * (near + (mine[cell + 6] - near) * shade)
        if band < self._theirs.bands:
            sine = enemy.sine
            cosine = enemy.cosine
            cell = 6 * band + arc_of(-dx * sine - dy * cosine, dy * sine - dx * cosine)
            near = theirs[cell]
            worth -= self.loss * (near + (theirs[cell + 6] - near) * shade)
        return worth


def _best_range(mine: Firepower, gain: float, theirs: Firepower, loss: float) -> float:
    """The middle of the band with the best exchange, or out of reach if guns add little to it."""
    best = -LOSS
    best_band = theirs.bands + 1
    if mine.usual * gain < 0.5:
        best = 0.0
    for band in range(mine.bands):
        worth = gain * mine.best[band] - loss * theirs.best[band]
        if worth > best - 0.001:
            best = worth
            best_band = band
    return (float(best_band) + 0.5) * BAND
