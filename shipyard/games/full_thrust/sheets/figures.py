"""How rolls and dice are written."""

from collections.abc import Iterable, Sequence

from shipyard.paper.table import runs

NONE = "–"
NO_BREAK = "\u00a0"
SCREEN_NAMES = ("No screen", "Screen 1", "Screen 2")
FACE_NAMES = ("1", "2", "3", "4", "5", "6")


def roll(needed: int) -> str:
    """The least die that succeeds: "5+"."""
    if needed > 6:
        return NONE
    if needed <= 1:
        return "any"
    return "6" if needed == 6 else f"{needed}+"


def span(numbers: Iterable[int]) -> str:
    return runs(numbers) or NONE


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def scores(faces: Sequence[int], rerolls: bool = False) -> str:
    """What a die scores, in a line: "1 on 4–5, 2 on 6". A star marks a 6 that rolls again."""
    if tuple(map(str, faces)) == FACE_NAMES:
        return "the roll" + "*" * rerolls
    parts = (
        (str(score), "on", runs(face for face, each in enumerate(faces, 1) if each == score))
        for score in dict.fromkeys(filter(None, faces))
    )
    return (", ".join(map(NO_BREAK.join, parts)) or NONE) + "*" * rerolls


def face_cells(faces: Iterable[int], rerolls: bool = False) -> tuple[str, ...]:
    """The same with a cell for each face."""
    *others, six = (str(score or NONE) for score in faces)
    return *others, six + "*" * rerolls
