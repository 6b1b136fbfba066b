// The members of a record and their types, as in schema/record.schema.json.

export const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
export const hasBody = (record) =>
  Object.keys(record).some((name) => !["proof", "previous", "id"].includes(name));

/** Whether what was served is a campaign record's view, in place of its body. */
export const isView = (record) => "read_hashes" in record;
/** What a view has only if it shows the dice. */
export const DICE_MEMBERS = ["seed", "draws", "faces", "server_seed", "roller_seed", "client_seed", "after"];

const OWN = ["trail.open", "trail.resume", "trail.reveal", "trail.close"];
/** Whether a record with a body claims, by either mark, to be one of the trail's own. */
export const isOfAsks = (record) => ["trail.ask", "trail.decline", "trail.tally"].includes(record.operation);
export const isOwn = ({ proof, operation }) => proof.source === "none" || OWN.includes(operation);

const anything = (value) => value !== undefined && value !== null;
const text = (value) => typeof value === "string";
const integer = Number.isSafeInteger;
const natural = (value) => integer(value) && value >= 0;
const index = (value) => natural(value) && value < 2 ** 31;
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
const maybe = (fits) => (value) => value === undefined || fits(value);
const orNull = (fits) => (value) => value === null || fits(value);
const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);

const stranger = (value, members) => Object.keys(value).find((name) => !Object.hasOwn(members, name));
const misfit = (value, members) => Object.keys(members).find((name) => !members[name](value[name]));
const exactly = (members) => (value) =>
  isObject(value) && stranger(value, members) === undefined && misfit(value, members) === undefined;

const FORMAT_2 = {
  token: maybe(text),
  role: maybe(oneOf("owner", "player")),
  commitment: maybe(text),
  roller_commitment: maybe(text),
  game: maybe(text),
  view_hash: maybe(text),
  screened: maybe(oneOf(true)),
};
const PROOF = {
  ...FORMAT_2,
  format: integer,
  time: text,
  source: oneOf("joint", "committed", "fresh", "caller", "entered", "none"),
  body_hash: text,
  key_id: text,
  trail: maybe((value) => text(value) && /^[0-9a-f]{20}$/.test(value)),
  index: maybe(index),
  actor: maybe((value) => text(value) && value !== ""),
  visibility: maybe(oneOf("public", "gm", "blind")),
  previous_hash: maybe(text),
  next_commitment: maybe(text),
  hash: text,
  signature: text,
};
const proof = exactly(PROOF);
const fault = exactly({ code: text, detail: text, pointer: text, position: orNull(integer) });

const HIDDEN = { id: maybe(text), proof, previous: maybe(proof) };
const mapOf = (fits) => (value) => isObject(value) && Object.values(value).every(fits);
const draws = listOf((draw) => listOf(natural)(draw) && draw.length === 2);
const SHARED = {
  id: text,
  operation: text,
  call: maybe(anything),
  result: maybe(anything),
  error: maybe(exactly({ code: text, errors: listOf(fault) })),
  seed: maybe(text),
  label: maybe(text),
  faces: maybe(listOf(orNull(index))),
  server_seed: maybe(text),
  roller_seed: maybe(text),
  client_seed: maybe(text),
  after: maybe(text),
  acted_for: maybe(listOf(text)),
};
const VIEW = { ...SHARED, read_hashes: mapOf(text), writes: isObject, draws: maybe(draws) };
const WHOLE = {
  ...HIDDEN,
  ...SHARED,
  version: text,
  revisions: mapOf(integer),
  request: anything,
  draws,
  unused_faces: maybe(listOf(orNull(index))),
  reads: maybe(isObject),
  writes: maybe(isObject),
  salt: maybe(text),
  view: maybe(exactly(VIEW)),
};
const MEMBERS = { ...WHOLE, ...VIEW };

/** Whether a record or a proof has a member of this name. */
export const isMember = (name) => Object.hasOwn(MEMBERS, name) || Object.hasOwn(PROOF, name);

