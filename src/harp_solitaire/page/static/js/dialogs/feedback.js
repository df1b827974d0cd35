// A report, ready to copy or send. The page itself sends nothing anywhere.

import { button, el } from "../dom.js";
import { recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { host } from "../host.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { t } from "../messages.js";
import { openDialog, quiet, row } from "./dialog.js";
import { copy, field } from "./fields.js";

/** Some mail programs cut a link at about 2,000 characters. */
const LONGEST_LINK = 1900;

/** @param {string} contact an e-mail address or a web page @param {HTMLTextAreaElement} report */
function sendLink(contact, report) {
  if (/^https?:\/\//.test(contact)) {
    return el(
      "a",
      { class: "button", href: contact, target: "_blank", rel: "noreferrer" },
      t("feedback.open_the_contact_page"),
    );
  }
  const address = contact.replace(/^mailto:/, "");
  const link = el("a", { class: "button" }, t("feedback.send_to", { address }));
  const to = encodeURIComponent(address).replace("%40", "@");
  const mailto = (/** @type {string} */ body) =>
    `mailto:${to}?subject=${encodeURIComponent(t("page.name"))}&body=${encodeURIComponent(body)}`;
  const fits = () => mailto(report.value).length <= LONGEST_LINK;
  const update = () => {
    link.href = mailto(fits() ? report.value : t("feedback.paste_here"));
  };
  link.addEventListener("click", () => fits() || copy(report));
  report.addEventListener("input", update);
  update();
  return link;
}

function form() {
  const shown = onScreen();
  const facts = [
    `${t("page.name")} ${host.version}`,
    navigator.userAgent,
    t("feedback.window", { width: innerWidth, height: innerHeight }),
  ].join("\n");
  const record = shown ? `\n\n${recordOf(shown).trim()}\nEnd of record\n` : "";
  const details = facts + record;
  // A draft keeps the player's words and gets fresh details. If the player edited the details too,
  // the whole draft is kept as it is.
  const { words = `${t("feedback.prompt")}\n\n\n`, whole } = recallInTab("report") ?? {};
  const report = el("textarea", { rows: 11 }, whole || words + details);
  report.addEventListener("input", () => {
    const { value } = report;
    const intact = value.endsWith(details);
    rememberInTab("report", intact ? { words: value.slice(0, -details.length) } : { whole: value });
  });
  return [
    field(t("feedback.your_report"), report),
    row(
      button(t("buttons.copy"), () => copy(report), { class: "primary" }),
      host.contact && sendLink(host.contact, report),
    ),
    !host.contact && quiet(t("feedback.no_contact")),
  ];
}

export function openFeedback() {
  openDialog("feedback", t("feedback.title"), ...form());
}
