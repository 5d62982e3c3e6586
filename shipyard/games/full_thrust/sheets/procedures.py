"""The quick reference's rules in words: what to do, step by step."""

from collections.abc import Collection, Iterator

from shipyard.games.full_thrust.catalogue import item_label
from shipyard.games.full_thrust.play_tables import AFT_FIRE, FIGHTER_MORALE, PlayTables
from shipyard.games.full_thrust.sheets.carried import Carried
from shipyard.games.full_thrust.sheets.figures import roll
from shipyard.games.full_thrust.sheets.reach import (
    FIGHTER_ATTACKS,
    PIERCING,
    effects,
    fighter_attack,
)
from shipyard.paper.table import Table

Step = tuple[str, str]

SEQUENCE = (
    ("Orders", "Write each ship’s move, launches and shroud in secret."),
    ("Initiative", "A die each; the higher wins. Roll again on a tie."),
    ("Fighters move", "Group by group in turn, loser first."),
    ("Launch", "Place salvo and bolt markers, ship by ship, loser first."),
    ("Ships move", "All at once, as ordered. Then fighters’ second moves."),
    ("Allocate", "Salvos find their targets, and fighters name theirs."),
    ("Point defence", "Dogfights first. Assign every defence, then roll."),
    ("Strikes", "Bolts, then salvos, missiles and fighters do their damage."),
    ("Ships fire", "One whole ship at a time in turn, winner first. Damage counts at once."),
    ("Repairs", "Assign the crew stars that are left, and roll."),
)


def sequence() -> Table:
    rows = tuple((f"{number}\u00a0{name}", text) for number, (name, text) in enumerate(SEQUENCE, 1))
    return Table("Sequence of play", (), rows)


def movement() -> Table:
    rows = (
        (
            "Order",
            "P2+1 is 2 clock points (30° each) to port and 1 faster; S1−2 is 1 to starboard and "
            "2 slower. No order, or an illegal one, means straight on.",
        ),
        (
            "Thrust",
            "Turn points plus the change of speed, up to the drive’s rating. Half the rating "
            "(round down, but 1 at rating 1) may go into turning; all of it with an advanced "
            "drive.",
        ),
        (
            "Move",
            "The whole new velocity. Turn half the points, go half the distance (round both "
            "down), turn the rest, go the rest.",
        ),
    )
    return Table("Moving", (), rows)


def firing(options: Collection[str]) -> Table:
    aft = ", but for all-round mounts in a turn with no thrust spent" * (AFT_FIRE in options)
    rows = (
        (
            "Arcs",
            f"Six of 60°, with F centred on the bow. Nothing attacks into A{aft}. On a line, a "
            "die picks the side.",
        ),
        ("Range", "Centre to centre. The edge of a band belongs to the nearer one."),
        (
            "Targets",
            "One for each working fire control. Declare all of a ship’s fire, then roll. A "
            "weapon fires once a turn, as point defence or at a ship.",
        ),
        ("Armour", "Takes damage before the hull, outer layer first. It causes no checks."),
    )
    return Table("Firing", (), rows)


def weapons(carried: Carried, play: PlayTables) -> Table | None:
    rows = tuple(_weapon_rules(carried, play))
    return Table("Weapons and systems", (), rows) if rows else None


def _weapon_rules(carried: Carried, play: PlayTables) -> Iterator[Step]:
    rules = effects(play)
    salvo, missile, bolt = play.salvo, play.heavy_missile, play.bolt
    settings = "; ".join(
        f"{letter} {setting.dice} to {setting.range}"
        for letter, setting in zip("CML", play.pulser.settings().values(), strict=True)
    )
    del rules["pds"]
    rules["pulser"] += f" Dice: {settings}."
    rules["salvo"] = (
        f"With a working fire control, place a marker in arc within {salvo.range} "
        f"(extended range {salvo.extended_range}). {rules['salvo']}"
    )
    rules["missile"] += f" A move is up to {missile.move}."
    rules["pbl"] = (
        f"Place a marker in arc within {bolt.range}. {rules['pbl']} It destroys salvos and "
        "fighters there."
    )
    rules["kgun"] = (
        "A hit does the class, doubled if a second die is no higher than the class and not a 6: "
        f"{PIERCING}. Ignores screens."
    )
    rules["shroud"] = (
        "Ordered for a whole turn. It counts as screen 2, and the ship fires nothing at all."
    )
    for kind, text in rules.items():
        if kind in carried.kinds or (kind == "salvo" and carried.salvos):
            yield "Salvo" if kind == "salvo" else item_label(kind), text


def fighters(carried: Carried, play: PlayTables, options: Collection[str]) -> Table | None:
    if not carried.wings:
        return None
    table = play.fighters
    fast = f" (fast: {table.fast_move})" * ("fast" in carried.wing_mods)
    rows = [
        (
            "Launch",
            "The carrier holds course and speed. Each hangar may launch; half as many (round up) "
            "may land.",
        ),
        (
            "Move",
            f"Up to {table.move}{fast}, any way. After ships move, {table.secondary_move} more "
            "for 1 endurance.",
        ),
        *(
            (kind.capitalize(), fighter_attack(kind, play))
            for kind in FIGHTER_ATTACKS
            if kind in carried.wings
        ),
        (
            "Dogfight",
            f"Within {table.reach}. Both groups roll a die a fighter, and kill as a PDS does. A "
            "group beside a friendly ship must be fought before that ship can be attacked.",
        ),
        (
            "Endurance",
            "A turn of fighting costs 1. At 0 a group cannot attack, and kills only on a 6.",
        ),
        ("Rearm", "Roll on landing. 1: out of the game. 2–5: miss a turn. 6: ready next turn."),
    ]
    if FIGHTER_MORALE in options:
        rows.append(
            ("Morale", "A group that has lost fighters attacks only if it rolls its size or less.")
        )
    return Table("Fighters", (), tuple(rows))


def core_systems(play: PlayTables) -> Table:
    rows = (
        (
            "Bridge",
            "Roll a die: for that many turns (6: for good) the ship coasts and fires nothing.",
        ),
        ("Life support", "Roll a die: mend it within that many turns, or the ship is a hulk."),
        (
            "Power core",
            f"After repairs each turn, {roll(play.core.explodes_on)} destroys the ship, unless "
            "the captain dumps the core and leaves a hulk.",
        ),
    )
    return Table("Core systems (optional)", (), rows)


def victory(play: PlayTables) -> Table:
    rows = (
        (f"{play.duel.percent_for_damaged}%", "Any hull damage."),
        (
            f"{play.duel.percent_for_crippled}%",
            "Two rows gone, or no reusable weapon, fire control or thrust.",
        ),
        ("100%", "Destroyed, or off the table."),
    )
    return Table("Score: a share of each enemy’s points", (), rows)