/** Whether a value has only what a record may hold: safe integers, ASCII keys, and no lone surrogate. */
function plain(value) {
  if (typeof value === "number") return integer(value);
  if (typeof value === "string") return !/\p{Surrogate}/u.test(value);
  if (value === null || typeof value !== "object") return true;
  if (Array.isArray(value)) return value.every(plain);
  return /^\p{ASCII}*$/u.test(Object.keys(value).join("")) && Object.values(value).every(plain);
}

function placeFault({ trail, index, visibility, actor, previous_hash, next_commitment, source }) {
  const whole =
    trail === undefined
      ? [index, visibility, actor, previous_hash, next_commitment].every((member) => member === undefined)
      : index !== undefined && visibility !== undefined && (index === 0) === (previous_hash === undefined);
  if (!whole) return "A proof in it has only part of a place on a trail.";
  if (trail && source !== "none" && (index === 0 || next_commitment === undefined)) {
    return "A roll in it opens or closes a trail, which only the trail's own records do.";
  }
}

function formatFault(proof) {
  const rolls = proof.source !== "none";
  const fits =
    proof.format === 1
      ? proof.source !== "joint" && !Object.keys(FORMAT_2).some((name) => name in proof)
      : "trail" in proof &&
        "token" in proof === "role" in proof &&
        ("token" in proof || !rolls) &&
        (proof.role !== "player" || "actor" in proof) &&
        "roller_commitment" in proof === rolls &&
        "commitment" in proof === (proof.source === "joint") &&
        ("game" in proof || !("view_hash" in proof)) &&
        ("view_hash" in proof || !proof.screened);
  if (!fits) return `A proof in it lacks a member that format ${proof.format} needs, or has a stray one.`;
}

function outcomeFault(record) {
  if ("result" in record === "error" in record) return "It must have a result or an error, and not both.";
  if (!record.draws)
    return DICE_MEMBERS.some((name) => name in record) ? "Its view has a seed, but no draws." : undefined;
  if (record.seed === undefined && !isOwn(record)) return "It is a roll with no seed.";
  if ("roller_seed" in record !== (record.proof.source === "joint"))
    return "A joint roll has a roller seed, and no other record has.";
}

function viewFault(record) {
  if (!("view_hash" in record.proof) || stranger(record, { ...HIDDEN, ...VIEW }) !== undefined)
    return "Its view is not laid out as one, or its proof names no view.";
  return outcomeFault(record);
}

function bodyFault(record) {
  const { proof } = record;
  const ofGame = "view_hash" in proof;
  if (
    ["reads", "writes", "salt", "view"].some((name) => name in record !== ofGame) ||
    ("acted_for" in record && !ofGame) ||
    "call" in record !== (ofGame || proof.source === "joint")
  ) {
    return "It lacks a member of a joint roll or of a campaign's record, or has a stray one.";
  }
  return outcomeFault(record) ?? (ofGame ? outcomeFault({ ...record.view, proof }) : undefined);
}

/** Step 1 of layer 1: `[code, detail]` if this is not a record of format 1 or 2. */
export function shapeFault(record) {
  if (!("proof" in record || "draws" in record)) return ["no_record", "It is no record: it has no proof."];
  const proofs = [record.proof, record.previous].filter(isObject);
  const format = proofs.map((each) => each.format).find((each) => Number.isInteger(each) && each !== 1 && each !== 2);
  if (format !== undefined)
    return ["unknown_format", `It is in format ${format}, and this verifier reads formats 1 and 2.`];
  const unknown = stranger(record, MEMBERS);
  if (unknown !== undefined) return ["unknown_member", `It has a member, “${unknown}”, that no record has.`];
  if (!plain(record))
    return ["malformed", "It holds a fraction, too large a number, broken text or a key that is not ASCII."];
  const wrong = misfit(record, isView(record) ? { ...HIDDEN, ...VIEW } : hasBody(record) ? WHOLE : HIDDEN);
  if (wrong) return ["malformed", `Its “${wrong}” is missing, or is not in the form that a record gives it.`];
  const detail =
    proofs.map((each) => placeFault(each) ?? formatFault(each)).find(Boolean) ??
    (isView(record) ? viewFault(record) : hasBody(record) ? bodyFault(record) : undefined);
  if (detail) return ["malformed", detail];
}
