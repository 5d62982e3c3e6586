"""The Referee facet: seat the ships and their captains at an engine."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from shipyard.battle import emergency
from shipyard.battle.frame import LONGEST_START_RANGE
from shipyard.files.errors import RequestError
from shipyard.games.arjun.design import Design
from shipyard.games.arjun.play.captains import random, standard
from shipyard.games.arjun.play.engine import LAST_TURN, START_RANGE, Engine
from shipyard.games.arjun.play.orders import Captain, View
from shipyard.games.arjun.play.state import Ship
from shipyard.games.arjun.play.tables import Tables
from shipyard.games.arjun.rules import TO_DESTRUCTION, Rules
from shipyard.games.protocol.referee import LeftOut, Scenario

CAPTAINS = {
    "random": "Gives any legal orders that keep it on the table",
    "standard": "Weighs each speed and turn by the fire that it would give and take",
}

_APPOINT: dict[str, Callable[[View], list[Captain]]] = {
    "random": random.appoint,
    "standard": standard.appoint,
}

_last_tables: list[Tables] = []


def prepare(scenario: Scenario[Design, Rules]) -> Engine:
    start_range = START_RANGE if scenario.start_range is None else scenario.start_range
    turn_limit = LAST_TURN if scenario.turn_limit is None else scenario.turn_limit
    _check(scenario, start_range, turn_limit)
    captains = []
    for side, view in zip((scenario.a, scenario.b), views_of(scenario), strict=True):
        captains += _APPOINT[side.captain](view)
    to_destruction = TO_DESTRUCTION in scenario.a.options | scenario.b.options
    return Engine(captains, start_range, turn_limit, to_destruction)


def views_of(scenario: Scenario[Design, Rules]) -> tuple[View, View]:
    """The ships, as side A and as side B see them."""
    tables = _tables(scenario.rules)
    a, b = scenario.a, scenario.b
    ships_a = [Ship(number, 0, design, tables) for number, design in enumerate(a.designs)]
    ships_b = [Ship(n, 1, design, tables) for n, design in enumerate(b.designs, len(ships_a))]
    return (
        View(tables, ships_a, ships_b, emergency.OPTION in a.options),
        View(tables, ships_b, ships_a, emergency.OPTION in b.options),
    )


def left_out(design: Design, rules: Rules) -> list[LeftOut]:
    """The engine plays everything that a ship of this game can carry."""
    return []


def _tables(rules: Rules) -> Tables:
    """Flattening the rules takes longer than a game, and a run keeps the same ones throughout."""
    for tables in _last_tables:
        if tables.rules is rules or tables.rules == rules:
            return tables
    tables = Tables(rules)
    _last_tables[:] = [tables]
    return tables


def _check(scenario: Scenario[Design, Rules], start_range: int, turn_limit: int) -> None:
    for side in (scenario.a, scenario.b):
        if side.captain not in CAPTAINS:
            raise RequestError(
                f'There is no captain called "{side.captain}".', f"Use {', '.join(CAPTAINS)}."
            )
        if not side.designs:
            raise RequestError("A side has no ships.", "Give each side at least one.")
    if not 1 <= start_range <= LONGEST_START_RANGE:
        raise RequestError(
            f"The sides cannot start {start_range} apart.",
            f"Give a starting range from 1 to {LONGEST_START_RANGE}.",
        )
    if turn_limit < 1:
        raise RequestError(f"A game cannot end at turn {turn_limit}.", "Give a limit of 1 or more.")


if TYPE_CHECKING:
    from shipyard.games.arjun import referee as _this
    from shipyard.games.protocol.referee import Referee

    _: Referee[Design, Rules] = _this
