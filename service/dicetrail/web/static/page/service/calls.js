// Every call that the page makes: on this tab's trail if it has one, and never recorded twice.

import { OutcomeUnknown, Problem } from "../../client.js";
import { Connection } from "../../client/connection.js";
import { thisTab } from "../memory.js";
import { client, endsSeat, mayRoll, noteClosed, noteEnded, seat, whyNotRoll, whyNotRead } from "../seat.js";
import { SETTINGS, withKey } from "./connection.js";
import { feed, noteOwn, onRecord } from "./feed.js";

/** @import { Client, Fields, SignedRecord } from "../../client/types.js" */
/** @typedef {<T>(use: (client: Client) => Promise<T>) => Promise<T>} Route */

/**
 * A call that got no answer. `landed` resolves once the feed has brought its `record`.
 * @typedef {OutcomeUnknown & {call: string, kind: string, landed?: Promise<SignedRecord>}} Unanswered
 */

/** @type {Map<string, Unanswered>} To make one of these calls again is to resume it. */
const unanswered = new Map();
/** @type {Set<Unanswered>} Those whose actions are being run again. */
const wanted = new Set();
let underWay = 0;

const inDoubt = () => Boolean(seat && (underWay || unanswered.size));
const noteDoubt = () => thisTab.set("inDoubt", inDoubt());

/** Whether this tab was reloaded with a call unanswered. A phone does that without asking. */
export const leftInDoubt = Boolean(thisTab.get("inDoubt"));
noteDoubt();

/** @type {Route} */
async function seated(use) {
  const refusal = whyNotRead();
  if (refusal) throw new Error(refusal);
  if (!client) return withKey(use);
  const { token } = seat;
  return use(client).catch((error) => {
    if (endsSeat(error)) noteEnded(token, error);
    if (error.code === "trail_closed" && seat?.token === token) noteClosed();
    throw error;
  });
}

/**
 * Run an action again. Whatever it now reads from the page, its change is the one that got no answer.
 * @param {Unanswered} earlier
 * @param {() => unknown} action
 */
export async function resuming(earlier, action) {
  wanted.add(earlier);
  try {
    await action();
  } finally {
    wanted.delete(earlier);
  }
}

/** @param {Unanswered} earlier */
async function resume(earlier) {
  const { record } = earlier;
  if (record?.error) throw new Problem({ status: 422, ...record.error, record });
  return record ?? earlier.resume();
}

/**
 * Make a call that changes something.
 * @param {Route} route
 * @param {string} method The client's.
 * @param {any[]} parameters
 * @param {Promise<SignedRecord>} [landed] Its record, if the feed should bring it.
 */
async function once(route, method, parameters, landed) {
  const [call, kind] = [[route === seated && seat?.token, method, parameters], [method, parameters[0]]].map(
    (each) => JSON.stringify(each),
  );
  const earlier = [...wanted].find((each) => each.kind === kind) ?? unanswered.get(call);
  const name = earlier?.call ?? call;
  unanswered.delete(name);
  underWay++;
  noteDoubt();
  try {
    /** @type {any} */
    const reply = await route(
      (/** @type {any} */ client) => (earlier ? resume(earlier) : client[method](...parameters)),
    );
    if (reply.proof) noteOwn(reply);
    return reply;
  } catch (/** @type {any} */ error) {
    if (error.record && error.status === 422) noteOwn(error.record);
    if (error instanceof OutcomeUnknown) {
      const kept = Object.assign(error, { call: name, kind, landed: earlier ? earlier.landed : landed });
      unanswered.set(name, kept);
      kept.landed?.then((record) => {
        kept.record = record;
        if (unanswered.get(name) === kept) unanswered.delete(name);
        noteDoubt();
      });
    }
    throw error;
  } finally {
    underWay--;
    noteDoubt();
  }
}

