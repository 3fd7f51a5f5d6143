// What the phone remembers. Where the browser refuses to store anything, it lasts until the page is closed.

const unsaved = new Map();

export function recall(name, otherwise = null) {
  if (unsaved.has(name)) return unsaved.get(name) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(`tableside:${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`tableside:${name}`);
    else localStorage.setItem(`tableside:${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export const survivesReload = () => unsaved.size === 0;
