"""What every engine shares: dice, geometry, events, outcomes and the emergency die."""
