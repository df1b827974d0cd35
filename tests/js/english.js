// Importing this gives the page's modules their English catalogues, as the page itself would.

import { readdirSync, readFileSync } from "node:fs";
import { useCatalogues } from "../../src/harp_solitaire/page/static/js/messages.js";

export const PAGE = new URL("../../src/harp_solitaire/page/", import.meta.url);

const subjectsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [
      name.replace(".json", ""),
      JSON.parse(readFileSync(new URL(name, folder), "utf8")),
    ]),
  );

export const pageSubjects = (language) => subjectsIn(new URL(`static/messages/${language}/`, PAGE));

export function cataloguesOf(language) {
  const { terms, ...host } = subjectsIn(new URL(`../messages/${language}/`, PAGE));
  return { ...pageSubjects(language), terms, host };
}

export const english = cataloguesOf("en");

useCatalogues(english, "en");
