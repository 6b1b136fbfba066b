// A campaign's kept tables and decks.

import { h } from "../dom.js";
import { ask } from "../forms/dialog.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Campaign } from "./campaign.js" */

/** The moves that are drawn here, and not among the game's others. */
export const TABLE_MOVES = ["draw", "shuffle", "keep_table"];

/** @type {(campaign: Campaign, name: string) => void} */
function askToRemove(campaign, name) {
  const submit = () => campaign.edit("delete", "tables", { name });
  ask({ title: `Remove ${name}?`, button: "Remove", note: `This deletes ${name} from the campaign.`, submit });
}

/** @param {Campaign} campaign */
export function tablesPanel(campaign) {
  const { notice, tables } = campaign;
  const [draw, shuffle, keep] = TABLE_MOVES.map((name) => campaign.moves("game").find((move) => move.name === name));
  /** @param {Fields} table */
  function row({ name, screened, cards, left }) {
    /** @type {(move: typeof draw, label: string, at_once: boolean) => unknown} */
    const button = (move, label, at_once) =>
      move?.fields[0].choices?.some(({ value }) => value === name) &&
      notice.button(label, () => campaign.make(move, { move: move.name, values: { table: name }, at_once }));
    return h(
      "div.row",
      { role: "group", "aria-label": name },
      h("p", h("b", name), " ", cards && h("span.quiet", `${left} of ${cards} left `), screened && h("span.tag", "behind the screen")),
      button(draw, "Draw", true),
      button(draw, "Draw…", false),
      button(shuffle, "Shuffle", false),
      campaign.runs && notice.button("Remove", () => askToRemove(campaign, name)),
    );
  }
  return (keep || tables.length > 0) && [h("h2", "Tables and decks"), tables.map(row), keep && campaign.buttons([keep])];
}
