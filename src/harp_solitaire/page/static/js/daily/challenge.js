// A deal that a friend has sent with their result. The result shows once the player has one too.

import { button, icon } from "../dom.js";
import { changed } from "../game/session.js";
import { live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { offer, setPanel } from "../table/notices.js";
import { friendsAt } from "./friends.js";
import { fetchMonth } from "./month.js";

/** @type {string | null} */
let dismissed = null;

/** The game in play, if a friend sent its deal and the player has not moved yet. */
function waiting() {
  const now = live();
  const fresh = now && !now.begun && now.game.id !== dismissed;
  return fresh && friendsAt(now.game).length ? now.game : null;
}

async function tell() {
  const game = waiting();
  if (!game) return setPanel("friend", null);
  const dismiss = () => {
    dismissed = game.id;
    setPanel("friend", null);
  };
  const close = button(icon("close"), dismiss, {
    class: "dismiss",
    "aria-label": t("buttons.dismiss"),
  });
  offer("friend", t("result.friend_played"), [close]);
  if (!game.second_try || !game.date) return;
  const id = (await fetchMonth(game.date).catch(() => null))?.results[game.date];
  if (!id || waiting() !== game) return;
  const compare = button(t("result.compare_results"), () => openScreen("result", { id }), {
    class: "primary",
  });
  offer("friend", t("result.both_played"), [compare, close]);
}

switched.on(tell);
changed.on(({ session, cause }) => {
  if (["open", "catch-up", "language"].includes(cause) || session !== live()) return;
  setPanel("friend", null);
  const lost = session.state === "stuck" || session.state === "resigned";
  if (lost && friendsAt(session.game).length) openScreen("result", { id: session.game.id });
});
