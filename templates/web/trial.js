// Testing a draft: its opponent, the jobs under way, their results, and the pinned design.

import { runJob } from "./api.js";
import { library } from "./library.js";
import { recall, remember } from "./memory.js";
import { settings } from "./settings.js";

const PAUSE_MS = 500;
const MOST_RESULTS = 60;

export class Trial extends EventTarget {
  #results = new Map();
  #running = new Map();
  #queue = Promise.resolve();
  #timer;

  constructor(draft) {
    super();
    const fresh = {
      chosen: null,
      pinned: null,
      explain: false,
      games: library.usual_games,
      seed: 1 + Math.floor(Math.random() * 9999),
    };
    Object.assign(this, fresh, recall(`${draft.kind} trial`), { draft });
    draft.addEventListener("change", () => this.set({}));
    library.addEventListener("change", () => this.set({}));
  }

  /** The one that was chosen, or else the bundled one nearest in price. */
  get opponent() {
    const { game, points, kind, name } = this.draft.view;
    const possible = library.entries.filter(
      (entry) => entry.game === game && entry.points !== null,
    );
    const gap = (entry) => (entry.name === name ? Infinity : Math.abs(entry.points - points));
    const stock = possible
      .filter((entry) => entry.bundled && entry.kind === kind)
      .sort((a, b) => gap(a) - gap(b));
    return possible.find((entry) => entry.source === this.chosen) ?? stock[0];
  }

  get ready() {
    return Boolean(this.draft.view.points) && Boolean(this.opponent);
  }

  set(changes) {
    if (!this.draft.view) return;
    Object.assign(this, changes);
    if (this.pinned && this.pinned.game !== this.draft.view.game) this.pinned = null;
    const { chosen, pinned, explain, games, seed } = this;
    remember(`${this.draft.kind} trial`, { chosen, pinned, explain, games, seed });
    this.#dropStaleJobs();
    clearTimeout(this.#timer);
    if (pinned) this.#timer = setTimeout(() => this.#compare(), PAUSE_MS);
    this.#tell();
  }

  /** The opponent is pinned too, or a change of price could change it. */
  pin() {
    const {
      request,
      view: { name, points, game },
    } = this.draft;
    this.set({ pinned: { request, name, points, game }, chosen: this.opponent.source });
  }

  /** What a job is sent. `route` is "duel", "appraise" or "replay". */
  body(route, request = this.draft.request) {
    const common = { ...request, options: settings.print.options, seed: this.seed };
    if (route === "appraise") return { ...common, explain: this.explain };
    const { source, version } = this.opponent ?? {};
    return { ...common, opponent: source, version, ...(route === "duel" && { games: this.games }) };
  }

  /** `{ result }`, `{ error }`, `{ progress }`, or nothing if the job has not been run. */
  state(route, request) {
    const key = this.#key(route, request);
    return this.#running.get(key) ?? this.#results.get(key) ?? {};
  }

  get busy() {
    return this.#running.size > 0;
  }

  run() {
    this.#start("duel");
    this.#compare();
    if (this.draft.kind === "ship") this.#start("appraise");
  }

  cancel() {
    clearTimeout(this.#timer);
    for (const key of this.#running.keys()) this.#stop(key);
    this.#tell();
  }

  #compare() {
    if (!this.pinned || !this.ready) return;
    this.#start("duel", this.pinned.request);
    this.#start("duel");
  }

  async #start(route, request) {
    const key = this.#key(route, request);
    if (this.#running.has(key) || this.#results.get(key)?.result) return;
    const job = { progress: 0, control: new AbortController() };
    const { signal } = job.control;
    const onProgress = (progress) => {
      if (progress === job.progress) return;
      job.progress = progress;
      this.#tell();
    };
    this.#running.set(key, job);
    this.#tell();
    // One at a time: the score is not kept waiting, and the server's spare core stays spare.
    const body = this.body(route, request);
    this.#queue = this.#queue
      .then(() => runJob(route, body, { signal, onProgress }))
      .then(
        (result) => ({ result }),
        (error) => ({ error }),
      );
    const end = await this.#queue;
    if (signal.aborted) return;
    this.#running.delete(key);
    this.#results = new Map([...this.#results, [key, end]].slice(-MOST_RESULTS));
    this.#tell();
  }

  #dropStaleJobs() {
    const wanted = [
      this.#key("duel"),
      this.#key("appraise"),
      this.pinned && this.#key("duel", this.pinned.request),
    ];
    for (const key of this.#running.keys()) if (!wanted.includes(key)) this.#stop(key);
  }

  #stop(key) {
    this.#running.get(key).control.abort();
    this.#running.delete(key);
  }

  #key(route, request) {
    return JSON.stringify([route, { ...this.body(route, request), file: null }]);
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
