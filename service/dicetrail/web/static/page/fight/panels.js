// The Fight view's panels: the chances, the turn order, the log and the two sides' sheets.

import { chances, fightLog } from "../battle.js";
import { byId, copyButton, fill, h } from "../dom.js";
import { make } from "../forms/dialog.js";
import { checkFree } from "../play/naming.js";
import { inTurnOrder, orderList, sideClass, standing, withEarlier } from "../play/order.js";
import { redraw } from "../play/redraw.js";
import { inWords } from "../service/problems.js";
import { sheetCard } from "../sheet.js";
import { counted } from "../words.js";
import { encounterOf, nameOf, opposed, otherThan, SIDES, underWay } from "./lineup.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Notice } from "../play/notice.js" */
/** @import { Standing } from "../play/types.js" */
/** @import { Lineup, Member } from "./lineup.js" */

/** @type {(name: string) => HTMLElement} */
const panel = (name) => /** @type {HTMLElement} */ (byId(`fight-${name}`));

/** @type {{of: string, simulation: Promise<Fields>} | null} The chances on show. */
let weighed = null;

/** @type {(lineup: Lineup, rounds?: number) => () => Promise<void>} Play, and show the log with its buttons. */
const fight = (lineup, rounds) => async () => {
  const going = underWay(lineup.state);
  await lineup.fight(rounds);
  const [log, controls] = [".log", ".centred"].map((selector) => panel("log").querySelector(selector));
  const last = log?.lastElementChild;
  if (going && last) log.scrollTop += last.getBoundingClientRect().top - log.getBoundingClientRect().top;
  panel("log").scrollIntoView({ block: "nearest" });
  if (rounds) controls?.scrollIntoView({ block: "nearest" });
  if (rounds) controls?.querySelector("button")?.focus({ preventScroll: true });
};

/** @type {(lineup: Lineup, notice: Notice) => void} */
function showLog(lineup, notice) {
  const { state } = lineup;
  const controls = h(
    "div.row.centred",
    // It stays when the fight ends, so that no other button moves under a finger.
    notice.button("Next round", fight(lineup, 1), { disabled: !underWay(state) }),
    notice.button("Carry the wounds on", () => lineup.carryOn()),
    notice.button("Start over", () => lineup.startOver()),
  );
  redraw(panel("log"), state.fight && [fightLog(state.fight), controls]);
}

/** @type {(lineup: Lineup, notice: Notice) => Promise<unknown>} */
async function showChances(lineup, notice) {
  const { state, game } = lineup;
  if (!state.members.length || !game.offers("fight")) return fill(panel("chances"));
  if (!opposed(state.members))
    return fill(panel("chances"), h("p.quiet", "Put someone on each side to see the chances."));
  const going = underWay(state);
  const controls = !going && h("div.row.centred", notice.button("One round", fight(lineup, 1)));
  const start = h(
    "button.primary",
    { onclick: notice.handler(fight(lineup)) },
    going ? "Fight on" : state.fight ? "Fight again" : "Fight",
  );
  const versus = h("div.versus", h("span"), start, h("span"));
  const details = h("div", h("div.balance"), h("p.quiet", "Working out the chances…"));
  const { offsetHeight } = panel("chances");
  redraw(panel("chances"), versus, controls, details);
  // The panel keeps its height until the figures come, so that the buttons below keep their places.
  const grown = offsetHeight - panel("chances").offsetHeight;
  if (grown > 0) details.style.paddingBottom = `${grown}px`;
  const encounter = encounterOf(state);
  const of = JSON.stringify([game.name, encounter]);
  if (weighed?.of !== of) weighed = { of, simulation: lineup.query("simulate", { encounter }) };
  try {
    const { figures, rest } = chances(await weighed.simulation, SIDES);
    versus.firstChild.replaceWith(figures[0]);
    versus.lastChild.replaceWith(figures[1]);
    fill(details, rest);
  } catch (/** @type {any} */ error) {
    if (weighed?.of === of) weighed = null;
    fill(
      details,
      h(
        "p.problem",
        inWords(error),
        " ",
        notice.button("Try again", () => showChances(lineup, notice)),
      ),
    );
  }
  details.style.paddingBottom = "";
}

