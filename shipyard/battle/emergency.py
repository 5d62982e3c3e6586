"""The die of Dean Gundberg's Emergency Thrust and Emergency Turns, which both games roll."""

from typing import Final

from mypy_extensions import i64

OPTION: Final = "emergency-thrust"

WORKS: Final = 0
WORKS_WITH_HIT: Final = 1
FAILS_WITH_HIT: Final = 2


def emergency_result(extra_points: i64, die: i64) -> i64:
    """A 6 always fails. Each extra point makes one more face, from 5 down, harm the drive."""
    if die == 6:
        return FAILS_WITH_HIT
    return WORKS_WITH_HIT if die + extra_points >= 6 else WORKS


def faces_giving(result: int, extra_points: int) -> list[int]:
    """The faces of the die that give this result, for the odds and the printed tables."""
    return [die for die in range(1, 7) if emergency_result(extra_points, die) == result]
