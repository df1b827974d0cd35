// The deal that the player is putting together. New deal, All games and House rules all read and
// change this one draft, so going from one to another loses nothing.

import { onScreen } from "../game/state.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { dialogName, openScreen, screensChanged } from "../screens.js";

/** @import {HouseRules} from "../types.js" */
/** @typedef {{game: string, rules: HouseRules, number: string}} Draft the number is as typed */
/** @typedef {{game: string, rules?: HouseRules}} Chosen */

const DIALOGS = ["new-game", "picker", "house-rules"];

/** The tab keeps it, since the player may go to a game's rules and come Back. @type {Draft} */
export const draft = recallInTab("draft") ?? { game: "harp", rules: {}, number: "" };
let drafting = false;
/** Closing All games or House rules cancels that step, and not the number. */
let keepsNumber = false;

/** @param {Partial<Draft>} changes */
export function changeDraft(changes) {
  rememberInTab("draft", Object.assign(draft, changes));
}

/** @param {Chosen} chosen */
export const chooseGame = ({ game, rules = {} }) => changeDraft({ game, rules });

/** @param {"new-game" | "house-rules"} dialog @param {Chosen} chosen */
export function goOnWith(dialog, chosen) {
  chooseGame(chosen);
  openScreen(dialog);
}

/**
 * Each of the dialogs calls this as it opens. The first begins a draft from the game on screen.
 * @param {import("../screens.js").Opening} opening
 */
export function openDraft({ again }) {
  const { game = "harp", rules = {} } = onScreen()?.game ?? {};
  if (!drafting && !again) changeDraft({ game, rules, number: keepsNumber ? draft.number : "" });
  drafting = true;
  keepsNumber = dialogName() !== "new-game";
}

screensChanged.on(() => {
  drafting &&= DIALOGS.includes(dialogName() ?? "");
});
