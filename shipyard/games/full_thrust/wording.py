"""Small turns of phrase that the bill and the checks share."""

from collections.abc import Iterable
from fractions import Fraction

_MOST_CHOICES = 8


def figure(number: int | Fraction) -> str:
    """2.5, not 5/2."""
    return str(int(number)) if number == int(number) else f"{float(number):.10g}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(choices: Iterable[object], joint: str = "or") -> str:
    """Such as "1, 3 or 6". A long list is cut short."""
    words = [str(choice) for choice in choices]
    if len(words) > _MOST_CHOICES:
        words[_MOST_CHOICES - 1 :] = [f"{len(words) - _MOST_CHOICES + 1} more"]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(words: Iterable[str], joint: str = "or") -> str:
    return listed((f'"{word}"' for word in words), joint)


def a(noun: str) -> str:
    """With its article, going by sound: "an MKP"."""
    return f"an {noun}" if noun.startswith((*"aeiou", "E", "F", "M")) else f"a {noun}"
