// A newcomer who missed the tutorial is told, in a line, how their game differs from Klondike.

import { startTutorial } from "../advice/tutorial.js";
import { sentences } from "../caption.js";
import { friendsAt } from "../daily/friends.js";
import { button, icon } from "../dom.js";
import { changed } from "../game/session.js";
import { live, onScreen, switched } from "../game/state.js";
import { hasHouseRules, nameOf } from "../game-names.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { attempt, note, offer, setPanel } from "../table/notices.js";

/** @param {import("../types.js").Replay} game @returns {string} empty for Klondike itself */
function difference(game) {
  const [name, book] = [nameOf(game), game.rulebook];
  const { decks: count, passes } = book;
  const leads = (/** @type {string} */ rank) => book.leads_run.some((card) => card[0] === rank);
  if (book.has_reserve) return t("welcome.reserve", { name });
  const runs = leads("Q")
    ? "welcome.any_runs"
    : leads("K")
      ? "welcome.king_runs"
      : "welcome.no_runs";
  const isKlondike = leads("Q") && count === 1;
  return sentences(
    !isKlondike && t(runs, { name, count }),
    !isKlondike && book.draw.every((cards) => cards === 3) && t("welcome.threes"),
    book.is_open && t(book.shows_stock ? "welcome.all_shown" : "welcome.face_up"),
    book.fills_space.includes("QS") && t("welcome.any_spaces"),
    passes !== null && t("welcome.passes", { count: passes }),
  ).text;
}

let isOpen = false;

function close() {
  isOpen = false;
  setPanel("welcome", null);
}

export function welcome() {
  const game = live()?.game;
  if (!game) return;
  remember("welcomed", [...(recall("welcomed") ?? []), game.game]);
  const words = sentences(
    friendsAt(game).length > 0 && t("welcome.friend"),
    difference(game),
    game.pick === "gentle" && t("welcome.gentle"),
  );
  if (!words.text) return;
  // The warning about an unfinished game takes the panel, and must not be put off.
  if (game.at_stake && !settings.calm) return void setTimeout(note, 0, words);
  isOpen = true;
  const taught = game.game === "harp" && !hasHouseRules(game);
  offer("welcome", words, [
    taught && button(t("welcome.teach_me"), () => attempt(() => startTutorial(game.id))),
    button(icon("close"), close, { class: "dismiss", "aria-label": t("buttons.dismiss") }),
  ]);
}

/** A puzzle or a shared game has a panel of its own, so there the line is a note. */
export function welcomeInPassing() {
  let told = false;
  switched.on(() => {
    const game = onScreen()?.game;
    if (told || !game) return;
    told = true;
    // A new table clears the note, so this comes after it.
    setTimeout(() => live() || note(difference(game)));
  });
}

// A beginner is told about each game the first time that it is dealt.
changed.on(({ session: { game, begun }, cause }) => {
  if (cause === "language") return isOpen && welcome();
  if (cause !== "catch-up") close();
  const first = game.origin === "deal" && !begun && !recall("welcomed")?.includes(game.game);
  const taught = settings.tutorial_done && game.game === "harp";
  if (cause === "open" && settings.pick === "gentle" && first && !taught) welcome();
});
