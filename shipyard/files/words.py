"""Matching the words that people type, and putting words into messages."""

from collections.abc import Iterable

_SEPARATORS = dict.fromkeys(map(ord, " \t\r\n\u00a0\u200b\ufeff_-"))
_LONGEST_WORD = 80


def fold(word: str) -> str:
    """The form in which `Turn Mode`, `turnMode` and `turn_mode` are one word."""
    return word.translate(_SEPARATORS).casefold()


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word most like `word`, if any is alike enough to be what was meant."""
    from difflib import get_close_matches

    by_fold = {fold(each): each for each in known}
    found = get_close_matches(fold(word[:_LONGEST_WORD]), by_fold, n=1, cutoff=cutoff)
    return by_fold[found[0]] if found else None


def listed(words: Iterable[str], last: str = "or") -> str:
    """`A, B or C`."""
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    """`1 ship`, `5,000 ships`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
