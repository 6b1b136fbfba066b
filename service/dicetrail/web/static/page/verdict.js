// A verifier's report in plain words: what is proved, whose key signed, and what is left open.

import { button, copyButton, h, saveFile } from "./dom.js";
import { actorOf, entry } from "./entry.js";
import { Reveals } from "./reveals.js";
import { counted, listed, number, titled } from "./words.js";

export const MOST_SHOWN = 20;
const MARKS = { passed: "✓", failed: "✗", unchecked: "–" };
const MOST_DICE = 20;
const MOST_OF_REQUEST = 300;
const LAYERS = {
  authentic: "Signature",
  fair_dice: "Dice",
  chain: "Chain",
  game: "Game",
  history: "History",
  rules: "Rules",
};
const SERVICES_WORD =
  "This layer is the service's word, as are the list and the habits. Any other dicetrail can check the same file.";
const MOST_LINES = 200;

/** The sentences that the command and the API use too. */
export async function loadWording() {
  const reply = await fetch(new URL("../verifier/wording.json", import.meta.url));
  if (!reply.ok) throw new Error("The verifier could not be loaded. Try again.");
  return reply.json();
}

/** A sentence of the wording, in which backticks mark the name of a field. */
const withCode = (sentence) => sentence.split("`").map((part, place) => (place % 2 ? h("code", part) : part));

const numbers = (indexes) => listed(indexes.map((index) => `#${index}`));

function headline({ valid, checks, claims }) {
  const [kinds, several] = [Object.keys(claims.kinds), claims.count > 1];
  const what = several ? `These ${counted(claims.count, "record")} are` : "This record is";
  const failures = checks.filter(({ status }) => status === "failed");
  if (failures.length === 1 && failures[0].code === "unknown_key")
    return ["failed", "Not signed by a key that you trust"];
  if (failures.length) return ["failed", "This does not check out"];
  if (!valid) return ["unchecked", `${what} signed, but could not be fully checked`];
  if (claims.caveats.includes("chosen")) {
    return ["unchecked", `${what} genuine, but the roller chose ${several ? "some" : "the"} dice`];
  }
  if (kinds.includes("no_dice") && kinds.every((kind) => ["no_dice", "own", "edit"].includes(kind)))
    return ["unchecked", `${what} genuine, but no dice were rolled`];
  return ["passed", `${what} genuine`];
}

const nameOf = ({ index, position }) => `Record ${index === null ? `${position} of the file` : `#${index}`}`;

/** `passed` is the key of the sentence to show if the layer passed. */
function checkRow(check, several, passed, wording) {
  const { name, detail, index, position } = check;
  const where = several && (position || index != null) ? `${nameOf(check)}: ` : "";
  const text = check.status === "passed" ? wording.passed[passed] : where + detail;
  const whose = name === "rules" && check.status === "passed" ? ` ${SERVICES_WORD}` : "";
  // Dice that the server did not roll earn no tick.
  const status = check.status === "passed" && passed === "no_fair_dice" ? "unchecked" : check.status;
  return h(
    `li.${status}`,
    h("span.mark", { role: "img", "aria-label": status }, MARKS[status]),
    h("b", LAYERS[name]),
    h("span", check.code === "not_replayed" ? withCode(text) : text + whose),
  );
}

const facts = (title, lines, list = "ul.facts") => [
  h("h3.eyebrow", title),
  h(
    list,
    lines.filter(Boolean).map((line) => h("li", line)),
  ),
];

function badRecords({ failures, failedRecords }) {
  const rest = failedRecords - failures.length;
  const lines = failures.map((failure) => `${nameOf(failure)}: ${failure.detail}`);
  if (rest > 0) lines.push(`And ${number(rest)} more.`);
  return facts(`${counted(failedRecords, "record")} failed`, lines);
}

