// The replay view: fetches one game of the match under test, and hands it to the replay.

import { html, show } from "../replay/dom.js";
import { Replay } from "../replay/replay.js";
import { runJob } from "./api.js";
import { chooseOpponent } from "./test.js";
import { cautions, problemNote } from "./widgets.js";

const part = (id) => document.getElementById(id);

/** Returns the function to call whenever the view is shown or hidden. */
export function mountWatch(trials) {
  let game = 0;
  let shown = {};

  async function update() {
    const trial = trials.current;
    if (part("replay-view").hidden) return shown.replay?.pause();
    const body = { ...trial.body("replay"), game };
    if (JSON.stringify(body) === shown.key) return;
    shown.replay?.pause();
    shown.control?.abort();
    const mine = (shown = { key: JSON.stringify(body), control: new AbortController() });
    const { signal } = mine.control;
    part("replay-title").textContent = `${trial.draft.view.name} against ${trial.opponent?.name}`;
    part("replay-about").textContent = `Game ${game + 1} of seed ${trial.seed}`;
    if (!trial.ready)
      return show(
        part("replay"),
        html("p", { class: "empty" }, `${trial.draft.view.name} cannot fight yet.`),
      );
    show(part("replay"), html("p", { class: "empty" }, "Clearing for action…"));
    try {
      const { battle, warnings } = await runJob("replay", body, { signal });
      if (signal.aborted) return;
      mine.replay = new Replay(part("replay"), battle);
      part("replay").append(...cautions(warnings));
    } catch (error) {
      if (signal.aborted) return;
      mine.key = null;
      show(part("replay"), problemNote(error));
    }
  }

  part("replay-opponent").addEventListener("click", () => chooseOpponent(trials.current));
  part("replay-next").addEventListener("click", () => {
    game += 1;
    update();
  });
  for (const trial of [trials.ship, trials.fleet]) trial.addEventListener("change", update);
  return update;
}
