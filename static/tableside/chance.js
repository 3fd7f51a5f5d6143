// crypto.getRandomValues works over plain http on a hall's network, where crypto.randomUUID does not exist.

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function pick(choices) {
  const [draw] = crypto.getRandomValues(new Uint32Array(1));
  return choices[Math.floor((draw / 2 ** 32) * choices.length)];
}

export const rollDie = () => pick([1, 2, 3, 4, 5, 6]);
