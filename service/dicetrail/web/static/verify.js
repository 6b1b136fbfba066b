// Checks dicetrail records in a browser or under Node, as docs/audit-format.md lays down.
// It holds no game's rules, so it cannot tell whether a result follows from its dice.

import { keyId, signatureCheck } from "./verifier/crypto.js";
import { GameRun, gameRecordFault } from "./verifier/game.js";
import { Chain, authentic, failed, fairDice, history, rules, unchecked } from "./verifier/layers.js";
import { ownersWord } from "./verifier/owners-word.js";
import { Unreadable, readRecords } from "./verifier/reading.js";
import { Rollers } from "./verifier/rollers.js";
import { hasBody, shapeFault } from "./verifier/shape.js";

export { canonical, diceOf, keyId, taggedHash } from "./verifier/crypto.js";
export { Unreadable } from "./verifier/reading.js";

const GRAVITY = { passed: 0, unchecked: 1, failed: 2 };
const MOST_LISTED = 50;

/** Each layer's first failure, or else the first thing that it could not check. */
class Findings {
  layers = {};
  // Why each bad record failed, by its position.
  failures = new Map();

  note(name, finding, where) {
    this.layers[name] ??= { name, status: "passed" };
    if (!finding) return;
    const [known, check] = [this.layers[name], { name, ...finding, ...where }];
    // The record that was taken for missing has turned up.
    const found = finding.code === "out_of_order" && known.code === "missing";
    if (found || GRAVITY[finding.status] > GRAVITY[known.status]) this.layers[name] = check;
    if (finding.status === "failed" && where?.position && !this.failures.has(where.position)) {
      this.failures.set(where.position, check);
    }
  }
}

async function keyRing(keys) {
  const ring = new Map();
  for (const key of [keys].flat()) {
    const hex = String(key?.public_key ?? key).trim();
    if (!/^[0-9a-f]{64}$/i.test(hex)) throw new TypeError("A public key is 64 hex digits.");
    ring.set(keyId(hex), await signatureCheck(hex));
  }
  return ring;
}

function formFault({ record, repeatedKey }) {
  if (repeatedKey !== null) return failed("repeated_key", `It gives “${repeatedKey}” twice.`);
  const fault = shapeFault(record);
  return fault && failed(...fault);
}

async function checkHistory(held, records, ring, findings) {
  const [entries, proofs] = [readRecords(held), []];
  const showsNothing = (why) => unchecked("bad_held_record", `A held record cannot be compared. ${why}`);
  findings.note("history", entries.length ? undefined : showsNothing("There is none."));
  for (const entry of entries) {
    // A record that the server never signed is no evidence against it.
    const fault = formFault(entry) ?? (await authentic(entry.record, null, ring));
    if (fault?.status === "failed") findings.note("history", showsNothing(fault.detail));
    else if (!entry.record.proof.trail) findings.note("history", showsNothing("It is on no trail."));
    else proofs.push(entry.record.proof);
  }
  for (const [finding, index] of history(proofs, records)) findings.note("history", finding, { index });
}

/**
 * Verify a record or a run of records, given as text, bytes or parsed JSON.
 *
 * `keys` are the public keys that you trust, as hex or as the entries of /v1/keys. `held` is records kept from
 * earlier, which the trail must still contain. `onProgress(done, total)` is awaited before each record.
 *
 * Resolves to `{valid, checks, records, failures, failedRecords, ownersWord}`, where `failures` says why each of
 * the first 50 bad records failed, and `ownersWord` what in a campaign rests on its owner's word. Rejects
 * with `Unreadable` if there is no record to check. Read results from `records`:
 * whatever the input wraps around them is not signed.
 */
export async function verify(input, { keys = [], held, onProgress } = {}) {
  const entries = readRecords(input);
  if (entries.every((entry) => formFault(entry)?.code === "no_record")) {
    throw new Unreadable("There is no record here: nothing has a proof. From GraphQL, select the field json.");
  }
  const ring = await keyRing(keys);
  const [findings, chain, records] = [new Findings(), new Chain(), []];
  const [rollers, game] = [new Rollers(), new GameRun()];
  for (const layer of ["authentic", "fair_dice"]) findings.note(layer);
  findings.note(
    "rules",
    unchecked("not_replayed", "This verifier holds no rules. `dicetrail verify` replays them."),
  );

  for (const [place, entry] of entries.entries()) {
    await onProgress?.(place, entries.length);
    const { record } = entry;
    const before = chain.last;
    // Layer 1: authentic.
    const fault = formFault(entry);
    const where = { position: place + 1, index: fault ? null : (record.proof.index ?? null) };
    findings.note("authentic", fault ?? (await authentic(record, before, ring)), where);
    if (fault) {
      findings.note("fair_dice", unchecked("malformed", "It cannot be read as a record."), where);
      continue;
    }
    // Layer 2, fair dice, and what can be checked of layer 3.
    if (hasBody(record)) {
      findings.note("fair_dice", fairDice(record, before), where);
      findings.note("rules", rules(record), where);
    }
    if (entries.length === 1 && !record.draws && !(hasBody(record) && record.proof.source === "none")) {
      findings.note("fair_dice", unchecked("hidden", "Its dice are hidden."), where);
    }
    // The chain. Records that are on no trail have none to pass.
    if (before && record.proof.trail) findings.note("chain");
    for (const [layer, finding] of chain.follow(record)) findings.note(layer, finding, where);
    const { wholeFrom } = chain;
    if (wholeFrom !== undefined) {
      for (const [layer, finding] of rollers.follow(record)) findings.note(layer, finding, where);
    }
    // A campaign's game.
    if ("game" in record.proof) {
      findings.note("game", gameRecordFault(record), where);
      findings.note("game", game.follow(record, wholeFrom), where);
    }
    records.push(record);
  }
  if (held !== undefined) await checkHistory(held, records, ring, findings);

  const checks = Object.values(findings.layers);
  const valid = checks.every(({ status, code }) => status === "passed" || code === "not_replayed");
  const failures = [...findings.failures.values()];
  return {
    valid,
    checks,
    records,
    failures: failures.slice(0, MOST_LISTED),
    failedRecords: failures.length,
    ownersWord: ownersWord(records),
  };
}
