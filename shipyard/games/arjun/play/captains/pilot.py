"""Finds the best way to move at a given speed, by weighing where each turn would end."""

import math
from typing import Final, final

from mypy_extensions import i64

from shipyard.battle.frame import HEIGHT, WIDTH
from shipyard.battle.geometry import RADIANS, arc_of
from shipyard.games.arjun.play.captains.matchup import Matchup, Rung
from shipyard.games.arjun.play.captains.picture import Face, Ghost, Outline, Salvo, harm
from shipyard.games.arjun.play.captains.weights import (
    BOW_ON,
    DOUBT,
    EDGE,
    FOE_POISE,
    OVERRUN,
    FOE_SHIELD_HIT,
    POISE,
    SHIELD_HIT,
)
from shipyard.games.arjun.play.orders import Helm
from shipyard.games.arjun.rules import TURN_DEGREES

WORST: Final = -1e9
_OFF_TABLE: Final = 1000.0
_MARGIN: Final = 0.01


@final
class Course:
    """A turn at the start of the move."""

    def __init__(self, degrees: int) -> None:
        self.turn: Final = float(degrees)
        self.cos: Final = math.cos(degrees * RADIANS)
        self.sin: Final = math.sin(degrees * RADIANS)


STRAIGHT: Final = Course(0)


def courses(*degrees: int) -> list[Course]:
    """Each turn to starboard and to port."""
    return [Course(side * turn) for turn in degrees for side in (1, -1)]


@final
class Choice:
    """The best move found so far, and the fire that the captain expects at the end of it.

    With `end_turns`, the ship will turn `face` to the enemy, which is at `bearing_ahead` and
    `bearing_starboard` before it does. `given` is the part of `worth` that comes from its own fire,
    and `bite` is what one point of that fire is worth.
    """

    def __init__(self, face: Face, rung: Rung) -> None:
        self.worth = WORST
        self.course = STRAIGHT
        self.end_turns: i64 = 0
        self.face = face
        self.salvo_face = face
        self.rung = rung
        self.bearing_ahead = 0.0
        self.bearing_starboard = 0.0
        self.doubt = 0.0
        self.given = 0.0
        self.bite = 0.0
        self.damage_taken = 0.0


