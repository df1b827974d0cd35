// "Still winnable?", asked of the solver in the background after each move.

import { api } from "../api.js";
import { byId, pause, set } from "../dom.js";
import { changed, saved } from "../game/session.js";
import { live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { settings, settingsChanged } from "../settings.js";
import { announce } from "../table/notices.js";
import { untilAnswered } from "./persisting.js";

/** @type {Record<string, "yes" | "no" | "unknown">} */
const ANSWERS = { winnable: "yes", unwinnable: "no", unknown: "unknown" };
const SETTLE_MS = 150;

let asking = new AbortController();
let lastAnswer = "";

/** @param {"yes" | "no" | "unknown" | "pending" | "warming" | "late"} answer */
function show(answer) {
  const hidden = !settings.outlook || live()?.state === "won";
  set(byId("outlook"), { hidden, "data-answer": answer }).textContent = t(
    `outlook.shown_${answer}`,
  );
}

async function check() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const now = live();
  show("pending");
  if (!now?.outbox.empty || !settings.outlook || now.state === "won") return;
  await pause(SETTLE_MS);
  const body = { revision: now.outbox.revision };
  const answer = await untilAnswered(
    () => api(`/games/${now.game.id}/outlook`, body, { signal }),
    () => !signal.aborted,
    ({ code }) => show(code === "warming" ? "warming" : "late"),
  );
  if (signal.aborted) return;
  const verdict = answer?.verdict ?? "unknown";
  show(ANSWERS[verdict]);
  if (verdict !== lastAnswer) announce(t(`outlook.spoken_${ANSWERS[verdict]}`));
  lastAnswer = verdict;
}

changed.on(check);
saved.on(check);
switched.on(check);
settingsChanged.on(check);
