// A campaign's sheets, with what this seat may do for each.

import { h } from "../dom.js";
import { ask } from "../forms/dialog.js";
import { sideClass } from "../play/order.js";
import { seat } from "../seat.js";
import { read } from "../service/calls.js";
import { sheetCard } from "../sheet.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Shortcut } from "../play/types.js" */
/** @import { Campaign, Kept } from "./campaign.js" */

/** @type {(campaign: Campaign, kept: Kept) => Promise<void>} */
async function askForPlayer(campaign, { name, player, screened }) {
  const { tokens } = await read("tokens");
  const invited = tokens
    .filter((/** @type {Fields} */ { role }) => role === "player")
    .map((/** @type {Fields} */ { actor }) => actor);
  const players = [...new Set([player, ...invited])].filter(Boolean);
  const choices = [
    { value: { player: "", screened: true }, label: "The game master, behind the screen" },
    { value: { player: "", screened: false }, label: "The game master, in the open" },
    ...players.map((player) => ({ value: { player }, label: player })),
  ];
  const value = player ? { player } : { player: "", screened };
  ask({
    title: `Who plays ${name}?`,
    button: "Save",
    fields: [{ name: "player", label: "Player", type: "choice", required: true, choices, value }],
    submit: (values) => campaign.edit("post", "characters", { character: name, ...values }),
  });
}

/** @type {(campaign: Campaign, kept: Kept) => unknown[]} */
function keeping(campaign, kept) {
  const [{ notice }, { name }] = [campaign, kept];
  return [
    notice.button("Player", () => askForPlayer(campaign, kept)),
    !campaign.combatant(name) &&
      notice.button("Remove", () => campaign.edit("delete", "characters", { name })),
  ];
}

/** @type {(campaign: Campaign, kept: Kept) => HTMLElement} */
export function card(campaign, kept) {
  const { name, player, screened, layout } = kept;
  const moves = campaign.moves("sheet", name);
  /** @param {Shortcut} shortcut */
  function onTap(shortcut) {
    const move = moves.find((each) => each.name === shortcut.move);
    return (
      move && { label: move.label, onclick: campaign.notice.handler(() => campaign.make(move, shortcut)) }
    );
  }
  const lookups = campaign.moves("lookup", name).map((move) => campaign.button(move));
  const controls = [
    moves.map((move) => campaign.button(move)),
    campaign.runs && keeping(campaign, kept),
    lookups.length > 0 && h("details.lookups", h("summary", "Look up"), h("div.row", lookups)),
  ];
  const tags = [player && `played by ${player}`, screened && "behind the screen"];
  const element = sheetCard(name, layout, controls, { onTap, tags });
  element.classList.add(sideClass(campaign.combatant(name)?.side ?? (player ? "party" : "foes")));
  return element;
}

/** @type {(campaign: Campaign) => Kept[]} Those whose whole sheets this seat has. */
export const readable = ({ characters, owner }) => characters.filter(({ screened }) => owner || !screened);

/** @type {(campaign: Campaign, kept: Kept) => HTMLElement} A line that unfolds into the sheet, since there may be hundreds. */
function folded(campaign, kept) {
  const { name, player, character, layout } = kept;
  const about = [player && `played by ${player}`, character.occupation, layout?.health];
  // Drawn as soon as it is pressed, so that `redraw` can find a control inside it.
  const onclick = () => element.children.length > 1 || element.append(card(campaign, kept));
  const summary = h(
    "summary",
    { onclick, "aria-label": name },
    h("b", name),
    " ",
    h("span", about.filter(Boolean).join(", ")),
  );
  const element = h("details", { ontoggle: () => campaign.noteUnfolded(name, element.open) }, summary);
  return element;
}

/** @param {Campaign} campaign */
export function charactersPanel(campaign) {
  /** @param {Kept} kept */
  const foremost = ({ player }) => Boolean(player) && (seat.role !== "player" || player === seat.actor);
  const others = readable(campaign).filter((kept) => !foremost(kept));
  return [
    readable(campaign)
      .filter(foremost)
      .map((kept) => card(campaign, kept)),
    others.length > 0 &&
      h(
        "section.card.others",
        h("h2", "Other characters"),
        others.map((kept) => folded(campaign, kept)),
      ),
  ];
}
