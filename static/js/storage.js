// What this browser keeps for its user between pages. Signing out clears it, since a draft may hold secrets.

import { words } from "./toasts.js";

const PREFIX = "penuche.kept.";

// A browser may forbid storage, or be full. Then things last as long as the page does.
function attempt(act) {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

const storedKeys = (prefix) => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? [];

export function shelf(name, lifetimeMs) {
  const prefix = `${PREFIX}${words.user}.${name}.`;
  const unstored = new Map();

  function remove(id) {
    unstored.delete(id);
    attempt((storage) => storage.removeItem(prefix + id));
  }

  function get(id) {
    const item = unstored.get(id) ?? attempt((storage) => JSON.parse(storage.getItem(prefix + id)));
    return item && Date.now() - item.at < lifetimeMs ? item : remove(id);
  }

  function set(id, value) {
    const item = { at: Date.now(), ...value, id };
    unstored.set(id, item);
    attempt((storage) => {
      if (!words.user) return;
      storage.setItem(prefix + id, JSON.stringify(item));
      unstored.delete(id);
    });
  }

  function all() {
    const ids = new Set([...storedKeys(prefix).map((key) => key.slice(prefix.length)), ...unstored.keys()]);
    return [...ids].map(get).filter(Boolean).sort((one, other) => one.at - other.at);
  }

  all(); // Reading drops what has expired.
  return { get, set, remove, all };
}

document.addEventListener("submit", ({ target }) => {
  if (!target.matches("[data-sign-out]")) return;
  for (const key of storedKeys(PREFIX)) localStorage.removeItem(key);
});
