// Asks on a trail with no campaign: the owner's form, and the cards of those that wait.

import { AskCards } from "../asks.js";
import { h } from "../dom.js";
import { ask } from "../forms/dialog.js";
import { Notice } from "../play/notice.js";
import { mayRoll, onSeatChange, seat } from "../seat.js";
import { change, read } from "../service/calls.js";
import { dialect } from "./notation.js";
import { withAnswers } from "./questions.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Field } from "../play/types.js" */

const SHOWN_TO = [
  { value: "public", label: "Everyone" },
  { value: "gm", label: "The player and you" },
  { value: "blind", label: "Only you" },
];

/** @type {(name: string, label: string, more: Partial<Field>) => Field} */
const field = (name, label, more) => ({ name, label, pointer: `/${name}`, type: "text", ...more });

/** @param {Fields} form */
async function send({ of = [], expression, label, visibility }) {
  if (!of.length) throw new Error("Choose who is to roll.");
  await withAnswers({ expression, dialect: dialect() }, "Ask", (request) =>
    change("ask", "dice.roll", request, { of, label, visibility }),
  );
}

async function askForDice() {
  /** @type {Fields[]} */
  const tokens = (await read("tokens")).tokens;
  const players = [...new Set(tokens.filter(({ role }) => role === "player").map(({ actor }) => actor))];
  if (!players.length) throw new Error("Invite a player first.");
  const choices = players.map((name) => ({ value: name, label: name }));
  ask({
    title: "Ask for a roll",
    button: "Ask",
    note: "Everyone sees what is asked. “Shown to” is for the answers.",
    fields: [
      field("of", "Who", { type: "choice", choices, several: true, required: true, value: players }),
      field("expression", "Dice", { required: true }),
      field("label", "What for", {}),
      field("visibility", "Shown to", { type: "choice", choices: SHOWN_TO, value: "public" }),
    ],
    submit: send,
  });
}

/**
 * This seat's own asks, and the owner's `button`. Those that wait for this seat are docked under every view.
 * @param {AbortSignal} signal Ends it.
 */
export function plainAsks(signal) {
  const notice = new Notice();
  const { due, made } = new AskCards(notice, signal);
  const dock = h("div.dock", due, notice.element);
  document.querySelector("main")?.append(dock);
  signal.addEventListener("abort", () => dock.remove());
  onSeatChange(() => (due.hidden = made.hidden = !mayRoll()), signal);
  return { made, button: seat.role === "owner" && notice.button("Ask for a roll", askForDice) };
}
