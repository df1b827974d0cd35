// Makes this device the page's host.

import { host } from "../../static/js/api.js";
import { layOut } from "./lay-out.js";
import { describeStorage } from "./persistence.js";
import { deviceFetch, storedProfile } from "./requests.js";
import { reported } from "./runner.js";

const device = {
  fetch: deviceFetch,
  storedTable: async () => (await storedProfile())?.table ?? null,
  layOut,
  describe: describeStorage,
  storing: true,
};

host.device = device;
host.away = true;

reported.on(({ ready, fault, status, unstored }) => {
  if (ready || fault) host.away = !ready;
  if (status) device.storing = !unstored;
});
