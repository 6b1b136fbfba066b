// Which records are not plain play, as far as their proofs and marks say. Only the service can say what each set.

import { isNamed, undoneBy } from "./game.js";

/**
 * @typedef {import("./claims.js").SoundRecord} SoundRecord
 * @typedef {[kind: string, subject?: string]} Found
 * @typedef {{index: number, kind: string, subject: string, changes: string[]}} Entry
 */

/** @param {any} kept @returns {string} */
const nameOf = (kept) => {
  const name = (kept?.character ?? kept?.table)?.name;
  return typeof name === "string" ? name : "a character";
};

/** @param {any} encounter @returns {unknown[]} */
const combatantsOf = (encounter) =>
  Array.isArray(encounter?.combatants) ? encounter.combatants.map((/** @type {any} */ each) => each?.character) : [];

/** @param {SoundRecord} record @returns {Found | undefined} */
function rollOf({ proof, error, acted_for, view, read_hashes, result }) {
  if (error) return ["failed"];
  if (proof.source === "caller" || proof.source === "entered") return ["chosen_dice"];
  if (proof.visibility !== "public") return ["secret"];
  const players = acted_for?.join(", ") || (proof.role === "owner" && proof.actor);
  if (players) return ["acted_for", players];
  if ((read_hashes ? result : view?.result)?.plain === false) return ["call"];
}

export class OwnersWord {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Map<string, any>} The last value that each key held in the open. A view does not say what it replaced. */
  #open = new Map();
  /** @type {Map<string, [first: string, latest: string]>} */
  #tokens = new Map();

  /** @param {SoundRecord} record */
  add(record) {
    const { proof } = record;
    if (!proof.trail) return;
    for (const [kind, subject = ""] of [...this.#secondToken(proof), ...this.#found(record)])
      this.entries.push({ index: proof.index ?? 0, kind, subject, changes: [] });
    for (const [key, value] of Object.entries((record.view ?? record).writes ?? {}))
      if (value !== null || key === "encounter") this.#open.set(key, value);
  }

  /** @param {SoundRecord["proof"]} proof @returns {Found[]} */
  #secondToken({ token, role, actor = "" }) {
    if (token === undefined) return [];
    const name = role === "player" ? actor : "";
    const known = this.#tokens.get(name) ?? [token, token];
    this.#tokens.set(name, [known[0], token]);
    return known.includes(token) ? [] : [["second_token", name || "the game master"]];
  }

  /** @param {SoundRecord} record @returns {Found[]} */
  #found(record) {
    if (record.proof.source === "none") return record.writes && record.proof.index ? this.#edits(record) : [];
    const found = rollOf(record);
    if (found) return [found];
    const names = record.read_hashes ? this.#unexplained(record) : [];
    return names.length ? [["unexplained", names.join(", ")]] : [];
  }

  /** @param {SoundRecord} record @returns {Found[]} */
  #edits(record) {
    const { operation, reads, writes = {}, read_hashes = {} } = record;
    const undone = undoneBy(record);
    if (undone !== undefined) return [["undo", String(undone)]];
    if (operation === "campaign.shuffle") return [["shuffled", String(record.call?.table ?? "a deck")]];
    /** @type {(key: string) => Found} */
    const editOf = (key) => {
      if (!isNamed(key)) return [key];
      const name = nameOf(writes[key] ?? reads?.[key] ?? this.#open.get(key));
      if (writes[key] === null) return [operation === "campaign.screened" ? "screened" : "removed", name];
      const isNew = reads ? reads[key] === null : !Object.hasOwn(read_hashes, key);
      return [!isNew ? "edited" : this.#open.has(key) ? "returned" : "entered", name];
    };
    // A deck's piles go with it.
    const found = Object.keys(writes).filter((key) => !/^[ps]/.test(key)).sort().map(editOf);
    return found.length ? found : [[reads ? "edit" : "unseen"]];
  }

  /**
   * The players' characters that a view writes, other than as a fight goes on.
   * @param {SoundRecord} view
   */
  #unexplained({ writes = {}, read_hashes = {} }) {
    const before = this.#open.get("encounter");
    const fought = "encounter" in writes || ("encounter" in read_hashes && before?.outcome === "unfinished");
    const fighting = fought ? [...combatantsOf(before), ...combatantsOf(writes.encounter)] : [];
    return Object.keys(writes)
      .filter((key) => key.startsWith("c"))
      .sort()
      .flatMap((key) => {
        const [old, now] = [this.#open.get(key), writes[key]];
        const changedHands = !Object.hasOwn(read_hashes, key) || (old && old.player !== now?.player);
        const name = nameOf(now ?? old);
        return (old?.player || now?.player) && (changedHands || !fighting.includes(name)) ? [name] : [];
      });
  }
}