@final
class Pilot:
    """Set `outline`, `ghost` and `salvo`, call `start`, try some moves, then read `best`."""

    def __init__(self, matchup: Matchup, outline: Outline) -> None:
        self._ship: Final = matchup.ship
        self._matchup: Final = matchup
        self.outline = outline
        self.ghost = Ghost(matchup.ship)
        self.salvo: Final = Salvo()
        self.best: Final = Choice(outline.faces[0], matchup.rungs[1])
        self._speed = 0.0
        self._way = 0.0
        self._run = 0.0
        self._risk = 0.0

    def start(self, speed: i64) -> None:
        self.best.worth = WORST
        self._speed = float(speed)
        self._run = float(speed) + self.ghost.roam if speed > 1 else 0.0
        self._way = 0.0 if speed <= 1 else 1.0 + 1.6 * float((speed + 1) >> 1)
        self._risk = 0.0

    def try_normal_moves(self, turns: list[Course]) -> None:
        ship = self._ship
        if self._speed == 0.0:
            self.weigh(STRAIGHT, 2 if ship.turns_twice else 1)
            return
        self.weigh(STRAIGHT, 1 if ship.turns_at_end else 0)
        end_turns: i64 = 1 if ship.turns_twice else 0
        for course in turns:
            self.weigh(course, end_turns)

    def try_emergency_moves(self, turns: list[Course], wide: list[Course], risk: float) -> None:
        """Moves with one turn more than the mode allows. `wide` are courses of two turns."""
        ship = self._ship
        self._risk = risk
        if self._speed == 0.0:
            self.weigh(STRAIGHT, 3 if ship.turns_twice else 2)
            return
        self.weigh(STRAIGHT, 2 if ship.turns_at_end else 1)
        for course in turns:
            self.weigh(course, 2 if ship.turns_twice else 1)
        for course in wide:
            self.weigh(course, 1 if ship.turns_twice else 0)

    def weigh(self, course: Course, end_turns: i64) -> None:
        """Weigh a course with each side that these turns at its end could show the enemy."""
        ship = self._ship
        ghost = self.ghost
        matchup = self._matchup
        bow_x = ship.bow_x * course.cos + ship.bow_y * course.sin
        bow_y = ship.bow_y * course.cos - ship.bow_x * course.sin
        x = ship.x + bow_x * self._speed
        y = ship.y + bow_y * self._speed
        east = ghost.x - x
        north = ghost.y - y
        distance = math.sqrt(east * east + north * north) + 1e-6
        inches: i64 = int(distance)
        rung = matchup.rungs[inches + 1] if inches + 1 < len(matchup.rungs) else matchup.rungs[-1]
        band = rung.band
        doubt = 0.0
        if ghost.roam > 0.0:
            band = rung.rough_band
            doubt = DOUBT * ghost.roam / (ghost.roam + distance)
        theirs = ghost.shown[
            arc_of(
                -east * ghost.bow_x - north * ghost.bow_y, north * ghost.bow_x - east * ghost.bow_y
            )
        ]
        taken = theirs.damage(band) * ghost.share
        their_shield = float(theirs.shield)
        standing = (
            rung.outlook
            + rung.slope * (distance - float(rung.distance))
            - FOE_POISE * rung.foe_heat * theirs.poise
            - self._risk
        )
        room = self._way + _MARGIN
        near_edge = x < room or x > WIDTH - room or y < room or y > HEIGHT - room
        ahead = east * bow_x + north * bow_y
        starboard = east * bow_y - north * bow_x
        arc = arc_of(ahead, starboard)
        salvo = self.salvo
        salvo_arc = arc
        if salvo.count > 0.0:
            east = salvo.x - x
            north = salvo.y - y
            salvo_arc = arc_of(east * bow_x + north * bow_y, east * bow_y - north * bow_x)
        faces = self.outline.faces
        best = self.best
        step = -end_turns
        while step <= end_turns:
            face = faces[(arc + step) % 6]
            salvo_face = face if salvo_arc == arc else faces[(salvo_arc + step) % 6]
            step += 1
            damage = face.damage(band)
            shield = face.shield
            if doubt > 0.0:
                damage += doubt * (face.beside.damage(band) - damage)
                shield += doubt * (face.shield_beside - shield)
            given = harm(damage, their_shield, FOE_SHIELD_HIT) * matchup.give
            if salvo.count == 0.0:
                hurt = harm(taken, shield, SHIELD_HIT)
            elif salvo_face is face:
                hurt = harm(taken + salvo.damage_past(face), shield, SHIELD_HIT)
            else:
                hurt = harm(taken, shield, SHIELD_HIT)
                hurt += harm(salvo.damage_past(salvo_face), salvo_face.shield, SHIELD_HIT)
            towards = face.ahead if end_turns else ahead / distance
            worth = (
                standing
                + given
                - hurt * matchup.take
                + POISE * rung.heat * face.wedge.poise
                - BOW_ON * rung.slope * towards
            )
            if towards * self._run > distance:
                worth -= OVERRUN * (towards * self._run - distance)
            if worth > best.worth and near_edge:
                turn = _end_turn(ahead, starboard, face, end_turns)
                worth -= self._edge_danger(x, y, ship.heading + course.turn + turn)
            if worth > best.worth:
                best.worth = worth
                best.course = course
                best.end_turns = end_turns
                best.face = face
                best.salvo_face = salvo_face
                best.rung = rung
                best.bearing_ahead = ahead
                best.bearing_starboard = starboard
                best.doubt = doubt
                best.given = given
                best.bite = given / damage if damage > 0.01 else 0.5 * matchup.give
                best.damage_taken = taken

    def _edge_danger(self, x: float, y: float, heading: float) -> float:
        """A ship can only halve its speed, so its way may carry it off in a later turn."""
        over = _overshoot(x, y)
        if over > 0.0:
            return _OFF_TABLE * (1.0 + over)
        x += math.sin(heading * RADIANS) * self._way
        y += math.cos(heading * RADIANS) * self._way
        over = _overshoot(x, y)
        return EDGE * over * (1.0 + 0.5 * over)

    def write(self, helm: Helm) -> None:
        """Put the best move into a helm order."""
        best = self.best
        helm.start = best.course.turn
        helm.end = _end_turn(best.bearing_ahead, best.bearing_starboard, best.face, best.end_turns)
        if self._speed == 0.0:
            _split_standing_turn(helm)


def _end_turn(ahead: float, starboard: float, face: Face, end_turns: i64) -> float:
    """The turn, in whole degrees, that puts the enemy nearest to the middle of this side."""
    if end_turns == 0:
        return 0.0
    turn = math.atan2(starboard, ahead) / RADIANS - float(face.wedge.arc * TURN_DEGREES)
    whole: i64 = int(turn + 900.5)
    limit = float(end_turns * TURN_DEGREES)
    return max(-limit, min(limit, float(whole % 360 - 180)))


def _split_standing_turn(helm: Helm) -> None:
    """A ship that stays where it is makes its first turn at the start, as every mode may."""
    helm.start = max(-float(TURN_DEGREES), min(float(TURN_DEGREES), helm.end))
    helm.end -= helm.start


def _overshoot(x: float, y: float) -> float:
    east = max(_MARGIN - x, x - WIDTH + _MARGIN)
    north = max(_MARGIN - y, y - HEIGHT + _MARGIN)
    return max(east, 0.0) + max(north, 0.0)
