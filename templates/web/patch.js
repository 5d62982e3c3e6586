// Redrawing in place, so that the focus, the caret and the scroll position stay where they are.
// A kept element keeps its old listeners, so patched parts listen on their container.

import { html, setAttribute } from "../replay/dom.js";

const drawnFrom = new WeakMap();

export function patch(element, ...children) {
  patchChildren(element, html("div", {}, children));
}

/**
 * Keeps one child for each of `parts`, and redraws only those whose part has changed, or in which
 * something has been typed or chosen since.
 */
export function patchEach(element, parts, draw) {
  for (const [index, part] of parts.entries()) {
    const [kept, state] = [element.children[index], JSON.stringify(part)];
    if (kept && drawnFrom.get(kept) === state) continue;
    const fresh = draw(part);
    drawnFrom.set(kept ?? fresh, state);
    if (kept) patchElement(kept, fresh);
    else element.append(fresh);
  }
  while (element.children.length > parts.length) element.lastChild.remove();
}

/** The control may no longer show what it was drawn with, so what holds it is drawn again. */
export function touch(control) {
  for (let holder = control; holder; holder = holder.parentElement) drawnFrom.delete(holder);
}

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const [index, node] of wanted.entries()) {
    const kept = old.childNodes[index];
    if (!kept) old.append(node);
    else if (kept.nodeName !== node.nodeName) kept.replaceWith(node);
    else if (node instanceof Element) patchElement(kept, node);
    else if (kept.data !== node.data) kept.data = node.data;
  }
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function patchElement(old, fresh) {
  const { value, checked } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (old.getAttribute(name) !== fresh.getAttribute(name))
      setAttribute(old, name, fresh.getAttribute(name));
  }
  patchChildren(old, fresh);
  if (!old.matches("input, select, textarea")) return;
  if (old.isBeingEdited?.()) return touch(old);
  if (old.value !== value) old.value = value;
  old.checked = checked;
}
