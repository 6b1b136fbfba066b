// The checks of docs/audit-format.md, in its order. Each returns its first finding, or nothing if all is well.

import { canonical, diceOf, taggedHash } from "./crypto.js";
import { hasBody, isObject, isOfAsks, isOwn, isView } from "./shape.js";

export const failed = (code, detail) => ({ status: "failed", code, detail });
export const unchecked = (code, detail) => ({ status: "unchecked", code, detail });

// A trail's own records: the members of each one's request and result, and whether it opens a commitment.
const BOOKKEEPING = new Map([
  ["trail.open", { request: { name: "string", allow_chosen_dice: "boolean" }, result: {}, seeded: false }],
  ["trail.resume", { request: { reason: "string" }, result: {}, seeded: false }],
  ["trail.reveal", { request: { index: "number" }, result: { id: "string" }, seeded: true }],
  ["trail.close", { request: {}, result: {}, seeded: true }],
]);
const OF_A_ROLL = ["seed", "label", "faces", "unused_faces", "client_seed", "after", "acted_for"];
const EDITS = ["character", "remove", "house_rules", "load", "undo", "table", "remove_table", "shuffle"].map((name) => `campaign.${name}`);

/** The `<trail>-<index>` that an id names, if it is the id of a trail's record. */
export const placeOf = (id) => /^([0-9a-f]{20}-(?:0|[1-9][0-9]{0,9}))-[0-9a-f]{32}$/.exec(id)?.[1];

async function proofFault(proof, whose, keys) {
  const { hash, signature, ...signed } = proof;
  if (taggedHash("proof", canonical(signed)) !== hash) {
    return failed("proof_changed", `${whose} has been changed since it was signed.`);
  }
  if (!keys.size) return;
  const signedBy = keys.get(proof.key_id);
  if (!signedBy)
    return failed("unknown_key", `${whose} names the key ${proof.key_id}, which was not supplied.`);
  if (!(await signedBy(proof)))
    return failed("bad_signature", `${whose} does not carry that key's signature.`);
}

/** Layer 1, from step 2. `keys` maps a key's id to its signature check; `before` is the proof read before. */
export async function authentic(record, before, keys) {
  const { proof, previous, ...body } = record;
  // 2. The body hashes to `body_hash`, and a view to `view_hash`.
  if (hasBody(record) && !isView(record) && taggedHash("body", canonical(body)) !== proof.body_hash) {
    return failed("body_changed", "Its contents have been changed since it was signed.");
  }
  const view = isView(record) ? body : record.view;
  if (view && taggedHash("view", canonical(view)) !== proof.view_hash) {
    return failed("view_changed", "Its view has been changed since it was signed.");
  }
  // 3. Each proof hashes to its `hash`, which a given key signed.
  let fault = await proofFault(proof, "Its proof", keys);
  // In a page of records, `previous` has just been checked as the record before.
  if (previous && !(before && canonical(previous) === canonical(before))) {
    fault ??= await proofFault(previous, "The proof before it", keys);
  }
  if (fault) return fault;
  // 4. `previous` is the proof before this one.
  const follows = ({ hash, trail, index }) =>
    hash === proof.previous_hash && trail === proof.trail && index + 1 === proof.index;
  if (previous && !follows(previous)) {
    return failed("previous_changed", "It carries some other proof than the one that came before it.");
  }
  // 5. Only a secret roll goes without its body.
  if (!hasBody(record) && (!["gm", "blind"].includes(proof.visibility) || proof.source === "none")) {
    return failed("body_missing", "Its contents have been removed, though it was not a hidden roll.");
  }
  // 6. Its id is its own.
  if ("id" in record && placeOf(record.id) !== (proof.trail && `${proof.trail}-${proof.index}`)) {
    return failed("malformed", "Its id belongs to another record.");
  }
  if (!keys.size) return unchecked("no_key", "No key was supplied, so anyone could have made this.");
}

