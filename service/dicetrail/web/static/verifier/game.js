// The `game` layer of docs/audit-format.md: whether a campaign's records are one game.

import { canonical, taggedHash } from "./crypto.js";
import { failed, placeOf, unchecked } from "./layers.js";
import { DICE_MEMBERS, isObject } from "./shape.js";
import { tellsItsDice } from "./told-dice.js";

/**
 * @typedef {import("./claims.js").SoundRecord} SoundRecord
 * @typedef {ReturnType<typeof failed> | undefined} Finding
 * @typedef {Map<string, string>} Hashes
 * @typedef {{reads: Hashes, writes: Hashes}} Access The hash of each value that a record read and wrote.
 * @typedef {[Ledger, Access][]} Accounts
 */

/** @param {unknown} value */
const hashOf = (value) => taggedHash("value", canonical(value)).slice(0, 32);
const EMPTY = hashOf(null);
/** @param {Record<string, unknown>} [values] @returns {Hashes} */
const hashesOf = (values = {}) => new Map(Object.entries(values).map(([key, value]) => [key, hashOf(value)]));
/** @param {string} key */
export const isNamed = (key) => key !== "house_rules" && key !== "encounter";
/** What is left of a deck after a secret draw. @param {string} key */
const isSecretPile = (key) => key.startsWith("s");
/** @param {Iterable<[string, unknown]>} entries */
const written = (entries) => canonical(Object.fromEntries(entries));
/** A view has no key for a character that is not in the open. @param {Iterable<[string, string]>} hashes */
const present = (hashes) => [...hashes].filter(([key, hash]) => hash !== EMPTY || !isNamed(key));

/**
 * The index that an undo names. Nothing undoes record 0, so that stands for none.
 * @param {SoundRecord} record
 * @returns {number | undefined}
 */
export function undoneBy({ operation, call }) {
  if (operation === "campaign.undo") return Number.isInteger(call?.index) ? call.index : 0;
}

/** @param {Record<string, any>} body @param {Record<string, any>} view */
function repeats(body, view) {
  const shown = [...["call", "label"].filter((name) => name in view), ...(view.draws ? DICE_MEMBERS : [])];
  return (
    [body.operation, "campaign.screened"].includes(view.operation) &&
    "error" in view === "error" in body &&
    ["id", "acted_for", ...shown].every((name) => canonical(view[name]) === canonical(body[name]))
  );
}

/**
 * As players have them. The encounter is left out, since its open form takes the game's rules.
 * @param {Record<string, any>} [values]
 * @returns {Hashes}
 */
function openHashes(values = {}) {
  const kept = Object.entries(values).filter(([key]) => key !== "encounter");
  return new Map(
    kept.map(([key, value]) => [key, isNamed(key) && value?.screened === true ? EMPTY : hashOf(value)]),
  );
}

/** @param {SoundRecord} body @param {Omit<SoundRecord, "proof">} view */
function showsTheChange({ reads = {}, writes = {} }, { read_hashes = {}, writes: openWrites }) {
  const [before, shown] = [openHashes(reads), hashesOf(openWrites)];
  const hashes = present(before);
  const changed = [...openHashes(writes)].filter(([key, hash]) => hash !== before.get(key));
  if ("encounter" in reads) hashes.push(["encounter", read_hashes.encounter ?? ""]);
  const encounter = shown.get("encounter");
  if ("encounter" in writes && encounter) changed.push(["encounter", encounter]);
  return written(hashes) === canonical(read_hashes) && written(changed) === written(shown);
}

/**
 * Steps 1 to 4: a record of a campaign by itself.
 * @param {SoundRecord} record
 * @returns {Finding}
 */
