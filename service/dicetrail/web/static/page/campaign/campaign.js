// A campaign's game as this seat may see it, kept up to date, and the calls that change it.

import { backoff, pause } from "../../client/connection.js";
import { ask, make } from "../forms/dialog.js";
import { checkFree, namedApart } from "../play/naming.js";
import { Notice } from "../play/notice.js";
import { inTurnOrder, standing } from "../play/order.js";
import { mayRoll, seat } from "../seat.js";
import { change, perform, query, read } from "../service/calls.js";
import { inWords } from "../service/problems.js";

/** @import { Fields, SignedRecord } from "../../client/types.js" */
/** @import { Layout, Move, Shortcut, Standing } from "../play/types.js" */

/**
 * A kept character. Through the screen, its sheet has only `name`, `looks` and `status`.
 * @typedef {{name: string, player: string | null, screened: boolean, one_off: boolean, health: string, character: Fields, layout?: Layout}} Kept
 */

export class Campaign {
  owner = seat.role === "owner";
  notice = new Notice();
  /** @type {Kept[]} */
  characters = [];
  /** @type {Fields | null} */
  encounter = null;
  /** @type {Move[]} */
  #moves = [];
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
    return this.#moves.filter((move) => move.group === group && move.character === character);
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
        const [state, { moves }] = await Promise.all([read("game", { layouts: true }), read("moves")]);
        const others = await this.#movesLeftOut(state.characters, moves);
        [this.characters, this.encounter, this.#moves] = [
          state.characters,
          state.encounter,
          [...moves, ...others],
        ];
        if (!this.#signal.aborted) this.#onChange();
      }
    } catch (/** @type {any} */ error) {
      if (!error.passing) return this.notice.say(inWords(error));
      pause(backoff(tries, error), this.#signal).then(() => this.refresh(tries + 1));
    } finally {
      this.#reading = null;
    }
  }

  /** @type {(characters: Kept[], listed: Move[]) => Promise<Move[]>} Those of sheets on show that must be asked for by name. */
  async #movesLeftOut(characters, listed) {
    const wanted = characters
      .filter((kept) => this.plays(kept) && (kept.player || this.#unfolded.has(kept.name)))
      .filter(({ name }) => !listed.some(({ character }) => character === name));
    const replies = await Promise.all(
      wanted.map(({ name }) =>
        // It may have been removed meanwhile.
        read("moves", { character: name }).catch((error) =>
          error.code === "unknown_name" ? { moves: [] } : Promise.reject(error),
        ),
      ),
    );
    return replies.flatMap(({ moves }) => moves);
  }

  /** @type {(operation: string, request?: Fields) => Promise<void>} A change to the game is never secret. */
  call(operation, request) {
    return this.#tell(perform(`${seat.game}.${operation}`, { ...request, visibility: "public" }));
  }

  /** @type {(...parameters: Parameters<typeof change>) => Promise<void>} One of the owner's calls on the trail. */
  edit(...parameters) {
    return this.#tell(change(...parameters));
  }

  /** @type {(move: Move, shortcut?: Shortcut) => Promise<void>} */
  make(move, shortcut) {
    return make(move, (request) => this.send(move, request), shortcut);
  }

  /** @type {(move: Move) => HTMLElement} */
  button(move) {
    return this.notice.button(move.label, () => this.make(move));
  }

  /** @type {(move: Move, request: Fields) => Promise<void>} */
  async send({ name, operation, recorded, may_hide }, request) {
    const [system, call] = operation.split(".");
    // A sheet that is entered under a kept name would replace that one.
    if (name === "enter") checkFree(request.character?.name, this.names);
    if (operation === "trail.party") return this.edit("party", request.operation, request.request);
    if (operation === "trail.tactics") return this.edit("tactics");
    if (system === "trail") return this.edit("post", call, request);
    if (recorded) return may_hide ? this.#tell(perform(operation, request)) : this.call(call, request);
    const result = await query(operation, request);
    return call === "balance" ? this.#offerToStart(result) : this.notice.say(result.text);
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
    const { result } = await answer;
    this.notice.mention(result?.text ?? "Rolled blind: only the game master sees the result.");
    await this.refresh();
  }
}
