// Moves that the server would not take are not thrown away: they can go on as a game of their own.

import { messageOf } from "../api.js";
import { button } from "../dom.js";
import { deal, openRecord } from "../game/dealing.js";
import { changed, overruled, vanished } from "../game/session.js";
import { ownGame } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { attempt, note, offer, setPanel } from "../table/notices.js";

const DELETED = "That game was deleted in another window or on another device.";

/** The player has yet to say what becomes of some refused moves. */
let undecided = false;

function withdraw() {
  undecided = false;
  setPanel("rescue", null);
}

/** A deleted game takes no moves, so another takes its place. */
async function replaceIfGone() {
  const now = ownGame();
  if (!now?.gone || undecided) return;
  try {
    await deal({ game: now.game.game, rules: now.game.rules, resume: true });
    note(`${DELETED} Here is a new one.`);
  } catch (error) {
    const again = button("New deal", replaceIfGone, { class: "primary" });
    offer("rescue", `${DELETED} ${messageOf(error)}`, [again]);
  }
}

/** @type {{reason: string, record: object}[]} They are offered at each visit until the player decides. */
const refused = recall("refused") ?? [];

/** @param {string} reason @param {object} record */
export function keepRefused(reason, record) {
  refused.unshift({ reason, record });
  remember("refused", refused);
}

export function offerRescue() {
  const [first] = refused;
  if (!first || !ownGame()) return;
  const decided = () => {
    refused.splice(refused.indexOf(first), 1);
    remember("refused", refused.length ? refused : null);
    withdraw();
    offerRescue();
    void replaceIfGone();
  };
  const keep = () =>
    attempt(() => openRecord(new Blob([JSON.stringify(first.record)])).then(decided));
  undecided = true;
  offer("rescue", `${first.reason} The moves you made here could not be added to it.`, [
    button("Keep mine as a separate game", keep, { class: "primary" }),
    button("Let them go", decided),
  ]);
}

overruled.on(({ reason, record }) => {
  if (!record) return note(reason);
  keepRefused(reason, record);
  offerRescue();
});
vanished.on(replaceIfGone);
changed.on(({ cause }) => cause === "catch-up" || withdraw());