/** @type {(lineup: Lineup, notice: Notice) => void} */
function showOrder(lineup, notice) {
  const { state, game } = lineup;
  if (!opposed(state.members) || !game.offers("fight")) return void fill(panel("order"));
  const going = underWay(state) ? state.fight?.encounter : null;
  /** @param {Member} member */
  const layoutOf = (member) => lineup.layoutOf((member.now ?? member).character);
  /** @param {Member} member */
  const priority = (member) => (going ? 0 : layoutOf(member).priority);
  const listed = state.members.toSorted((one, other) => priority(other) - priority(one));
  const round = state.fight?.encounter.round;
  const rows = inTurnOrder(
    listed.map((member) =>
      standing(nameOf(member), { ...member, ...member.now, side: member.side }, layoutOf(member), round),
    ),
    going?.turn_order,
  );
  const [party, foes] = SIDES.map((side) => rows.filter((row) => row.side === side).map(({ name }) => name));
  const alternating = rows.flatMap((_, place) => [party[place], foes[place]]).filter(Boolean);
  /** @type {(label: string, names: string[] | null, properties?: object) => HTMLElement} */
  const ordering = (label, names, properties) =>
    notice.button(label, () => lineup.reorder(names), properties);
  const rolled = state.rolled && !going;
  /** @type {(row: Standing, place: number) => unknown} */
  const earlier = ({ name }, place) =>
    !rolled &&
    place > 0 &&
    priority(listed[place - 1]) === priority(listed[place]) &&
    ordering("↑", withEarlier(rows, place), { "aria-label": `Move ${name} earlier` });
  const notes = [
    rolled && "The order is rolled as each fight begins.",
    listed.some(priority) && "Those whom the rules put first stay first.",
  ];
  redraw(
    panel("order"),
    h(
      "div.row.spread",
      h("h2", "Turn order"),
      h(
        "div.row",
        ordering("Party first", [...party, ...foes]),
        ordering("Foes first", [...foes, ...party]),
        ordering("Alternate", alternating),
        !going && ordering("Rolled", rolled ? lineup.names : null, { "aria-pressed": rolled }),
      ),
    ),
    h(rolled ? "div.unordered" : "div", orderList(rows, going?.turn, earlier)),
    notes.some(Boolean) && h("p.quiet", notes.filter(Boolean).join(" ")),
  );
}

/** @type {(lineup: Lineup, sheet: Fields) => Promise<void>} A fight knows its combatants by name, and so keeps theirs. */
async function edit(lineup, sheet) {
  const move = await lineup.editing(sheet);
  if (!move) return;
  const fields = move.fields.filter(({ name }) => name !== "name" || !underWay(lineup.state));
  await make({ ...move, fields }, async (request) => {
    checkFree(
      request.changes?.name,
      lineup.names.filter((each) => each !== sheet.name),
    );
    await lineup.edit(sheet.name, request);
  });
}

/** @type {(lineup: Lineup, notice: Notice) => void} */
function showSides(lineup, notice) {
  const { state, game } = lineup;
  /** @param {string[]} names */
  const removal = (names) => async () => {
    await lineup.remove(names);
    const undo = notice.button("Undo", () => lineup.undo());
    notice.say(`Removed ${names.length > 1 ? counted(names.length, "character") : names[0]}. `, undo);
  };

  /** @param {Member} member */
  function card(member) {
    const [name, { character }, side] = [nameOf(member), member.now ?? member, otherThan(member.side)];
    const controls = [
      notice.button(`Move to ${side}`, () => lineup.move(name, side)),
      game.offers("edit") && notice.button("Edit", () => edit(lineup, character)),
      copyButton("Copy", character.text),
      notice.button("Remove", removal([name])),
    ];
    return sheetCard(name, lineup.layoutOf(character), controls, { tags: [member.now?.left] });
  }

  /** @param {string} side */
  function column(side) {
    const members = state.members.filter((each) => each.side === side);
    const clear = members.length > 0 && notice.button("Clear", removal(members.map(nameOf)));
    return h(
      `section.side.${sideClass(side)}`,
      { "aria-label": side },
      h("div.row.spread", h("h2", side), clear),
      members.map(card),
    );
  }

  redraw(panel("sides"), state.members.length > 0 && SIDES.map(column));
}

/** @type {(lineup: Lineup, notice: Notice) => void} */
export function showLineup(lineup, notice) {
  panel("welcome").hidden = lineup.state.members.length > 0;
  showChances(lineup, notice);
  showLog(lineup, notice);
  if (!lineup.drawable) return ["order", "sides"].forEach((name) => fill(panel(name)));
  showOrder(lineup, notice);
  showSides(lineup, notice);
}
