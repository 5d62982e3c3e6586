// The bar above a draft: its name, its price, whether it is legal, and the file buttons.

import { html, setAttribute } from "../replay/dom.js";
import { editButton } from "./controls.js";
import { chooseBlank, chooseSource, openIn, print, save, saveAs } from "./files.js";
import { library } from "./library.js";
import { patch } from "./patch.js";
import { button, counted, onButtons } from "./widgets.js";

export function mountToolbar(draft, drafts) {
  const bar = document.getElementById(`${draft.kind}-tools`);
  onButtons(bar, {
    undo: () => draft.undo(),
    redo: () => draft.redo(),
    save: () => save(draft),
    "save-as": () => saveAs(draft),
    new: async () => openIn(drafts, await chooseBlank(draft.kind)),
    open: async () => openIn(drafts, await chooseSource(draft.kind)),
    async print(pressed) {
      pressed.ariaDisabled = "true";
      await print(draft).finally(() => (pressed.ariaDisabled = null));
    },
  });
  draft.addEventListener("change", () => {
    const { view } = draft;
    const about = [library.game(view.game).title, view.house_rules, saveState(draft)];
    bar.querySelector("h2").textContent = view.name;
    bar.querySelector(".hint").textContent = about.filter(Boolean).join(" · ");
    patch(bar.querySelector(".totals"), price(view), verdict(view), gauge(view.form.gauge));
    setAttribute(bar.querySelector("[name=undo]"), "aria-disabled", !draft.past.length && "true");
    setAttribute(bar.querySelector("[name=redo]"), "aria-disabled", !draft.future.length && "true");
  });
}

function saveState({ file, changed }) {
  if (!file) return "not saved";
  return changed ? `${file}, changed` : `saved as ${file}`;
}

function price({ points }) {
  return html(
    "p",
    { class: "price", role: "status" },
    html("strong", {}, points ?? "?"),
    " points",
  );
}

function verdict({ kind, legal, problems }) {
  const words = legal ? "Legal" : "Illegal";
  if (!problems.length) return html("span", { class: "chip good" }, words);
  const attributes = {
    class: `chip ${legal ? "fair" : "bad"}`,
    value: problems[0].at ?? `${kind}-problems`,
  };
  return button(
    "find",
    `${words}: ${counted(problems.length, legal ? "warning" : "problem")}`,
    attributes,
  );
}

function gauge(room) {
  if (!room) return null;
  const { label, used, available, action } = room;
  const left = available - used;
  return html(
    "div",
    { class: `gauge${left < 0 ? " over" : ""}` },
    html(
      "label",
      {},
      html(
        "span",
        {},
        `${label}: ${used} of ${available}`,
        html("small", {}, left < 0 ? `${-left} over` : `${left} spare`),
      ),
      html("progress", { value: used, max: Math.max(available, 1) }),
    ),
    editButton(action),
  );
}
