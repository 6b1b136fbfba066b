// The dicetrail client, for browsers and Node. client/types.d.ts describes it, and docs/integrating.md shows it in use.

import { answerTo, chosenSource, confirmed, resumable, unchecked } from "./client/call.js";
import { Connection, randomHex } from "./client/connection.js";
import { Problem } from "./client/errors.js";
import { follow } from "./client/feed.js";
import { Reader } from "./client/reader.js";
import { Roller } from "./client/roller.js";

export { OutcomeUnknown, Problem, Unproved } from "./client/errors.js";

/** @import { CallSettings, Client as Declared, Fields, Settings, SignedRecord } from "./client/types.js" */

/** @param {string} name */
const pathOf = (name) => `/v1/${name.split(".").map(encodeURIComponent).join("/")}`;

/** @type {(fields: Fields) => Fields} A copy as it will be sent, which its caller cannot change between tries. */
const asSent = (fields) => JSON.parse(JSON.stringify(fields));

/** @implements {Declared} */
export class Client {
  #settings;
  #reader;
  /** @type {Map<string | undefined, Roller>} */
  #rollers = new Map();
  /** @type {string | undefined} */
  #role;

  /** @param {Settings} settings */
  constructor(settings) {
    const token = settings.token?.trim();
    const keys = settings.keys && [settings.keys].flat().map((key) => String(key).trim());
    if (keys && !(keys.length && keys.every((key) => /^[0-9a-f]{64}$/i.test(key)))) {
      throw new TypeError("`keys` is a list of public keys, each of 64 hex digits.");
    }
    this.#settings = settings;
    this.#reader = new Reader(new Connection({ ...settings, token }), token, { keys });
    this.url = this.#reader.connection.url;
    this.trail = this.#reader.trail;
    this.keySource = /** @type {Declared["keySource"]} */ (keys ? "given" : "server");
  }

  /** @param {string | null} token */
  withToken(token) {
    const client = new Client({ ...this.#settings, token });
    client.#reader.trusted = this.#reader.trusted;
    return client;
  }

  keys() {
    return this.#reader.keys();
  }

  /** @type {Declared["call"]} */
  async call(operation, request = {}, settings = {}) {
    return this.#perform(operation.replaceAll("/", "."), pathOf(operation), request, settings);
  }

  /** @type {Declared["roll"]} */
  roll(expression, options = {}, settings = {}) {
    return this.call("dice.roll", { expression, ...options }, settings);
  }

  /** @type {Declared["party"]} */
  async party(operation, request = {}, options = {}, settings = {}) {
    return this.#perform("party", this.#reader.path("party"), { operation, request, ...options }, settings);
  }

  /** @type {Declared["tactics"]} */
  async tactics(options = {}, settings = {}) {
    return this.#perform("tactics", this.#reader.path("tactics"), options, settings);
  }

  /** @type {Declared["query"]} */
  async query(name, request = {}) {
    // The key keeps an operation that is asked as a query from being recorded twice.
    const asked = this.#reader.connection.send("POST", pathOf(name), {
      fields: request,
      key: await randomHex(),
    });
    const reply = await asked.catch((error) =>
      Promise.reject(error.code === "outcome_unknown" ? error.cause : error),
    );
    return (await this.#withRecordsChecked(reply)).result;
  }

  /** @type {Declared["get"]} */
  async get(path = "", fields = {}) {
    return this.#withRecordsChecked(await this.#reader.get(path, fields));
  }

  /** @type {Declared["post"]} */
  post(path, fields = {}, settings = {}) {
    return this.#change("POST", path, fields, settings);
  }

  /** @type {Declared["delete"]} */
  delete(path = "", fields = {}, settings = {}) {
    return this.#change("DELETE", path, fields, settings);
  }

  /** @type {Declared["record"]} */
  record(id) {
    return this.#reader.record(id);
  }

  /** @type {Declared["records"]} */
  records(cursor = 0) {
    return this.#reader.records(cursor);
  }

  /** @type {Declared["follow"]} */
  follow(settings = {}) {
    return follow(this.#reader, settings);
  }

  /** @type {Declared["export"]} */
  async export() {
    return this.#reader.connection.send("GET", this.#reader.path("export"), { read: String });
  }

  /** @type {Declared["link"]} */
  link({ id }) {
    return id ? `${this.url}/r/${encodeURIComponent(id)}` : null;
  }

  /** @param {any} reply */
  async #withRecordsChecked(reply) {
    const records = reply.proof ? [reply] : Array.isArray(reply.records) ? reply.records : [];
    for (const record of records) await this.#reader.checked(record);
    return reply;
  }

  /** @type {(method: string, path: string, fields: Fields, settings: CallSettings) => Promise<any>} */
  async #change(method, path, fields, { idempotencyKey }) {
    const request = { fields: asSent(fields), key: idempotencyKey ?? (await randomHex()) };
    return resumable(async (inDoubt) => {
      const reply = await this.#reader.connection.send(method, this.#reader.path(path), {
        ...request,
        inDoubt,
      });
      return this.#withRecordsChecked(reply).catch(unchecked);
    });
  }

  /** @param {string | undefined} actor */
  async #roller(actor) {
    // A player is one roller, with or without their name.
    if (actor && (this.#role ??= (await this.#reader.get("access")).role) !== "owner") actor = undefined;
    const roller = this.#rollers.get(actor) ?? new Roller(this.#reader, actor, this.#settings);
    this.#rollers.set(actor, roller);
    return roller;
  }

  /** @type {(operation: string, path: string, request: Fields, settings: CallSettings) => Promise<SignedRecord>} */
  async #perform(operation, path, request, { idempotencyKey }) {
    const [reader, body] = [this.#reader, asSent(request)];
    const seeded = Boolean(this.trail) && !chosenSource(body);
    const joint = seeded && this.#settings.joint !== false;
    if (joint && (body.client_seed ?? body.commitment ?? body.refused) != null) {
      throw new TypeError("The client makes `client_seed`, `commitment` and `refused`, unless `joint` is false.");
    }
    if (seeded && !joint) body.client_seed ??= await randomHex();
    const call = { operation, path, body, key: idempotencyKey ?? (await randomHex()) };
    await reader.keys();
    const roller = joint ? await this.#roller(body.actor ?? undefined) : null;
    return resumable(async (inDoubt) => {
      const record = roller
        ? await roller.roll(call, inDoubt)
        : await confirmed(await answerTo(call, reader, inDoubt), call, reader).catch(unchecked);
      if (record.error) throw new Problem({ status: 422, ...record.error, record });
      return record;
    });
  }
}
