// The page's scripts as syntax trees, for the tests that hold them against the catalogues.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import { PAGE } from "./english.js";

export const read = (path) => readFileSync(new URL(path, PAGE), "utf8");

export const parsed = (source) =>
  parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true });

const within = (folder) =>
  readdirSync(new URL(folder, PAGE), { recursive: true }).map((path) => folder + path);

export const scripts = [...within("./"), ...within("../site/js/")]
  .filter((path) => path.endsWith(".js"))
  .map((path) => ({ path: path.replaceAll("\\", "/"), tree: parsed(read(path)) }));
