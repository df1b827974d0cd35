// What `harp build` tells the page. `bundling.py` writes the module itself.

import type { Operation } from "./table/operations.js";

export const version: string;
export const contact: string | null;
export const operations: Operation[];
