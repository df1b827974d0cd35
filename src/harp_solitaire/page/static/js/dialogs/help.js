// All help in one place, sorted by whether it sees the hidden cards.

import { rulesAddress, strategyAddress } from "../address.js";
import { coach, showHint } from "../advice/hints.js";
import { ahead, rungName } from "../advice/ladder.js";
import { startTutorial } from "../advice/tutorial.js";
import { button, el, set } from "../dom.js";
import { live, onScreen } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { openDialog, quiet, section } from "./dialog.js";
import { entries, leavingLink, onTable, opens, withLive } from "./entries.js";
import { onOff } from "./setting-controls.js";
import { settingName } from "./setting-names.js";

/** Only the top coach can think longer. */
function whoAdvises() {
  const choose = button("", () => openScreen("ladder"), { "data-setting": "rung" });
  const longer = onOff("strong_coach", t("settings.help_strong_coach"));
  const show = () => {
    choose.textContent = rungName();
    choose.ariaLabel = t("settings.hints_from", { name: rungName() });
    set(longer, { hidden: Boolean(ahead()) });
  };
  choose.addEventListener("setting", show);
  show();
  const name = el("span", {}, settingName("rung"), el("small", {}, t("settings.help_rung")));
  return [el("label", { class: "toggle" }, name, choose), longer];
}

const review = withLive(({ game }) => openScreen("review", { id: game.id }));

export function openHelp() {
  const session = live();
  const moved = Boolean(session?.history.turns.length);
  const playing = session?.state === "playing";
  const dealt = Boolean(session && !hasUnseen(session.game));
  const allShown = session?.board.book.shows_stock;
  const watch = (/** @type {import("../advice/hints.js").Adviser} */ kind) =>
    openScreen("watch", { kind });
  openDialog(
    "help",
    t("help.title"),
    entries(
      onTable(["strategy", t("help.tutorial")], startTutorial),
      leavingLink(["book", t("menu.rules")], rulesAddress(onScreen()?.game ?? { game: "harp" })),
      leavingLink(["flag", t("help.strategy")], strategyAddress()),
      opens(["keys", t("keys.title")], "keys"),
    ),
    section(
      t("help.coach"),
      quiet(t("help.about_coach")),
      entries(
        onTable(["hint", t("help.hint")], () => showHint(coach()), playing),
        onTable(["play", t("help.watch_the_coach")], () => watch(coach()), playing && dealt),
        onTable(["review", t("help.review")], review, moved),
      ),
      onOff("tutor", t(allShown ? "settings.help_tutor_proven" : "settings.help_tutor")),
      ...whoAdvises(),
    ),
    section(
      t("help.peeks"),
      quiet(t(allShown ? "help.nothing_to_peek_at" : "help.about_peeks")),
      entries(
        onTable(["key", t("help.winning_move")], () => showHint("solver"), playing && dealt),
        onTable(["eye", t("help.watch_a_win")], () => watch("solver"), playing && dealt),
      ),
      onOff("outlook", t("settings.help_outlook")),
    ),
    section(
      t("help.memory"),
      quiet(t("help.about_memory")),
      entries(opens(["seen", t("seen.cards_you_have_seen")], "seen")),
      !allShown && onOff("coming_cards", t("settings.help_coming_cards")),
    ),
  );
}
