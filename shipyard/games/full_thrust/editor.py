"""The Editor facet: the form for a ship, its catalogue, and what its dials and buttons do."""

from typing import TYPE_CHECKING

from shipyard.files.faults import Json
from shipyard.games.full_thrust.designer import starter
from shipyard.games.full_thrust.drafting.actions import plain_edits
from shipyard.games.full_thrust.drafting.offers import catalogue
from shipyard.games.full_thrust.drafting.ship_form import form

__all__ = ["blank", "catalogue", "form", "plain_edits"]


def blank(name: str) -> dict[str, Json]:
    """It states no class, so that its class follows its mass."""
    data = {key: value for key, value in starter(name).items() if key != "class"}
    return {**data, "armour": [], "weapons": []}


if TYPE_CHECKING:
    from shipyard.games.full_thrust import editor
    from shipyard.games.full_thrust.rules import Rules
    from shipyard.games.protocol.editor import Editor

    _: Editor[Rules] = editor
