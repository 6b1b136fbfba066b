// A campaign's game as this seat may see it, kept up to date, and the calls that change it.

import { backoff, pause } from "../../client/connection.js";
import { ask, make } from "../forms/dialog.js";
import { checkFree, namedApart } from "../play/naming.js";
import { Notice } from "../play/notice.js";
import { inTurnOrder, standing } from "../play/order.js";
import { askQuestions, withAnswers } from "../roll/questions.js";
import { mayRoll, seat } from "../seat.js";
import { change, perform, query, read } from "../service/calls.js";
import { inWords } from "../service/problems.js";

/** @import { Fields, SignedRecord } from "../../client/types.js" */
/** @import { Layout, Move, Shortcut, Standing } from "../play/types.js" */

/**
 * A kept character. Through the screen, its sheet has only `name`, `looks` and `status`.
 * @typedef {{name: string, player: string | null, screened: boolean, shown?: string, one_off: boolean, health: string, character: Fields, layout?: Layout}} Kept
 */

/** @type {(moves: Move[], group: string, character?: string | null) => Move[]} */
const among = (moves, group, character) =>
  moves.filter((move) => move.group === group && move.character === character);

export class Campaign {
  owner = seat.role === "owner";
  notice = new Notice();
  /** @type {Kept[]} */
  characters = [];
  /** @type {Fields | null} */
  encounter = null;
  /** @type {{label: string, text: string}[]} */
  houseRules = [];
  /** @type {Fields[]} The kept tables and decks. */
  tables = [];
  /** @type {Move[]} What this seat may do about the asks that wait. */
  answers = [];
  /** @type {Move[]} */
  #moves = [];
  /** @type {Move[]} */
  #asks = [];
  /** @type {Set<string>} Those whose sheets are unfolded, and whose moves must therefore be asked for. */
  #unfolded = new Set();
  #stale = false;
  /** @type {Promise<void> | null} */
  #reading = null;
  #signal;
  #onChange;

