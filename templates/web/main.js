// Starts the page: restores the drafts, mounts the views, and routes keys and dropped files.

import { setAttribute } from "../replay/dom.js";
import { Refusal } from "./api.js";
import { mountDesign } from "./design.js";
import { notify } from "./dialogs.js";
import { Draft } from "./draft.js";
import { openIn, uploadOf } from "./files.js";
import { mountFleet } from "./fleet.js";
import { library } from "./library.js";
import { useFolder } from "./memory.js";
import { pinCard } from "./pin.js";
import { settings } from "./settings.js";
import { mountTest } from "./test.js";
import { mountToolbar } from "./toolbar.js";
import { Trial } from "./trial.js";
import { mountWatch } from "./watch.js";

const SHORTCUTS = { z: "undo", Z: "redo", y: "redo", s: "save", S: "save-as", o: "open" };

function showView() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    setAttribute(link, "aria-current", link === current && "page");
    document.querySelector(`${link.hash}-view`).hidden = link !== current;
  }
}

function pressShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
  const name = SHORTCUTS[event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase()];
  const tool = document.querySelector(`main > :not([hidden]) .tools [name="${name}"]`);
  if (!tool) return;
  event.preventDefault();
  tool.click();
}

function acceptDrops(drafts) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const [file] = event.dataTransfer.files;
    const link = event.dataTransfer.getData("text/uri-list");
    if (!file && !link) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    await openIn(drafts, file ? await uploadOf(file) : { link });
  });
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault();
  notify(event.reason);
});

async function start() {
  await library.load();
  useFolder(library.folder);
  settings.restore();
  const drafts = { ship: new Draft("ship"), fleet: new Draft("fleet") };
  const both = Object.values(drafts);
  await drafts.ship.restore({ source: library.first_ship });
  await drafts.fleet.restore({ kind: "fleet", blank: drafts.ship.view.game });

  const trials = { ship: new Trial(drafts.ship), fleet: new Trial(drafts.fleet) };
  trials.current = trials.ship;
  for (const draft of both) mountToolbar(draft, drafts);
  mountDesign(drafts.ship);
  trials.ship.addEventListener(
    "change",
    pinCard(document.getElementById("ship-pin"), () => trials.ship),
  );
  mountFleet(drafts);
  mountTest(trials);
  const updateReplay = mountWatch(trials);

  addEventListener("hashchange", () => {
    showView();
    updateReplay();
  });
  addEventListener("keydown", pressShortcut);
  addEventListener("input", ({ target }) => settings.hear(target), { capture: true });
  addEventListener("beforeunload", (event) => {
    if (both.some((draft) => draft.changed && !draft.kept)) event.preventDefault();
  });
  settings.addEventListener("change", () => both.forEach((draft) => draft.refresh()));
  // A fleet reads its ships from their files, which may just have been saved.
  library.addEventListener("change", () => drafts.fleet.refresh());
  acceptDrops(drafts);
  showView();
  for (const draft of both) draft.dispatchEvent(new Event("change"));
}

start();
