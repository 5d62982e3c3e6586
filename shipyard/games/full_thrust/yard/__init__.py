"""Building designs by rule and by chance, for the lab."""
