// Small pieces that several views show.

import { html, svg } from "../replay/dom.js";

export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `/assets/web/icons.svg#${name}` }),
  );
}

export function button(name, label, attributes = {}) {
  return html("button", { type: "button", name, ...attributes }, label);
}

/** Calls the handler that has the name of the button clicked, anywhere inside `container`. */
export function onButtons(container, handlers) {
  container.addEventListener("click", (event) => {
    const pressed = event.target.closest("button");
    if (pressed && pressed.ariaDisabled !== "true") handlers[pressed.name]?.(pressed);
  });
}

export function problemNote({ severity = "error", message, fix }, ...extras) {
  return html(
    "div",
    { class: `problem ${severity}` },
    html("p", {}, message),
    fix && html("p", { class: "fix" }, fix),
    extras,
  );
}

export function cautions(warnings) {
  return warnings.map((message) => problemNote({ severity: "warning", message }));
}

export function table(header, rows, footer) {
  const row = ([label, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      cells.map((cell) => html("td", {}, cell)),
    );
  return html(
    "table",
    {},
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        header.map((title) => html("th", { scope: "col" }, title)),
      ),
    ),
    html("tbody", {}, rows.map(row)),
    footer && html("tfoot", {}, row(footer)),
  );
}

export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** An estimate with its interval, on a scale from `least` to `most`, against one `mark`. */
export function intervalBar({ value, interval: [low, high], least, most, mark, labels }) {
  const at = (number) => Math.min(100, Math.max(0, (100 * (number - least)) / (most - least)));
  const x = (number) => `${at(number)}%`;
  return svg(
    "svg",
    { class: "interval", "aria-hidden": "true" },
    svg("rect", { class: "scale", y: 12, width: "100%", height: 6, rx: 3 }),
    svg("rect", {
      class: "spread",
      x: x(low),
      y: 7,
      width: `${at(high) - at(low)}%`,
      height: 16,
      rx: 4,
    }),
    svg("line", { x1: x(mark), x2: x(mark), y1: 2, y2: 28 }),
    svg("circle", { cx: x(value), cy: 15, r: 5 }),
    svg("text", { x: 0, y: 43 }, labels[0]),
    svg("text", { x: x(mark), y: 43, "text-anchor": "middle" }, labels[1]),
    svg("text", { x: "100%", y: 43, "text-anchor": "end" }, labels[2]),
  );
}
