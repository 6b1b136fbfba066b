// A record as a person reads it: who, what, and how it came out.

import { tray, working } from "./dice.js";
import { copyButton, h } from "./dom.js";
import { isGameMastersName } from "./names.js";
import { inWords } from "./service/problems.js";
import { number, titled } from "./words.js";

const LONG_TEXT = 300;
const RESUMES = new Map([
  ["restarted", "The server says that it restarted, and took a new seed."],
  ["key_changed", "The server changed its signing key, and took a new seed."],
]);
const AFTER_POSSIBLE_LOSS =
  "The server resumed with a new seed. Records may have been lost just before this.";
const NOTES = new Map([
  ["trail.open", ({ name }) => (name ? `The trail “${name}” begins.` : "The trail begins.")],
  ["trail.resume", ({ reason }) => RESUMES.get(reason) ?? AFTER_POSSIBLE_LOSS],
  [
    "trail.reveal",
    ({ all, index }) => `The game master revealed ${all ? "every record so far" : `record ${index}`}.`,
  ],
  ["trail.close", () => "The trail is closed."],
]);
// These roll nothing, and their text says who did what.
const OF_ASKS = ["trail.ask", "trail.decline", "trail.tally"];
const SECRETS = { gm: "secret", blind: "blind" };
const CHOSEN = { caller: "own seed", entered: "entered dice" };

const JOINT = "Its dice came from the roller's own commitment and seed, so the server could not pick them.";

/** Who made a record. Format 1 has no `role`, and there only the owner rolls in no name. */
export function actorOf({ role, actor }) {
  if (role === "owner" && actor) return `Game master, for ${actor}`;
  if (role === "player" && isGameMastersName(actor)) return `A player named “${actor}”`;
  return actor ?? "Game master";
}

export const isHidden = ({ proof }) => Boolean(proof.screened) || proof.visibility in SECRETS;
export const isNote = (record) =>
  NOTES.has(record.operation) || OF_ASKS.includes(record.operation) || record.proof.source === "none";
const recordPath = ({ id }) => `/r/${encodeURIComponent(id)}`;

export const checkLink = (record) => record.id && h("a.small", { href: recordPath(record) }, "Check");
export const linkButton = (record) =>
  record.id && copyButton("Copy link", location.origin + recordPath(record));

/** A record in a few words, for a question about it. */
export function summaryOf({ proof, label, result }) {
  const text = [label, result?.text].filter(Boolean).join(": ");
  const short = text.length > 100 ? `${text.slice(0, 100)}…` : text;
  return `#${proof.index}, by ${actorOf(proof)}${short && ` (${short})`}`;
}

/** What a roll was for: its label, and the comment that was typed with it. */
export const purposeOf = ({ label, operation, result }) =>
  [...new Set([label, operation === "dice.roll" && result?.comment])].filter(Boolean).join(" · ");

export function secrecyTag(record, revealed) {
  if (!isHidden(record)) return null;
  return revealed
    ? h("span.tag", "revealed")
    : h("span.tag.secrecy", SECRETS[record.proof.visibility] ?? "screened");
}

function time(proof) {
  const when = new Date(proof.time);
  const today = when.toDateString() === new Date().toDateString();
  const text = when.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  return h("time", { dateTime: proof.time, title: proof.time }, text);
}

function prose(text) {
  if (text.length <= LONG_TEXT) return h("p.prose", working(text));
  return h("details", h("summary", `${text.slice(0, 100)}…`), h("p.prose", working(text)));
}

function outcome(record) {
  const { operation, request, result, error } = record;
  if (!operation) return h("p.quiet", "A hidden roll. Its proof is on the trail; its dice are not shown.");
  if (error) return h("p.problem", inWords(error));
  if (operation === "trail.tally") return h("p.quiet", `Ask ${request.ask}: ${result.text}`);
  if (isNote(record))
    return h("p.quiet", NOTES.get(operation)?.(request ?? record.call ?? {}) ?? result.text);
  if (!result?.terms || operation !== "dice.roll") return prose(String(result?.text ?? ""));
  const dice = h("div", tray(result), h("p.working", working(result.text)));
  return h("div.rolled", dice, h("span.total", number(result.total)));
}

/** `controls` go at the end of its heading. A `revealed` record was once secret. */
export function entry(record, { controls, revealed } = {}) {
  const { proof, operation } = record;
  const note = isNote(record);
  const [purpose, dialect] = [!OF_ASKS.includes(operation) && purposeOf(record), record.request?.dialect];
  const heading = h(
    "div.heading",
    proof.trail && h("span.index", `#${proof.index}`),
    note ? outcome(record) : proof.trail && h(proof.role === "owner" ? "b.owner" : "b", actorOf(proof)),
    operation &&
      !["dice.roll", "campaign.screened"].includes(operation) &&
      !note &&
      h("span.tag", operation.replace(".", " · ").replaceAll("_", " ")),
    purpose
      ? h("span.purpose", purpose)
      : !proof.trail && operation === "dice.roll" && h("code", record.request.expression),
    record.call?.ask_hash && h("span.tag", `answers #${record.call.ask}`),
    dialect && dialect !== "standard" && h("span.tag", `${titled(dialect)} notation`),
    secrecyTag(record, revealed),
    proof.source === "joint" && h("span.tag.joint", { title: JOINT }, "joint"),
    CHOSEN[proof.source] && h("span.tag.warning", CHOSEN[proof.source]),
    h("span.controls", time(proof), controls),
  );
  return h(note ? "li.entry.note" : "li.entry", heading, !note && outcome(record));
}
