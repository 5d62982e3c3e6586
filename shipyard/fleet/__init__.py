"""Load ships and fleets, total them, and assemble a print pack."""
