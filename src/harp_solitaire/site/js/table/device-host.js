// The page's host in a static site: Python, in a worker on the player's own device.

import { HOME } from "../../../page/static/js/address.js";
import { api } from "../../../page/static/js/api.js";
import { anyGameUnsaved } from "../../../page/static/js/saving/unsaved.js";
import { contact, version } from "../built.js";
import { storedProfile } from "../database.js";
import { fetchData } from "./data-files.js";
import { layOut } from "./lay-out.js";
import { describeStorage } from "./persistence.js";
import { askPython } from "./requests.js";
import { reported } from "./runner.js";

/** @type {import("../../../page/static/js/host.js").Host} */
export const deviceHost = {
  send: (path, init) => (path === "/catalog" ? fetchData("catalog") : askPython(path, init)),
  async readSession() {
    const profile = await (deviceHost.away ? storedProfile() : api("/session"));
    return { settings: profile?.settings ?? {}, current: profile?.current ?? null };
  },
  version,
  contact,
  abilities: ["public_links"],
  // A file server has only the files, so the rest of an address must come after a "#".
  addresses: { table: "#/", replay: "#/replay/", pageSuffix: ".html" },
  licences: `${HOME}licences.html`,
  away: true,
  storing: true,
  outlivesPage: false,
  // No request is lost on its way, however long Python takes to start.
  timeout: () => null,
  layOut,
  async lastTable(remembered) {
    const stored = (await storedProfile())?.table ?? null;
    if (!remembered || !anyGameUnsaved()) return stored;
    // After a crash, what the page remembers may be older than what was saved.
    const overtaken = stored?.id === remembered.id && stored.revision > remembered.revision;
    return overtaken ? stored : remembered;
  },
  describeStorage,
};

reported.on(({ ready, fault, unstored }) => {
  if (ready || fault) deviceHost.away = !ready;
  if (unstored !== undefined) deviceHost.storing = !unstored;
});
