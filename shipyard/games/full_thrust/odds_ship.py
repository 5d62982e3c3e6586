"""A whole ship's exact mean damage in one turn of ship fire."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from shipyard.battle.geometry import ARCS
from shipyard.games.full_thrust import odds
from shipyard.games.full_thrust.design import Design, Item, Wing
from shipyard.games.full_thrust.play.coverage import flown_as, played_as
from shipyard.games.full_thrust.play_tables import PlayTables

DIRECT_FIRE = (
    "beam",
    "pulser",
    "torpedoPulse",
    "kgun",
    "needle",
    "submunition",
    "mkp",
    "scatterGun",
)
"""The weapons that fire straight at a ship, as against those that place a marker."""

_FIRE_APART = ("torpedoPulse", "needle", "scatterGun")


def is_played(item: Item, design: Design) -> bool:
    """Whether the engine plays the item just as it is. The tables cover no other."""
    magazine = design.magazine_of(item) if item.magazine else None
    return played_as(item) == item and (magazine is None or played_as(magazine) == magazine)


def is_flown(wing: Wing) -> bool:
    return flown_as(wing) == wing


def guns_of(design: Design) -> list[Item]:
    return [item for item in design.of_kind(*DIRECT_FIRE) if is_played(item, design)]


def has_blank_pulser(guns: Iterable[Item]) -> bool:
    return any(gun.kind == "pulser" and not gun.variant for gun in guns)


def band_edges(gun: Item, play: PlayTables) -> list[int]:
    """The far end of each of its range bands."""
    if gun.kind == "beam":
        return _multiples(play.beam.band, gun.weapon_class)
    if gun.kind == "submunition":
        return _multiples(play.submunition.band, len(play.submunition.dice))
    if gun.kind in ("torpedoPulse", "kgun"):
        return _multiples(play.to_hit.band, len(play.to_hit.rolls))
    if gun.kind == "pulser":
        settings = play.pulser.settings()
        return sorted(settings[name].range for name in settings if gun.variant in ("", name))
    ranges = {"needle": play.needle.range, "mkp": play.mkp.range}
    return [ranges.get(gun.kind, play.scattergun.range)]


def ranges_of(guns: Iterable[Item], play: PlayTables) -> tuple[int, ...]:
    """Every range at which the fire of these guns changes."""
    return tuple(sorted({edge for gun in guns for edge in band_edges(gun, play)}))


def _multiples(band: int, count: int) -> list[int]:
    return [band * number for number in range(1, count + 1)]


def bears(gun: Item, arc: str, aft_fire: bool = False) -> bool:
    """Nothing attacks into the aft arc, but for all-round mounts under the optional rule."""
    return arc in gun.arcs if arc != "A" else aft_fire and len(gun.arcs) == len(ARCS)


def volley(
    guns: Iterable[Item],
    play: PlayTables,
    fire_controls: int,
    distance: int,
    screen: int = 0,
    setting: str = "",
) -> Fraction:
    """The guns' mean damage to one target, with as many firing as the fire controls allow.

    Torpedoes take a fire control of their own, as do needle beams, and scatterguns need none.
    A blank pulser takes `setting`; with none, whichever is best at this range.
    """
    by_control: dict[str, Fraction] = defaultdict(Fraction)
    alike = Counter((gun.kind, gun.weapon_class, gun.variant or setting) for gun in guns)
    for (kind, gun_class, variant), count in alike.items():
        each = _shot(play, kind, gun_class, variant, distance, screen)
        by_control[kind if kind in _FIRE_APART else "the rest"] += count * each
    free = by_control.pop("scatterGun", Fraction(0))
    return sum(sorted(by_control.values(), reverse=True)[:fire_controls], free)


def by_arc(
    design: Design,
    play: PlayTables,
    guns: Sequence[Item],
    ranges: Sequence[int],
    screen: int = 0,
    setting: str = "",
    aft_fire: bool = False,
) -> dict[str, tuple[Fraction, ...]]:
    """The mean damage of some of a ship's guns, into each arc at each of `ranges`."""
    controls = len(design.of_kind("fireControl"))
    bearing = {arc: [gun for gun in guns if bears(gun, arc, aft_fire)] for arc in ARCS}
    return {
        arc: tuple(volley(firing, play, controls, each, screen, setting) for each in ranges)
        for arc, firing in bearing.items()
    }


@lru_cache(maxsize=4096)
def _shot(
    play: PlayTables, kind: str, gun_class: int, setting: str, distance: int, screen: int
) -> Fraction:
    if kind == "beam":
        return play.beam.dice(gun_class, distance) * odds.beam_die(play, screen)
    if kind == "pulser":
        choices = [setting] if setting else play.pulser.settings()
        return max(odds.pulser_shot(play, choice, distance, screen) for choice in choices)
    if kind == "kgun":
        return odds.kgun_shot(play, gun_class, distance)
    return odds.SHOTS_WITH_NO_CLASS[kind](play, distance)
