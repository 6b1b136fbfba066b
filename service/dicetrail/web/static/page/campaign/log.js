// A campaign's log, oldest first, and the rerolls that it still offers.

import { button, h, problemLine } from "../dom.js";
import { checkLink, entry, isHidden, isNote } from "../entry.js";
import { requestOf } from "../forms/request.js";
import { feed } from "../service/feed.js";
import { guarded } from "../service/guarded.js";
import { listed } from "../words.js";

/** @import { SignedRecord } from "../../client/types.js" */
/** @import { Campaign } from "./campaign.js" */

const NEAR_THE_END = 60;

/** @param {string} line An encounter's text has its events under lines that say where it stands. */
const told = (line) => h(line.startsWith("Round ") ? "p.quiet" : "p", line.trim());

/** @returns {Map<SignedRecord, string>} The records that a later one has undone or rerolled, with that word. */
function overtaken() {
  const [marks, undone, rerolled] = [new Map(), new Set(), new Set()];
  for (const record of feed.records.toReversed()) {
    const { id, proof, operation, call, error } = record;
    if (undone.has(proof.index)) marks.set(record, "undone");
    else if (rerolled.has(id)) marks.set(record, "rerolled");
    if (error || undone.has(proof.index)) continue;
    if (operation === "campaign.undo") undone.add(call?.index);
    if (call?.amends) rerolled.add(call.amends);
  }
  return marks;
}

/** @type {(record: SignedRecord, revealed: boolean, mark?: string) => HTMLElement} */
function row(record, revealed, mark) {
  const element = entry(record, { controls: !isNote(record) && checkLink(record), revealed });
  if (record.result?.log) element.lastChild.replaceWith(...record.result.text.split("\n").map(told));
  if (record.acted_for && !record.proof.actor)
    element.querySelector("b.owner")?.append(`, for ${listed(record.acted_for)}`);
  if (mark) element.querySelector(".controls").before(h("span.tag.warning", mark));
  element.classList.toggle("undone", mark === "undone");
  return element;
}

export class Log {
  /** @type {Map<SignedRecord, {element: HTMLElement, revealed: boolean, mark?: string}>} */
  #rows = new Map();
  #list = h("ol.entries");
  #problem = problemLine();
  #earlier = button(
    "Show earlier",
    guarded(this.#problem, () => this.#loadEarlier()),
  );
  element = h("div.log", { role: "log", tabIndex: 0, "aria-label": "Log" }, this.#earlier, this.#problem, this.#list);

  /** Only the rows that differ are touched, so that only those are read aloud. */
  show() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    const [before, marks] = [this.#rows, overtaken()];
    this.#rows = new Map();
    let next = null;
    for (const record of feed.records.toReversed()) {
      const [revealed, mark] = [isHidden(record) && feed.isRevealed(record), marks.get(record)];
      let shown = before.get(record);
      if (shown?.revealed === revealed && shown.mark === mark) before.delete(record);
      else shown = { element: this.#list.insertBefore(row(record, revealed, mark), next), revealed, mark };
      this.#rows.set(record, shown);
      next = shown.element;
    }
    for (const { element } of before.values()) element.remove();
    this.#earlier.hidden = !feed.hasEarlier;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END)
      this.element.scrollTop = this.element.scrollHeight;
  }

  /** What was being read stays where it was. */
  async #loadEarlier() {
    const fromTheEnd = this.element.scrollHeight - this.element.scrollTop;
    await feed.loadEarlier();
    this.element.scrollTop = this.element.scrollHeight - fromTheEnd;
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
