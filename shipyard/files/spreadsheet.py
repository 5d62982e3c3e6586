"""CSV for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_text(rows: Iterable[Iterable[str | int | float]]) -> str:
    """Numbers stay numbers. Text that a spreadsheet would run as a formula gets a ' before it."""
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return written.getvalue()


def _as_text(cell: str | int | float) -> str | int | float:
    if not isinstance(cell, str):
        return cell
    is_risky = cell.lstrip().startswith(_STARTS_A_FORMULA) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_risky else cell
