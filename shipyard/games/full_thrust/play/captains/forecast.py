"""Where a ship may be after its next move, judged from what can be seen of it."""

from typing import Final, final

from mypy_extensions import i64

from shipyard.games.full_thrust.play.compass import (
    COSINES,
    SINES,
    clamp,
    course_toward,
    legs,
    turn_between,
)
from shipyard.games.full_thrust.play.field import Field
from shipyard.games.full_thrust.play.orders import size
from shipyard.games.full_thrust.play.ship import Ship

_MOST_CHANGE: Final = 4
"""Few captains change speed by more, whatever their drive."""


@final
class Guess:
    """One order that a ship might write, as the place and facing that it leads to."""

    def __init__(self, ship: Ship, turn: i64, change: i64, weight: float) -> None:
        velocity = ship.velocity + change
        dx, dy = legs(ship.course, velocity, turn)
        course = (ship.course + turn) % 12
        facing = (course + ship.skew) % 12
        self.weight = weight
        self.x: Final = ship.x + dx
        self.y: Final = ship.y + dy
        self.sine: Final = SINES[facing]
        self.cosine: Final = COSINES[facing]
        self.drift_x: Final = SINES[course] * float(velocity)
        self.drift_y: Final = COSINES[course] * float(velocity)


@final
class Forecast:
    """The guesses, likeliest first, with their mean place after this move and after the next."""

    def __init__(self, guesses: list[Guess]) -> None:
        total = x = y = drift_x = drift_y = 0.0
        for guess in guesses:
            total += guess.weight
        for guess in guesses:
            guess.weight /= total
            x += guess.weight * guess.x
            y += guess.weight * guess.y
            drift_x += guess.weight * guess.drift_x
            drift_y += guess.weight * guess.drift_y
        self.guesses: Final = guesses
        self.x: Final = x
        self.y: Final = y
        self.next_x: Final = x + drift_x
        self.next_y: Final = y + drift_y


def quarry_of(field: Field, ship: Ship) -> Ship:
    """The enemy to manoeuvre against: near, dangerous and easy to finish.

    Friends reckon alike, so they tend to agree. With no enemy left it is the ship itself.
    """
    quarry = ship
    best = -1.0
    for enemy in field.enemy_of(ship.side).ships:
        if enemy.present:
            dx = enemy.x - ship.x
            dy = enemy.y - ship.y
            worth = enemy.priority() / (dx * dx + dy * dy + 200.0)
            if worth > best:
                best = worth
                quarry = enemy
    return quarry


def forecast_of(ship: Ship, foe: Ship) -> Forecast:
    """It most likely turns its best arc toward its foe, and may change speed or turn otherwise."""
    if ship.rating == 0 or not ship.in_control:
        return Forecast([Guess(ship, 0, 0, 1.0)])
    mine = 0.5 * float(ship.velocity)
    theirs = float(foe.velocity)
    dx = foe.x + theirs * SINES[foe.course] - ship.x - mine * SINES[ship.course]
    dy = foe.y + theirs * COSINES[foe.course] - ship.y - mine * COSINES[ship.course]
    wanted = course_toward(dx, dy) - 2 * ship.firepower(foe.generators).best_arc - ship.skew
    turn = clamp(turn_between(ship.course, wanted % 12), ship.allowance)
    spare = clamp(ship.rating - size(turn), _MOST_CHANGE)
    swerve = clamp(ship.allowance, 2)
    guesses = [
        Guess(ship, turn, -min(spare, ship.velocity), 0.3),
        Guess(ship, turn, spare, 0.3),
    ]
    if turn - swerve >= -ship.allowance:
        guesses.append(Guess(ship, turn - swerve, 0, 0.2))
    if turn + swerve <= ship.allowance:
        guesses.append(Guess(ship, turn + swerve, 0, 0.2))
    return Forecast(guesses)
