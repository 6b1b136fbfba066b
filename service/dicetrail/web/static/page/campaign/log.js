// A campaign's log, oldest first, and the rerolls that it still offers.

import { h } from "../dom.js";
import { checkLink, entry, isHidden, isNote } from "../entry.js";
import { requestOf } from "../forms/request.js";
import { feed } from "../service/feed.js";

/** @import { SignedRecord } from "../../client/types.js" */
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

/** @param {Campaign} campaign A reroll has one field, and each of its choices gets a button. */
export const rerollPanel = (campaign) =>
  campaign.names
    .flatMap((name) => campaign.moves("reroll", name))
    .map((move) => {
      const [{ name, choices = [] }] = move.fields;
      const rerolls = choices.map(({ value, label }) =>
        campaign.notice.button(label, () => campaign.send(move, requestOf(move, { [name]: value }))),
      );
      return h("div.row", h("b", move.label), h("span.quiet", choices[0].group), rerolls);
    });
