// A report, ready to copy or send. The page itself sends nothing anywhere.

import { host } from "../api.js";
import { button, el } from "../dom.js";
import { recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { openDialog, quiet, row } from "./dialog.js";
import { copy, field } from "./fields.js";

const PROMPT = "What happened, or what would you like?\n\n\n";
const PASTE = "The report is too long for a link. Paste it here, in place of this line.";
/** Some mail programs cut a link at about 2,000 characters. */
const LONGEST_LINK = 1900;

/** @param {string} contact an e-mail address or a web page @param {HTMLTextAreaElement} report */
function sendLink(contact, report) {
  if (/^https?:\/\//.test(contact)) {
    return el(
      "a",
      { class: "button", href: contact, target: "_blank", rel: "noreferrer" },
      "Open the contact page",
    );
  }
  const address = contact.replace(/^mailto:/, "");
  const link = el("a", { class: "button" }, `Send to ${address}`);
  const to = encodeURIComponent(address).replace("%40", "@");
  const mailto = (/** @type {string} */ body) =>
    `mailto:${to}?subject=Harp%20Solitaire&body=${encodeURIComponent(body)}`;
  const fits = () => mailto(report.value).length <= LONGEST_LINK;
  const update = () => {
    link.href = mailto(fits() ? report.value : PASTE);
  };
  link.addEventListener("click", () => fits() || copy(report));
  report.addEventListener("input", update);
  update();
  return link;
}

function form() {
  const shown = onScreen();
  const facts = `Harp Solitaire ${host.version}\n${navigator.userAgent}\nWindow: ${innerWidth}x${innerHeight}`;
  const record = shown ? `\n\n${recordOf(shown).trim()}\nEnd of record\n` : "";
  const details = facts + record;
  // The player's words are kept, and the details beneath them renewed, unless they were edited too.
  const { words = PROMPT, whole } = recallInTab("report") ?? {};
  const report = el("textarea", { rows: 11 }, whole || words + details);
  report.addEventListener("input", () => {
    const { value } = report;
    const intact = value.endsWith(details);
    rememberInTab("report", intact ? { words: value.slice(0, -details.length) } : { whole: value });
  });
  return [
    field("Your report", report),
    row(
      button("Copy", () => copy(report), { class: "primary" }),
      host.contact && sendLink(host.contact, report),
    ),
    !host.contact &&
      quiet(
        "This copy of the game has no contact address. Send the text to whoever gave it to you.",
      ),
  ];
}

export function openFeedback() {
  openDialog("feedback", "Report a problem or an idea", ...form());
}
