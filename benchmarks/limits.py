"""How fast, and in how little memory, `shipyard validate` refuses the worst files we can write.

The target for each is 2 s and 300 MB. Run it as `python benchmarks/limits.py`, on Linux or macOS.
Give parts of names to run only those cases.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

SIZE = 16 * 1024 * 1024 - 1000
SECONDS, MEGABYTES = 2, 300
SHIP = '"name":"X","power":9,"hull":9,"speed_mode":2,"turn_mode":"B","shields":9'
HULL = '"hull":{"points":3,"rows":4,"stealth":"0","streamlining":"none"}'


def filled(before: str, piece: str, after: str, times: int = SIZE) -> str:
    return before + piece * min(times, SIZE // len(piece.encode())) + after


def fleet(entry: object, times: int = 1) -> str:
    return json.dumps({"ships": [entry] * times})


def fleets_in_fleets() -> str:
    for level in range(7):
        inner = f"level{level - 1}.json" if level else "resolute"
        Path(f"level{level}.json").write_text(fleet({"design": inner}, 50))
    return fleet({"design": "level6.json"}, 50)


def pipe_as_design() -> str:
    os.mkfifo("pipe.json")
    return fleet({"design": "pipe.json"})


CASES: dict[str, Callable[[], str | bytes]] = {
    "17 MB": lambda: " " * (17 << 20),
    "binary": lambda: bytes(range(256)) * (SIZE // 256),
    "only spaces": lambda: " " * SIZE,
    "only comments": lambda: filled("", "//\n", ""),
    "open brackets": lambda: "[" * SIZE,
    "65 levels, late": lambda: filled("[", '{"a":1,"b":2,"c":3},', "[" * 65 + "]" * 66, 390_000),
    "empty blocks": lambda: filled("[", "{},", "{}]"),
    "empty strings": lambda: filled("[", '"",', '""]'),
    "a million keys": lambda: "{" + ",".join(f'"k{n}":{n % 9}' for n in range(1_190_000)) + "}",
    "a ship's million keys": lambda: (
        "{" + SHIP + "".join(f',"k{n}":1' for n in range(1_190_000)) + "}"
    ),
    "a million repeated keys": lambda: filled("{" + SHIP, ',"hull":1', "}", 1_190_000),
    "a million NaN": lambda: filled("{" + SHIP + ',"primary":[', "NaN,", "1]}", 1_190_000),
    "16 million digits": lambda: filled("{" + SHIP + ',"missiles":', "9", "}"),
    "digits in quotes": lambda: filled("{" + SHIP + ',"missiles":"', "9", '"}'),
    "text never closed": lambda: filled('{"name":"🚀', "a", ""),
    "text of escapes": lambda: filled('{"name":"', '\\"', ",,"),
    "curly quotes": lambda: filled("[", "“a”,", "x]", 1_100_000),
    "comments between values": lambda: filled("[", "1/**/,", "x]", 1_100_000),
    "a slip at the end": lambda: filled('//\n["🚀",', '"abcdefghijk",', "1 1 x", 1_150_000),
    "commas all missing": lambda: filled("[", '"a" ', "]"),
    "slips in a small file": lambda: filled("{", "a: 1, ", "}", 2000),
    "a million weapons": lambda: filled("{" + SHIP + ',"primary":[', "1,", "1]}", 1_190_000),
    "5,000 wrong weapons": lambda: filled(
        "{" + SHIP + ',"primary":[', '{"tpye":"x"},', "1]}", 4999
    ),
    "5,000 wrong systems": lambda: json.dumps(
        {"mass": 9, "weapons": [{"name": f"blaster {n}"} for n in range(5000)]}
    ),
    "weapon count": lambda: "{" + SHIP + ',"primary":[{"type":"energy","arcs":"all","count":1e9}]}',
    "huge hull": lambda: "{" + SHIP.replace('"hull":9', '"hull":999999999') + "}",
    "huge mass": lambda: '{"mass":999999999,' + HULL.replace("3", "999999998") + "}",
    "ship count": lambda: fleet({"design": "resolute", "count": 10**12}),
    "ship count in quotes": lambda: fleet({"design": "resolute", "count": "999999999"}),
    "5,001 ships": lambda: fleet(json.loads("{" + SHIP + "}"), 5001),
    "5,000 wrong ships": lambda: fleet({"design": {"hull": "x", "pwoer": 1}}, 5000),
    "5,000 missing designs": lambda: json.dumps(
        {"ships": [{"design": f"ship {n}.json"} for n in range(5000)]}
    ),
    "5,000 full fleets": lambda: (
        f"[{','.join([fleet({'design': 'resolute', 'count': 5000})] * 5000)}]"
    ),
    "includes itself": lambda: fleet({"design": "case.json"}, 5000),
    "fleets in fleets": fleets_in_fleets,
    "a pipe as a design": pipe_as_design,
    "a device as a design": lambda: fleet({"design": os.devnull}),
}


def write_case(name: str) -> None:
    content = CASES[name]()
    Path("case.json").write_bytes(content if isinstance(content, bytes) else content.encode())


def measure(name: str) -> tuple[float, float, str]:
    """Processor seconds, peak megabytes and the first error."""
    with tempfile.TemporaryDirectory() as folder:
        # Written by another process, since a child starts with its parent's peak memory.
        subprocess.run(
            [sys.executable, Path(__file__).resolve(), "--write", name], cwd=folder, check=True
        )
        command = [sys.executable, "-m", "shipyard", "validate", "case.json", "--format", "json"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
            report = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
    problems = json.loads(report)["files"][0]["problems"]
    errors = [each["code"] for each in problems if each["severity"] == "error"]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes, errors[0] if errors else ""


def main(wanted: list[str]) -> None:
    missed = 0
    for name in CASES:
        if not wanted or any(part in name for part in wanted):
            seconds, megabytes, error = measure(name)
            is_miss = seconds > SECONDS or megabytes > MEGABYTES or not error
            missed += is_miss
            print(f"{name:26}{seconds:5.2f} s{megabytes:5.0f} MB  {error:16}{'MISSED' * is_miss}")
    print(f"{missed} not refused within {SECONDS} s and {MEGABYTES} MB.")


if __name__ == "__main__":
    write_case(sys.argv[2]) if sys.argv[1:2] == ["--write"] else main(sys.argv[1:])
