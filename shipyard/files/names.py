"""File names made from the names of ships and fleets."""

import re
import unicodedata
import zlib

# What Windows, macOS or Linux refuses in a name, each with a stand-in that reads the same.
_STAND_INS = str.maketrans(
    {"/": "-", "\\": "-", ":": "-", "|": "-", "*": "_", "?": "_", '"': "'", "<": "(", ">": ")"}
)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_BYTES = 255


def file_name(title: str, suffix: str) -> str:
    """A name that every system takes and that stays in its folder. `suffix` has its dot.

    Letters of every script, case and spaces are kept. A title too long for a file name is cut,
    and ends in a checksum so that two such titles do not share a file.
    """
    words = " ".join(unicodedata.normalize("NFC", title).split())
    stem = "".join(filter(str.isprintable, words)).translate(_STAND_INS)
    stem = stem.lstrip(".- ").rstrip(". ") or "ship"
    if _WINDOWS_DEVICE.match(stem):
        stem = f"_{stem}"
    room = _LONGEST_BYTES - len(suffix.encode())
    whole = stem.encode()
    if len(whole) > room:
        mark = f"-{zlib.crc32(whole):08x}"
        stem = whole[: room - len(mark)].decode(errors="ignore") + mark
    return stem + suffix
