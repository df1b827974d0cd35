// Replay links. The whole record rides in the link's fragment, so nothing is stored anywhere.

import { api } from "../api.js";
import { button, el, fill } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { recordFrom } from "../game/session.js";
import { attempt } from "../table/notices.js";
import { Timeline } from "./timeline.js";

/** A link could unpack to any size. The server refuses a record over this anyway. */
const MOST_BYTES = 1_000_001;

/** @param {string} record */
export async function replayLink(record) {
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}/replay#${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment */
async function unpack(fragment) {
  try {
    const text = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0; size < MOST_BYTES; ) {
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      size += value.length;
    }
    return new Blob(parts);
  } catch {
    throw new Error("This replay link is damaged or cut short. Ask for it to be sent again.");
  }
}

/** @param {string} fragment */
export async function openReplay(fragment) {
  /** @type {import("../types.js").Replay} */
  const replay = await api("/records/read", await unpack(fragment));
  const timeline = new Timeline(replay, 0);
  const playOn = () => {
    const record = recordFrom(replay, replay.moves.slice(0, timeline.at));
    return attempt(() => openRecord(new Blob([JSON.stringify(record)])));
  };
  fill(timeline.words, el("p", {}, "A shared game. Press play, or drag through its moves."));
  fill(timeline.actions, button("Play on from here", playOn, { class: "primary" }));
}
