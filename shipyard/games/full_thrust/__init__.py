"""Full Thrust, by Jon Tuffley of Ground Zero Games."""
