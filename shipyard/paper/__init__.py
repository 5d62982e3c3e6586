"""Shapes, text fitting, page packing, and the PDF and SVG painters. Knows no game."""
