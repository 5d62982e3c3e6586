"""The captains. Each sees only the field, and gives orders that the referee checks."""
