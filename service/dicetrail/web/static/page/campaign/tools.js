// What is done for a whole campaign: making characters, the party's rest and rewards, undo, house rules and copies.

import { Connection } from "../../client/connection.js";
import { h, saveFile } from "../dom.js";
import { printButton } from "../play/print.js";
import { seat } from "../seat.js";
import { card, readable } from "./characters.js";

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

/** @param {Campaign} campaign */
export function toolsPanel(campaign) {
  const { notice, runs } = campaign;
  /** @param {string} group */
  const buttons = (group) => campaign.moves(group).map((move) => campaign.button(move));
  /** @type {(heading: string, ...controls: unknown[]) => unknown} */
  const group = (heading, ...controls) =>
    controls.flat().some(Boolean) &&
    h("div", { role: "group", "aria-label": heading }, h("h3.eyebrow", heading), h("div.row", controls));
  const sheets = readable(campaign);
  return [
    group("New characters", buttons("new")),
    group("The whole party", buttons("party")),
    group(
      "The game",
      runs && notice.button("Undo", () => campaign.edit("post", "undo")),
      buttons("game"),
      buttons("lookup"),
      sheets.length > 0 && [
        printButton("Print sheets", () => sheets.map((kept) => card(campaign, kept))),
        notice.button("Download CSV", saveSheets),
      ],
    ),
  ];
}
