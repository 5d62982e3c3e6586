"""Loading for a command: warnings go to standard error, and errors stop it."""

from collections.abc import Iterable
from pathlib import Path

import click

from shipyard.cli import output
from shipyard.files.errors import ShipyardError
from shipyard.files.problems import Problem, ProblemsError
from shipyard.files.words import counted
from shipyard.fleet.force import Force
from shipyard.fleet.load import load_forces

_MOST_SHOWN = 10


def load(
    sources: Iterable[str], house_rules: Path | None, allow_illegal: bool = False
) -> list[Force]:
    passed: list[Problem] = []
    try:
        forces = load_forces(
            sources, house_rules=house_rules, allow_illegal=allow_illegal, warn=passed.append
        )
    except ProblemsError as error:
        if not (error.is_waivable and _takes_allow_illegal()):
            raise
        output.error(error)
        fix = "Correct it, or add --allow-illegal to go ahead as it is."
        raise ShipyardError("An illegal design is refused.", fix) from None
    mention(passed)
    return forces


def mention(problems: Iterable[Problem]) -> None:
    """The first few errors and warnings. Notes are left for `validate` to give."""
    weighty = [problem for problem in problems if problem.severity != "note"]
    for problem in weighty[:_MOST_SHOWN]:
        output.problem(str(problem), err=True)
    if rest := weighty[_MOST_SHOWN:]:
        output.note(f"`shipyard validate` gives {counted(len(rest), 'more problem')}.")


def _takes_allow_illegal() -> bool:
    context = click.get_current_context(silent=True)
    return context is not None and "allow_illegal" in context.params