/**
 * This seat's next record of a call, from the feed. A player's blind roll shows nothing but its proof.
 * @param {string} operation
 * @param {Fields} request
 * @param {AbortSignal} signal
 * @returns {Promise<SignedRecord>}
 */
function recordOf(operation, request, signal) {
  const [from, { role, actor }] = [feed.length ?? Infinity, seat];
  /** @param {SignedRecord} record */
  const asked = ({ operation: made, call }) =>
    made === operation &&
    Object.keys(request).every((name) => JSON.stringify(request[name]) === JSON.stringify(call?.[name]));
  return new Promise((resolve) =>
    onRecord((record) => {
      const { index = -1, trail, ...proof } = record.proof;
      const own =
        trail === seat?.trail && index >= from && proof.role === role && (proof.actor ?? null) === actor;
      if (own && (record.operation ? asked(record) : request.visibility === "blind")) resolve(record);
    }, signal),
  );
}

/**
 * Run an operation, such as `1x.act`, and return its checked record. At a trail it goes on that trail or is
 * refused. It is shown as the seat bar says, unless `request` has a `visibility`.
 * @param {string} operation
 * @param {Fields} [request]
 * @returns {Promise<SignedRecord>}
 */
export async function perform(operation, request = {}) {
  const refusal = whyNotRoll();
  if (refusal) throw new Error(refusal);
  if (!mayRoll()) return offTrail("call", operation, request);
  const [body, watching] = [{ visibility: seat.visibility, ...request }, new AbortController()];
  const record = recordOf(operation, body, watching.signal);
  let watched = Promise.resolve();
  try {
    return await once(seated, "call", [operation, body], record);
  } catch (error) {
    if (error instanceof OutcomeUnknown) watched = record.then(() => {});
    throw error;
  } finally {
    watched.then(() => watching.abort());
  }
}

/**
 * Any other change to this tab's trail, by the client's method: `change("post", "undo", {index})`.
 * @param {"post" | "delete" | "party" | "tactics" | "ask" | "answer" | "approve" | "decline"} method
 * @param {...any} parameters
 */
export const change = (method, ...parameters) => once(seated, method, parameters);

/**
 * The same on no trail, wherever this tab sits.
 * @param {"post" | "call"} method
 * @param {...any} parameters
 */
export const offTrail = (method, ...parameters) => once(withKey, method, parameters);

/** @type {(name: string, request?: Fields) => Promise<any>} Ask a query, such as `dice.odds`. It leaves no record. */
export const query = (name, request) => seated((client) => client.query(name, request));

/** @type {(path: string, fields?: Fields) => Promise<any>} `/v1/systems`, or one of this trail's such as `game`. */
export const read = (path, fields) => seated((client) => client.get(path, fields));

/** @returns {Promise<Fields[]>} The systems that can be played as campaigns, with plain dice after the games. */
export async function playableGames() {
  /** @type {Fields[]} */
  const systems = (await read("/v1/systems")).systems;
  return systems.filter(({ campaign }) => campaign).sort((one, other) => one.plain - other.plain);
}

/** @type {(request: Fields) => Promise<any>} The moves and layouts of sheets that no campaign keeps. */
export const movesFor = (request) => seated((client) => client.post("/v1/moves", request));

/** @type {(index: number) => Promise<SignedRecord | undefined>} A record of this tab's trail. */
export const checkedRecord = async (index) => (await read("records", { cursor: index, limit: 1 })).records[0];

export const exported = () => seated((client) => client.export());

/**
 * A record by its id. It is not checked, so that a bad one can be given its verdict.
 * @param {string} id
 * @param {string} [token]
 */
export const fetchRecord = (id, token) =>
  new Connection({ ...SETTINGS, token }).send("GET", `/v1/records/${encodeURIComponent(id)}`);

addEventListener("beforeunload", (event) => {
  // Leaving loses the means to resume a call, and so invites a second one.
  if (inDoubt()) event.preventDefault();
});
