// Telling what an edit changes on a sheet from what a fight has done to it.

import { same } from "../forms/fields.js";

/** @import { Fields } from "../../client/types.js" */

/** @type {(list: any[], entry: any) => any} An entry that has been renamed is known by `filled_for`. */
const namesake = (list, entry) =>
  list.find((each) => same(each?.name ?? each, entry?.name ?? entry)) ??
  list.find((each) => entry?.filled_for && each?.filled_for === entry.filled_for);

/** @type {(asked: any, now: any, before: any) => any} What was asked for, with all that the fight changed put back. */
function unwounded(asked, now, before) {
  if (same(now, before)) return asked;
  if ([asked, now, before].every(Array.isArray)) {
    const kept = asked.map((/** @type {any} */ each) =>
      namesake(now, each) ? unwounded(each, namesake(now, each), namesake(before, each)) : each,
    );
    const usedUp = before.filter((/** @type {any} */ each) => !namesake(now, each) && !namesake(asked, each));
    return [...kept.filter((/** @type {any} */ each) => each != null), ...usedUp];
  }
  if (![asked, now, before].every((each) => each?.constructor === Object)) return before;
  return Object.fromEntries(
    Object.entries(asked).map(([name, value]) => [name, unwounded(value, now[name], before[name])]),
  );
}

/**
 * The request of an edit to a sheet as it is `now`, for the sheet as it was `before` the fight.
 * @param {Fields} request
 * @param {Fields} now
 * @param {Fields} before
 */
export const beforeTheFight = ({ changes = {}, clear = [] }, now, before) => ({
  character: before,
  changes: unwounded(changes, now, before),
  clear: clear.filter((/** @type {string} */ name) => same(now[name], before[name])),
});
