// The table of one trail: its live records, with the panels beside them.

import { button, copyButton, fill, h, problemLine, saveFile } from "./dom.js";
import { fairnessPanel } from "./fairness.js";
import { ledger } from "./ledger.js";
import { playersPanel } from "./players.js";
import { rollForm } from "./roll-form.js";
import { plainAsks } from "./roll/asking.js";
import { go } from "./router.js";
import { inviteLink, mayRoll, seat, trailName } from "./seat.js";
import { change, exported, perform, read } from "./service/calls.js";
import { onFeedChange, onRecord } from "./service/feed.js";
import { guarded } from "./service/guarded.js";
import { feedStatus } from "./status.js";

// Every tab's counting is charged to the trail's one rate limit, which the rolls need.
const RECOUNT_MILLISECONDS = 5000;

function keeping() {
  const [problem, owner] = [problemLine(), seat.role === "owner"];
  const action = (label, run) => button(label, guarded(problem, run));
  const reveals = h("input", { type: "checkbox" });
  const closeTrail = guarded(problem, () => change("post", "close", { reveal: reveals.checked }));
  function askToClose(event) {
    const secrets = reveals.checked
      ? "Every hidden record will be shown to all."
      : "What is hidden stays so for good.";
    if (confirm(`Close this trail? Nothing can be rolled on it afterwards. ${secrets}`)) closeTrail(event);
  }
  const close = h(
    "div.row",
    button("Close the trail", askToClose),
    h("label.also", reveals, "and reveal everything"),
  );
  const controls = [
    button("Check it all", () => go("/#audit")),
    action("Export", async () => saveFile(`trail-${seat.trail}.jsonl`, await exported())),
    owner && copyButton("Copy owner's link", inviteLink(seat.token)),
  ];
  const advice =
    "Only this browser holds the owner's link. Keep a private copy. Your export includes secret rolls.";
  const element = h(
    "section.card",
    h("h2", "This trail"),
    h("div.row", controls),
    owner && close,
    problem,
    owner && h("p.quiet", advice),
  );
  return { element, close };
}

/** Fill `place` with the table of this tab's trail, and keep it up to date until `signal` aborts. */
export function openTable(place, signal) {
  const [fairness, { status, stopped }] = [fairnessPanel(), feedStatus(signal)];
  const records = ledger(signal);
  async function onRoll(notation, label) {
    await perform("dice.roll", { ...notation, label });
    return records.querySelector(".entry");
  }
  // A campaign's asks are in the Play view.
  const asks = seat.game ? null : plainAsks(signal);
  const roller = h("div.card", rollForm({ onRoll, signal }), asks?.button);
  const keep = keeping();
  let recount = null;
  let nextCount = 0;

  function showState() {
    roller.hidden = keep.close.hidden = !mayRoll();
  }

  async function count() {
    recount = null;
    // A count that fails is made again with the next record, and the feed reports whatever is lasting.
    if (!signal.aborted) await read("fairness").then(fairness.show, () => {});
  }

  function countSoon({ operation }) {
    if (operation === "trail.open" || recount !== null) return;
    const due = Math.max(performance.now(), nextCount);
    recount = setTimeout(count, due - performance.now());
    nextCount = due + RECOUNT_MILLISECONDS;
  }

  showState();
  fill(
    place,
    h("header", h("h1", trailName(seat)), status),
    h("div", stopped, roller, asks?.made, records),
    h("aside", seat.role === "owner" && playersPanel(signal), fairness.element, keep.element),
  );
  onFeedChange(showState, signal);
  onRecord(countSoon, signal);
  count();
}
