// The running Vegas balance: the host adds up the other games, and the page adds the one in play.

import { api } from "../api.js";
import { changeSettings, settings, settingsChanged } from "../settings.js";
import { Signal } from "../signal.js";
import { saved } from "./session.js";
import { allSaved, ownGame } from "./state.js";

/** @import {Session} from "./session.js" */

/** @type {Signal<void>} */
export const balanceCounted = new Signal();

let asked = "";
/** @type {{of: string, balance: number, copies: number | null} | null} */
let others = null;

/** @param {Session} now */
const queryFor = ({ game }) => `since=${settings.vegas_since}&besides=${game.id}`;

async function refresh() {
  const now = ownGame();
  if (!now || settings.scoring !== "vegas" || queryFor(now) === asked) return;
  const of = queryFor(now);
  asked = of;
  try {
    await allSaved();
    const { balance, copies } = await api(`/balance?${of}`);
    if (asked === of) others = { of, balance, copies };
    balanceCounted.send();
  } catch {
    asked = ""; // Asked again after the next move is saved.
  }
}

/** @param {Session} now @returns {number | null} null if there is none to show */
export function balanceWith(now) {
  if (settings.calm || settings.scoring !== "vegas" || others?.of !== queryFor(now)) return null;
  const { score } = now;
  if (now.game.origin !== "deal" || !score) return null;
  const { staked_at } = now.brief;
  if (!staked_at || staked_at < settings.vegas_since) return others.balance;
  return others.balance + Math.max(score.vegas, others.copies ?? score.vegas);
}

/** The balance restarts at a time that the host gives, since this device's clock may differ. */
export async function resetBalance() {
  await allSaved();
  const { latest } = await api("/balance");
  changeSettings({ vegas_since: latest + 1 });
}

/** Call this when games have been imported or deleted. */
export function recountBalance() {
  asked = "";
  void refresh();
}

saved.on(refresh);
settingsChanged.on(refresh);
