"""The designer in a browser."""
