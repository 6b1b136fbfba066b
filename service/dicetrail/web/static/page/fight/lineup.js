// One game's line-up in the Fight view, and its fight. The tab keeps both, and every change can be undone.

import { tokenId } from "../../client/reader.js";
import { isHidden } from "../entry.js";
import { thisTab } from "../memory.js";
import { namedApart } from "../play/naming.js";
import { inTurnOrder } from "../play/order.js";
import { client, seat } from "../seat.js";
import { movesFor, offTrail, perform, query } from "../service/calls.js";
import { withKey } from "../service/connection.js";
import { beforeTheFight } from "./wounds.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Layout, Move } from "../play/types.js" */

/** @typedef {{name: string, offers(operation: string): boolean}} Game */

/**
 * @typedef {object} Member
 * @property {Fields} character Its sheet before the fight.
 * @property {string} side
 * @property {number} [arrives]
 * @property {Fields} [now] The combatant as the fight has left it.
 */

/**
 * @typedef {object} State
 * @property {Member[]} members
 * @property {boolean} rolled Whether the turn order is rolled, and not that of `members`.
 * @property {{encounter: Fields, log: Fields[], text: string, id?: string} | null} fight
 */

export const SIDES = ["Party", "Foes"];
const MOST_UNDONE = 30;

/** @type {(member: Fields) => string} */
export const nameOf = ({ character }) => character.name;
/** @type {(side: string) => string} */
export const otherThan = (side) => SIDES[Number(side === SIDES[0])];
/** @type {(members: Member[]) => boolean} */
export const opposed = (members) => SIDES.every((side) => members.some((each) => each.side === side));
/** @type {(member: Member) => Member} */
const unfought = ({ now, ...member }) => member;
/** @type {(state: State) => boolean} */
export const underWay = ({ fight, members }) =>
  fight?.encounter.outcome === "unfinished" && members.some(({ now }) => now);

/** @type {(state: State) => Fields} The encounter that a fight would go on with, or else start from. */
export const encounterOf = (state) =>
  (underWay(state) && state.fight?.encounter) || {
    combatants: state.members.map(unfought),
    order: state.rolled ? "rolled" : "listed",
  };

/** @type {(state: State, record: Fields, before: State["fight"]) => State} */
function after(state, { result, id }, before) {
  const { encounter } = result;
  const [log, text] = [
    [...(before?.log ?? []), ...result.log],
    [before?.text, result.text].filter(Boolean).join("\n"),
  ];
  const now = new Map(encounter.combatants.map((/** @type {Fields} */ each) => [nameOf(each), each]));
  const members = state.members.map((member) => ({ ...member, now: now.get(nameOf(member)) }));
  return { ...state, members, fight: { encounter, log, text, id } };
}

export class Lineup {
  /** @type {State[]} */
  #earlier = [];
  /** @type {Map<string, Layout>} How each sheet in the state is drawn, by its JSON. */
  #layouts = new Map();
  /** @type {Move[]} Those that are nobody's. */
  moves = [];
  #queue = Promise.resolve();
  #onChange;
  /** The name under which the tab keeps it. Once it holds anything hidden, that is `#seatsName`. */
  #name;
  #seatsName;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.#onChange = onChange;
    const shared = `fight.${game.name}`;
    this.#seatsName = client ? `${shared}.${tokenId(seat.token)}` : shared;
    this.#name = thisTab.get(this.#seatsName) ? this.#seatsName : shared;
    /** @type {State} */
    this.state = thisTab.get(this.#name) ?? { members: [], rolled: false, fight: null };
  }

  get names() {
    return this.state.members.map(nameOf);
  }

  /** Whether the service has said how to draw every sheet. */
  get drawable() {
    return this.state.members.every((member) => this.layoutOf((member.now ?? member).character));
  }

