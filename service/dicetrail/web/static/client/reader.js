// Reading records, each checked by the verifier under one set of keys.

import { keyId, signatureCheck, taggedHash } from "../verifier/crypto.js";
import { authentic, fairDice } from "../verifier/layers.js";
import { hasBody, shapeFault } from "../verifier/shape.js";
import { Unproved } from "./errors.js";

/** @import { Connection } from "./connection.js" */
/** @import { Proof, SignedRecord } from "./types.js" */

const TOKEN = /^dt_([0-9a-f]{20})_[0-9a-f]{32}$/;
const PAGE = 100;

/** @param {Proof} proof A proof on a trail. */
export const indexOf = (proof) => /** @type {number} */ (proof.index);

/** @param {string | undefined} token How proofs and the list of tokens name it. */
export const tokenId = (token) => taggedHash("token", token).slice(0, 32);

export class Reader {
  /**
   * @param {Connection} connection
   * @param {string | undefined} token
   * @param {{keys?: string[], ring?: Map<string, unknown>}} trusted Shared by the clients that `withToken` makes.
   */
  constructor(connection, token, trusted) {
    this.connection = connection;
    this.trusted = trusted;
    this.trail = TOKEN.exec(token ?? "")?.[1] ?? null;
    this.tokenId = this.trail && tokenId(token);
  }

  /** @param {string} path From the root if it starts with a slash, and otherwise under the trail's. */
  path(path) {
    if (path.startsWith("/")) return path;
    if (!this.trail) throw new TypeError("This needs a client with a trail's token.");
    return `/v1/trails/${this.trail}${path && "/"}${path}`;
  }

  /**
   * @param {string} path
   * @param {import("./types.js").Fields} [fields]
   */
  get(path, fields) {
    return this.connection.send("GET", this.path(path), { fields });
  }

  async keys() {
    if (!this.trusted.keys) {
      /** @type {{keys: {public_key: string}[]}} */
      const { keys } = await this.get("/v1/keys");
      this.trusted.keys ??= keys.map((key) => key.public_key);
    }
    return this.trusted.keys;
  }

  /** Each key's signature check, by its id. */
  async #ring() {
    if (this.trusted.ring) return this.trusted.ring;
    const ring = new Map();
    for (const key of await this.keys()) ring.set(keyId(key), await signatureCheck(key));
    return (this.trusted.ring = ring);
  }

  /**
   * The record, if its signature, hashes and dice hold.
   * @param {any} record
   * @returns {Promise<SignedRecord>}
   */
  async checked(record) {
    if (!record?.proof || "json" in record) {
      throw new Unproved("no_record", "It is no signed record. A query has none: ask one with `query`.");
    }
    const misshapen = shapeFault(record);
    if (misshapen) throw new Unproved(misshapen[0], misshapen[1], record);
    const fault = (await authentic(record, null, await this.#ring())) ?? (hasBody(record) && fairDice(record, null));
    if (fault) throw new Unproved(fault.code, fault.detail, record);
    return record;
  }

  /**
   * The same, if it also has this place on our trail.
   * @param {any} record
   * @param {number} index
   */
  async checkedAt(record, index) {
    const { proof } = await this.checked(record);
    if (proof.trail !== this.trail || proof.index !== index) {
      throw new Unproved("missing", `Record ${index} of this trail was due, and another came.`, record);
    }
    return /** @type {SignedRecord} */ (record);
  }

  /** @param {string} id */
  async record(id) {
    const record = await this.checked(await this.get(`/v1/records/${encodeURIComponent(id)}`));
    // A hidden record has no id, but its proof has the place with which the id starts.
    const fits = record.id ? record.id === id : id.startsWith(`${record.proof.trail}-${record.proof.index}-`);
    if (!fits) throw new Unproved("wrong_record", "It is another record than the one asked for.", record);
    return record;
  }

  /**
   * @param {number} cursor
   * @param {number} [stop] The index to stop before.
   */
  async *records(cursor, stop = Infinity) {
    let head;
    for await (const [index, served] of this.served(cursor, stop)) {
      const record = await this.checkedAt(served, index);
      if (head && record.proof.previous_hash !== head) throw brokenLink(record);
      head = record.proof.hash;
      yield record;
    }
  }

  /**
   * What the service gives for each index, unchecked.
   * @param {number} cursor
   * @param {number} stop
   * @returns {AsyncGenerator<[number, any]>}
   */
  async *served(cursor, stop) {
    for (let more = true; more && cursor < stop;) {
      const page = await this.get("records", { cursor, limit: Math.min(PAGE, stop - cursor) });
      for (const served of page.records) yield [cursor++, served];
      more = page.next_cursor !== null && page.records.length > 0;
    }
  }
}

/** @param {SignedRecord} record */
export const brokenLink = (record) =>
  new Unproved(
    "broken_link",
    `Record ${record.proof.index} does not follow from the records before it.`,
    record,
  );
