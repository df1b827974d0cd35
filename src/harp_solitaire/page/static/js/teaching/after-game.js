// A player who loses by dealing again sees no review, so the new table offers a tip or their level.

import { button, icon } from "../dom.js";
import { changed } from "../game/session.js";
import { fromElsewhere } from "../game-names.js";
import { t } from "../messages.js";
import { openScreen, screensChanged, viewName } from "../screens.js";
import { offer, setPanel } from "../table/notices.js";
import { hasHabits } from "./habits.js";
import { tipAfter } from "./tip.js";

/** A shorter game counts for no level. */
const LEAST_MOVES = 20;

/** The game on the table, until it is reviewed. @type {import("../game/session.js").Session | null} */
let unreviewed = null;

const close = () => setPanel("after-game", null);

changed.on(({ session, cause }) => {
  const last = unreviewed;
  if (cause === "open" || last || cause === "play") unreviewed = session;
  if (cause !== "catch-up") close();
  if (cause !== "open" || !last || session.history.moves.length) return;
  const { game, history, state } = last;
  const lost = state !== "won" && !fromElsewhere(game) && history.moves.length >= LEAST_MOVES;
  if (!lost) return;
  // A game that was ended has had its tip.
  const tip = state === "playing" && tipAfter(last);
  const measured = game.origin === "deal" && hasHabits(game);
  if (!tip && !measured) return;
  const show = () => {
    close();
    openScreen("level", { game: game.game });
  };
  const buttons = [
    measured && button(t("habits.show"), show),
    button(icon("close"), close, { class: "dismiss", "aria-label": t("buttons.close") }),
  ];
  offer("after-game", t(measured ? "level.after_game" : "welcome.after_game"), buttons, tip);
});

screensChanged.on(() => {
  if (viewName() === "review") unreviewed = null;
});
