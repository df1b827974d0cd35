// The menu: everything that is not on the table itself.

import { coach, showHint } from "../advice/hints.js";
import { openReview } from "../advice/review.js";
import { startTutorial } from "../advice/tutorial.js";
import { stopWatching, watch } from "../advice/watch.js";
import { host } from "../api.js";
import { button, el } from "../dom.js";
import { deal } from "../game/dealing.js";
import { session } from "../game/session.js";
import { settings } from "../settings.js";
import { attempt, note } from "../table/notices.js";
import { openCalendar } from "./calendar.js";
import { openData } from "./data.js";
import { closeDialog, openDialog, quiet, section } from "./dialog.js";
import { openFeedback } from "./feedback.js";
import { openHistory } from "./history.js";
import { openKeys } from "./keys.js";
import { openNewGame } from "./new-game.js";
import { openPicker } from "./picker.js";
import { openSeen } from "./seen.js";
import { openShare } from "./share.js";
import { openStatistics } from "./statistics.js";

/** An item that acts on the table. @param {string} name @param {() => unknown} action @param {boolean} possible @param {string} [help] */
function onTable(name, action, possible, help) {
  const act = () => {
    closeDialog();
    stopWatching();
    void attempt(action);
  };
  return button([name, help && el("small", {}, ` ${help}`)], act, { disabled: !possible });
}

async function restart() {
  if (session?.state === "won" && session.game.deal) {
    const { game, rules, deal: number } = session.game;
    return deal({ game, rules, deal: number });
  }
  session?.act({ type: "rewind", to: 0 });
  note("Back at the start. Redo brings your moves back.");
}

export function openMenu() {
  const moved = Boolean(session?.history.turns.length);
  const playing = session?.state === "playing";
  const houseRules = new URL(session?.game.link ?? "/", location.href).search;
  openDialog(
    "menu",
    "Menu",
    section(
      "Play",
      button("New deal", () => openNewGame()),
      button("All games", openPicker),
      button("Daily deals", openCalendar),
      onTable("Restart this deal", restart, moved),
      onTable("End the game as a loss", () => session?.act({ type: "resign" }), playing && moved),
    ),
    section(
      "Get help",
      onTable("Show a winning move", () => showHint("solver"), playing, "sees hidden cards"),
      onTable("Watch the coach", () => watch(coach()), playing, "never peeks"),
      onTable("Watch the solver", () => watch("solver"), playing, "sees hidden cards"),
      onTable("Review", openReview, moved, "where did I lose it?"),
      button("Cards you have seen", openSeen),
    ),
    section(
      "Yours",
      !settings.calm && button("Statistics", openStatistics),
      button("Your games", openHistory),
      button("Share and open", openShare),
      button("Your data", openData),
      button("Report a problem or an idea", openFeedback),
    ),
    section(
      "Learn",
      el("a", { href: `/rules/${session?.game.game ?? "harp"}${houseRules}` }, "Rules"),
      el("a", { href: "/strategy" }, "Strategy"),
      onTable("Tutorial", startTutorial, true),
      button("Keys", openKeys),
    ),
    quiet(`Harp Solitaire ${host.version}. Free and open source, with no ads or trackers.`),
  );
}
