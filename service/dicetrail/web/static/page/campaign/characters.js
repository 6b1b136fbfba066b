// A campaign's sheets, with what this seat may do for each.

import { h } from "../dom.js";
import { ask } from "../forms/dialog.js";
import { sideClass } from "../play/order.js";
import { printButton } from "../play/print.js";
import { seat } from "../seat.js";
import { read } from "../service/calls.js";
import { sheetCard } from "../sheet.js";
import { askGroup } from "./asks.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Shortcut } from "../play/types.js" */
/** @import { Campaign, Kept } from "./campaign.js" */

/** @type {(campaign: Campaign, kept: Kept) => Promise<void>} */
async function askForPlayer(campaign, { name, player, screened, shown }) {
  const { tokens } = await read("tokens");
  const invited = tokens
    .filter((/** @type {Fields} */ { role }) => role === "player")
    .map((/** @type {Fields} */ { actor }) => actor);
  const players = [...new Set([player, ...invited])].filter(Boolean);
  const choices = [
    { value: { player: "", screened: true }, label: "The game master, behind the screen" },
    { value: { player: "", shown: "looks" }, label: "The game master, in the open: name and looks" },
    { value: { player: "", shown: "sheet" }, label: "The game master, with the whole sheet and its secrets on show" },
    ...players.map((player) => ({ value: { player }, label: player })),
  ];
  const value = player ? { player } : choices[shown === "looks" ? 1 : screened ? 0 : 2].value;
  ask({
    title: `Who plays ${name}?`,
    button: "Save",
    note: "Everyone sees the whole sheet of a player's character.",
    fields: [{ name: "player", label: "Player", type: "choice", pointer: "", required: true, choices, value }],
    submit: (values) => campaign.edit("post", "characters", { character: name, ...values }),
  });
}

/** @type {(campaign: Campaign, kept: Kept) => void} */
function askToRemove(campaign, { name, player }) {
  ask({
    title: `Remove ${name}?`,
    button: "Remove",
    note: `This deletes ${player ? `${player}'s character ` : ""}${name} from the campaign.`,
    submit: () => campaign.edit("delete", "characters", { name }),
  });
}

/** @type {(campaign: Campaign, kept: Kept) => unknown[]} */
function keeping(campaign, kept) {
  const [{ notice }, { name }] = [campaign, kept];
  return [
    notice.button("Player", () => askForPlayer(campaign, kept)),
    !campaign.combatant(name) && notice.button("Remove", () => askToRemove(campaign, kept)),
  ];
}

/** @type {(campaign: Campaign, kept: Kept) => HTMLElement} */
export function card(campaign, kept) {
  const { name, player, screened, shown, layout } = kept;
  const moves = campaign.moves("sheet", name);
  /** @param {Shortcut} shortcut */
  function onTap(shortcut) {
    const move = moves.find((each) => each.name === shortcut.move);
    return (
      move && { label: move.label, onclick: campaign.notice.handler(() => campaign.make(move, shortcut)) }
    );
  }
  const lookups = campaign.buttons(campaign.moves("lookup", name));
  const controls = [
    campaign.buttons(moves),
    campaign.runs && keeping(campaign, kept),
    printButton("Print", () => [element]),
    askGroup(campaign, campaign.asks("sheet", name), player),
    lookups.length > 0 && h("details.lookups", h("summary", "Look up"), h("div.row", lookups)),
  ];
  const tags = [player && `played by ${player}`, shown === "looks" ? "name and looks in the open" : screened && "behind the screen"];
  /** @type {HTMLElement} */
  const element = sheetCard(name, layout, controls, { onTap, tags });
  element.classList.add(sideClass(campaign.combatant(name)?.side ?? (player ? "party" : "foes")));
  return element;
}

/** @type {(campaign: Campaign) => Kept[]} Those whose whole sheets this seat has. */
export const readable = ({ characters, owner }) => characters.filter(({ screened }) => owner || !screened);

/** @type {(kept: Kept, about: unknown[]) => unknown[]} */
function line({ name, character, layout }, about) {
  const { status = "active" } = layout ?? character;
  const fallen = status !== "active" && [h("span.tag.warning", status), " "];
  return [h("b", name), " ", fallen, h("span", about.filter(Boolean).join(", "))];
}

/** @type {(campaign: Campaign, kept: Kept) => HTMLElement} A line that unfolds into the sheet, since there may be hundreds. */
function folded(campaign, kept) {
  const { name, player, character, layout } = kept;
  if (!layout) return h("p.glance", line(kept, [character.looks]));
  const about = [player && `played by ${player}`, character.occupation, layout.health];
  // Drawn as soon as it is pressed, so that `redraw` can find a control inside it.
  const onclick = () => element.children.length > 1 || element.append(card(campaign, kept));
  const summary = h("summary", { onclick, "aria-label": name }, line(kept, about));
  const element = h("details", { ontoggle: () => campaign.noteUnfolded(name, element.open) }, summary);
  return element;
}

/** @param {Campaign} campaign */
export function charactersPanel(campaign) {
  /** @param {Kept} kept */
  const foremost = ({ player }) => Boolean(player) && (seat.role !== "player" || player === seat.actor);
  const others = campaign.characters.filter((kept) => !foremost(kept));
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
