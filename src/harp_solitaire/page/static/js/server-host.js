// The page's host when a server serves it.

import { api } from "./api.js";
import { t } from "./messages.js";

const TIMEOUT_MS = 3000;
const LONGEST_TIMEOUT_MS = 15_000;

/** Whether it serves many players, and not only the owner of its computer. */
let hosted = false;

/** @type {import("./host.js").Host} */
export const serverHost = {
  send: (path, init) => fetch(`/api${path}`, init),
  async readSession() {
    const session = await api("/session");
    const { version, contact, abilities } = session;
    Object.assign(serverHost, { version, contact, abilities });
    hosted = session.hosted;
    return session;
  },
  version: "",
  contact: null,
  abilities: [],
  // A replay goes after the "#", so that no server sees it.
  addresses: { table: "", replay: "replay#", pageSuffix: "" },
  licences: null,
  away: false,
  storing: true,
  outlivesPage: true,
  timeout: (failures) => Math.min(TIMEOUT_MS * (failures + 1), LONGEST_TIMEOUT_MS),
  layOut: async () => null,
  lastTable: async (remembered) => remembered,
  describeStorage: () => ({ where: t(hosted ? "data.kept_on_server" : "data.kept_on_computer") }),
};
