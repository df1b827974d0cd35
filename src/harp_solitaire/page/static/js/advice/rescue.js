// Moves that the server would not take are not thrown away: they can go on as a game of their own.

import { button } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { changed, overruled } from "../game/session.js";
import { attempt, note, offer, setPanel } from "../table/notices.js";

/** @param {string} reason @param {object} record */
export function offerRescue(reason, record) {
  const keep = () => attempt(() => openRecord(new Blob([JSON.stringify(record)])));
  offer("rescue", `${reason} The moves you made here could not be added to it.`, [
    button("Keep mine as a separate game", keep, { class: "primary" }),
    button("Let them go", () => setPanel("rescue", null)),
  ]);
}

overruled.on(({ reason, record }) => (record ? offerRescue(reason, record) : note(reason)));
changed.on(({ cause }) => cause === "catch-up" || setPanel("rescue", null));
