"""A game: a name, and five modules in its folder."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from shipyard.games.protocol.designer import Designer
    from shipyard.games.protocol.editor import Editor
    from shipyard.games.protocol.printer import Printer
    from shipyard.games.protocol.referee import Referee
    from shipyard.games.protocol.workshop import Workshop


@dataclass(frozen=True)
class Game:
    """Each facet is imported on first use, so checking a file never loads an engine or a font."""

    name: str
    title: str
    package: str

    @property
    def designer(self) -> Designer[Any, Any]:
        """Reads, checks and prices designs."""
        return cast("Designer[Any, Any]", self._facet("designer"))

    @property
    def printer(self) -> Printer[Any, Any]:
        """Lays out sheets and works out damage tables."""
        return cast("Printer[Any, Any]", self._facet("printer"))

    @property
    def referee(self) -> Referee[Any, Any]:
        """Fights battles."""
        return cast("Referee[Any, Any]", self._facet("referee"))

    @property
    def workshop(self) -> Workshop[Any, Any]:
        """Builds and varies designs for the lab."""
        return cast("Workshop[Any, Any]", self._facet("workshop"))

    @property
    def editor(self) -> Editor[Any]:
        """Describes the form that the browser shows."""
        return cast("Editor[Any]", self._facet("editor"))

    def _facet(self, name: str) -> object:
        return import_module(f"{self.package}.{name}")
