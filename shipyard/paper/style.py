"""The sizes, greys and pens that make both games' sheets look like one set. Millimetres."""

from shipyard.paper.shapes import Pen

BOX = 3.6
"""The side of every box that a pencil crosses off."""
GROUP = 5
GROUP_GAP = 1.0
ROW_GAP = 0.8

TINY = 2.1
SMALL = 2.45
BODY = 2.8
HEADING = 3.2

MUTED = 0.35
TINT = 0.93

BOX_PEN = Pen(width=0.22, fill=1.0)
HAIRLINE = Pen(stroke=0.55, width=0.15)
RULE = Pen(width=0.35)
HEAVY = Pen(width=0.6)
CUT_LINE = Pen(stroke=0.45, width=0.15, dashed=True)
SHADE = Pen(stroke=None, fill=TINT)
INK = Pen(stroke=None, fill=0.0)
