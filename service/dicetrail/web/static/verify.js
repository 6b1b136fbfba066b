// Checks dicetrail records in a browser or under Node, as docs/audit-format.md lays down.
// It holds no game's rules, so only a service can tell it whether a result follows from its dice.

import { Asks, withoutAskedCall } from "./verifier/asks.js";
import { Claims } from "./verifier/claims.js";
import { keyId, signatureCheck } from "./verifier/crypto.js";
import { GameRun, gameRecordFault } from "./verifier/game.js";
import { Chain, History, authentic, failed, fairDice, rules, unchecked } from "./verifier/layers.js";
import { OwnersWord } from "./verifier/owners-word.js";
import { Unreadable, isStream, readRecords } from "./verifier/reading.js";
import { Rollers } from "./verifier/rollers.js";
import { MOST_REPLAYED, replayBy } from "./verifier/service.js";
import { hasBody, shapeFault } from "./verifier/shape.js";

export { canonical, diceOf, keyId, taggedHash } from "./verifier/crypto.js";
export { Unreadable } from "./verifier/reading.js";

const GRAVITY = { passed: 0, unchecked: 1, failed: 2 };
const MOST_LISTED = 50;

/** Each layer's first failure, or else the first thing that it could not check. */
class Findings {
  layers = {};
  // Why each of the first bad records failed.
  failures = [];
  failedRecords = 0;
  #lastFailed;