function wrongDie({ seed, faces, draws }) {
  const roll = diceOf(seed);
  for (const [place, [sides, face]] of draws.entries()) {
    if (sides < 1) return failed("wrong_die", `Die ${place + 1} cannot have been rolled.`);
    const entered = faces?.[place];
    const due = entered == null ? roll(sides) : entered === 0 && sides === 10 ? 10 : entered;
    if (face !== due || face < 1 || face > sides) {
      return failed("wrong_die", `Die ${place + 1}, a d${sides}, shows ${face} where it should show ${due}.`);
    }
  }
}

function dueSeed({ proof, server_seed, roller_seed, operation, client_seed, request }) {
  if (proof.source === "joint") return client_seed ? taggedHash("joint", roller_seed, client_seed) : null;
  if (proof.format === 2) return taggedHash("committed", server_seed, client_seed ?? "");
  const place = [proof.trail, String(proof.index), proof.actor ?? ""];
  return taggedHash("seed", server_seed, ...place, operation, client_seed ?? "", canonical(request));
}

function rollFault(record) {
  const { proof, faces, unused_faces, draws, after, server_seed } = record;
  // 1. Entered faces hold at least one face, and `unused_faces` is what the draws left of them.
  if (faces?.every((face) => face === null))
    return failed("wrong_faces", "It has faces, but none was entered.");
  const left = faces?.slice(draws.length);
  if (!isView(record) && canonical(unused_faces ?? null) !== canonical(left?.length ? left : null)) {
    return failed("wrong_faces", "Its unused faces are not the faces that were left over.");
  }
  // 2. The draws follow from the seed and faces.
  const fault = wrongDie(record);
  if (fault) return fault;
  // 3. It says truly who chose the dice.
  const sources = faces ? ["entered"] : proof.trail ? ["caller", "committed", "joint"] : ["caller", "fresh"];
  if (!sources.includes(proof.source) || (proof.trail == null) !== (server_seed == null)) {
    return failed("wrong_source", "It misstates who chose its dice.");
  }
  // 4. It follows the head that its caller named.
  if (after != null && after !== proof.previous_hash) {
    return failed("wrong_after", "It does not follow the record that its roller asked it to follow.");
  }
  // 5. A committed or joint seed follows from the server's seed and the caller's.
  if (["committed", "joint"].includes(proof.source) && record.seed !== dueSeed(record)) {
    return failed("wrong_seed", "Its seed does not follow from the server's seed and the caller's.");
  }
  // 6. A joint roll opens the commitment that its roller sent.
  if (proof.source === "joint" && taggedHash("commitment", record.roller_seed) !== proof.commitment) {
    return failed("wrong_roller_seed", "The server used another seed than the one promised to its roller.");
  }
}

/** The proof that holds a record's commitment, if it is at hand. */
const promiseOf = ({ proof, previous }, before) =>
  previous ?? (before && before.hash === proof.previous_hash ? before : undefined);

/** Layer 2, for a record with a body. */
export function fairDice(record, before) {
  const fault = isOwn(record) || !record.draws ? undefined : rollFault(record);
  if (fault || record.server_seed == null || record.proof.trail == null) return fault;
  // 7. Its server seed opens the commitment before it.
  const promise = promiseOf(record, before);
  if (!promise) return unchecked("no_commitment", "The record before it, which fixed its seed, is not here.");
  if (taggedHash("commitment", record.server_seed) !== promise.next_commitment) {
    return failed("wrong_server_seed", "The server used another seed than the one that it had committed to.");
  }
}

const hasTypes = (value, types) =>
  isObject(value) &&
  Object.keys(value).length === Object.keys(types).length &&
  Object.entries(types).every(([name, type]) => typeof value[name] === type);

function hasForm({ proof, operation, request, result }) {
  if (proof.format === 2 && operation === "trail.reveal" && canonical(request) === '{"all":true}')
    return hasTypes(result, {});
  const due = BOOKKEEPING.get(operation);
  return hasTypes(request, due.request) && hasTypes(result, due.result);
}

function isEdit({ proof, operation, call, request, result }) {
  if (!isObject(request) || !hasTypes(result, { text: "string" }) || canonical(call) !== canonical(request))
    return false;
  if (operation !== "trail.open") return true;
  const members = { ...BOOKKEEPING.get(operation).request, game: "string", house_rules: "object" };
  return hasTypes(request, members) && isObject(request.house_rules) && request.game === proof.game;
}

