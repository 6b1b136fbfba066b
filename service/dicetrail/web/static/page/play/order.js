// The turn order: who is in an encounter, whose turn it is, and how each is doing.

import { h } from "../dom.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Layout, Standing } from "./types.js" */

/**
 * The class that colours a side. Any but the party's is drawn as the foes'.
 * @param {string} side
 */
export const sideClass = (side) => (side.toLowerCase() === "party" ? "party" : "foes");

/**
 * @param {string} name
 * @param {Fields} combatant
 * @param {Pick<Layout, "status" | "health"> & Partial<Layout>} layout Or all that is known of one behind the screen.
 * @param {number} [round]
 * @returns {Standing}
 */
export function standing(name, { side, left, arrives, held_by }, { status, health, health_left }, round = 1) {
  const up = status === "active";
  const words = [
    left ?? (!up && status),
    health,
    held_by && `held by ${held_by}`,
    arrives > round && `arrives in round ${arrives}`,
  ];
  const state = [...new Set(words.filter(Boolean))].join(", ");
  return { name, side, up: up && !left, state, share: health_left };
}

/**
 * @template {{name: string}} T
 * @param {T[]} rows
 * @param {string[] | null | undefined} order Those whom it leaves out go last.
 */
export function inTurnOrder(rows, order) {
  /** @param {T} row */
  const place = ({ name }) => (order?.includes(name) ? order.indexOf(name) : rows.length);
  return rows.toSorted((one, other) => place(one) - place(other));
}

/**
 * The names in order, after one has changed places with the one before.
 * @param {Standing[]} rows
 * @param {number} place
 */
export const withEarlier = (rows, place) =>
  rows.map(({ name }) => name).toSpliced(place - 1, 2, rows[place].name, rows[place - 1].name);

/**
 * @param {Standing[]} rows
 * @param {string | null | undefined} turn
 * @param {(row: Standing, place: number) => unknown} [controls]
 */
export function orderList(rows, turn, controls) {
  const items = rows.map((row, place) =>
    h(
      `li.${sideClass(row.side)}.${row.up ? "" : "fallen"}`,
      { "aria-label": row.name, "aria-current": row.name === turn, "--share": row.share ?? 0 },
      h("div", h("b", row.name), h("span.state", row.state)),
      controls?.(row, place),
    ),
  );
  return h("ol.order", { "aria-label": "Turn order" }, items);
}
