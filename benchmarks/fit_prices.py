"""Fit the Arjun price list to fair prices, and write it as the bundled battle-tested house rules.

    python benchmarks/fit_prices.py [--ships N] [--seed S]

It needs the `benchmarks` extra. The fit is least squares on the logarithm of the price, through
Shipyard's own costing. Its ships are not those of fair_price.py, which tests the result.
"""

import argparse
from functools import reduce
from math import log
from statistics import pstdev

from fair_price import FITTED, GAME, appraised_ships
from scipy.optimize import least_squares

from shipyard.files.atomic import write_text
from shipyard.files.pretty import pretty
from shipyard.fleet.bundled import FOLDER
from shipyard.lab.runner import Runner

# Turn Mode B and Speed Mode 2 stay at 0%, since the other percentages are measured from them.
POINTS = [
    *(("power",), ("hull",), ("shield",), ("repairs",)),
    *(("missiles", "each"), ("missiles", "squared")),
    *(
        (role, kind, part)
        for role in ("primary", "secondary")
        for kind in ("energy", "projectile")
        for part in ("base", "per_arc")
    ),
]
PERCENTS = [("turn_mode", "A"), ("turn_mode", "C"), *(("speed_mode", mode) for mode in "134")]


def tables_with(values):
    tables = GAME.designer.standard_tables()
    for (*parents, key), value in zip(POINTS + PERCENTS, values, strict=True):
        reduce(dict.get, parents, tables["prices"])[key] = value
    # Random ships stop at Speed Mode 4.
    modes = tables["prices"]["speed_mode"]
    modes["5"] = modes["6"] = modes["4"]
    return tables


def misses(values, ships, fair, scale=1):
    """`scale` inflates every price in points, so that rounding up does not hide a small step."""
    points, percents = values[: len(POINTS)], values[len(POINTS) :]
    tables = tables_with([*(float(each) * scale for each in points), *map(round, percents)])
    rules = GAME.designer.make_rules(tables)
    return [
        log(GAME.designer.price(ship, rules).points / scale / worth)
        for ship, worth in zip(ships, fair, strict=True)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ships", type=int, default=400)
    parser.add_argument("--seed", type=int, default=7)
    settings = parser.parse_args()
    with Runner() as runner:
        appraised = zip(*appraised_ships(settings.ships, settings.seed, runner), strict=True)
    ships, fair = zip(*((ship, worth) for ship, worth in appraised if worth), strict=True)

    prices = GAME.designer.standard_tables()["prices"]
    start = [reduce(dict.get, path, prices) for path in POINTS + PERCENTS]

    def slopes(values):
        """Percentages are whole numbers, so the step of the difference is a whole one."""
        here = misses(values, ships, fair, 100)
        steps = ([v + (n == at) for n, v in enumerate(values)] for at in range(len(values)))
        columns = (misses(step, ships, fair, 100) for step in steps)
        return [[there - miss for there in row] for miss, *row in zip(here, *columns, strict=True)]

    least = [0.0] * len(POINTS) + [-45.0] * len(PERCENTS)
    fit = least_squares(
        lambda values: misses(values, ships, fair, 100),
        start,
        slopes,
        (least, 1000),
        loss="soft_l1",
        f_scale=0.1,
    )
    values = [round(each) if abs(each) >= 6 else round(float(each), 1) for each in fit.x]
    values[len(POINTS) :] = map(round, values[len(POINTS) :])
    for name, each in (("standard", start), ("fitted", values)):
        spread = pstdev(misses(each, ships, fair))
        print(f"Spread of the {name} price about the fair price: {spread:.1%}")

    house = {
        "format": 1,
        "rules": GAME.name,
        "house_rules": "Battle-tested prices",
        "notes": f"Fitted to the fair prices of {len(ships)} random ships in simulated duels.",
        "prices": tables_with(values)["prices"],
    }
    print(pretty(house))
    write_text(FOLDER / GAME.name / "house-rules" / f"{FITTED}.json", pretty(house))


if __name__ == "__main__":
    main()
