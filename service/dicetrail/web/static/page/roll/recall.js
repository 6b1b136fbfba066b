// The expressions that ↑ brings back. A hidden roll's comes back only for those who saw it.

import { tokenId } from "../../client/reader.js";
import { thisBrowser } from "../memory.js";
import { mayRoll, seat } from "../seat.js";

/** @typedef {{expression: string, audience: string | null}} Typed */

const MOST_RECALLED = 50;

/** @param {string} expression Whether it is sure to have no comment, label or other words. */
export const isOnlyDice = (expression) => /^(?:[\d\s+\-*/()!]|d[\d%f]|k[hl]\d)*$/i.test(expression);

/** Who would see a roll that was made now; null for everyone. */
export const hiddenAudience = () =>
  mayRoll() && seat.visibility !== "public" ? `${tokenId(seat.token)} ${seat.visibility}` : null;

/** @returns {Typed[]} A bare string does not say who saw it, so one with words is left out. */
const typed = () =>
  (thisBrowser.get("typed") ?? []).flatMap((/** @type {Typed | string} */ each) => {
    if (typeof each !== "string") return each;
    return isOnlyDice(each) ? { expression: each, audience: null } : [];
  });

/** Newest first. */
export const recallable = () => typed().filter(({ audience }) => !audience || audience === hiddenAudience());

/** @param {Typed} latest */
export function remember(latest) {
  const others = typed().filter(
    ({ expression, audience }) => expression !== latest.expression || audience !== latest.audience,
  );
  thisBrowser.set("typed", [latest, ...others].slice(0, MOST_RECALLED));
}