export function gameRecordFault(record) {
  const { proof, revisions, reads, writes, view } = record;
  // 1. It is of this game, and only plain dice go without the kept game.
  const systems = revisions && Object.keys(revisions);
  if (systems?.some((system) => system !== proof.game && system !== "dice"))
    return failed("wrong_game", "It is of another game than its campaign.");
  if (systems && systems.includes(proof.game ?? "") !== Boolean(view))
    return failed("not_kept", "A call to the campaign's game reads the kept game, and no other does.");
  if (!writes) return;
  // 2. Only the owner edits the game.
  if (proof.source === "none" && proof.role !== "owner")
    return failed("not_owner", "It edits the game, but was not made by the owner's token.");
  // 3. It writes only what it read, and nothing if it is hidden or failed. Only an edit writes house rules.
  if (reads && Object.keys(writes).some((key) => !Object.hasOwn(reads, key)))
    return failed("bad_write", "It writes a value that it did not read.");
  const dealsSecretly = Object.entries(writes).every(([key, value]) => isSecretPile(key) && value?.screened === true);
  if (Object.keys(writes).length && (record.error || (proof.visibility !== "public" && !dealsSecretly)))
    return failed("bad_write", "It changes the game, though it is hidden or failed.");
  if ("house_rules" in writes && proof.source !== "none")
    return failed("bad_write", "It is a roll, but changes the house rules.");
  // 4. Its view shows its body truly.
  if (view && !(repeats(record, view) && showsTheChange(record, view)))
    return failed("wrong_view", "Its view does not agree with its body.");
  const shown = view ?? record;
  if (proof.role === "player" && (shown.operation === "campaign.screened" || !("call" in shown) || !shown.draws))
    return failed("wrong_view", "A player made it, but its view hides the call or the dice.");
  if (proof.screened && !tellsItsDice(shown))
    return failed("wrong_view", "Its view tells of other dice than were drawn.");
}

/** One account of the game: the hash of each value, and digests of what each record changed and left. */
class Ledger {
  /** @type {Hashes} */
  values = new Map();
  // Whether a key that is not among them is known to hold nothing.
  complete = false;
  // Whether a hidden record, which may have drawn on any deck, has gone by.
  dealtUnseen = false;
  /** @type {Map<number, bigint>} */
  changes = new Map();
  /** @type {Map<number, bigint>} */
  left = new Map();

  /** @param {Access} access */
  isStale({ reads }) {
    return [...reads].some(([key, read]) => {
      const knownEmpty = this.complete && !(this.dealtUnseen && isSecretPile(key));
      return (this.values.get(key) ?? (knownEmpty ? EMPTY : read)) !== read;
    });
  }

  forgetSecretPiles() {
    this.dealtUnseen = true;
    for (const key of this.values.keys()) if (isSecretPile(key)) this.values.delete(key);
  }
}

/** @param {Iterable<string>} keys @param {Iterable<[string, string]>} hashes @returns {Hashes} */
function orEmpty(keys, hashes) {
  const all = new Map([...keys].map((key) => [key, EMPTY]));
  for (const [key, hash] of hashes) all.set(key, hash);
  return all;
}

/** A number, since that takes less memory than its digits. @param {string[]} parts */
const digest = (...parts) => BigInt(`0x${taggedHash("digest", ...parts).slice(0, 32)}`);
const NO_CHANGE = 0n;

/** @param {Access} access @param {boolean} backwards */
function changeOf({ reads, writes }, backwards) {
  /** @type {[string, unknown][]} */
  const pairs = [...writes].map(([key, after]) => [key, backwards ? [after, reads.get(key)] : [reads.get(key), after]]);
  return pairs.length ? digest(written(pairs)) : NO_CHANGE;
}

/** @param {string | undefined} id @param {Iterable<[string, string]>} values */
const valuesOf = (id, values) => digest(id ?? "", written(present(new Map(values))));

/** Steps 5 to 7. It follows the game twice: in full as far as bodies show it, and as players have it. */
export class GameRun {
  #full = new Ledger();
  #open = new Ledger();
  /** @type {Set<number>} */
  #hidden = new Set();
  /** @type {Set<number>} */
  #rerolled = new Set();

