// The steps of docs/audit-format.md that hold each answer, approval, decline and tally to the ask that it names.

import { canonical } from "./crypto.js";
import { failed } from "./layers.js";
import { isObject, isOfAsks } from "./shape.js";

/**
 * @typedef {import("./claims.js").SoundRecord} SoundRecord
 * @typedef {{asked: number, passed: number, failed: number}} Tally
 * @typedef {object} Waiting
 * @property {string} hash
 * @property {string | undefined} asker
 * @property {any} terms The ask's `result`.
 * @property {any[] | undefined} calls Unless they are behind the screen.
 * @property {Map<string, string[]>} of Those who have yet to answer, each with the keys that their call reads.
 * @property {Tally | undefined} tally
 */

const OF_DICE = ["error", "label", "faces", "client_seed", "after", "acted_for"];
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");
/** @param {unknown} one @param {unknown} other */
const same = (one, other) => canonical(one ?? null) === canonical(other ?? null);
/** @param {SoundRecord} record */
const isAnswer = ({ call }) => isObject(call) && "ask_hash" in call;
/** @param {Record<string, any>} values @param {string[]} names */
const without = (values, names) => Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
/** @param {SoundRecord} record */
const callsOf = ({ request, call }) => (request ?? call)?.calls;

/** The record as the game layer takes it: an answer's asked call is no kept value. @param {SoundRecord} record */
export const withoutAskedCall = (record) =>
  isAnswer(record) && record.reads ? { ...record, reads: without(record.reads, ["ask"]) } : record;

/** @param {SoundRecord} record */
function isLaidOut(record) {
  const { proof, operation, result, request } = record;
  if (
    !same([proof.source, proof.visibility, record.draws], ["committed", "public", []]) ||
    (proof.role === "player") !== "actor" in proof ||
    Object.keys(record.writes ?? {}).length ||
    OF_DICE.some((name) => name in record) ||
    (proof.view_hash && (operation !== "trail.ask" || proof.role !== "owner"))
  )
    return false;
  if (operation !== "trail.ask") return Number.isInteger(result.ask) && same(request, { ask: result.ask });
  const calls = callsOf(record);
  return (
    [result.of, result.open].every(isTexts) &&
    Array.isArray(result.reads) &&
    result.reads.length === result.of.length &&
    result.reads.every(isTexts) &&
    ((request ?? record.call) === undefined || (Array.isArray(calls) && calls.every((each) => isObject(each?.request))))
  );
}

/** @param {SoundRecord} answer @param {Waiting} waiting */
function isTheAskedCall(answer, { terms, calls }) {
  const { proof, operation, call, reads, request, label } = answer;
  const [chosen, asked] = [Object.keys(call.request ?? {}), calls?.find(({ actor }) => actor === proof.actor)];
  if (operation !== terms.operation || proof.visibility !== terms.visibility) return false;
  if (!chosen.every((name) => terms.open.includes(name))) return false;
  if (!asked) return true;
  if (!same(label, asked.label)) return false;
  if (reads) return same(reads.ask, asked);
  return request === undefined || same(without(request, chosen), without(asked.request, chosen));
}

/** Keeps each ask that waits, as far as the input shows. */
export class Asks {
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  /** @type {[index: number, tally: Tally] | undefined} */
  #completed;

  /**
   * @param {SoundRecord} record One with a body or a view.
   * @param {number | undefined} wholeFrom The index from which the input has held every record.
   */
  follow(record, wholeFrom = Infinity) {
    const code = isOfAsks(record) ? "bad_ask" : isAnswer(record) && "bad_answer";
    const detail = code && this.#fault(record, wholeFrom);
    const written = Object.keys({ ...record.writes, ...record.view?.writes });
    for (const [index, { of }] of written.length ? this.#waiting : []) {
      for (const [actor, keys] of of) if (keys.some((key) => written.includes(key))) of.delete(actor);
      if (!of.size) this.#waiting.delete(index);
    }
    return detail ? failed(code, detail) : undefined;
  }

  /** @param {SoundRecord} record @param {number} wholeFrom */
  #fault(record, wholeFrom) {
    const { proof, operation, call, result } = record;
    const [completed, answers] = [this.#completed, !isOfAsks(record)];
    this.#completed = undefined;
    const sound = answers
      ? proof.source === "joint" && proof.role === "player" && Number.isInteger(call.ask) && isObject(call.request ?? {})
      : isLaidOut(record);
    if (!sound) return `It is not laid out as ${answers ? "a player's joint answer" : operation} is.`;
    if (operation === "trail.ask") return this.#ask(record, wholeFrom);
    const index = answers ? call.ask : result.ask;
    if (index < wholeFrom) return;
    const waiting = this.#waiting.get(index);
    if (operation === "trail.tally") {
      // A call that lapsed behind the screen still seems to wait.
      this.#waiting.delete(index);
      const due = waiting ? [index, waiting.tally ?? null] : completed;
      return same(due, [index, without(result, ["ask", "text"])]) ? undefined : "It is not how that ask came out.";
    }
    const keys = waiting?.of.get(proof.actor ?? "");
    if (!waiting || !(keys || proof.role === "owner")) return `Ask ${index} did not wait for it.`;
    if (answers && (waiting.asker || waiting.hash !== call.ask_hash)) return `It does not answer ask ${index}.`;
    this.#close(index, waiting, record, answers);
    if (answers && !isTheAskedCall(record, waiting)) return "It is not the call that was asked for.";
    const read = (record.view ?? record).read_hashes;
    if (answers && waiting.terms.at_once && !(read && Object.keys(read).every((key) => keys?.includes(key))))
      return "It read other values than its ask did.";
  }

  /** @param {number} index @param {Waiting} waiting @param {SoundRecord} record @param {boolean} answers */
  #close(index, { of, tally, terms }, record, answers) {
    const told = answers ? ((record.view ?? record).result ?? {}) : {};
    const holds = Number.isInteger(told.total) ? told.total !== 0 : undefined;
    const passed = (terms.compares ? [holds] : [told.met, told.success, told.resisted]).find((each) => typeof each === "boolean");
    if (tally && passed !== undefined) tally[passed ? "passed" : "failed"]++;
    of.delete(record.proof.actor ?? "");
    if (of.size && record.proof.role === "player") return;
    this.#waiting.delete(index);
    if (tally && tally.passed + tally.failed) this.#completed = [index, tally];
  }

  /** @param {SoundRecord} record @param {number} wholeFrom */
  #ask(record, wholeFrom) {
    const [{ proof, result: terms }, calls] = [record, callsOf(record)];
    if (Number.isInteger(terms.approves) && terms.approves >= wholeFrom) {
      const approved = this.#waiting.get(terms.approves);
      if (!approved || proof.role !== "owner" || !same([approved.asker ?? null], terms.of))
        return "It approves no waiting ask of that player's.";
      if (calls && !same(calls, approved.calls)) return "It is not the call that its player asked for.";
      this.#waiting.delete(terms.approves);
    }
    // Only one waits at a time, so the last must have lapsed behind the screen.
    for (const [index, each] of terms.at_once ? this.#waiting : []) if (each.terms.at_once) this.#waiting.delete(index);
    const asked = terms.of.length;
    this.#waiting.set(proof.index ?? 0, {
      hash: proof.hash,
      asker: proof.actor,
      terms,
      calls,
      of: new Map(terms.of.map((/** @type {string} */ actor, /** @type {number} */ place) => [actor, terms.reads[place]])),
      tally: asked > 1 && terms.visibility === "public" ? { asked, passed: 0, failed: 0 } : undefined,
    });
  }
}
