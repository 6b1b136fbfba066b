// A campaign's encounter: whose turn it is, what they can do, the order, and the game master's controls.

import { ending } from "../battle.js";
import { h } from "../dom.js";
import { ask } from "../forms/dialog.js";
import { orderList, sideClass, withEarlier } from "../play/order.js";
import { seat } from "../seat.js";
import { askToThrow } from "./throws.js";

/** @import { Standing } from "../play/types.js" */
/** @import { Campaign } from "./campaign.js" */

/** @param {Campaign} campaign */
const running = (campaign) =>
  campaign.moves("encounter").map((move) => {
    const action = () => (move.name === "tactics" && askToThrow(campaign)) || campaign.make(move);
    return campaign.notice.button(move.label, action);
  });

/** @param {Campaign} campaign */
function betweenEncounters(campaign) {
  if (seat.game === "dice") return null;
  const controls = running(campaign);
  const waiting = campaign.runs
    ? "One can start once a living character has a player."
    : "When the game master starts one, its turn order appears here.";
  return [h("h2", "No encounter"), controls.length ? h("div.row", controls) : h("p.quiet", waiting)];
}

/** @type {(campaign: Campaign, row: Standing) => void} */
function askWhatToDoWith(campaign, { name, side }) {
  const other = sideClass(side) === "party" ? "foes" : "party";
  const choices = [
    { value: { changes: [{ combatant: name, side: other }] }, label: `Go over to the ${other}` },
    { value: { removing: [name] }, label: "Leave the encounter" },
  ];
  const { value } = choices[0];
  ask({
    title: name,
    button: "Do so",
    fields: [
      { name: "change", label: "Change", type: "choice", pointer: "", required: true, choices, value },
    ],
    submit: (request) => campaign.call("arrange", request),
  });
}

/**
 * What the heading says. It is read aloud whenever it changes.
 * @param {Campaign} campaign
 */
export function turnInWords(campaign) {
  if (!campaign.encounter) return "";
  const { round, turn, outcome } = campaign.encounter;
  if (outcome !== "unfinished" && !turn) return ending(/** @type {any} */ (campaign.encounter));
  const player = campaign.named(turn)?.player;
  if (!turn) return `Round ${round}: the game master moves on`;
  return `Round ${round}: ${player && player === seat.actor ? `your turn, ${turn}` : `${turn}'s turn`}`;
}

/** @param {Campaign} campaign */
export function encounterPanel(campaign) {
  const { encounter, notice, runs, standings } = campaign;
  if (!encounter) return betweenEncounters(campaign);
  const { turn } = encounter;
  const acting = campaign.named(turn);
  const actions = campaign
    .moves("turn", turn)
    .map((move, place) =>
      h(
        place ? "button" : "button.primary",
        { onclick: notice.handler(() => campaign.make(move)) },
        move.label,
      ),
    );
  const actionRow =
    actions.length > 0 && h("div.row.actions", { role: "group", "aria-label": "Actions" }, actions);
  /** @type {(row: Standing, place: number) => unknown} */
  const arranging = (row, place) => [
    place > 0 &&
      notice.button("↑", () => campaign.call("arrange", { turn_order: withEarlier(standings, place) }), {
        "aria-label": `Move ${row.name} earlier`,
      }),
    notice.button("⋯", () => askWhatToDoWith(campaign, row), { "aria-label": `Rearrange ${row.name}` }),
  ];
  return [
    h("h2", turnInWords(campaign)),
    runs && acting?.player ? h("details", h("summary", `Act for ${acting.player}`), actionRow) : actionRow,
    orderList(standings, turn, runs ? arranging : undefined),
    runs && h("div.row", running(campaign)),
  ];
}
