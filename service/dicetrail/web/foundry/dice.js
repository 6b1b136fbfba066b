// Foundry's dice fulfilment, from the trail.
//
// Foundry decides who sees a roll only after it has the dice. So every record starts hidden, and the game
// master's browser reveals those of public messages.

import { PATIENCE_SECONDS, complain, trailClient } from "./seat.js";

/** @typedef {foundry.dice.terms.DiceTerm} DiceTerm */
/** @typedef {{count: number, sides: number, userId: string}} Wanted */
/** @typedef {{id: string, faces: number[]}} Drawn */

/** @type {WeakMap<DiceTerm, number[]>} The faces that a term has drawn and is still to use. */
const waiting = new WeakMap();
/** @type {WeakMap<object, {blind: boolean, failed: boolean}>} What holds for all the terms of one roll. */
const rolls = new WeakMap();
/** @type {WeakSet<object>} The rolls, and their terms, that a game system has said will be blind. */
const madeBlind = new WeakSet();

/** @type {(mode: unknown) => boolean} Foundry 14 has renamed the modes, and the setting. */
const isBlind = (mode) => mode === "blind" || mode === "blindroll";
const chatMode = () => game.settings.get("core", game.release.generation < 14 ? "rollMode" : "messageMode");

/**
 * For dnd5e, whose roll dialog's mode reaches Foundry only after the dice.
 * @param {Roll[]} configured Not yet evaluated.
 * @param {unknown} _config
 * @param {unknown} _dialog
 * @param {{rollMode?: string}} [message]
 */
export function noteDialogsMode(configured, _config, _dialog, message) {
  if (!isBlind(message?.rollMode)) return;
  for (const each of configured.flatMap((roll) => [roll, ...roll.dice])) madeBlind.add(each);
}

/** @type {(userId?: string | null) => string} Signed with the dice, so that nobody else can show them as theirs. */
export const labelFor = (userId) => `Foundry user ${userId}`;

/**
 * The ids of the records that a term says its dice came from.
 * @param {DiceTerm} term
 * @returns {string[]}
 */
export function citedBy(term) {
  const { dicetrail } = /** @type {{dicetrail?: unknown}} */ (term.options);
  return Array.isArray(dicetrail) ? dicetrail.map(String) : [];
}

/**
 * A face as Foundry counts it: a coin is 0 or 1, and a Fate die -1, 0 or 1.
 * @param {DiceTerm} term
 * @param {number} face
 */
export function resultOf(term, face) {
  const { Coin, FateDie } = foundry.dice.terms;
  return face - (term instanceof Coin ? 1 : term instanceof FateDie ? 2 : 0);
}

/**
 * @param {Wanted} wanted
 * @param {{visibility: "gm" | "blind", actor?: string}} options
 * @returns {Promise<Drawn>}
 */
async function draw({ count, sides, userId }, options) {
  const { id, draws = [] } = await trailClient().roll(`${count}d${sides}`, {
    ...options,
    label: labelFor(userId),
  });
  if (!id) throw new Error("The game master's link must be the owner's.");
  if (draws.length !== count || draws.some(([drawn]) => drawn !== sides)) {
    throw new Error("The record holds other dice than those that were asked for.");
  }
  return { id, faces: draws.map(([, face]) => face) };
}

/**
 * Runs in the game master's browser, since a player's token could read back any record that showed it the dice.
 * @param {Wanted} wanted From another user's browser.
 */
export async function drawBlind({ count, sides, userId }) {
  const actor = game.users.get(userId)?.name;
  if (!actor || ![count, sides].every(Number.isInteger)) throw new Error("This is no request for dice.");
  return draw({ count, sides, userId }, { visibility: "blind", actor });
}

/**
 * @param {Wanted} wanted
 * @returns {Promise<Drawn>}
 */
async function askGameMaster(wanted) {
  const gameMaster = game.users.activeGM;
  if (!gameMaster) throw new Error("A blind roll is drawn by the game master, who is not connected.");
  return gameMaster.query("dicetrail.drawBlind", wanted, { timeout: 3000 * PATIENCE_SECONDS });
}

/**
 * The next die of a term. With no answer, Foundry rolls it locally, and the chat card says so.
 * @type {CONFIG.Dice.FulfillmentHandler}
 */
export async function fulfil(term, options) {
  const root = term["_root"] ?? term;
  // Foundry evaluates a blind roll without interaction, and says so only with a term's first dice.
  const blind =
    options?.allowInteractive === false || madeBlind.has(root) || madeBlind.has(term) || isBlind(chatMode());
  const roll = rolls.get(root) ?? { blind, failed: false };
  rolls.set(root, roll);
  if (roll.failed || !term.faces) return undefined;
  if (!waiting.get(term)?.length) {
    const count = Math.max(1, Math.ceil(Math.abs(term.number ?? 1)) - term.results.length);
    const wanted = { count, sides: term.faces, userId: String(game.userId) };
    try {
      const { id, faces } = await (roll.blind && !game.user.isGM
        ? askGameMaster(wanted)
        : draw(wanted, { visibility: "gm" }));
      Object.assign(term.options, { dicetrail: [...(term.results.length ? citedBy(term) : []), id] });
      waiting.set(term, faces);
    } catch (error) {
      roll.failed = true;
      complain("These dice are rolled locally, and are not proved.", error);
      return undefined;
    }
  }
  return resultOf(term, Number(waiting.get(term)?.shift()));
}
