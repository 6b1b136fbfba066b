// A campaign's log, oldest first, and the rerolls that it still offers.

import { h } from "../dom.js";
import { checkLink, entry, isHidden, isNote } from "../entry.js";
import { feed } from "../service/feed.js";

/** @import { Fields, SignedRecord } from "../../client/types.js" */
/** @import { Campaign } from "./campaign.js" */

const NEAR_THE_END = 60;

/** @param {string} line An encounter's text has its events under lines that say where it stands. */
const told = (line) => h(line.startsWith("Round ") ? "p.quiet" : "p", line.trim());

/** @param {SignedRecord} record */
function row(record) {
  const controls = !isNote(record) && checkLink(record);
  const element = entry(record, { controls, revealed: feed.isRevealed(record) });
  if (record.result?.log) element.lastChild.replaceWith(...record.result.text.split("\n").map(told));
  return element;
}

export class Log {
  /** @type {Map<SignedRecord, HTMLElement>} */
  #rows = new Map();
  /** @type {WeakSet<SignedRecord>} Those whose rows say that they are revealed. */
  #revealed = new WeakSet();
  #list = h("ol.entries");
  element = h("div.log", { role: "log", tabIndex: 0, "aria-label": "Log" }, this.#list);

  /** Only the rows that differ are touched, so that only those are read aloud. */
  show() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    const current = new Set(feed.records);
    for (const record of feed.records.filter(isHidden)) {
      if (!feed.isRevealed(record) || this.#revealed.has(record)) continue;
      this.#revealed.add(record);
      current.delete(record);
    }
    for (const [record, element] of this.#rows)
      if (!current.has(record) && this.#rows.delete(record)) element.remove();
    let next = null;
    for (const record of feed.records.toReversed()) {
      if (!this.#rows.has(record)) this.#rows.set(record, this.#list.insertBefore(row(record), next));
      next = this.#rows.get(record);
    }
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END)
      this.element.scrollTop = this.element.scrollHeight;
  }
}

/**
 * The latest record with dice that this seat may reroll. The offer ends when anything that the record rests on changes.
 * @param {Campaign} campaign
 */
function rerollable(campaign) {
  const changed = new Set();
  for (const record of feed.records.toReversed()) {
    const { result, writes = {}, read_hashes = {} } = record.view ?? record;
    const dice = result?.pending?.dice.filter((/** @type {Fields} */ die) =>
      campaign.plays(campaign.named(die.roller)),
    );
    if (dice?.length)
      return Object.keys({ ...read_hashes, ...writes }).some((key) => changed.has(key))
        ? null
        : { record, dice };
    for (const key of Object.keys(writes)) changed.add(key);
  }
  return null;
}

/** @param {Campaign} campaign */
export function rerollPanel(campaign) {
  const offer = rerollable(campaign);
  const failed = offer?.dice.filter((/** @type {Fields} */ { success }) => !success) ?? [];
  /** @param {Fields} die */
  const reroll = ({ roller, face, number }) =>
    campaign.notice.button(`Reroll ${roller}'s ${face}`, () =>
      campaign.call("lucky", { amends: offer?.record.id, die: number }),
    );
  return (
    failed.length > 0 &&
    h("div.row", h("b", "Lucky"), h("span.quiet", `for #${offer?.record.proof.index}`), failed.map(reroll))
  );
}
