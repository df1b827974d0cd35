// A rules page with house rules in its address is written by Python, on this device.

import { houseRulesIn } from "../../page/static/js/address.js";
import { drawCards } from "../../page/static/js/art/pages.js";
import { el, fill } from "../../page/static/js/dom.js";
import { t } from "../../page/static/js/messages.js";
import { reported, start, submit } from "./table/runner.js";

const rules = houseRulesIn(location.search);
const main = document.querySelector("main");

if (main && Object.keys(rules).length) {
  const game = location.pathname.split("/").at(-1)?.replace(".html", "") ?? "";
  const version = import.meta.url.split("/").at(-3) ?? "";
  const waiting = el("p", { class: "lead", role: "status" }, t("reading.writing_rules"));
  fill(main, el("header", { class: "hero" }, waiting));
  reported.on(({ loaded }) => {
    if (loaded) waiting.textContent = t("reading.writing_rules_progress", { share: 0.99 * loaded });
  });
  submit({
    job: { rulesPage: [game, `${new URLSearchParams(rules)}`, version] },
    search: false,
    report({ text }) {
      waiting.textContent = t("reading.rules_failed");
      if (!text) return;
      const page = new DOMParser().parseFromString(text, "text/html");
      document.title = page.title;
      main.replaceWith(page.querySelector("main") ?? main);
      drawCards();
    },
  });
  start();
}
