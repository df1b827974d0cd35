// The ladder: coaches that see only a few moves ahead. The top rung is the coach itself.

import { isKind, t } from "../messages.js";
import { settings } from "../settings.js";

/** @returns {number | undefined} how far the chosen rung sees, unless it is the top one */
export const ahead = () => Number(settings.rung) || undefined;

/** @param {string} [rung] one of the setting's values */
export function rungName(rung = settings.rung) {
  const kind = `ladder.name_${rung}`;
  return isKind(kind) ? t(kind) : rung;
}
