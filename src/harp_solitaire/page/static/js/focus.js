// Focus always rests on something that can be seen.

const USABLE = ":not(:disabled, [hidden])";
/** Not the stock, where one more Enter would draw a card and so forget what can be redone. */
const PARTNERS = /** @type {Record<string, string>} */ ({ undo: "redo", redo: "undo" });

let showRing = !matchMedia("(pointer: coarse)").matches;
let lastId = "";

function rest() {
  const active = document.activeElement;
  if (active && active !== document.body && active.matches(USABLE) && active.checkVisibility())
    return;
  // Moving it would drop words that the player is selecting.
  if (!showRing && getSelection()?.toString()) return;
  const places = [
    "dialog[open] .body",
    lastId in PARTNERS && `#${PARTNERS[lastId]}${USABLE}`,
    '[data-pile][tabindex="0"]',
    "#panel :is(button, a)",
  ];
  const place = places
    .map((selector) => selector && document.querySelector(selector))
    .find(Boolean);
  const options = { preventScroll: true, focusVisible: showRing };
  if (place instanceof HTMLElement) place.focus(options);
}

addEventListener("focusin", ({ target }) => {
  lastId = target instanceof Element ? target.id : "";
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
  attributeFilter: ["disabled", "hidden", "open"],
});