  note(name, finding, where) {
    this.layers[name] ??= { name, status: "passed" };
    if (!finding) return;
    const [known, check] = [this.layers[name], { name, ...finding, ...where }];
    // The record that was taken for missing has turned up.
    const found = finding.code === "out_of_order" && known.code === "missing";
    if (found || GRAVITY[finding.status] > GRAVITY[known.status]) this.layers[name] = check;
    if (finding.status !== "failed" || !where?.position || where.position === this.#lastFailed) return;
    this.#lastFailed = where.position;
    if (this.failedRecords++ < MOST_LISTED) this.failures.push(check);
  }

  get failed() {
    return Object.values(this.layers).some(({ status }) => status === "failed");
  }

  /** Take the service's word for the rules. */
  takeRules({ checks, failures, failed_records }) {
    // It names the record in each detail, where a check here has `position` and `index` for that.
    const taken = ({ name, status, code, detail, position, index }) =>
      status === "passed"
        ? { name, status }
        : { name, status, code, detail: detail.replace(/^Record \d+ of the \w+: /, ""), position, index };
    this.layers.rules = taken(checks.find(({ name }) => name === "rules"));
    this.failures = failures.filter(({ name }) => name === "rules").map(taken);
    this.failedRecords = this.failures.length === failures.length ? failed_records : this.failures.length;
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

async function hold(held, ring, findings) {
  const history = new History();
  const showsNothing = (why) => unchecked("bad_held_record", `A held record cannot be compared. ${why}`);
  let none = true;
  for await (const entry of readRecords(held)) {
    none = false;
    // A record that the server never signed is no evidence against it.
    const fault = formFault(entry) ?? (await authentic(entry.record, null, ring));
    if (fault?.status === "failed") findings.note("history", showsNothing(fault.detail));
    else if (!entry.record.proof.trail) findings.note("history", showsNothing("It is on no trail."));
    else noteHistory(findings, history.hold(entry.record.proof));
  }
  findings.note("history", none ? showsNothing("There is none.") : undefined);
  return history;
}

function noteHistory(findings, found) {
  for (const [finding, index] of found) findings.note("history", finding, { index });
}

/** The checks of a well-formed record that come after its signature's. */
class Run {
  chain = new Chain();
  #rollers = new Rollers();
  #game = new GameRun();
  #asks = new Asks();

  /** Take the next record, and yield its findings as `[layer, finding]`. */
  *follow(record) {
    const before = this.chain.last;
    // Layer 2, fair dice, and what can be checked of layer 3.
    if (hasBody(record)) {
      yield ["fair_dice", fairDice(record, before)];
      yield ["rules", rules(record)];
    }
    // The chain. Records that are on no trail have none to pass.
    if (before && record.proof.trail) yield ["chain"];
    yield* this.chain.follow(record);
    const { wholeFrom } = this.chain;
    if (wholeFrom !== undefined) yield* this.#rollers.follow(record);
    if (hasBody(record)) yield ["rules", this.#asks.follow(record, wholeFrom)];
    // A campaign's game.
    if ("game" in record.proof) {
      const played = withoutAskedCall(record);
      yield ["game", gameRecordFault(played)];
      yield ["game", this.#game.follow(played, wholeFrom)];
    }
  }
}

/**
 * Verify a record or a run of records, as its types describe. The input is text, bytes, parsed JSON, a Blob, or a
 * stream of text or bytes, and is read piece by piece.
 *
 * `keys` are the public keys that you trust, as hex or as the entries of /v1/keys. `held` is records kept from
 * earlier, which the trail must still contain. `service` is the URL of a dicetrail that replays them, with `token` if it
 * needs one. `keep` is how many of the last records to return. `onProgress(done, total)` is awaited before each record;
 * a Blob or a stream has no `total`.
 *
 * Rejects with `Unreadable` if there is no record to check. Read results from `records`: whatever the input wraps
 * around them is not signed.
 */
export async function verify(input, { keys = [], held, service, token, keep = Infinity, onProgress } = {}) {
  const ring = await keyRing(keys);
  const [findings, run, claims, listed] = [new Findings(), new Run(), new Claims(), new OwnersWord()];
  for (const layer of ["authentic", "fair_dice"]) findings.note(layer);
  const notReplayed = (why) => unchecked("not_replayed", `${why} \`dicetrail verify\` replays the rules.`);
  findings.note("rules", notReplayed("This verifier holds no game."));
  const history = held === undefined ? undefined : await hold(held, ring, findings);

  const [records, pieces] = [[], []];
  let [position, strays, size] = [0, 0, 0];
  const onPiece = (piece) => {
    size += piece.length;
    if (size > MOST_REPLAYED) pieces.length = 0;
    // A Blob's bytes are kept outside the page's memory, and the original is kept already.
    else if (service && !(input instanceof Blob)) pieces.push(new Blob([piece]));
  };
  let [entries, total] = [readRecords(input, onPiece), undefined];
  // What is in memory already can be counted first.
  if (onProgress && !isStream(input)) {
    const all = [];
    for await (const entry of entries) all.push(entry);
    [entries, total] = [all, all.length];
  }
  for await (const entry of entries) {
    await onProgress?.(position, total);
    const { record } = entry;
    // Layer 1: authentic.
    const fault = formFault(entry);
    const where = { position: ++position, index: fault ? null : (record.proof.index ?? null) };
    findings.note("authentic", fault ?? (await authentic(record, run.chain.last, ring)), where);
    if (fault) {
      strays += fault.code === "no_record";
      findings.note("fair_dice", unchecked("malformed", "It cannot be read as a record."), where);
      continue;
    }
    for (const [layer, finding] of run.follow(record)) findings.note(layer, finding, where);
    if (history) noteHistory(findings, history.compare(record));
    claims.add(record);
    listed.add(record);
    if (records.push(record) > Math.max(keep, 1)) records.shift();
  }
  if (strays === position) {
    const advice = "From GraphQL, select the field json.";
    throw Object.assign(new Unreadable("There is no record here: nothing has a proof."), { advice });
  }
  const [lone] = position === 1 ? records : [];
  if (lone && !lone.draws && !(hasBody(lone) && lone.proof.source === "none")) {
    const where = { position, index: lone.proof.index ?? null };
    findings.note("fair_dice", unchecked("hidden", "Its dice are hidden."), where);
  }
  if (history) noteHistory(findings, history.unmet(run.chain.first, run.chain.last));

  let replay;
  if (service && !findings.failed) {
    const body = size > MOST_REPLAYED ? undefined : input instanceof Blob ? input : new Blob(pieces);
    const { report, why } = await replayBy(service, token, body);
    if ((replay = report)) findings.takeRules(report);
    else findings.layers.rules = { name: "rules", ...notReplayed(why) };
  }
  const checks = Object.values(findings.layers);
  const ownersWord = replay?.owners_word ?? listed.entries;
  return {
    valid: checks.every(({ status, code }) => status === "passed" || (code === "not_replayed" && !service)),
    checks,
    records,
    failures: findings.failures,
    failedRecords: findings.failedRecords,
    ownersWord,
    claims: claims.summed(ownersWord.length > 0),
    replay,
  };
}
