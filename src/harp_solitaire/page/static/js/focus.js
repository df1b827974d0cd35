// Focus always rests on something that can be seen, with a ring for a player who uses the keys.
// Code that removes or hides an element leaves the focus to this file.

const UNUSABLE = ":disabled, [hidden], [inert] *";
/** Not the stock, where one more Enter would draw a card and so forget what can be redone. */
const PARTNERS = /** @type {Record<string, string>} */ ({ undo: "redo", redo: "undo" });
const IN_PANEL = "#panel :is(button, a)";

let showRing = !matchMedia("(pointer: coarse)").matches;
let [lastId, wasInPanel] = ["", false];

/** @param {Element | null} element @returns {element is HTMLElement} */
const canHold = (element) =>
  element instanceof HTMLElement &&
  element !== document.body &&
  !element.matches(UNUSABLE) &&
  element.checkVisibility();

/** Give the focus to the first of these that can hold it. @param {(string | false)[]} selectors */
export function focusFirst(...selectors) {
  const place = selectors
    .flatMap((selector) => (selector ? [...document.querySelectorAll(selector)] : []))
    .find(canHold);
  const options = { preventScroll: true, focusVisible: showRing };
  place?.focus(options);
}

function rest() {
  if (canHold(document.activeElement)) return;
  // Moving it would drop words that the player is selecting.
  if (!showRing && getSelection()?.toString()) return;
  focusFirst(
    "dialog[open] .body",
    lastId in PARTNERS && `#${PARTNERS[lastId]}`,
    wasInPanel && IN_PANEL,
    '[data-pile][tabindex="0"]',
    IN_PANEL,
    "#new",
  );
}

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) [lastId, wasInPanel] = [target.id, target.matches("#panel *")];
});
for (const kind of ["keydown", "pointerdown"]) {
  const noteInput = () => {
    showRing = kind === "keydown";
  };
  addEventListener(kind, noteInput, true);
}
addEventListener("pointerup", () => setTimeout(rest));

new MutationObserver(rest).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["disabled", "hidden", "inert", "open", "data-folded"],
});