  /**
   * @param {SoundRecord} record
   * @param {number | undefined} wholeFrom The index from which the input has held every record.
   * @returns {Finding}
   */
  follow(record, wholeFrom) {
    if (wholeFrom === undefined)
      return unchecked("broken_chain", "The game cannot be followed past a break in the chain.");
    const index = record.proof.index ?? 0;
    if (index === 0) this.#full.complete = this.#open.complete = true;
    if (record.operation === undefined) {
      this.#hidden.add(index);
      this.#full.forgetSecretPiles();
    }
    if (!record.writes) return;
    const accounts = this.#accounts(record);
    const fault = this.#fault(record, accounts, wholeFrom);
    if (!record.reads) {
      // Behind the screen it may have written anything.
      this.#full.values.clear();
      this.#full.complete = false;
    }
    for (const [ledger, access] of accounts) {
      for (const [key, hash] of [...access.reads, ...access.writes]) ledger.values.set(key, hash);
      ledger.changes.set(index, changeOf(access, false));
      ledger.left.set(index, valuesOf(record.id, [...access.reads, ...access.writes]));
    }
    return fault;
  }

  /** @param {SoundRecord} record @returns {Accounts} */
  #accounts(record) {
    const view = record.view ?? record;
    const [openWrites, writes] = [hashesOf(view.writes), hashesOf(record.writes)];
    const unlisted = [...openWrites.keys(), ...Object.keys(record.reads ?? {})];
    /** @type {Accounts} */
    const accounts = [
      [this.#open, { reads: orEmpty(unlisted, Object.entries(view.read_hashes ?? {})), writes: openWrites }],
    ];
    if (record.reads)
      accounts.push([this.#full, { reads: orEmpty(writes.keys(), hashesOf(record.reads)), writes }]);
    return accounts;
  }

  /** @param {SoundRecord} record @param {Accounts} accounts @param {number} wholeFrom @returns {Finding} */
  #fault(record, accounts, wholeFrom) {
    const { proof, call } = record;
    // 5. Each read equals the last write.
    if (accounts.some(([ledger, access]) => ledger.isStale(access)))
      return failed("stale_read", "What it read is not what the records before it left.");
    // 6. An undo writes back what the record that it names read.
    const undone = undoneBy(record);
    if (undone !== undefined && !this.#undoes(undone, proof.index ?? 0, accounts, wholeFrom))
      return failed("bad_undo", "It does not undo the record that it names.");
    // 7. A reroll takes up the game as the record that it names left it, once.
    if (proof.source === "none" || !isObject(call) || typeof call.amends !== "string") return;
    const detail = this.#rerollFault(call.amends, proof, accounts, wholeFrom);
    return detail === undefined ? undefined : failed("bad_reroll", detail);
  }

  /** @param {number} target @param {number} index @param {Accounts} accounts @param {number} wholeFrom */
  #undoes(target, index, accounts, wholeFrom) {
    if (target <= 0 || target >= index) return false;
    if (target < wholeFrom) return true;
    if (this.#hidden.has(target)) return accounts.every(([, { writes }]) => [...writes.keys()].every(isSecretPile));
    if (!this.#open.changes.has(target) || this.#full.changes.get(target) === NO_CHANGE) return false;
    return accounts.every(
      ([{ changes }, access]) => !changes.has(target) || changes.get(target) === changeOf(access, true),
    );
  }

  /** @param {string} id @param {SoundRecord["proof"]} proof @param {Accounts} accounts @param {number} wholeFrom */
  #rerollFault(id, proof, accounts, wholeFrom) {
    const [trail, digits] = placeOf(id)?.split("-") ?? [];
    const target = Number(digits);
    if (trail !== proof.trail || target >= (proof.index ?? 0))
      return "What it rerolls is no earlier record of its trail.";
    if (this.#rerolled.has(target)) return `Record ${target} was rerolled before.`;
    this.#rerolled.add(target);
    if (target < wholeFrom || this.#hidden.has(target)) return;
    const takesUp = accounts.every(([ledger, { reads }]) =>
      ledger.left.has(target) ? ledger.left.get(target) === valuesOf(id, reads) : ledger === this.#full,
    );
    if (!takesUp) return `It does not take up the game as record ${target} left it.`;
  }
}
