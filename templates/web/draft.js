// The ship or fleet being worked on. Its text means nothing here: only the server reads it.

import { ask } from "./api.js";
import { recall, remember } from "./memory.js";
import { settings } from "./settings.js";

const LONGEST_HISTORY = 200;

export class Draft extends EventTarget {
  #queue = Promise.resolve();
  typedIn = null;
  waiting = 0;
  kept = true;

  /** `kind` is "ship" or "fleet". Listeners hear "change" when there is a new `view`. */
  constructor(kind) {
    super();
    Object.assign(this, { kind, past: [], future: [] });
  }

  /** True if there are changes that no file holds. */
  get changed() {
    return this.text !== this.baseText;
  }

  /** What the server needs to read this draft. */
  get request() {
    return { kind: this.kind, text: this.text, file: this.file };
  }

  /** Takes up where the last visit left off, or else opens `fallback`. */
  async restore(fallback) {
    const last = recall(this.kind);
    const reopen = async (request) => this.open(await ask("open", request));
    const unchanged = last?.file && last.text === last.baseText;
    const attempts = [
      unchanged && (() => reopen({ source: last.file })),
      last && (() => this.open(last)),
    ];
    for (const attempt of attempts.filter(Boolean)) {
      if (
        await attempt().then(
          () => true,
          () => false,
        )
      )
        return;
    }
    await reopen(fallback);
  }

  open({ text, file, version, baseText = text }) {
    return this.#inTurn(async () => {
      await this.#show(text, null, file);
      Object.assign(this, { file, version, baseText, past: [], future: [], typedIn: null });
    });
  }

  /**
   * Keystrokes in one box, which `typedIn` names, are one edit. Each starts from the draft as it
   * was before the first, so the 1 on the way to 12 does not drop the names of eleven ships.
   */
  edit(edit, typedIn = null) {
    return this.#inTurn(async () => {
      if (typedIn && typedIn === this.typedIn) return this.#show(this.past.at(-1), edit);
      const before = this.text;
      await this.#show(before, edit);
      if (this.text === before) return;
      const past = [...this.past.slice(-LONGEST_HISTORY), before];
      Object.assign(this, { past, future: [], typedIn });
    });
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.past, this.future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.future, this.past));
  }

  refresh() {
    return this.#inTurn(() => this.#show(this.text));
  }

  /** The server's answer: either the file's new version, or a question to put first. */
  save(file, agreed) {
    return this.#inTurn(async () => {
      const answer = await ask("save", {
        ...this.request,
        to: file,
        version: this.version,
        agreed,
      });
      if (answer.question) return answer;
      // A fleet's paths are rewritten for another folder, where its history would be wrong.
      if (answer.text !== this.text) Object.assign(this, { past: [], future: [], typedIn: null });
      await this.#show(answer.text, null, answer.file);
      Object.assign(this, { file: answer.file, version: answer.version, baseText: this.text });
      return answer;
    });
  }

  /** Resolves once every edit made so far has been answered. */
  settled() {
    return this.#queue;
  }

  async #travel(from, to) {
    if (!from.length) return;
    const now = this.text;
    await this.#show(from.at(-1));
    from.pop();
    to.push(now);
    this.typedIn = null;
  }

  async #show(text, edit = null, file = this.file) {
    this.view = await ask(this.kind, { text, edit, file, print: settings.print });
    this.text = this.view.text;
  }

  /** Each edit builds on the answer to the one before, so they go to the server in turn. */
  async #inTurn(work) {
    this.waiting += 1;
    const done = this.#queue.then(work).finally(() => {
      this.waiting -= 1;
      if (!this.view) return;
      const { text, file, version, baseText } = this;
      this.kept = remember(this.kind, { text, file, version, baseText });
      this.dispatchEvent(new Event("change"));
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
