"""What the standard and the expert captain think things are worth.

The unit is one turn of the ship's own fire at its best range. The figures were tuned by playing
captains with different ones against each other, over random legal ships.
"""

from typing import Final

# Choosing a range.
BOLDNESS: Final = 0.31
"""The share of the enemy's heaviest fire that is feared at any range, so that none seems safe."""
CONFIDENCE: Final = 0.17
"""The same for the ship's own heaviest fire: a strong ship need not be careful of a weak one."""
FOE_REPAIRS: Final = 2.3
"""The damage a turn that each enemy Repairs box is taken to undo."""
PATIENT_TURNS: Final = 5.0
IMPATIENCE: Final = 0.2
"""After so many turns in which the enemy loses no box, each one more makes the captain press."""
LONG_GAME_TURNS: Final = 15.0
"""From this turn on it presses in any case, a third as fast."""
PULL: Final = 0.18
"""The worth of an inch towards the best range, for each unit that the present range gives away."""
DRIFT: Final = 0.014
"""The worth of an inch towards the best range in any case."""
MOST_REGRET: Final = 7.0

# Choosing a position.
SHIELD_HIT: Final = 0.092
FOE_SHIELD_HIT: Final = 0.15
"""Damage that a deep shield absorbs, against damage that gets through."""
CAUTION: Final = 1.3
"""Damage taken against damage given, each as a share of the usual."""
POISE: Final = 0.27
FOE_POISE: Final = 0.091
"""Being able to bring the best weapons to bear next turn, and the enemy's being so."""
BOW_ON: Final = 0.65
"""The inches that are lost next turn by pointing across the way that the ship should go."""
DOUBT: Final = 0.45
"""How likely an enemy that has yet to move is to change arc, when it is near for its speed."""
FOE_PROGRESS: Final = 0.92
"""The share of its move that such an enemy is expected to make the obvious way."""
FOE_HABIT: Final = 0.13
"""How far an enemy's last speed, and not the one that would suit it, foretells its next."""
HINDSIGHT: Final = 0.23
"""How much of the doubt remains, in planning, when the ship will see the enemy move first."""
EDGE: Final = 0.4
"""Each inch by which the ship's way would carry it over the edge of the table."""

# Spending energy.
INITIATIVE: Final = 0.074
"""Moving after an enemy of the same Turn Mode."""
MOMENTUM: Final = 0.91
"""Having to spend all the ship's energy on next turn's lowest speed."""
REPAIR: Final = 0.35
"""A shield box restored, against a point of damage that gets through."""
UNJAM: Final = 0.43
"""A roll to clear a primary, in turns of its fire."""
JAM: Final = 1.7
JAM_FOR_GOOD: Final = 2.4
"""A jam, in turns of that primary's typical fire, with Repairs boxes and without."""
POINT_DEFENCE: Final = 3.3
"""A point of missile damage stopped, against one that gets through."""

# Missiles.
LAUNCH_RANGE: Final = 12.0
LAUNCH_SHIELD: Final = 1.6
"""Launch when the shield that faces the ship is no more than this share of the salvo."""
LAUNCH_TURN: Final = 7.7

# The emergency rules.
FIRST_ENGINE_HIT: Final = 0.6
SECOND_ENGINE_HIT: Final = 1.5
ENGINE_REPAIR: Final = 0.1
