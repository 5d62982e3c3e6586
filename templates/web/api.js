// Talking to the server.

/** What went wrong and what to do about it, in the server's words. */
export class Refusal extends Error {
  constructor({ message, fix }) {
    super(message);
    this.fix = fix;
  }
}

const NO_ANSWER = {
  message: "Shipyard is not answering.",
  fix: "Start “shipyard serve” again. Your work is kept in this browser.",
};

async function send(route, body, signal) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Refusal(NO_ANSWER);
  });
  if (response.ok) return response;
  const unexplained = { message: `Shipyard refused the request (${response.statusText}).` };
  throw new Refusal(await response.json().catch(() => unexplained));
}

export async function ask(route, body = {}) {
  return (await send(route, body)).json();
}

/** Runs a job, which reports a line at a time. The server stops it when `signal` hangs up. */
export async function runJob(route, body, { signal, onProgress } = {}) {
  const response = await send(route, body, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(() => ({ done: true }));
  let unread = "";
  let last = {};
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop();
    if (lines.length) last = JSON.parse(lines.at(-1));
    if ("progress" in last) onProgress?.(last.progress);
  }
  if ("result" in last) return last.result;
  throw new Refusal(last.error ?? NO_ANSWER);
}
