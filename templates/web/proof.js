// The record sheet beside the form. An edit leaves most of its thousand shapes where they were,
// so only the new ones are parsed and laid out.

import { html, limitScale, sheetPage, show } from "../replay/dom.js";

// The painter writes a flat list of shapes, and escapes every bracket in a player's text.
const SHAPES = /<(?:text|title)\b.*?<\/\w+>|<[^>]*\/>/gs;

const LARGEST_SCALE = 1.3;

const markupOf = new WeakMap();

export function drawSheet(container, { pages, name }) {
  if (!pages.length) {
    const waiting = "Mend the problems, and the sheet will be drawn here.";
    return show(container, html("p", { class: "empty" }, waiting));
  }
  const drawn = [...container.querySelectorAll("svg")];
  const redrawn = pages.map((text, index) =>
    redraw(drawn[index], text, `Record sheet of ${name}, page ${index + 1}`),
  );
  for (const page of redrawn) limitScale(page, LARGEST_SCALE);
  arrange(container, redrawn);
}

function redraw(page, text, label) {
  const spare = new Map([...(page?.children ?? [])].map((shape) => [markupOf.get(shape), shape]));
  const wanted = text.match(SHAPES);
  const kept = wanted.map((markup) => {
    const shape = spare.get(markup);
    spare.delete(markup);
    return shape;
  });
  const missing = wanted.filter((_, index) => !kept[index]);
  const opening = text.slice(0, text.indexOf(">") + 1);
  const fresh = sheetPage(`${opening}${missing.join("")}</svg>`, label);
  const made = [...fresh.children];
  for (const [index, shape] of made.entries()) markupOf.set(shape, missing[index]);
  if (!page) return fresh;
  for (const name of ["viewBox", "aria-label"]) page.setAttribute(name, fresh.getAttribute(name));
  arrange(
    page,
    kept.map((shape) => shape ?? made.shift()),
  );
  return page;
}

/** Gives the parent these children, without disturbing those that are already in order. */
function arrange(parent, children) {
  const staying = new Set(children);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
