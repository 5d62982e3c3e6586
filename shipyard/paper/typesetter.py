"""Sets one line of text for the PDF, in our font and in any that lend it letters."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from shipyard.paper.fonts import Loan, font, letter_widths
from shipyard.paper.shapes import SHARE, Anchor, Face
from shipyard.paper.text import printable, text_width

POINTS_PER_MM = 72 / 25.4
STAND_IN_LETTER = "?"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?: +[\u0590-\u08ff]+)*")


class Typesetter:
    """`lacking` gathers the letters that no font had."""

    def __init__(self, canvas: Canvas, loans: Sequence[Loan]) -> None:
        self.lacking: set[str] = set()
        self._canvas = canvas
        self._borrowed = {letter: loan.font for loan in loans for letter in loan.letters}
        self._lines: dict[tuple[str, Face, float, Anchor], str] = {}

    def line(self, text: str, face: Face, size: float, anchor: Anchor) -> str:
        """The operators that write the text about the origin, in points."""
        key = (text, face, size, anchor)
        if key not in self._lines:
            self._lines[key] = self._set(*key)
        return self._lines[key]

    def _set(self, text: str, face: Face, size: float, anchor: Anchor) -> str:
        points = size * POINTS_PER_MM
        runs = self._runs(printable(text), face)
        width = sum(typeface.stringWidth(run, points) for typeface, run in runs)
        room = text_width(text, points, face)
        writer = self._canvas.beginText(-min(width, room) * SHARE[anchor], 0)
        if width > room + 0.01:
            writer.setHorizScale(100 * room / width)
        for typeface, run in runs:
            pdfmetrics.registerFont(typeface)
            writer.setFont(typeface.fontName, points)
            writer.textOut(run)
        return str(writer.getCode())

    def _runs(self, text: str, face: Face) -> list[tuple[TTFont, str]]:
        if text.isascii():
            return [(font(face), text)]
        in_order = _RIGHT_TO_LEFT.sub(lambda words: words[0][::-1], text)
        letters = (self._letter(letter, face) for letter in in_order)
        return [
            (typeface, "".join(letter for _, letter in run))
            for typeface, run in groupby(letters, key=lambda entry: entry[0])
        ]

    def _letter(self, letter: str, face: Face) -> tuple[TTFont, str]:
        if ord(letter) in font(face).face.charWidths:
            return font(face), letter
        if letter in letter_widths(face):
            return font("regular"), letter
        if letter in self._borrowed:
            return self._borrowed[letter], letter
        self.lacking.add(letter)
        return font(face), STAND_IN_LETTER


def needs_joining(letter: str) -> bool:
    """Whether the letter changes shape beside its neighbours, as Arabic and Indic letters do."""
    return unicodedata.bidirectional(letter) == "AL" or "\u0900" <= letter <= "\u0dff"
