"""The choices of a Phalon captain: how to set its pulsers, and when to raise the shroud."""

from typing import Final

from shipyard.games.full_thrust.design import MOST_SCREEN
from shipyard.games.full_thrust.play import systems as kinds
from shipyard.games.full_thrust.play.captains.helm import Helm
from shipyard.games.full_thrust.play.compass import distance, legs
from shipyard.games.full_thrust.play.field import Field
from shipyard.games.full_thrust.play.firepower import BAND
from shipyard.games.full_thrust.play.orders import Order
from shipyard.games.full_thrust.play.ship import Ship

_OUTRUNS: Final = 2
"""With this much more thrust, an enemy can choose the range."""


def choose_pulser_setting(field: Field, ship: Ship) -> str:
    """Short hits hardest, unless the enemy can stay beyond it and still fire."""
    pulser = field.numbers.tables.pulser
    outranged = 0.0
    for enemy in field.enemy_of(ship.side).ships:
        if ship.thrust == 0 or enemy.thrust >= ship.thrust + _OUTRUNS:
            outranged = max(outranged, enemy.gun_range)
    if outranged > pulser.medium.range and ship.thrust == 0:
        return "long"
    return "medium" if outranged > pulser.short.range else "short"


def wants_shroud(field: Field, helm: Helm, move: Order) -> bool:
    """Whether the damage that it would stop outweighs all that the ship would give up."""
    ship = helm.ship
    quarry = helm.quarry
    dx, dy = legs(ship.course, ship.velocity + move.change, move.turn)
    gap = distance(helm.forecast.x - ship.x - dx, helm.forecast.y - ship.y - dy)
    # Either ship may end a little nearer than expected.
    gap = gap - 0.5 * BAND if gap > BAND else gap
    given = 0.0
    for weapon in ship.weapons:
        if weapon.is_ready(field.turn) and weapon.is_loaded() and ship.fire_controls > 0:
            given += weapon.mean_damage(gap, quarry.generators)
    stopped = 0.0
    for weapon in quarry.weapons:
        if weapon.is_ready(field.turn) and quarry.fire_controls > 0:
            stopped += weapon.mean_damage(gap, ship.generators) - weapon.mean_damage(
                gap, MOST_SCREEN
            )
            if weapon.kind == kinds.SALVO_LAUNCHER and weapon.is_loaded():
                stopped -= 0.3 * weapon.mean_damage(gap, 0)
    for group in field.enemy_of(ship.side).groups:
        if group.flying and group.endurance > 0 and len(ship.defences) > 0:
            return False
    return stopped * helm.loss > given * helm.gain
