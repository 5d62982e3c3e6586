"""What a game offers the rest of Shipyard, one facet to a module."""