  /**
   * @param {AbortSignal} signal Ends it.
   * @param {() => void} onChange
   */
  constructor(signal, onChange) {
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** Whether this seat is the game master's, at a campaign that is still open. */
  get runs() {
    return this.owner && mayRoll();
  }

  /** @param {Kept} [kept] */
  plays(kept) {
    return Boolean(kept && mayRoll() && (this.owner || kept.player === seat.actor));
  }

  /** @param {string | null} [name] */
  named(name) {
    return this.characters.find((each) => each.name === name);
  }

  get names() {
    return this.characters.map(({ name }) => name);
  }

  /** @type {(name: string) => Fields | undefined} */
  combatant(name) {
    return this.encounter?.combatants.find((/** @type {Fields} */ { character }) => character === name);
  }

  /** @returns {Standing[]} Those in the encounter, in turn order. */
  get standings() {
    const { combatants = [], round, turn_order } = this.encounter ?? {};
    const rows = combatants.map((/** @type {Fields} */ combatant) => {
      const { name, character, layout, health } = /** @type {Kept} */ (this.named(combatant.character));
      return standing(name, combatant, layout ?? { status: character.status, health }, round);
    });
    return inTurnOrder(rows, turn_order);
  }

  /** @type {(group: string, character?: string | null) => Move[]} With no `character`, those that are nobody's. */
  moves(group, character = null) {
    return among(this.#moves, group, character);
  }

  /** @type {Campaign["moves"]} What the game master can ask of players, or a player of the game master. */
  asks(group, character = null) {
    return among(this.#asks, group, character);
  }

  /** @type {(name: string, unfolded: boolean) => void} */
  noteUnfolded(name, unfolded) {
    if (unfolded === this.#unfolded.has(name)) return;
    if (!unfolded) return void this.#unfolded.delete(name);
    this.#unfolded.add(name);
    if (this.runs) this.refresh();
  }

  /** Read the game again. Resolves once it is on show, or the first try has failed; it goes on trying. */
  async refresh(tries = 1) {
    this.#stale = true;
    if (!this.#signal.aborted) await (this.#reading ??= this.#read(tries));
  }

  /** @param {number} tries */
  async #read(tries) {
    try {
      while (this.#stale && !this.#signal.aborted) {
        this.#stale = false;
        const [state, offered] = await Promise.all([read("game", { layouts: true }), read("moves")]);
        const others = await this.#movesLeftOut(state.characters, offered.moves);
        const { characters, encounter, tables = [], house_rules_layout: houseRules = [] } = state;
        Object.assign(this, { characters, encounter, tables, houseRules, answers: offered.answers });
        this.#moves = [offered, ...others].flatMap(({ moves }) => moves);
        this.#asks = [offered, ...others].flatMap(({ asks }) => asks);
        if (!this.#signal.aborted) this.#onChange();
      }
    } catch (/** @type {any} */ error) {
      if (!error.passing) return this.notice.say(inWords(error));
      pause(backoff(tries, error), this.#signal).then(() => this.refresh(tries + 1));
    } finally {
      this.#reading = null;
    }
  }

  /** @type {(characters: Kept[], listed: Move[]) => Promise<Fields[]>} Those of sheets on show that must be asked for by name. */
  async #movesLeftOut(characters, listed) {
    const wanted = characters
      .filter((kept) => this.plays(kept) && (kept.player || this.#unfolded.has(kept.name)))
      .filter(({ name }) => !listed.some(({ character }) => character === name));
    return Promise.all(
      wanted.map(({ name }) =>
        // It may have been removed meanwhile.
        read("moves", { character: name }).catch((error) =>
          error.code === "unknown_name" ? { moves: [], asks: [] } : Promise.reject(error),
        ),
      ),
    );
  }

  /** @type {(operation: string, request?: Fields) => Promise<void>} A change to the game is never secret. */
  call(operation, request) {
    return this.#tell(perform(`${seat.game}.${operation}`, { ...request, visibility: "public" }));
  }

  /** @type {(...parameters: Parameters<typeof change>) => Promise<void>} A call on the trail. */
  edit(...parameters) {
    return this.#tell(change(...parameters));
  }

  /** @type {(move: Move, shortcut?: Shortcut) => Promise<void>} */
  make(move, shortcut) {
    return make(move, (request) => this.send(move, request), shortcut);
  }

  /** @type {(moves: Move[]) => HTMLElement[]} */
  buttons(moves) {
    return moves.map((move) => this.notice.button(move.label, () => this.make(move)));
  }

  /** @type {(move: Move, request: Fields) => Promise<void>} */
  async send({ name, operation, recorded, may_hide }, request) {
    const [system, call] = operation.split(".");
    // A sheet that is entered under a kept name would replace that one.
    if (name === "enter") checkFree(request.character?.name, this.names);
    if (operation === "trail.party") return this.edit("party", request.operation, request.request);
    if (operation === "trail.tactics") return this.edit("tactics");
    if (operation === "trail.asks") {
      const { operation: asked, request: fields, ...terms } = request;
      return this.edit("ask", asked, fields, terms);
    }
    if (system === "trail") return this.edit("post", call, request);
    if (operation === "dice.roll") return withAnswers(request, "Roll", (all) => this.#tell(perform(operation, all)));
    if (operation === "dice.inline") return this.#rollMacro(request);
    if (recorded) return may_hide ? this.#tell(perform(operation, request)) : this.call(call, request);
    const result = await query(operation, request);
    return call === "balance" ? this.#offerToStart(result) : this.notice.say(result.text);
  }

  /** @type {(request: Fields) => Promise<void>} */
  #rollMacro(request) {
    return this.#tell(perform("dice.inline", request)).catch((error) => {
      if (error.code !== "needs_answers") throw error;
      askQuestions(error.errors, request, "Roll", (answered) => this.#rollMacro(answered));
    });
  }

  /** @param {Fields} balanced */
  #offerToStart({ start, text }) {
    const taken = this.names;
    const combatants = start.combatants.map((/** @type {Fields} */ { character, side, arrives }) => {
      if (side === "party") return { character: character.name, side };
      const sheet = namedApart(character, taken);
      taken.push(sheet.name);
      return { character: sheet, side, arrives };
    });
    ask({
      title: "These foes",
      button: "Start",
      note: text,
      submit: () => this.call("start", { combatants }),
    });
  }

  /** @param {Promise<SignedRecord>} answer */
  async #tell(answer) {
    this.notice.tell(await answer);
    await this.refresh();
  }
}
