"""The frame of a test duel, which is Shipyard's own: the table, and where the ships start."""

from typing import Final

from shipyard.battle.dice import Dice

WIDTH: Final = 72.0
HEIGHT: Final = 48.0

LONGEST_START_RANGE: Final = 70

_WIDEST_SHIFT_TENTHS: Final = 60
_MOST_ABREAST: Final = 17
_SPACING: Final = 2.0


def is_on_table(x: float, y: float) -> bool:
    return 0.0 <= x <= WIDTH and 0.0 <= y <= HEIGHT


def sideways_shift(dice: Dice) -> float:
    """Up to 6 either way, in tenths of an inch so that a log can give it exactly."""
    return float(dice.below(2 * _WIDEST_SHIFT_TENTHS + 1) - _WIDEST_SHIFT_TENTHS) / 10.0


def formation(count: int, start_range: int) -> list[tuple[float, float]]:
    """Where each ship of the west side starts, facing 90, before the sideways shift.

    Ships stand in line abreast, the first in the middle, with further ranks behind when there are
    many. The east side faces 270 from (WIDTH - x, HEIGHT - y).
    """
    front = (WIDTH - start_range) / 2.0
    ranks = -(-count // _MOST_ABREAST)
    depth = min(_SPACING, front / max(ranks, 1))
    places = []
    for index in range(count):
        rank, file = divmod(index, _MOST_ABREAST)
        steps_out = (file + 1) // 2 * (1 if file % 2 else -1)
        places.append((front - rank * depth, HEIGHT / 2.0 + steps_out * _SPACING))
    return places
