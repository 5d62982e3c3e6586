"""Text to data with positions, schema checks, problems and atomic writes. Knows no game."""
