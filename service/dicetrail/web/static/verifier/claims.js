// What sound records prove and what they leave open, as keys of wording.json.

import { isOfAsks } from "./shape.js";

/**
 * @typedef {object} Proof
 * @property {string} source
 * @property {string} hash
 * @property {string} key_id
 * @property {string} [trail]
 * @property {number} [index]
 * @property {string} [actor]
 * @property {string} [visibility]
 * @property {string} [previous_hash]
 * @property {string} [next_commitment]
 * @property {string} [token]
 * @property {string} [role]
 * @property {string} [commitment]
 * @property {string} [roller_commitment]
 * @property {string} [game]
 * @property {string} [view_hash]
 * @property {boolean} [screened]
 *
 * @typedef {object} SoundRecord
 * @property {Proof} proof
 * @property {Proof} [previous]
 * @property {string} [operation]
 * @property {[number, number][]} [draws]
 * @property {string} [after]
 * @property {string} [client_seed]
 * @property {string} [id]
 * @property {string} [label]
 * @property {any} [call]
 * @property {any} [request]
 * @property {any} [result]
 * @property {object} [error]
 * @property {Record<string, number>} [revisions]
 * @property {Record<string, any>} [reads]
 * @property {Record<string, any>} [writes]
 * @property {Record<string, string>} [read_hashes]
 * @property {string[]} [acted_for]
 * @property {Omit<SoundRecord, "proof">} [view]
 */

const COMMITTED = ["joint", "pinned", "committed", "unopened"];
const CHOSEN = ["caller", "entered"];
const BY_SERVER = [...COMMITTED, "fresh"];

/**
 * What a record shows about its dice.
 * @param {SoundRecord} record
 * @param {Proof | undefined} before The proof before it in the input.
 * @returns {string}
 */
function kindOf({ proof, previous, operation, draws, after, client_seed }, before) {
  if (operation === undefined) return "hidden";
  if (proof.source === "none") return proof.view_hash && proof.index ? "edit" : "own";
  if (isOfAsks({ operation })) return "own";
  if (!draws) return "screened";
  if (!draws.some(([sides]) => sides > 1)) return "no_dice";
  if (proof.source !== "committed") return proof.source;
  if (!previous && before?.hash !== proof.previous_hash) return "unopened";
  return after && client_seed ? "pinned" : "committed";
}

/** Takes sound records in order, and keeps counts and indexes, never the records. */
export class Claims {
  /** @type {Record<string, number>} */
  #kinds = {};
  /** @type {Proof | undefined} */
  #first;
  /** @type {Proof | undefined} */
  #last;
  #count = 0;
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Set<string>} */
  #keyIds = new Set();
  /** @type {Map<number, string | undefined>} */
  #secrets = new Map();
  /** @type {Set<number>} */
  #screened = new Set();
  /** @type {number[]} */
  #diceless = [];
  /** @type {[index: number, reason: unknown][]} */
  #resumes = [];

  /** @param {SoundRecord} record */
  add(record) {
    const { proof, previous, operation, request } = record;
    const [kind, index, secret] = [kindOf(record, this.#last), proof.index ?? 0, (proof.visibility ?? "public") !== "public"];
    this.#kinds[kind] = (this.#kinds[kind] ?? 0) + 1;
    this.#count++;
    this.#first ??= proof;
    this.#last = proof;
    this.#keyIds.add(proof.key_id).add((previous ?? proof).key_id);
    const facts = {
      chosen: CHOSEN.includes(proof.source) && kind !== "no_dice",
      name: proof.actor && proof.role !== "player",
      player: proof.role === "player",
      secret: secret && kind !== "hidden",
      screened: record.read_hashes,
      game: record.writes,
    };
    for (const [name, holds] of Object.entries(facts)) if (holds) this.#seen.add(name);
    if (secret) this.#secrets.set(index, proof.actor);
    if (proof.screened) this.#screened.add(index);
    if (kind === "no_dice" && proof.trail) this.#diceless.push(index);
    if (operation === "trail.resume") this.#resumes.push([index, request?.reason]);
    if (operation !== "trail.reveal") return;
    for (const unrevealed of [this.#secrets, this.#screened]) {
      if (request?.all) unrevealed.clear();
      else unrevealed.delete(request?.index);
    }
  }

  /**
   * What they add up to. `dice` is the sentence for a passed dice layer.
   * @param {boolean} listed Whether anything is on the owner's word.
   */
  summed(listed) {
    /** @param {string[]} wanted */
    const any = (...wanted) => wanted.some((kind) => kind in this.#kinds);
    const [first, last, seen] = [this.#first, this.#last, this.#seen];
    const applies = {
      chosen: seen.has("chosen"),
      attempts: any("fresh"),
      unpinned: any("committed", "unopened"),
      pinned: any("pinned"),
      joint: any("joint"),
      collusion: any(...BY_SERVER),
      other_trail: any(...COMMITTED),
      name: seen.has("name"),
      player: seen.has("player"),
      secret: seen.has("secret"),
      hidden: any("hidden"),
      before: first?.index,
      screened: seen.has("screened"),
      earlier_game: first?.index && seen.has("game"),
      owners_word: listed,
      open: this.#count > 1 && last?.next_commitment !== undefined,
      resumed: this.#resumes.length,
      request: any(...BY_SERVER, ...CHOSEN, "no_dice"),
    };
    return {
      count: this.#count,
      kinds: this.#kinds,
      dice: any(...BY_SERVER) ? (applies.chosen ? "some_fair_dice" : "fair_dice") : "no_fair_dice",
      caveats: Object.entries(applies).flatMap(([name, holds]) => (holds ? [name] : [])),
      first,
      last,
      keyIds: [...this.#keyIds],
      secrets: [...this.#secrets],
      screened: [...this.#screened],
      diceless: this.#diceless,
      resumes: this.#resumes,
    };
  }
}
