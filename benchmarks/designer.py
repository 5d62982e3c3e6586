"""How long the designer takes from an edit to the new sheet and price, for a dreadnought.

Run it as `python benchmarks/designer.py`; it needs chromium, as the browser tests do. Each time
runs in the page, from the click on a stepper until the frame with the new sheet and price has been
painted. Every click makes a ship that the server has not seen. The second pass has a duel and a
fair price running on all cores. The target is 100 ms.
"""

import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from shipyard.fleet import bundled
from shipyard.fleet.load import load_forces
from shipyard.games import GAMES

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "support"))
harness = import_module("designer_browser")

EDITS = 30
TARGET_MS = 100
ENDLESS_GAMES = "100000"

TIME_ONE_EDIT = """async (box, direction) => {
  const price = document.querySelector("#ship-tools .price strong");
  const [before, sheet] = [price.textContent, document.querySelector("#sheet svg")];
  const start = performance.now();
  (direction > 0 ? box.nextSibling : box.previousSibling).click();
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (price.textContent === before || sheet.isConnected) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return performance.now() - start;
}"""


def dreadnought(game):
    forces = load_forces([each.name for each in bundled.ships(game)])
    return max(forces, key=lambda force: force.points)


def time_edits(designer, name: str, direction: int) -> list[float]:
    designer.field("Name").fill(name)
    harness.expect(designer.sheet).to_contain_text(name)
    hull = designer.view.locator("input[type=number][data-edit*='\"hull\"']").first
    # The first click also pays for imports and empty caches, once in the server's life.
    return [hull.evaluate(TIME_ONE_EDIT, direction) for _ in range(EDITS + 1)][1:]


def start_simulation(designer, name: str) -> None:
    """In a tab of its own, since an edit calls off the tests of the ship that it changes."""
    designer.open(name)
    designer.go("Test")
    designer.field("Games").fill(ENDLESS_GAMES)
    designer.field("Weigh each part too (slower)").check()
    designer.button("Fight").click()
    designer.page.wait_for_function("() => document.querySelector('#score progress')?.value > 0")


def report(ship, state: str, times: list[float]) -> None:
    median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    verdict = "met" if slow <= TARGET_MS else "MISSED"
    print(
        f"{ship.game.name:12} {ship.name:10} {ship.points:5} points  {state:11} "
        f"median {median:4.0f} ms, nine in ten within {slow:4.0f} ms  {verdict}"
    )


def main() -> None:
    if not harness.find_chromium():
        sys.exit(harness.NO_BROWSER)
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.serving(Path(folder)) as (url, _),
        harness.chromium() as browser,
    ):
        for ship in map(dreadnought, GAMES.values()):
            size = {"width": 1440, "height": 900}
            with browser.new_page(viewport=size) as page, browser.new_page() as other:
                designer = harness.Designer(page, url)
                designer.open(ship.name)
                report(ship, "idle", time_edits(designer, "Idle", 1))
                simulating = harness.Designer(other, url)
                start_simulation(simulating, ship.name)
                report(ship, "simulating", time_edits(designer, "Busy", -1))
                if not simulating.button("Cancel").is_visible():
                    sys.exit("The simulation ended before the edits did.")


if __name__ == "__main__":
    main()
