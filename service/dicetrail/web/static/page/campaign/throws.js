// Having players throw the foes' dice: the game master's switch, and a player's agreement. The browser keeps both.

import { h } from "../dom.js";
import { thisBrowser } from "../memory.js";
import { mayRoll, seat } from "../seat.js";

/** @import { Campaign } from "./campaign.js" */

const key = () => `throwing.${seat.trail}.${seat.actor ?? ""}`;

export const throwing = () => Boolean(thisBrowser.get(key()));
/** @param {boolean} on */
export const setThrowing = (on) => thisBrowser.set(key(), on);

/** @param {Campaign} campaign */
export function throwSwitch({ owner, encounter }) {
  if (!mayRoll() || !(encounter || throwing())) return null;
  const input = h("input", { type: "checkbox", checked: throwing(), onchange: () => setThrowing(input.checked) });
  return h("label.also", input, owner ? "Players throw the foes' dice" : "Throw the foes' dice when asked, with no tap");
}

/**
 * If the switch is on, ask the player whose turn comes next, since they are the likeliest to be looking.
 * @param {Campaign} campaign
 */
export function askToThrow(campaign) {
  const [move] = campaign.asks("encounter");
  if (!throwing() || !move) return null;
  const { standings, encounter } = campaign;
  const now = standings.findIndex(({ name }) => name === encounter?.turn) + 1;
  const next = [...standings.slice(now), ...standings.slice(0, now)].filter(({ up }) => up);
  const [{ name, choices = [] }] = move.fields;
  const [choice = choices[0]] = next.flatMap((row) =>
    choices.filter(({ label }) => label === campaign.named(row.name)?.player),
  );
  return campaign.make(move, { move: move.name, values: { [name]: choice.value }, at_once: true });
}
