// The Check view: a record's link, a dropped file or pasted text, verified in this browser and replayed by the service.

import { pause } from "../client/connection.js";
import { keyId, verify } from "../verify.js";
import { button, byId, fill, h } from "./dom.js";
import { thisBrowser, thisTab } from "./memory.js";
import { go } from "./router.js";
import { client, onNewLink, seat } from "./seat.js";
import { anyone } from "./service/connection.js";
import { inWords } from "./service/problems.js";
import { auditSubject, fileSubject, recordSubject, textSubjects } from "./subjects.js";
import { loadWording, MOST_SHOWN, verdict } from "./verdict.js";
import { number } from "./words.js";

const BREATH_MILLISECONDS = 60;

// What was last checked, so that it can be checked again under another key.
let subjects = [];
let latestTurn = 0;

function useOwn() {
  byId("check-key").value = "";
  check(subjects);
}

async function trustedKeys() {
  const text = byId("check-key").value.trim();
  const pasted = text.match(/\b[0-9a-f]{64}\b/gi) ?? [];
  if (text && !pasted.length) throw new Error("A public key is 64 hex digits. Correct it, or empty the box.");
  thisBrowser.set("publicKey", text);
  const own = anyone.get("/v1/keys").then(({ keys }) => keys);
  if (!text) return { pasted: false, keys: await own };
  const keys = pasted.map((key) => ({ id: keyId(key), public_key: key }));
  // A check under a pasted key does not wait for the service, which may be out of reach.
  return { pasted: true, keys, useOwn, own: (await Promise.race([own.catch(() => []), pause(2)])) ?? [] };
}

/** Reports progress on a long file, and lets the browser draw it. */
function pacer(turn) {
  let breathed = performance.now();
  return async (done, total) => {
    if (turn !== latestTurn) throw new Error("Something else is being checked.");
    if (performance.now() - breathed < BREATH_MILLISECONDS || document.hidden) return;
    const words = `Checked ${number(done)}${total ? ` of ${number(total)}` : ""}`;
    const bar = h("progress", total ? { max: total, value: done } : {});
    fill(byId("check-report"), h("div.card", { "aria-hidden": "true" }, words, bar));
    await pause(0);
    breathed = performance.now();
  };
}

async function verdictOn(subject, turn) {
  try {
    const [content, wording] = await Promise.all([subject.load(), loadWording()]);
    const [trusted, held] = [await trustedKeys(), subject.held?.()];
    const options = {
      keys: trusted.keys,
      held: held?.length ? held : undefined,
      service: location.origin,
      token: subject.token ?? (client ? seat.token : thisTab.get("key")),
      keep: MOST_SHOWN,
      onProgress: pacer(turn),
    };
    return verdict(await verify(content, options), trusted, wording, subject.isPublic?.());
  } catch (error) {
    const again = error.passing && button("Try again", () => check(subjects));
    return [h("div.card.verdict.unchecked", h("h1", "Nothing was checked"), h("p", inWords(error)), again)];
  }
}

/** So that the first verdict of several is not taken for them all. */
function tally(verdicts) {
  const having = (status) => verdicts.filter(([card]) => card.classList.contains(status)).length;
  const worst = ["failed", "unchecked", "passed"].find(having);
  const counts = { passed: "passed", unchecked: "proved less", failed: "failed" };
  const parts = Object.entries(counts).filter(([status]) => having(status));
  const text = parts.map(([status, word]) => `${number(having(status))} ${word}`).join(", ");
  return h(
    `div.card.verdict.tally.${worst}`,
    h("h1", `${verdicts.length} verdicts: ${text}`),
    h("p.quiet", "Each was checked by itself."),
  );
}

async function check(next) {
  subjects = next;
  const [turn, report, verdicts] = [++latestTurn, byId("check-report"), []];
  byId("check-welcome").hidden = true;
  fill(report, h("p.card.quiet", "Checking…"));
  for (const subject of next) {
    verdicts.push(await verdictOn(subject, turn));
    if (turn !== latestTurn) return;
  }
  const several = next.length > 1;
  const heading = ({ name, about }) =>
    (several || about) && h("header", h("h2", name), about && h("p.quiet", about));
  fill(
    report,
    several && tally(verdicts),
    next.map((subject, place) => [heading(subject), verdicts[place]]),
  );
  scrollTo(0, 0);
}

/** A verdict is taken down as soon as it is no longer about what is in the boxes. */
function withdraw() {
  latestTurn++;
  fill(byId("check-report"));
}

/** What was fetched with one seat's link is not left on show at the next. */
function withdrawSeats() {
  if (!subjects.some(({ seated }) => seated)) return;
  subjects = [];
  withdraw();
  if (location.pathname.startsWith("/r/")) go(location.href);
}

function checkInstead(next) {
  byId("check-text").value = "";
  check(next);
}

export const checkRecord = (id) => checkInstead([recordSubject(id)]);
export const checkTrail = () => checkInstead([auditSubject()]);

function checkFiles(files) {
  go("/#check");
  checkInstead([...files].map(fileSubject));
}

function submit(event) {
  event.preventDefault();
  const text = byId("check-text").value.trim();
  if (!text && subjects.length) return check(subjects);
  go("/#check");
  check(textSubjects(text));
}

function acceptDrops() {
  const carriesFile = (event) => event.dataTransfer.types.includes("Files");
  const hint = (shown) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    hint(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hint(false));
  addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    hint(false);
    checkFiles(event.dataTransfer.files);
  });
}

export function startCheck() {
  const chooser = Object.assign(byId("check-file"), { multiple: true });
  byId("check-key").value = thisBrowser.get("publicKey", "");
  byId("check-form").onsubmit = submit;
  byId("check-key").oninput = withdraw;
  byId("check-text").oninput = () => {
    subjects = [];
    withdraw();
  };
  byId("check-choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files.length) checkFiles(chooser.files);
    chooser.value = "";
  };
  acceptDrops();
  onNewLink(withdrawSeats);
}
