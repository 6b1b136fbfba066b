// What sound records prove and what they leave open, as keys of wording.json.

import { ownersWord } from "./owners-word.js";

/**
 * @typedef {object} Proof
 * @property {string} source
 * @property {string} hash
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
 * @property {any} [call]
 * @property {any} [request]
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
 * @param {SoundRecord | undefined} before The record before it in the input.
 * @returns {string}
 */
function kindOf({ proof, previous, operation, draws, after, client_seed }, before) {
  if (operation === undefined) return "hidden";
  if (proof.source === "none") return proof.view_hash && proof.index ? "edit" : "own";
  if (!draws) return "screened";
  if (!draws.some(([sides]) => sides > 1)) return "no_dice";
  if (proof.source !== "committed") return proof.source;
  if (!previous && before?.proof.hash !== proof.previous_hash) return "unopened";
  return after && client_seed ? "pinned" : "committed";
}

/**
 * Each record's kind, the sentence for a passed dice layer, and the caveats that apply.
 * @param {SoundRecord[]} records
 * @returns {{kinds: string[], dice: string, caveats: string[]}}
 */
export function claimsOf(records) {
  const kinds = records.map((record, place) => kindOf(record, records[place - 1]));
  /** @param {string[]} wanted */
  const any = (...wanted) => kinds.some((kind) => wanted.includes(kind));
  const [first, last] = [records[0]?.proof, records.at(-1)?.proof];
  const chosen = records.some(({ proof }, place) => CHOSEN.includes(proof.source) && kinds[place] !== "no_dice");
  const applies = {
    chosen,
    attempts: any("fresh"),
    unpinned: any("committed", "unopened"),
    pinned: any("pinned"),
    joint: any("joint"),
    collusion: any(...BY_SERVER),
    other_trail: any(...COMMITTED),
    name: records.some(({ proof }) => proof.actor && proof.role !== "player"),
    player: records.some(({ proof }) => proof.role === "player"),
    secret: records.some(({ proof, operation }) => operation !== undefined && proof.trail && proof.visibility !== "public"),
    hidden: any("hidden"),
    before: first?.index,
    screened: records.some((record) => record.read_hashes),
    earlier_game: first?.index && records.some((record) => record.writes),
    owners_word: ownersWord(records).length,
    open: records.length > 1 && last?.next_commitment !== undefined,
    resumed: records.some(({ operation }) => operation === "trail.resume"),
    request: any(...BY_SERVER, ...CHOSEN, "no_dice"),
  };
  const dice = any(...BY_SERVER) ? (chosen ? "some_fair_dice" : "fair_dice") : "no_fair_dice";
  return { kinds, dice, caveats: Object.entries(applies).flatMap(([name, holds]) => (holds ? [name] : [])) };
}
