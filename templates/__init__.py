"""Pages, reports and starter files, installed as shipyard.templates."""
