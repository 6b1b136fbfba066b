// Asks: making one, and answering one only as its signed record has it.

import { canonical, taggedHash } from "../verifier/crypto.js";
import { readHashes, same } from "./call.js";
import { Unproved } from "./errors.js";

/** @import { Reader } from "./reader.js" */
/** @import { AnyAsk, Ask, Fields, SignedRecord, WaitingAsk } from "./types.js" */

export const ASK = "trail.ask";

/** @type {(ask: SignedRecord) => Fields[]} The call that each player is to run; none if they are behind the screen. */
const callsOf = (ask) => (ask.request ?? ask.call)?.calls ?? [];

/** @type {(ask: SignedRecord, actor: string | null) => Fields | undefined} */
const callFor = (ask, actor) => callsOf(ask).find((call) => call.actor === actor);

/** @param {SignedRecord} ask */
export const digestOfCalls = (ask) => taggedHash("calls", canonical(callsOf(ask)));

/** @type {(made: [number, string][], ask: SignedRecord) => boolean} Whether it asks back one of these, in the open. */
export const approvesOneOf = (made, ask) =>
  callsOf(ask).length > 0 && made.some((each) => same(each, [ask.result.approves, digestOfCalls(ask)]));

/**
 * Run `work` unless another tab is at it. Browsers have no locks over plain HTTP, where a clash costs a tap.
 * @type {<T>(name: string, work: () => Promise<T>) => Promise<T | null>}
 */
export async function inOneTab(name, work) {
  const locks = globalThis.navigator?.locks;
  return locks ? locks.request(`dicetrail.${name}`, { ifAvailable: true }, (lock) => lock && work()) : work();
}

/** @type {(reader: Reader, ask: AnyAsk) => Promise<Ask>} */
export async function checkedAsk(reader, ask) {
  const record =
    typeof ask === "number"
      ? (await reader.records(ask, ask + 1).next()).value
      : await reader.checked("record" in ask ? ask.record : ask);
  if (!record || record.operation !== ASK || record.proof.trail !== reader.trail) {
    throw new TypeError("This is no ask of this trail.");
  }
  return /** @type {Ask} */ (record);
}

/** @type {(some: readonly string[], others: readonly string[]) => boolean} */
const sameNames = (some, others) => same([...new Set(some)].sort(), [...others].sort());

/**
 * Make sure that an authentic record is the ask that was sent.
 * @type {(record: SignedRecord, sent: Fields, reader: Reader) => void}
 */
export function checkSent(record, { operation: name, request, of, open, at_once, visibility }, reader) {
  const { operation, proof, result } = record;
  const ofGame = String(result?.operation).startsWith(`${proof.game}.`);
  // The service fills in the defaults of any other request, and so may spell its values otherwise.
  const kept = Object.keys(request ?? {}).filter(
    (field) => (ofGame || field === "expression") && request[field] !== null,
  );
  const holds =
    same([operation, proof.trail, proof.token], [ASK, reader.trail, reader.tokenId]) &&
    (name === "tactics" ? ofGame : [name, `${proof.game}.${name}`].includes(result.operation)) &&
    (!of?.length || sameNames(of, result.of)) &&
    sameNames(open ?? [], result.open) &&
    result.at_once === Boolean(at_once) &&
    result.visibility === (visibility ?? "public") &&
    callsOf(record).every((call) => kept.every((field) => same(request[field], call.request[field])));
  if (!holds) throw new Unproved("wrong_call", "It is another ask than the one that was sent.", record);
}

/** @type {(record: SignedRecord, ask: Ask) => void} */
export function checkApproval(record, ask) {
  const approves = record.operation === ASK && record.result.approves === ask.proof.index;
  if (!approves || digestOfCalls(record) !== digestOfCalls(ask)) {
    throw new Unproved("wrong_call", "It approves another call than the one that was asked for.", record);
  }
}

/**
 * The asks that wait. All but who has yet to answer is taken from each one's checked record.
 * @type {(reader: Reader, actor: string | null) => Promise<WaitingAsk[]>}
 */
export async function waiting(reader, actor) {
  const listed = [];
  for (const entry of (await reader.get("asks")).asks) {
    const record = await reader.checkedAt(entry.record, entry.ask);
    if (record.operation !== ASK) throw new Unproved("wrong_record", "It lists a record that is no ask.", record);
    const { proof, result } = /** @type {Ask} */ (record);
    listed.push({
      ...entry,
      ...Object.fromEntries(Object.entries(result).filter(([name]) => name in entry)),
      ask_hash: proof.hash,
      asker: proof.role === "player" ? proof.actor : null,
      of: result.of.filter((name) => entry.of.includes(name)),
      request: (callFor(record, actor) ?? callsOf(record)[0])?.request ?? null,
    });
  }
  return listed;
}

/**
 * The call that answers an ask, but for its path and key.
 * @param {Ask} ask
 * @param {string | null} actor
 * @param {Fields} chosen
 */
export function answerCall(ask, actor, chosen) {
  const { proof, result } = ask;
  if (proof.role !== "owner" || !result.of.includes(actor ?? "")) {
    throw new TypeError("Only a player whom the game master asked may answer.");
  }
  return {
    operation: result.operation,
    body: { ask: proof.index, ask_hash: proof.hash, ...(Object.keys(chosen).length ? { request: chosen } : {}) },
    asked: { visibility: result.visibility, call: callFor(ask, actor), readHashes: readHashes(ask) },
    throws: result.at_once,
  };
}

/** @param {Ask} ask The keys that each player's call reads. */
const readsOf = ({ result }) => new Map(result.of.map((actor, place) => [actor, result.reads[place]]));

/**
 * The answers among the records after an ask, for as long as it waits for anyone.
 * @param {AsyncIterable<SignedRecord>} feed
 * @param {Ask} ask
 */
export async function* answersIn(feed, ask) {
  let reads = readsOf(ask);
  for await (const record of feed) {
    const { operation, proof, result, call, writes = {} } = record;
    if (operation === ASK && result.approves === ask.proof.index) {
      ask = /** @type {Ask} */ (record);
      reads = readsOf(ask);
    } else if (operation === "trail.decline" && result.ask === ask.proof.index) {
      if (proof.role === "owner") return;
      reads.delete(String(proof.actor));
    } else if (call?.ask_hash === ask.proof.hash) {
      reads.delete(String(proof.actor));
      yield record;
    }
    // An ask lapses for whoever's call reads what has changed.
    for (const [actor, keys] of reads) if (keys.some((key) => Object.hasOwn(writes, key))) reads.delete(actor);
    if (!reads.size) return;
  }
}