  /** @type {(sheet: Fields) => Layout} */
  layoutOf(sheet) {
    return /** @type {Layout} */ (this.#layouts.get(JSON.stringify(sheet)));
  }

  /** Ask how to draw the sheets as they stand, and what can be done. */
  look() {
    return this.#inTurn(() => this.#look());
  }

  async #look() {
    const sheets = this.state.members.map((member) => (member.now ?? member).character);
    if (!this.moves.length || !this.drawable || sheets.length !== this.#layouts.size) {
      const { moves, characters } = await movesFor({ game: this.game.name, characters: sheets });
      this.moves = moves;
      this.#layouts = new Map(
        sheets.map((sheet, place) => [JSON.stringify(sheet), characters[place].layout]),
      );
    }
    this.#onChange();
  }

  /** @type {(sheet: Fields) => Promise<Move | undefined>} */
  async editing(sheet) {
    const { moves } = await movesFor({ game: this.game.name, characters: [sheet], character: sheet.name });
    return moves.find((/** @type {Move} */ { name }) => name === "edit");
  }

  get mayUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * A campaign takes no sheets but its own, so at one these calls go on no trail.
   * @param {string} operation
   * @param {Fields} request
   * @returns {Promise<Fields>}
   */
  call(operation, request) {
    return this.#record(`${this.game.name}.${operation}`, request);
  }

  /** @type {(name: string, request: Fields) => Promise<Fields>} */
  async #record(name, request) {
    const record = await (seat?.game ? offTrail("call", name, request) : perform(name, request));
    if (!record.result) throw new Error("That was done blind, so only the game master can see how it went.");
    if (isHidden(record)) this.#name = this.#seatsName;
    return record;
  }

  /** @type {(operation: string, request?: Fields) => Promise<Fields>} */
  query(operation, request) {
    const name = `${this.game.name}.${operation}`;
    return seat?.game ? withKey((client) => client.query(name, request)) : query(name, request);
  }

  /** @type {(sheets: Fields[], side?: string) => Promise<void>} With no `side`, each joins the smaller. */
  add(sheets, side) {
    return this.#update((state) => {
      const members = [...state.members];
      for (const sheet of sheets) {
        const [party, foes] = SIDES.map((name) => members.filter((each) => each.side === name).length);
        members.push({
          character: namedApart(sheet, members.map(nameOf)),
          side: side || SIDES[Number(party > foes)],
        });
      }
      return this.#arranged(state, members, { joining: members.slice(state.members.length) });
    });
  }

  /** @param {string[]} removing */
  remove(removing) {
    return this.#update((state) =>
      this.#arranged(
        state,
        state.members.filter((each) => !removing.includes(nameOf(each))),
        { removing },
      ),
    );
  }

  /** @type {(combatant: string, side: string) => Promise<void>} */
  move(combatant, side) {
    return this.#update((state) => {
      const members = state.members.map((each) => (nameOf(each) === combatant ? { ...each, side } : each));
      return this.#arranged(state, members, { changes: [{ combatant, side }] });
    });
  }

  /** @param {string[] | null} names The turn order, or null to have it rolled. */
  reorder(names) {
    return this.#update((state) => {
      const rows = inTurnOrder(
        state.members.map((member) => ({ name: nameOf(member), member })),
        names,
      );
      const next = { ...state, rolled: !names };
      return names
        ? this.#arranged(
            next,
            rows.map(({ member }) => member),
            { turn_order: names },
          )
        : next;
    });
  }

  /**
   * Make the changes of an `edit` to a sheet as it stands, and to the sheet as it was before the fight.
   * @type {(name: string, request: Fields) => Promise<void>}
   */
  edit(name, request) {
    return this.#update(async (state) => {
      const member = /** @type {Member} */ (state.members.find((each) => nameOf(each) === name));
      const [character, fought] = await this.#edited(member, request);
      const now = fought && { ...member.now, character: fought };
      const members = state.members.map((each) => (each === member ? { ...each, character, now } : each));
      if (!now || !state.fight) return { ...state, members };
      const combatants = state.fight.encounter.combatants.map((/** @type {Fields} */ each) =>
        nameOf(each) === name ? now : each,
      );
      return {
        ...state,
        members,
        fight: { ...state.fight, encounter: { ...state.fight.encounter, combatants } },
      };
    });
  }

  /** @type {(member: Member, request: Fields) => Promise<Fields[]>} Its sheets, from before the fight and now. */
  async #edited({ character, now }, request) {
    if (!now) return [(await this.call("edit", { ...request, character })).result.character];
    const calls = [beforeTheFight(request, now.character, character), { ...request, character: now.character }];
    const { result } = await this.#record("batch", {
      calls: calls.map((request) => ({ operation: `${this.game.name}.edit`, request })),
    });
    return result.results.map((/** @type {Fields} */ { character }) => character);
  }

  /** @param {Fields[]} combatants A whole line-up, as `balance` found it. */
  replace(combatants) {
    const members = combatants.map(({ character, side, arrives }) => ({
      character,
      arrives,
      side: SIDES[Number(side.toLowerCase() !== "party")],
    }));
    return this.#update(() => ({ members, rolled: false, fight: null }));
  }

  /** @param {number} [rounds] */
  fight(rounds) {
    return this.#update(async (state) => {
      const record = await this.call("fight", { encounter: encounterOf(state), rounds });
      return after(state, record, underWay(state) ? state.fight : null);
    });
  }

  /** End the fight, and keep each sheet as it left them. */
  carryOn() {
    return this.#update(async (state) => {
      const { characters } = (await this.call("end", { encounter: state.fight?.encounter })).result;
      const sheets = new Map(characters.map((/** @type {Fields} */ sheet) => [sheet.name, sheet]));
      const members = state.members.map(({ character, side, now }) => ({
        character: now ? sheets.get(character.name) : character,
        side,
      }));
      return { ...state, members, fight: null };
    });
  }

  /** Forget the fight, and its wounds. */
  startOver() {
    return this.#update((state) => ({ ...state, members: state.members.map(unfought), fight: null }));
  }

  undo() {
    return this.#inTurn(() => this.#keep(this.#earlier.pop() ?? this.state));
  }

  /**
   * The state with other members. A fight that is under way takes the same change, while it has two sides.
   * @param {State} state
   * @param {Member[]} members
   * @param {Fields} arrangement
   * @returns {Promise<State>}
   */
  async #arranged(state, members, arrangement) {
    const { fight } = state;
    if (!fight || !underWay(state)) return { ...state, members };
    if (!opposed(members)) {
      const winner = members[0]?.side;
      return {
        ...state,
        members,
        fight: { ...fight, encounter: { ...fight.encounter, outcome: winner ? "win" : "draw", winner } },
      };
    }
    return after(
      { ...state, members },
      await this.call("arrange", { encounter: fight.encounter, ...arrangement }),
      fight,
    );
  }

  /** @param {(state: State) => State | Promise<State>} next */
  #update(next) {
    return this.#inTurn(async () => {
      const state = await next(this.state);
      this.#earlier = [...this.#earlier, this.state].slice(-MOST_UNDONE);
      await this.#keep(state);
    });
  }

  /** @param {() => void | Promise<void>} step Each waits for the one before, so a slow reply overwrites nothing. */
  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {State} state */
  #keep(state) {
    // A fight goes with the last of those who were in it.
    this.state = state.members.some(({ now }) => now) ? state : { ...state, fight: null };
    thisTab.set(this.#name, this.state);
    return this.#look();
  }
}