function unfit(record, known) {
  const { proof, operation } = record;
  if (!known || proof.source !== "none" || proof.visibility !== "public")
    return "It is marked as one of a trail's own records, but is not.";
  if (record.draws?.length || "actor" in proof || OF_A_ROLL.some((name) => name in record))
    return "It is one of a trail's own records, but has a seed, dice or another member of a roll.";
  if (proof.format === 2 && proof.role !== (operation === "trail.resume" ? undefined : "owner"))
    return "Only the owner's token makes such a record, and no token makes a resume.";
}

function misplaced({ proof, operation }) {
  const [opens, closes] = [proof.index === 0, proof.next_commitment == null];
  if (opens !== (operation === "trail.open") || closes !== (operation === "trail.close"))
    return "A trail starts with trail.open and ends with trail.close, and has them nowhere else.";
}

/** Only an edit of a campaign has a view, which is held to as much of an edit's form as it shows. */
function viewedBookkeepingFault(view) {
  const known = ["trail.open", "campaign.screened", ...EDITS].includes(view.operation) && !view.error;
  return unfit(view, known) ?? misplaced(view);
}

function bookkeepingFault(record) {
  const { proof, operation, request, result } = record;
  const due = BOOKKEEPING.get(operation);
  const ofGame = "game" in proof && (operation === "trail.open" || EDITS.includes(operation));
  const fault = unfit(record, due || ofGame) ?? misplaced(record);
  if (fault) return fault;
  const systems = canonical(Object.keys(record.revisions));
  if (systems !== canonical(ofGame ? [proof.game] : []) || "view" in record !== ofGame)
    return "An edit of a campaign has its game's revision and a view, and no other such record has.";
  if (!(ofGame ? isEdit(record) : hasForm(record))) return `Its request or result is not that of ${operation}.`;
  if ((due?.seeded ?? true) !== "server_seed" in record)
    return "An open or a resume has no server seed, and each other record has one.";
  if (operation !== "trail.reveal" || request.all) return;
  if (request.index >= proof.index || placeOf(result.id) !== `${proof.trail}-${request.index}`)
    return "What it reveals is no earlier record of its trail.";
}

function namesItsSystems({ operation, request, revisions }) {
  const calls = operation !== "batch" ? [{ operation }] : Array.isArray(request.calls) ? request.calls : [];
  const names = calls.map((call) => call?.operation);
  if (!names.length || names.some((name) => typeof name !== "string" || name === "batch")) return false;
  const systems = new Set(names.map((name) => name.split(".")[0]));
  return canonical([...systems].sort()) === canonical(Object.keys(revisions).sort());
}

/** The steps of layer 3 that need no game, for a record with a body. */
export function rules(record) {
  // 1. A trail's own record has its form.
  if (isOwn(record)) {
    const detail = isView(record) ? viewedBookkeepingFault(record) : bookkeepingFault(record);
    return detail && failed("bad_bookkeeping", detail);
  }
  // 2. A roll has a revision for each system that it uses, and for no other.
  if (!isView(record) && !record.view && !isOfAsks(record) && !namesItsSystems(record))
    return failed("bad_revisions", "Its revisions are not those of the systems that it uses.");
}

/** Each record's place against those before it in the input. */
export class Chain {
  first;
  last;
  #broken = false;
  #gap = [0, 0];
  #unanchored = false;
  #standalone = new Set();
  #hidden = new Set();
  // The id of each unrevealed record, or null if it is hidden.
  #secrets = new Map();

  /** The index from which every record has come in its turn, or undefined once one has not. */
  get wholeFrom() {
    return this.#broken ? undefined : this.first?.index;
  }

