// The dicetrail client, for browsers and Node. client/types.d.ts describes it, and docs/integrating.md shows it in use.

import { ASK, answerCall, answersIn, approvesOneOf, checkApproval, checkSent } from "./client/asks.js";
import { checkedAsk, digestOfCalls, inOneTab, waiting } from "./client/asks.js";
import { answerTo, chosenSource, confirmed, resumable, unchecked } from "./client/call.js";
import { Connection, randomHex } from "./client/connection.js";
import { Problem, Unproved } from "./client/errors.js";
import { follow } from "./client/feed.js";
import { Reader, indexOf } from "./client/reader.js";
import { Roller } from "./client/roller.js";

export { OutcomeUnknown, Problem, Unproved } from "./client/errors.js";

/** @import { JointCall } from "./client/roller.js" */
/** @import { AnyAsk, CallSettings, Client as Declared, Fields, Settings, SignedRecord } from "./client/types.js" */

const ASKS_REMEMBERED = 20;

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
  /** @type {Fields | undefined} */
  #access;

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

  /** @type {(operation: string, request?: Fields, settings?: CallSettings) => Promise<any>} */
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

  /** @type {(name: string, request?: Fields) => Promise<any>} */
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

  /** @type {(operation: string, request?: Fields, terms?: Fields, settings?: CallSettings) => Promise<any>} */
  async ask(operation, request = {}, terms = {}, settings = {}) {
    const sent = asSent({ operation, request, ...terms });
    return this.#change("POST", "asks", sent, settings, (record) => {
      checkSent(record, sent, this.#reader);
      if (record.proof.role !== "player") return;
      this.#roller().memory.change((now) => {
        now.made = [...now.made.slice(1 - ASKS_REMEMBERED), [indexOf(record.proof), digestOfCalls(record)]];
      });
    });
  }

  /** @type {Declared["asks"]} */
  async asks() {
    return waiting(this.#reader, await this.#player());
  }

  /** @type {Declared["answer"]} */
  answer(ask, chosen = {}) {
    return this.#answer(ask, chosen, false);
  }

  /** @type {Declared["answerAtOnce"]} */
  async answerAtOnce(record, { foes = false } = {}) {
    const [roller, { operation, proof, result }] = [this.#roller(), record];
    roller.watch(record);
    if (operation !== ASK || proof.role !== "owner" || result.open.length) return null;
    return inOneTab(`${this.#reader.tokenId}.${proof.hash}`, async () => {
      const own = roller.memory.change((now) => {
        const made = now.made;
        now.made = made.filter(([index]) => index !== result.approves);
        return approvesOneOf(made, record);
      });
      if (!(result.at_once ? foes : own)) return null;
      const [player, { asks }] = [await this.#player(), await this.#reader.get("asks")];
      // An answer that came too late would count as refused.
      const waits = asks.some((/** @type {Fields} */ { ask, of }) => ask === proof.index && of.includes(player));
      return waits ? this.#answer(record, {}, true) : null;
    }).catch((error) => {
      if (error instanceof Unproved || !(error instanceof Problem)) throw error;
      return error.record ?? null;
    });
  }

  /** @type {Declared["answers"]} */
  answers(ask, settings = {}) {
    return /** @type {any} */ (answersIn(this.follow({ ...settings, cursor: indexOf(ask.proof) + 1 }), ask));
  }

  /** @type {Declared["decline"]} */
  async decline(ask) {
    return this.post("answers", { ask: (await checkedAsk(this.#reader, ask)).proof.index, decline: true });
  }

  /** @type {Declared["approve"]} */
  async approve(ask) {
    const asked = await checkedAsk(this.#reader, ask);
    const sent = { ask: asked.proof.index, approve: true };
    return this.#change("POST", "answers", sent, {}, (record) => checkApproval(record, asked));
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

  /**
   * A call that rolls no dice. With `check`, its reply must be a record that passes that too.
   * @param {string} method
   * @param {string} path
   * @param {Fields} fields
   * @param {CallSettings} settings
   * @param {(record: SignedRecord) => void} [check]
   */
  async #change(method, path, fields, { idempotencyKey }, check) {
    const request = { fields: asSent(fields), key: idempotencyKey ?? (await randomHex()) };
    return resumable(async (inDoubt) => {
      const reply = await this.#reader.connection.send(method, this.#reader.path(path), {
        ...request,
        inDoubt,
      });
      await (check ? this.#reader.checked(reply).then(check) : this.#withRecordsChecked(reply)).catch(unchecked);
      return reply;
    });
  }

  /** @returns {Promise<string | null>} The token's name, if it is a player's. */
  async #player() {
    const { role, actor } = (this.#access ??= await this.#reader.get("access"));
    return role === "player" ? actor : null;
  }

  /** @type {(ask: AnyAsk, chosen: Fields, untapped: boolean) => Promise<SignedRecord>} */
  async #answer(ask, chosen, untapped) {
    const call = answerCall(await checkedAsk(this.#reader, ask), await this.#player(), asSent(chosen));
    const path = this.#reader.path("answers");
    return this.#send({ ...call, path, key: await randomHex(), untapped }, this.#roller());
  }

  /** @param {string} [actor] */
  #roller(actor) {
    const roller = this.#rollers.get(actor) ?? new Roller(this.#reader, actor, this.#settings);
    this.#rollers.set(actor, roller);
    return roller;
  }

  /** @type {(operation: string, path: string, request: Fields, settings: CallSettings) => Promise<SignedRecord>} */
  async #perform(operation, path, request, { idempotencyKey }) {
    const body = asSent(request);
    const seeded = Boolean(this.trail) && !chosenSource(body);
    const joint = seeded && this.#settings.joint !== false;
    if (joint && (body.client_seed ?? body.commitment ?? body.refused) != null) {
      throw new TypeError("The client makes `client_seed`, `commitment` and `refused`, unless `joint` is false.");
    }
    if (seeded && !joint) body.client_seed ??= await randomHex();
    const call = { operation, path, body, key: idempotencyKey ?? (await randomHex()) };
    if (!joint) return this.#send(call);
    // A player is one roller, with or without their name.
    return this.#send(call, this.#roller(body.actor && !(await this.#player()) ? body.actor : undefined));
  }

  /** @type {(call: JointCall, roller?: Roller) => Promise<SignedRecord>} */
  async #send(call, roller) {
    const reader = this.#reader;
    await reader.keys();
    return resumable(async (inDoubt) => {
      const record = roller
        ? await roller.roll(call, inDoubt)
        : await confirmed(await answerTo(call, reader, inDoubt), call, reader).catch(unchecked);
      if (record.error) throw new Problem({ status: 422, ...record.error, record });
      return record;
    });
  }
}
