"""What the standard and the expert captain think things are worth.

The unit is one turn of the ship's own fire at its best range. The figures were tuned by playing
captains with different ones against each other, over random legal ships.
"""

from typing import Final

# Choosing a range.
BOLDNESS: Final = 0.49
"""The share of the enemy's heaviest fire that is feared at any range, so that none seems safe."""
CONFIDENCE: Final = 0.7
"""The same for the ship's own heaviest fire: a strong ship need not be careful of a weak one."""
FOE_REPAIRS: Final = 1.6
"""The damage a turn that each enemy Repairs box is taken to undo."""
PATIENT_TURNS: Final = 5.0
IMPATIENCE: Final = 0.2
"""After so many turns in which the enemy loses no box, each one more makes the captain press."""
LONG_GAME_TURNS: Final = 15.0
"""From this turn on it presses in any case, a third as fast."""
PULL: Final = 0.14
"""The worth of an inch towards the best range, for each unit that the present range gives away."""
DRIFT: Final = 0.01
"""The worth of an inch towards the best range in any case."""
RETREAT: Final = 0.28
RETREAT_OUTRUN: Final = 0.082
"""Opening the range against closing it, with more speed to spare than the enemy and without."""
FLANK: Final = 0.42
"""How readily the ship that moves last gets out of the other's arcs, when near for its speed."""

# Choosing a position.
SHIELD_HIT: Final = 0.056
FOE_SHIELD_HIT: Final = 0.18
"""Damage that a deep shield absorbs, against damage that gets through."""
CAUTION: Final = 2.0
"""Damage taken against damage given, each as a share of the usual."""
POISE: Final = 0.14
FOE_POISE: Final = 0.045
"""Being able to bring the best weapons to bear next turn, and the enemy's being so."""
BOW_ON: Final = 0.51
"""The inches that are lost next turn by pointing across the way that the ship should go."""
DOUBT: Final = 0.53
"""How likely an enemy that has yet to move is to change arc, when it is near for its speed."""
FOE_PROGRESS: Final = 0.95
"""The share of its move that such an enemy is expected to make the obvious way."""
FOE_EAGERNESS: Final = 0.21
"""The share of the gap to its best range that an enemy is expected to close in a turn."""
FOE_HABIT: Final = 0.18
"""How far an enemy's last speed, and not the one that would suit it, foretells its next."""
HINDSIGHT: Final = 0.064
"""How much of the doubt remains, in planning, when the ship will see the enemy move first."""
OVERRUN: Final = 0.02
"""Each inch by which the ship's way would carry it past the enemy."""
EDGE: Final = 0.4
"""Each inch by which the ship's way would carry it over the edge of the table."""

# Spending energy.
INITIATIVE: Final = 0.065
"""Moving after an enemy of the same Turn Mode."""
HASTE: Final = 0.023
"""Each inch of speed, which may keep the ship moving before such an enemy next turn too."""
HASTE_MOVING_FIRST: Final = 0.073
"""Each inch of speed against a better Turn Mode. A ship that runs is caught by the stern."""
STAND_OFF: Final = 0.07
"""Each inch of speed while the ship's missiles might finish the enemy before it is in range."""
WHIM: Final = 0.1
"""A random part in the worth of each speed. Speeds are secret, and a fixed choice can be beaten."""
MOMENTUM: Final = 0.64
"""Having to spend all the ship's energy on next turn's lowest speed."""
STARVING: Final = 0.46
"""The same, as far as it leaves the weapons short."""
REPAIR: Final = 0.68
"""A shield box restored, against a point of damage that gets through."""
UNJAM: Final = 0.92
"""A roll to clear a primary, in turns of its fire."""
JAM: Final = 2.2
JAM_FOR_GOOD: Final = 3.0
"""A jam, in turns of that primary's typical fire, with Repairs boxes and without."""
POINT_DEFENCE: Final = 5.0
"""A point of missile damage stopped. It would come on top of the guns', so it counts for more."""

# Missiles.
LAUNCH_RANGE: Final = 12.0
LAUNCH_SHIELD: Final = 1.6
"""Launch when the shield that faces the ship is no more than this share of the salvo."""
LAUNCH_FAR_SHIELD: Final = 0.4
"""The same from any range, after the enemy's secondaries have had their shots."""
LAUNCH_TURN: Final = 5.0

# The emergency rules.
FIRST_ENGINE_HIT: Final = 0.35
SECOND_ENGINE_HIT: Final = 0.9
ENGINE_REPAIR: Final = 0.1

# The expert's rehearsals, whose unit is the whole of a ship's present strength.
TRUST: Final = 0.01
"""How much better than the standard captain's choice another must come out."""
SHIELD_BOX: Final = 0.3
"""A shield box left at the end, against any other box."""
PRESS: Final = 1.1
"""The enemy's losses against the ship's own. Over 1, an even exchange is worth having."""
