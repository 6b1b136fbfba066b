// A call that leaves a record, and whether a record is the answer to it.

import { OutcomeUnknown, Problem, Unproved } from "./errors.js";

/** @import { Reader } from "./reader.js" */
/** @import { Fields, SignedRecord } from "./types.js" */

/**
 * @typedef {object} Call
 * @property {string} operation An operation's name, or `party` or `tactics`, which word the recorded call themselves.
 * @property {string} path
 * @property {Fields} body As it is sent, seeds and all.
 * @property {string} key Its Idempotency-Key.
 * @property {Asked} [asked]
 */
/**
 * @typedef {object} Asked What an ask's record fixes of its answer.
 * @property {string} visibility
 * @property {Fields} [call] The answerer's entry of its `calls`, unless that is behind the screen.
 * @property {Fields} readHashes
 */

/** @param {string} name A record's keys are ASCII. */
const asKey = (name) => name.replace(/\P{ASCII}+/gu, encodeURIComponent);

/**
 * Whether a record's copy of a value is what was sent. A record holds each fraction as text.
 * @param {any} sent
 * @param {any} kept
 * @returns {boolean}
 */
export function same(sent, kept) {
  if (typeof sent === "number" && !Number.isInteger(sent))
    return typeof kept === "string" && Number(kept) === sent;
  if (!sent || !kept || typeof sent !== "object" || typeof kept !== "object") return sent === kept;
  const names = Object.keys(sent);
  return (
    Array.isArray(sent) === Array.isArray(kept) &&
    names.length === Object.keys(kept).length &&
    names.every((name) => same(sent[name], kept[name in kept ? name : asKey(name)]))
  );
}

/**
 * The service words a call for the party itself, as a batch with one call for each character.
 * @type {(record: SignedRecord, body: Fields) => boolean}
 */
function isOfParty({ operation, call, proof }, body) {
  const name = body.operation.includes(".") ? body.operation : `${proof.game}.${body.operation}`;
  /** @param {Fields} each */
  const fits = (each) =>
    same({ operation: name, request: { ...body.request, character: each?.request?.character } }, each);
  return operation === "batch" && Array.isArray(call?.calls) && call.calls.every(fits);
}

/** @type {(record: SignedRecord) => Fields} */
export const readHashes = (record) => (record.view ?? record).read_hashes ?? {};

/**
 * Whether it ran the asked call on the game as it then was, as far as its answerer is shown.
 * @type {(record: SignedRecord, asked: Asked) => boolean}
 */
function isAsAsked(record, { call, readHashes: before }) {
  if (Object.entries(readHashes(record)).some(([key, read]) => (before[key] ?? read) !== read)) return false;
  if (!call || !record.request) return true;
  if (record.reads) return same(call, record.reads.ask);
  const fixed = Object.keys(call.request).filter((name) => !call.open.includes(name));
  return fixed.every((name) => same(call.request[name], record.request[name]));
}

/**
 * Whether a record's operation and `call` are this call's.
 * @type {(record: SignedRecord, call: Call) => boolean}
 */
function isOf(record, { operation, body, asked }) {
  if (asked && !isAsAsked(record, asked)) return false;
  if (operation === "party") return isOfParty(record, body);
  // Which of its operations plays by tactics is the game's own affair.
  if (operation === "tactics") return Boolean(record.operation?.startsWith(`${record.proof.game}.`));
  return record.operation === operation && (!record.call || same(body, record.call));
}

/**
 * Who the body says is to choose the dice, if that is the caller.
 * @param {Fields} body
 */
export function chosenSource({ faces, seed }) {
  if (Array.isArray(faces) && faces.some((face) => face !== null)) return "entered";
  return seed == null ? null : "caller";
}

/**
 * Why an authentic record is not the answer to this call, as `[code, detail]`; or nothing if it is.
 * @param {SignedRecord} record
 * @param {Call} call
 * @param {Reader} reader
 * @returns {[string, string] | undefined}
 */
export function mismatch(record, call, { trail, tokenId }) {
  const [{ proof }, { body }] = [record, call];
  const source = body.commitment ? "joint" : (chosenSource(body) ?? (trail ? "committed" : "fresh"));
  if ((proof.trail ?? null) !== trail || (proof.token ?? null) !== tokenId) {
    return ["wrong_roller", "It was not made with this token."];
  }
  if (proof.source !== source)
    return ["wrong_source", `Its dice are ${proof.source}, and should be ${source}.`];
  if (proof.commitment !== (body.commitment ?? undefined)) {
    return ["wrong_commitment", "It opens another commitment than the one that was sent."];
  }
  if (proof.role === "owner" && proof.actor !== (body.actor ?? undefined)) {
    return ["wrong_roller", "It was made in another's name."];
  }
  if (trail && proof.visibility !== ((call.asked ?? body).visibility ?? "public")) {
    return ["wrong_visibility", `Its visibility is ${proof.visibility}, which was not asked for.`];
  }
  if (!record.operation && proof.visibility === "blind" && proof.role === "player") return undefined;
  if (!record.draws) return ["withheld", "Its dice are withheld, though it is no player's blind roll."];
  const seeds = [
    [body.client_seed, record.client_seed],
    [body.seed, record.seed],
  ];
  if (seeds.some(([sent, kept]) => sent != null && String(sent) !== kept)) {
    return ["wrong_seed", "Its dice do not come from the seed that was sent."];
  }
  const complete = source === "joint" ? record.call : source !== "entered" || same(body.faces, record.faces);
  const counted = source !== "joint" || record.call?.refused === (body.refused || undefined);
  return complete && counted && isOf(record, call) ? undefined : ["wrong_call", "It answers another call."];
}

/**
 * Send a call. A failure that came of the dice is an answer too, so its record is returned.
 * @param {Call} call
 * @param {Reader} reader
 * @param {boolean} inDoubt Whether it was sent before, with no answer.
 */
export function answerTo(call, reader, inDoubt) {
  const request = { fields: call.body, key: call.key, inDoubt };
  return reader.connection.send("POST", call.path, request).catch((problem) => {
    if (problem instanceof Problem && problem.record) return problem.record;
    throw problem;
  });
}

/**
 * The reply, if it is the authentic record of this call.
 * @param {any} reply
 * @param {Call} call
 * @param {Reader} reader
 */
export async function confirmed(reply, call, reader) {
  const record = await reader.checked(reply);
  // The view that an owner asks for may leave out the call and the dice, which the whole record has.
  const partial = call.body.view && record.id && record.read_hashes && !(record.call && record.draws);
  const whole = partial ? await reader.record(String(record.id)) : record;
  if (whole.proof.hash !== record.proof.hash)
    throw new Unproved("wrong_record", "It has two proofs.", record);
  const fault = mismatch(whole, call, reader);
  if (fault) throw new Unproved(...fault, record);
  return record;
}

/**
 * If the service goes away while an answer is being checked, what came of the call is still unknown.
 * @param {unknown} error
 * @returns {never}
 */
export function unchecked(error) {
  throw error instanceof Problem && error.passing ? new OutcomeUnknown(error) : error;
}

/**
 * Run `attempt`, and let an `OutcomeUnknown` run it again.
 * @template T
 * @param {(inDoubt: boolean) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export function resumable(attempt, inDoubt = false) {
  return attempt(inDoubt).catch((error) => {
    if (error instanceof OutcomeUnknown) error.resume = () => resumable(attempt, true);
    throw error;
  });
}
