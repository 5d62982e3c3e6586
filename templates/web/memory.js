// What the browser keeps between visits. A tab keeps its own; a new tab takes up the latest.

let folder = "";

/** Another folder may be served at the same address tomorrow, so each has its own memory. */
export function useFolder(path) {
  folder = path;
}

export function recall(name) {
  const key = `${name} ${folder}`;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** False if the browser has no room, or allows no storage. */
export function remember(name, value) {
  const [key, text] = [`${name} ${folder}`, JSON.stringify(value)];
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
