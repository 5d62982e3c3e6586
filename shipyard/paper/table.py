"""A table's rows, built once. The terminal, the PDF and the web page only dress them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """With no `header`, the rows are steps or rules to read: a short label, then its text.

    `stand_in` marks a table that is Shipyard's own and not the game author's.
    """

    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    stand_in: bool = False
