// Redrawing in place, so that the focus, the caret and the scroll position stay where they are.
// A kept element keeps its old listeners, so patched parts listen on their container.

import { html, setAttribute } from "../replay/dom.js";

export function patch(element, ...children) {
  patchChildren(element, html("div", {}, children));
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
  if (!old.matches("input, select, textarea") || old.isBeingEdited?.()) return;
  if (old.value !== value) old.value = value;
  old.checked = checked;
}
