// Which shortcut a key means, whatever the keyboard's layout. Every key handler asks here.

/** A layout that types these has its own places for the letters, as Dvorak and AZERTY do. */
const LATIN = /[ -~\p{Script=Latin}]/u;

/**
 * A Latin letter is itself, wherever it lies. In another script, a key stands for the letter that
 * QWERTY has in its place, which is the one printed on it.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 * @returns {string} in lower case, such as "d", "7", "?" or "arrowleft"
 */
export function keyOf({ key = "", code = "", shiftKey }) {
  const [, row, printed] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  // AZERTY and Czech type their digits only with Shift.
  if (row === "Digit" && !shiftKey && !/^\d$/.test(key)) return printed;
  // Hebrew has an apostrophe on its W.
  const foreign = !LATIN.test(key) || (printed === "W" && key === "'");
  if (row === "Key" && foreign) return printed.toLowerCase();
  return code === "Slash" && shiftKey && foreign ? "?" : key.toLowerCase();
}
