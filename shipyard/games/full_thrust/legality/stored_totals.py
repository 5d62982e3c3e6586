"""The totals that the editor caches in a file. They go stale when the file is edited by hand."""

from collections.abc import Iterator, Mapping

from shipyard.files.faults import Fault, Json, Replace
from shipyard.games.full_thrust.design import Design
from shipyard.games.full_thrust.prices import totals
from shipyard.games.full_thrust.rules import Rules


def check(data: Mapping[str, Json], design: Design, rules: Rules) -> Iterator[Fault]:
    """A total is right with wings or without. Under house rules it is not expected to match."""
    if rules.house_rules or (data.get("points") is None and data.get("cpv") is None):
        return
    total = totals(design, rules)
    for key, name, right, bare in (
        ("points", "NPV", total.points, total.bare_points),
        ("cpv", "CPV", total.cpv, total.bare_cpv),
    ):
        if (stored := data.get(key)) not in (None, right, bare):
            message = f"The file gives its {name} as {stored}, but it comes to {right}"
            message += f", or {bare} without wings." if design.wings else "."
            if key == "cpv" and any(wing.type == "multiRole" for wing in design.wings):
                message += " The community's library overcharges multi-role wings."
            fix = f'Set "{key}" to {right}.'
            yield Fault("warning", "stored-total", message, fix, (key,), Replace(right))
