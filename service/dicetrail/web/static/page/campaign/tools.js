// What is done for a whole campaign: making characters, the party's rest and rewards, undo, house rules and copies.

import { Connection } from "../../client/connection.js";
import { h, saveFile } from "../dom.js";
import { printButton } from "../play/print.js";
import { seat } from "../seat.js";
import { askGroup } from "./asks.js";
import { card, readable } from "./characters.js";
import { TABLE_MOVES } from "./tables.js";
import { throwSwitch } from "./throws.js";

/** @import { Campaign } from "./campaign.js" */

/** Excel splits at `;` in countries that write a decimal comma. */
async function saveSheets() {
  const format = (0.5).toLocaleString().includes(",") ? "csv-semicolon" : "csv";
  const connection = new Connection({ url: location.origin, token: seat.token });
  const text = await connection.send("GET", `/v1/trails/${seat.trail}/characters.csv`, {
    fields: { format },
    read: String,
  });
  // Reading the reply as text dropped its byte order mark, without which Excel misreads the names.
  saveFile("characters.csv", `\ufeff${text}`);
}

/** @param {Campaign} campaign A player's sheet has a page to itself, so that it can be handed over. */
function pages(campaign) {
  const sheets = readable(campaign).toSorted((one, other) => Number(!one.player) - Number(!other.player));
  return sheets.map((kept) => (kept.player ? h("div.own-page", card(campaign, kept)) : card(campaign, kept)));
}

/** @param {Campaign} campaign */
const houseRules = ({ houseRules }) =>
  houseRules.length > 0 &&
  h(
    "details.house-rules",
    h("summary", "House rules in play"),
    h(
      "dl",
      houseRules.map(({ label, text }) => [h("dt", label), h("dd.quiet", text)]),
    ),
  );

/** @param {Campaign} campaign */
export function toolsPanel(campaign) {
  const { notice } = campaign;
  /** @param {string} group */
  const buttons = (group) =>
    campaign.buttons(campaign.moves(group).filter(({ name }) => !TABLE_MOVES.includes(name)));
  /** @type {(heading: string, ...controls: unknown[]) => unknown} */
  const group = (heading, ...controls) =>
    controls.flat().some(Boolean) &&
    h("div", { role: "group", "aria-label": heading }, h("h3.eyebrow", heading), h("div.row", controls));
  return [
    group("New characters", buttons("new"), campaign.buttons(campaign.asks("new"))),
    askGroup(campaign, [...campaign.asks("sheet"), ...campaign.asks("game")], "the players"),
    group("The whole party", buttons("party")),
    group(
      "The game",
      buttons("game"),
      buttons("lookup"),
      readable(campaign).length > 0 && [
        printButton("Print sheets", () => pages(campaign)),
        notice.button("Download CSV", saveSheets),
      ],
    ),
    throwSwitch(campaign),
    houseRules(campaign),
  ];
}
