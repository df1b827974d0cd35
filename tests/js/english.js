// Importing this gives the page's modules their English catalogues, as the page itself would.

import { readdirSync, readFileSync } from "node:fs";
import { useCatalogues } from "../../src/harp_solitaire/page/static/js/messages.js";

export const PAGE = new URL("../../src/harp_solitaire/page/", import.meta.url);
const FOLDER = new URL("static/messages/en/", PAGE);

export const english = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [
    name.replace(".json", ""),
    JSON.parse(readFileSync(new URL(name, FOLDER), "utf8")),
  ]),
);

useCatalogues(english, "en");