function signers(keyIds, { keys, pasted }) {
  const whose = pasted
    ? "It was signed with the key that you supplied."
    : "It was signed with this server's key. That key, like this page, is only the server's word: " +
      "to be sure, get the key from someone you trust and paste it below.";
  const used = keys.filter(({ id }) => keyIds.includes(id));
  const rows = used.map(({ public_key }) =>
    h("div.key", h("code", public_key), copyButton("Copy key", public_key)),
  );
  return [h("h3.eyebrow", "Who signed"), h("p", whose), rows];
}

function askedAndDrawn({ operation, call, request, writes, draws }) {
  const asked = JSON.stringify(writes ? call : request) ?? "(behind the screen)";
  const dice = draws.map(([sides, face]) => `d${sides}: ${face}`);
  return [
    `Asked: ${operation} ${asked.slice(0, MOST_OF_REQUEST)}${asked.length > MOST_OF_REQUEST ? "…" : ""}`,
    request?.dialect && `Its expression was read in the ${titled(request.dialect)} dialect.`,
    `Drawn: ${listed(dice, MOST_DICE) || "no dice"}`,
  ];
}

function madeBy({ role, actor }) {
  if (role === "player") return `by ${actor}`;
  if (role === "owner") return `by the game master${actor ? ` in the name of ${actor}` : ""}`;
  return `in the name of ${actor ?? "the game master"}`;
}

/** One line for each thing that was done, with every record in which it was. Only the service has words for them. */
function ownersWordLines({ ownersWord, replay }) {
  if (!replay) return [`Not plain play: ${numbers([...new Set(ownersWord.map(({ index }) => index))])}.`];
  const places = new Map();
  for (const { index, actor, text, changes } of ownersWord) {
    const line = `${actor ? `${actor}: ` : ""}${text}${changes.length ? `: ${changes.join("; ")}` : ""}`;
    if (!places.has(line)) places.set(line, []);
    places.get(line).push(`#${index}`);
  }
  const lines = [...places].slice(0, MOST_LINES).map(([line, indexes]) => `${listed(indexes, MOST_LINES)} ${line}`);
  return [...lines, places.size > MOST_LINES && `And ${number(places.size - MOST_LINES)} more.`];
}

/** How the game was played: what is not plain play, habits and each actor's luck. */
function howPlayed(report) {
  const { ownersWord, replay, claims } = report;
  const { habits = [], fairness_by_actor: luck = [] } = (claims.count > 1 && replay) || {};
  const texts = (items) => items.map(({ text }) => text);
  return [
    replay?.play && h("p.play", replay.play),
    ownersWord.length > 0 && facts("Not plain play", ownersWordLines(report), "ul.facts.owners-word"),
    habits.length > 0 && facts("Habits", texts(habits), "ul.facts.habits"),
    luck.length > 0 && facts("Luck", [replay.fairness.text, ...texts(luck)], "ul.facts.luck"),
  ];
}

/** Those that hold for nearly every record are folded under one line. */
function notProved(caveats, wording) {
  const sentence = (caveat) => withCode(`…${wording.caveats[caveat]}`);
  const isGeneral = (caveat) => wording.general.includes(caveat);
  const general = caveats.filter(isGeneral).map((caveat) => h("li", sentence(caveat)));
  const folded = h("details", h("summary", `…${wording.in_general}`), h("ul.caveats", general));
  const lines = caveats.filter((caveat) => !isGeneral(caveat)).map(sentence);
  return caveats.length > 0 && facts("Not proved", [...lines, general.length > 0 && folded], "ul.caveats");
}

/** Why no trusted key fits. `own` is this server's keys, if they were passed over for a pasted one. */
function keyAdvice(keyIds, { pasted, own, useOwn }) {
  if (!pasted) return h("p", "If it came from another server, paste that server's public key below.");
  const ours = keyIds.every((used) => own.some(({ id }) => id === used));
  const cause = "It was checked only against the key in the box below, which this browser remembers.";
  if (!ours) return h("p", cause);
  return [
    h("p", `${cause} It names this server's own key instead.`),
    button("Use this server's key", useOwn),
  ];
}

