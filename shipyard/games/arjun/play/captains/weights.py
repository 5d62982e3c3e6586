"""What the standard and the expert captain think things are worth.

The unit is one turn of the ship's own fire at its best range. The figures were tuned by playing
captains with different ones against each other, over random legal ships.
"""

from typing import Final

# Choosing a range.
BOLDNESS: Final = 0.15
"""The share of the enemy's heaviest fire that is feared at any range, so that none seems safe."""
CONFIDENCE: Final = 0.05
"""The same for the ship's own heaviest fire: a strong ship need not be careful of a weak one."""
FOE_REPAIRS: Final = 1.0
"""The damage a turn that each enemy Repairs box is taken to undo."""
PATIENT_TURNS: Final = 10.0
IMPATIENCE: Final = 0.08
"""What each turn after the patient ones adds to boldness."""
PULL: Final = 0.12
"""The worth of an inch towards the best range, for each unit that the present range gives away."""
DRIFT: Final = 0.03
"""The worth of an inch towards the best range in any case."""
MOST_REGRET: Final = 2.0

# Choosing a position.
SHIELD_HIT: Final = 0.4
"""Damage that a deep shield absorbs, against damage that gets through."""
CAUTION: Final = 1.0
"""Damage taken against damage given, each as a share of the usual."""
POISE: Final = 0.3
FOE_POISE: Final = 0.2
"""Being able to bring the best weapons to bear next turn, and the enemy's being so."""
BOW_ON: Final = 2.0
"""The inches that are lost next turn by pointing across the way that the ship should go."""
DOUBT: Final = 0.7
"""How likely an enemy that has yet to move is to change arc, when it is near for its speed."""
FOE_PROGRESS: Final = 0.85
"""The share of its move that such an enemy is expected to make the obvious way."""
EDGE: Final = 0.4
"""Each inch by which the ship's way would carry it over the edge of the table."""

# Spending energy.
INITIATIVE: Final = 0.2
"""Moving after an enemy of the same Turn Mode."""
MOMENTUM: Final = 0.1
"""Having to spend all the ship's energy on next turn's lowest speed."""
REPAIR: Final = 0.5
"""A shield box restored, against a point of damage that gets through."""
UNJAM: Final = 0.4
"""A roll to clear a primary, in turns of its fire."""
JAM: Final = 2.0
"""A jam, in turns of that primary's typical fire."""
POINT_DEFENCE: Final = 0.8
"""A point of missile damage stopped, against one that gets through."""

# Missiles.
LAUNCH_RANGE: Final = 13.0
LAUNCH_SHIELD: Final = 1.0
"""Launch when the shield that faces the ship is no more than this share of the salvo."""
LAUNCH_TURN: Final = 8.0

# The emergency rules.
FIRST_ENGINE_HIT: Final = 0.6
SECOND_ENGINE_HIT: Final = 1.5
ENGINE_REPAIR: Final = 0.1
