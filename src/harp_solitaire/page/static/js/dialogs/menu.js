// The menu: the way to everything that is not on the table itself.

import { rulesAddress } from "../address.js";
import { button, set } from "../dom.js";
import { live, onScreen } from "../game/state.js";
import { host } from "../host.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { openDialog, quiet } from "./dialog.js";
import { entries, leavingLink, opens } from "./entries.js";

/** @param {string} name @param {import("../screens.js").Name} screen */
const link = (name, screen) => button(name, () => openScreen(screen), { class: "link" });

export function openMenu() {
  const session = live();
  const rules = rulesAddress(onScreen()?.game ?? { game: "harp" });
  openDialog(
    "menu",
    t("menu.menu"),
    entries(
      session?.game.origin === "table" &&
        opens(["pencil", t("menu.correct_a_card")], "correct", {
          revision: session.outbox.revision,
        }),
      set(opens(["new", t("buttons.new_deal"), t("menu.about_new_deal")], "new-game"), {
        autofocus: true,
      }),
      opens(["calendar", t("menu.daily_deals"), t("menu.about_daily_deals")], "calendar"),
      opens(["puzzle", t("menu.puzzles"), t("menu.about_puzzles")], "puzzles"),
      leavingLink(["book", t("menu.rules"), t("menu.about_rules")], rules),
      opens(["hint", t("help.title"), t("menu.about_help")], "help"),
      opens(
        ["chart", t("menu.progress"), t("menu.about_progress")],
        settings.calm ? "history" : "statistics",
      ),
      opens(["share", t("share.title"), t("menu.about_share")], "share"),
      opens(["cards", t("my_game.title"), t("menu.about_real_cards")], "my-game"),
    ),
    quiet(
      t("menu.about", { version: host.version }),
      " ",
      host.licences && leavingLink(t("menu.licences"), host.licences),
    ),
    quiet(
      link(t("settings.settings"), "settings"),
      link(t("data.title"), "data"),
      link(t("feedback.title"), "feedback"),
    ),
  );
}
