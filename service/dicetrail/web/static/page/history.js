// This tab's latest rolls. They outlast a reload, and a hidden one is filled in when it is revealed.

import { tokenId } from "../client/reader.js";
import { isHidden } from "./entry.js";
import { thisTab } from "./memory.js";
import { client, seat } from "./seat.js";
import { checkedRecord } from "./service/calls.js";
import { feed, onFeedChange } from "./service/feed.js";

/** @typedef {{record: import("../client/types.js").SignedRecord, revealed?: boolean}} Roll */

const MOST_KEPT = 21;

/** @type {Roll[]} Newest first. */
export const rolls = thisTab.get("rolls") ?? [];

/** @param {Roll} roll A hidden roll is shown only at the seat that made it. */
export const maySee = ({ record, revealed }) =>
  !isHidden(record) || revealed || Boolean(client && record.proof.token === tokenId(seat.token));

/** @param {Roll["record"]} record */
export function keepRoll(record) {
  rolls.unshift({ record });
  rolls.splice(MOST_KEPT);
  thisTab.set("rolls", rolls);
}

/** @param {(roll: Roll) => void} listener */
export function onReveal(listener) {
  /** @type {Set<Roll>} */
  const fetching = new Set();

  /** @param {Roll} roll */
  async function uncover(roll) {
    fetching.add(roll);
    // A fetch that fails is made again with the feed's next change.
    const record = await checkedRecord(Number(roll.record.proof.index)).catch(() => null);
    fetching.delete(roll);
    if (!record?.operation || record.proof.hash !== roll.record.proof.hash) return;
    Object.assign(roll, { record, revealed: true });
    thisTab.set("rolls", rolls);
    listener(roll);
  }

  onFeedChange(() => {
    for (const roll of rolls) {
      const waiting = isHidden(roll.record) && !roll.revealed && !fetching.has(roll);
      if (waiting && roll.record.proof.trail === seat?.trail && feed.isRevealed(roll.record)) uncover(roll);
    }
  });
}
