// A report, ready to copy or send. The page itself sends nothing anywhere.

import { host } from "../api.js";
import { button, el } from "../dom.js";
import { recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { loading, openDialog, quiet, row } from "./dialog.js";
import { copy, field } from "./fields.js";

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
  const update = () => {
    const to = encodeURIComponent(address).replace("%40", "@");
    link.href = `mailto:${to}?subject=Harp%20Solitaire&body=${encodeURIComponent(report.value)}`;
  };
  report.addEventListener("input", update);
  update();
  return link;
}

async function form() {
  const shown = onScreen();
  const record = shown
    ? await recordOf(shown).catch(() => "(The record could not be fetched.)")
    : "";
  const facts = `Harp Solitaire ${host.version}\n${navigator.userAgent}\nWindow: ${innerWidth}x${innerHeight}`;
  const report = el(
    "textarea",
    { rows: 11 },
    `What happened, or what would you like?\n\n\n${facts}\n\n${record}`,
  );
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
  openDialog("feedback", "Report a problem or an idea", loading(form));
}
