// The Roll view: one roll, its odds, and those that came before.

import { die, tray, working } from "./dice.js";
import { button, byId, copyButton, fill, h } from "./dom.js";
import { checkLink, entry, linkButton, purposeOf, secrecyTag } from "./entry.js";
import { keepRoll, maySee, onReveal, rolls } from "./history.js";
import { oddsChart } from "./odds.js";
import { rollForm } from "./roll-form.js";
import { onNewLink } from "./seat.js";
import { perform, query } from "./service/calls.js";
import { inWords } from "./service/problems.js";
import { number } from "./words.js";

const EXAMPLES = ["4d6kh3", "2d20kh1 + 5", "6d6!", "8d10cs>=7", "1d8[slashing] + 2d6[fire]", "4dF"];

// The roll that is shown large.
let latest = null;
// The last odds asked for, since an expression is often rolled again.
let known = {};
let oddsTurn = 0;

async function showOdds(notation, rolled) {
  const [panel, key, turn] = [byId("roll-odds"), JSON.stringify(notation), ++oddsTurn];
  if (known.key !== key) known = { key, odds: query("dice.odds", notation) };
  panel.setAttribute("aria-busy", "true");
  try {
    const odds = await known.odds;
    if (turn !== oddsTurn) return;
    byId("roll-welcome").hidden = true;
    fill(panel, oddsChart(notation.expression, odds, rolled));
  } catch (error) {
    if (turn !== oddsTurn) return;
    known = {};
    throw error;
  } finally {
    if (turn === oddsTurn) panel.removeAttribute("aria-busy");
  }
}

function showEarlier() {
  const earlier = rolls.filter((roll) => roll !== latest && maySee(roll));
  const row = ({ record, revealed }) => entry(record, { controls: checkLink(record), revealed });
  fill(byId("roll-history"), earlier.map(row));
  byId("roll-earlier").hidden = !earlier.length;
  if (earlier.length || latest) byId("roll-welcome").hidden = true;
}

/** The roll that is shown large joins the earlier ones. */
function putAway() {
  latest = null;
  fill(byId("roll-result"));
  showEarlier();
}

function clearStage() {
  oddsTurn++;
  fill(byId("roll-odds")).removeAttribute("aria-busy");
  putAway();
}

function showOddsOfRoll(notation, rolled) {
  showOdds(notation, rolled).catch((error) => {
    const again = error.passing && button("Try again", () => showOddsOfRoll(notation, rolled));
    fill(byId("roll-odds"), h("h2.eyebrow", "No odds for this one"), h("p.quiet", inWords(error)), again);
  });
}

function showRoll(roll, notation) {
  const { record, revealed } = roll;
  const { result } = record;
  const heading = purposeOf(record);
  const outcome = result
    ? [
        h(Math.abs(result.total) < 1e6 ? "p.grand" : "p.grand.long", number(result.total)),
        tray(result),
        h("p.working", working(result.text)),
      ]
    : [h("p.grand", "?"), h("p.quiet", "Rolled blind. Only the game master can see it.")];
  const actions = h(
    "div.row",
    linkButton(record),
    result && copyButton("Copy text", result.text),
    checkLink(record),
  );
  latest = roll;
  showEarlier();
  const secrecy = secrecyTag(record, revealed);
  fill(byId("roll-result"), secrecy, heading && h("h2.purpose", heading), outcome, actions);
  showOddsOfRoll(notation, result?.total);
}

export function startRoll() {
  const form = rollForm({
    async onRoll(notation, label) {
      try {
        keepRoll(await perform("dice.roll", { ...notation, label }));
      } catch (error) {
        // The last total must not pass for that of a roll which may have been made since.
        if (error.resume || error.record) clearStage();
        throw error;
      }
      if (maySee(rolls[0])) showRoll(rolls[0], notation);
      return byId("roll-result");
    },
    async onOdds(notation) {
      await showOdds(notation);
      putAway();
      return byId("roll-odds");
    },
  });
  onReveal((roll) => {
    const { expression, dialect, answers } = roll.record.request;
    if (roll === latest) showRoll(roll, { expression, dialect, answers });
    else showEarlier();
  });
  onNewLink(clearStage);
  showEarlier();

  function tryOut(example) {
    form.querySelector(".expression").value = example;
    form.requestSubmit();
    form.querySelector(".primary").focus();
  }

  fill(byId("roll-form"), form);
  fill(
    byId("roll-examples"),
    EXAMPLES.map((example) => button(h("code", example), () => tryOut(example))),
  );
  fill(
    byId("roll-ornament"),
    [4, 6, 20, 10, 12].map((sides) => die(sides, sides, sides === 20 ? ["highest"] : [])),
  );
}
