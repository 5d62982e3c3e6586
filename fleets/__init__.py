"""The bundled ships, fleets and house rules, installed as shipyard.fleets."""
