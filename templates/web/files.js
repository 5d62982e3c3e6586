// Opening, saving and printing a draft, with a question wherever something could be lost.

import { html } from "../replay/dom.js";
import { Refusal, ask, runJob } from "./api.js";
import { askForText, choose, inDialog, notify } from "./dialogs.js";
import { library } from "./library.js";
import { Picker } from "./picker.js";
import { settings } from "./settings.js";

/** Asks which game, and resolves with a request for the "open" route, or null. */
export function chooseBlank(kind) {
  return inDialog(`New ${kind}`, (finish) => [
    html("p", { class: "hint" }, "For which game?"),
    library.games.map(({ name, title }, index) => {
      return html(
        "button",
        { type: "button", autofocus: !index, onclick: () => finish({ blank: name, kind }) },
        title,
      );
    }),
  ]);
}

/** Asks what to open, and resolves with a request for the "open" route, or null. */
export async function chooseSource(kind) {
  await library.load();
  return inDialog(
    `Open a ${kind}`,
    (finish) => {
      const upload = html("input", {
        type: "file",
        hidden: true,
        onchange: () => finish(uploadOf(upload.files[0])),
      });
      const browse = html(
        "button",
        { type: "button", onclick: () => upload.click() },
        "Choose a file",
      );
      const link = html("input", {
        type: "text",
        required: true,
        "aria-label": "Share link",
        placeholder: "Paste a share link",
      });
      const onsubmit = (event) => {
        event.preventDefault();
        finish({ link: link.value });
      };
      const picker = new Picker(`Search ${kind}s`, ({ entry }) => finish({ source: entry.source }));
      return [
        picker.offer(library.choices((entry) => entry.kind === kind)).element,
        kind === "ship" &&
          html("form", { class: "row", onsubmit }, link, html("button", {}, "Open link")),
        html(
          "footer",
          {},
          html("p", { class: "hint" }, "You can also drop a file on the page."),
          browse,
          upload,
        ),
      ];
    },
    "tall",
  );
}

/** The file goes as bytes, since only the server can tell its encoding. */
export function uploadOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > library.largest_file) {
      throw new Refusal({
        message: `${file.name} is larger than ${library.largest_file / 2 ** 20} MB, the limit for a file.`,
      });
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: reader.result.split(",")[1] ?? "" });
    reader.onerror = () =>
      reject(
        new Refusal({
          message: `${file.name} cannot be read.`,
          fix: "Drop one ship or fleet file.",
        }),
      );
    reader.readAsDataURL(file);
  });
}

/** Opens the ship or fleet in its own view. A file of several fleets asks which. */
export async function openIn(drafts, request) {
  if (!request) return;
  const opened = await ask("open", request);
  if (opened.fleets) {
    const choices = opened.fleets.map((title, part) => ({
      title,
      part,
      group: "Fleets in this file",
    }));
    const chosen = await inDialog(
      "Which fleet?",
      (finish) => new Picker("Search fleets", finish).offer(choices).element,
      "tall",
    );
    return chosen && openIn(drafts, { ...request, part: chosen.part });
  }
  const draft = drafts[opened.kind];
  if (!(await mayReplace(draft))) return;
  await draft.open(opened);
  document.getElementById(`${opened.kind}-form`).scrollTop = 0;
  location.hash = opened.kind === "ship" ? "#design" : "#fleet";
}

async function mayReplace(draft) {
  if (!draft.changed) return true;
  const message = `${draft.view.name} has changes that are not saved.`;
  const answer = await choose("Save first?", message, [
    ["discard", "Discard changes"],
    ["save", "Save"],
  ]);
  return answer === "save" ? save(draft) : answer === "discard";
}

export function save(draft) {
  return draft.file ? saveTo(draft, draft.file) : saveAs(draft);
}

export async function saveAs(draft) {
  await draft.settled();
  const file = await askForText({
    title: `Save the ${draft.kind}`,
    label: "File name",
    value: draft.file ?? draft.view.file_name,
    hint: `In ${library.folder}`,
    action: "Save",
  });
  return Boolean(file) && saveTo(draft, file);
}

async function saveTo(draft, file, agreed = null) {
  const answer = await draft.save(file, agreed);
  if (answer.question) {
    const choice = await choose("Replace the file?", answer.question, [
      ["rename", "Save under another name"],
      ["replace", "Replace"],
    ]);
    if (choice === "rename") return saveAs(draft);
    return choice === "replace" && saveTo(draft, file, answer.version);
  }
  notify({
    severity: "done",
    message: `Saved ${answer.file}${draft.view.legal ? "" : " as a draft"}.`,
  });
  await library.load();
  return true;
}

export async function print(draft) {
  await draft.settled();
  const message = `${draft.view.name} breaks the rules, and the printout will say so.`;
  if (!draft.view.legal && !(await choose("Print it anyway?", message, [["print", "Print"]])))
    return;
  const { name, bytes, warnings } = await runJob("print", {
    ...draft.request,
    print: settings.print,
  });
  const pdf = new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], {
    type: "application/pdf",
  });
  const link = html("a", { href: URL.createObjectURL(pdf), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
  notify(
    warnings.length
      ? { severity: "warning", message: warnings.join(" ") }
      : { severity: "done", message: `Downloaded ${name}.` },
  );
}
