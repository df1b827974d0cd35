// Python on this device writes the reading pages that have no file: rules with house rules in
// their address and, with no connection, pages in another language than English.

import { HOME, houseRulesIn } from "../../page/static/js/address.js";
import { dressPage } from "../../page/static/js/art/pages.js";
import { el, fill, set } from "../../page/static/js/dom.js";
import { t } from "../../page/static/js/messages.js";
import { reported, start, submit } from "./table/runner.js";

const page = document.documentElement;
const game = page.dataset.game ?? "";
const rules = `${new URLSearchParams(game ? houseRulesIn(location.search) : {})}`;
const language = new URLSearchParams(location.search).get("lang") ?? page.lang;

/** @param {string} html whose links start from the site's root */
function show(html) {
  const written = new DOMParser().parseFromString(html, "text/html");
  for (const link of written.body.querySelectorAll("[href^='./']"))
    set(link, { href: HOME + link.getAttribute("href")?.slice(2) });
  document.title = written.title;
  const { lang, dataset } = written.documentElement;
  set(page, { lang, "data-indices": dataset.indices });
  for (const part of ["nav", "main", "footer"])
    document.querySelector(part)?.replaceWith(written.querySelector(part) ?? "");
  dressPage();
}

if (rules || language !== page.lang) {
  const waiting = el("p", { class: "lead", role: "status" }, t("reading.writing_rules"));
  const main = document.querySelector("main");
  if (rules && main) fill(main, el("header", { class: "hero" }, waiting));
  reported.on(({ loaded }) => {
    if (loaded) waiting.textContent = t("reading.writing_rules_progress", { share: 0.99 * loaded });
  });
  const version = import.meta.url.split("/").at(-3) ?? "";
  submit({
    job: { readingPage: [game, rules, version, language] },
    search: false,
    report({ text }) {
      waiting.textContent = t("reading.rules_failed");
      if (text) show(text);
    },
  });
  start();
}