function aboutOne(record, kind, wording) {
  const { proof } = record;
  const who = kind === "own" || kind === "edit" ? "" : `, ${madeBy(proof)}`;
  return [
    proof.trail && `It is record #${proof.index} of trail ${proof.trail}${who}.`,
    withCode(wording.kinds[kind].one),
    ...(proof.source === "none" || !record.draws ? [] : askedAndDrawn(record)),
  ];
}

function aboutMany({ kinds, first, last, diceless, secrets, screened, resumes }, wording) {
  const sources = Object.entries(wording.kinds).map(([kind, { many }]) => {
    const which = kind === "no_dice" && first.trail ? `: ${numbers(diceless)}` : "";
    return kind in kinds && `${counted(kinds[kind], "record")} ${many}${which}.`;
  });
  if (!first.trail) return ["These are separate records, on no trail.", ...sources];
  const at = (pairs) => numbers(pairs.map(([index]) => index));
  const doubtful = resumes.filter(([, reason]) => !["restarted", "key_changed"].includes(reason));
  const whose = secrets.map(([index, actor]) => `#${index} (${actorOf({ actor })})`);
  return [
    `These are records #${first.index} to #${last.index} of trail ${first.trail}.`,
    ...sources,
    secrets.length > 0 && `Made in secret and never revealed: ${listed(whose)}.`,
    screened.length > 0 && `Behind the screen: ${numbers(screened)}.`,
    resumes.length > 0 && `The server changed its seed at ${at(resumes)}.`,
    doubtful.length > 0 && `Records may have been lost at ${at(doubtful)}.`,
    !last.next_commitment && "The trail is closed: this is its end.",
  ];
}

/** A result is signed but not replayed, so it may have any shape at all. */
function anyEntry(record, revealed) {
  try {
    return entry(record, { revealed });
  } catch {
    return h("li.entry", h("p.prose", JSON.stringify(record.result ?? null)));
  }
}

function contents(records, count) {
  const [shown, rest] = [[...records].reverse(), count - records.length];
  const reveals = new Reveals(records);
  return h(
    "div.card",
    h(
      "ol.entries",
      shown.map((record) => anyEntry(record, reveals.has(record))),
    ),
    rest > 0 && h("p.quiet", `And ${counted(rest, "earlier record")}.`),
  );
}

/** `trusted` is `{keys, pasted, own, useOwn}`. What a record says is shown only if nothing failed. */
export function verdict(report, trusted, wording, revealed) {
  const { checks, records, claims } = report;
  const [[status, title], several] = [headline(report), claims.count > 1];
  // Which sentence each layer has if it passed.
  const partly = claims.caveats.some((caveat) => caveat === "screened" || caveat === "hidden");
  const sentences = { fair_dice: claims.dice, rules: partly ? "some_rules" : "rules" };
  const sound = status !== "failed";
  const rows = Object.keys(LAYERS)
    .map((layer) => checks.find(({ name }) => name === layer))
    .filter(Boolean)
    // Beside a failure, a layer that passed would only lend credit to a forgery.
    .filter((check) => sound || check.status === "failed");
  const save = () => saveFile("record.json", JSON.stringify(records[0], null, 2));
  const card = h(
    `div.card.verdict.${status}`,
    h("h1", h("span.mark", { "aria-hidden": "true" }, status === "unchecked" ? "!" : MARKS[status]), title),
    sound && !several && h("ol.entries.exhibit", anyEntry(records[0], revealed)),
    sound && howPlayed(report),
    h(
      "ul.checks",
      rows.map((check) => checkRow(check, several, sentences[check.name] ?? check.name, wording)),
    ),
    checks.some(({ code }) => code === "unknown_key") && keyAdvice(claims.keyIds, trusted),
    report.failedRecords > 1 && badRecords(report),
    sound && [
      facts(
        "What that shows",
        several ? aboutMany(claims, wording) : aboutOne(records[0], Object.keys(claims.kinds)[0], wording),
      ),
      notProved(claims.caveats, wording),
      signers(claims.keyIds, trusted),
    ],
    sound && !several && h("div.row", button("Save the record", save)),
  );
  return [card, sound && several && contents(records, claims.count)];
}
