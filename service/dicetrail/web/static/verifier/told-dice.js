// Whether the dice that a view's log and text tell of are among those that it drew.

import { canonical } from "./crypto.js";
import { isObject } from "./shape.js";

const DICE = "Dice: ";

/** @param {any} value @returns {any[]} */
const objectsIn = (value) => (Array.isArray(value) ? value.filter(isObject) : []);

/** Whether a name in it could be taken for dice. @param {any} value @returns {boolean} */
function hasOddName(value) {
  if (typeof value === "string") return value.includes("[") || value.includes(DICE);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, each]) => key !== "text" && hasOddName(each));
}

/** @param {any} told A result or an event. @param {any[]} rolls */
function textAgrees({ text }, rolls) {
  if (typeof text !== "string" || !text.includes(DICE)) return true;
  const said = text.split("\n").flatMap((line) => line.split(DICE).slice(1).join("").match(/\[[0-9, ]*\]/g) ?? []);
  return said.join("").replaceAll(" ", "") === rolls.map(({ faces }) => canonical(faces ?? null)).join("");
}

/** @param {{result?: any, call?: any, draws?: [number, number][]}} view */
export function tellsItsDice({ result, call, draws }) {
  // A reroll tells again of the dice of the record that it amends.
  if (!draws || !isObject(result) || (isObject(call) && typeof call.amends === "string")) return true;
  const events = [result, ...objectsIn(result.results)].flatMap(({ log }) => objectsIn(log));
  const rolls = events.flatMap((event) => objectsIn(event.rolls));
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const draw of draws.map(canonical)) left.set(draw, (left.get(draw) ?? 0) + 1);
  for (const { sides = null, faces } of rolls) {
    for (const face of Array.isArray(faces) ? faces : []) {
      const draw = canonical([sides, face]);
      const count = left.get(draw);
      if (!count) return false;
      left.set(draw, count - 1);
    }
  }
  if (!events.length || hasOddName([result, call])) return true;
  return textAgrees(result, rolls) && events.every((event) => textAgrees(event, objectsIn(event.rolls)));
}