  /** Take the next record, and return its findings as `[layer, finding]`. */
  follow(record) {
    const { proof } = record;
    const id = hasBody(record) ? record.id : null;
    const fault = this.#placeFault(record, id);
    this.#broken ||= Boolean(fault);
    const findings = fault ? [["chain", fault]] : [];
    // 4. The format never falls, and the game never changes.
    const before = record.previous ?? (fault ? undefined : this.last);
    if (before && before.format > proof.format)
      findings.push(["chain", failed("older_format", "It is of an older format than the record before it.")]);
    else if (before && before.game !== proof.game)
      findings.push(["chain", failed("game_changed", "It names another game than the record before it.")]);
    this.last = proof;
    if (proof.trail == null) {
      this.#standalone.add(id);
      return findings;
    }
    if (record.operation === "trail.reveal" && !isView(record) && !bookkeepingFault(record))
      findings.push(...this.#reveal(record));
    if (proof.visibility !== "public" || proof.screened) this.#secrets.set(proof.index, id);
    if (id === null || isView(record)) this.#hidden.add(proof.index);
    return findings;
  }

  #placeFault(record, id) {
    const { proof } = record;
    if (!this.last) {
      this.first = proof;
      // An export starts at 0, and a page's first record carries `previous` unless it is hidden.
      this.#unanchored = proof.index > 0 && hasBody(record) && !record.previous;
      return;
    }
    // 1. All are on one trail, or on none and each with an id of its own.
    if (proof.trail !== this.last.trail)
      return failed("mixed_trails", "It is not from the same trail as the rest.");
    if (proof.trail) return this.#linkFault(this.last, proof);
    if (this.#standalone.has(id)) return failed("repeated", "It is here twice, or has another's id.");
  }

  #linkFault(last, { index, previous_hash }) {
    // 2. Indexes rise by one.
    const due = last.index + 1;
    if ((index >= this.#gap[0] && index < this.#gap[1]) || index < this.first.index)
      return failed("out_of_order", `It comes after record ${last.index}.`);
    if (index < due) return failed("repeated", "Another record has the same number.");
    if (index > due || (this.#unanchored && last === this.first)) {
      const gap = index > due ? [due, index] : [0, last.index];
      if (!this.#gap[1]) this.#gap = gap;
      return failed("missing", `Record ${gap[0]} is missing before it.`);
    }
    // 3. Each names the hash before it, and nothing follows a close.
    if (previous_hash !== last.hash) return failed("broken_link", "It does not follow from the record before.");
    if (last.next_commitment == null) return failed("after_close", "It comes after the trail was closed.");
  }

  *#reveal({ request, result }) {
    const index = request.all ? this.#hidden.values().next().value : request.index;
    const secret = this.#secrets.get(index);
    if (request.all) this.#secrets.clear();
    else this.#secrets.delete(index);
    if (!request.all && !this.#broken && index >= this.first.index && secret !== null && secret !== result.id) {
      const detail = `Record ${index}, which it reveals, is no secret or has another id.`;
      yield ["rules", failed("bad_bookkeeping", detail)];
    }
    if (this.#hidden.has(index)) {
      const detail = `It reveals record ${index}, whose contents are left out. Export it again.`;
      yield ["chain", unchecked("body_missing", detail)];
    }
  }
}

const placeOnTrail = ({ trail, index }) => `${trail}-${index}`;
const forked = (index) => [failed("forked", "The trail now has another record in its place."), index];

/** The authentic proofs held from earlier, against the records. It yields each finding with its index. */
export class History {
  #held = [];
  #hashes = new Map();
  #compared = new Set();

  // 1. No two proofs differ for one place.
  *hold(proof) {
    const place = placeOnTrail(proof);
    this.#held.push(proof);
    if (!this.#hashes.has(place)) this.#hashes.set(place, proof.hash);
    if (this.#hashes.get(place) !== proof.hash) yield forked(proof.index);
  }

  *compare({ previous, proof }) {
    for (const each of [previous ?? [], proof].flat()) {
      const hash = this.#hashes.get(placeOnTrail(each));
      if (hash === undefined) continue;
      this.#compared.add(each.index);
      if (hash !== each.hash) yield forked(each.index);
    }
  }

  // 2. The records, from the proof `first` to `last`, reach each one that is held.
  *unmet(first, last) {
    for (const { trail, index } of this.#held) {
      if (trail !== last?.trail || (index < first.index && !this.#compared.has(index))) {
        yield [unchecked("not_covered", "These records do not cover a record that is held."), index];
      } else if (index > last.index) {
        yield [failed("shortened", `The trail now ends at record ${last.index}.`), index];
      }
    }
  }
}
