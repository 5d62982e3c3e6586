"""The dice, geometry, emergency die and duel frame that both engines share."""

import math
from collections import Counter

import pytest

from shipyard.battle import emergency, frame
from shipyard.battle.dice import Dice, ScriptedDice, WatchedDice
from shipyard.battle.geometry import ARCS, arc_of


def rolls(dice: Dice, count: int) -> list[int]:
    return [dice.d6() for _ in range(count)]


def test_dice_depend_on_the_seed_and_the_game_alone():
    assert rolls(Dice(1, 2), 30) == rolls(Dice(1, 2), 30)
    assert len({tuple(rolls(Dice(seed, game), 30)) for seed in range(5) for game in range(5)}) == 25


def test_the_first_two_dice_of_successive_games_are_fair():
    pairs = Counter(tuple(rolls(Dice(7, game), 2)) for game in range(7200))
    chi_square = sum((seen - 200) ** 2 / 200 for seen in pairs.values())
    assert len(pairs) == 36
    assert chi_square < 66.6  # The 0.1% point for 35 degrees of freedom.


def test_watching_dice_changes_no_roll():
    plain, watched = Dice(3), WatchedDice(Dice(3))
    assert watched.fraction() == plain.fraction()
    assert rolls(watched, 5) == watched.take() == rolls(plain, 5)
    assert watched.take() == []


def test_scripted_dice_can_be_watched():
    assert rolls(WatchedDice(ScriptedDice([6, 1])), 2) == [6, 1]


@pytest.mark.parametrize(
    ("bearing", "arc"),
    [
        *[(0, "F"), (30, "F"), (30.01, "FS"), (90, "FS"), (90.01, "AS"), (150, "AS")],
        *[(150.01, "A"), (180, "A"), (210, "AP"), (269.99, "AP"), (270, "FP"), (330, "F")],
    ],
)
def test_a_bearing_on_a_line_goes_to_the_wedge_nearer_the_bow(bearing, arc):
    angle = math.radians(bearing)
    assert ARCS[arc_of(7 * math.cos(angle), 7 * math.sin(angle))] == arc


@pytest.mark.parametrize(("points", "safe"), [(1, [1, 2, 3, 4]), (3, [1, 2]), (5, []), (6, [])])
def test_each_extra_point_makes_one_more_face_harm_the_drive(points, safe):
    assert emergency.faces_giving(emergency.WORKS, points) == safe
    assert emergency.faces_giving(emergency.FAILS_WITH_HIT, points) == [6]


@pytest.mark.parametrize("start_range", [1, 30, 54, frame.LONGEST_START_RANGE])
def test_two_hundred_ships_start_apart_and_on_the_table(start_range):
    places = frame.formation(200, start_range)
    assert len(set(places)) == 200
    assert all(frame.is_on_table(x, y + shift) for x, y in places for shift in (-6, 6))
    assert frame.WIDTH - 2 * max(x for x, _ in places) == start_range


def test_the_sideways_shift_is_up_to_six_either_way():
    dice = Dice(1)
    shifts = [frame.sideways_shift(dice) for _ in range(2000)]
    assert (min(shifts), max(shifts)) == (-6, 6)
