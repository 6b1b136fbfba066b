// The buttons with which the game master asks players for a roll, and a player asks the game master.

import { h } from "../dom.js";

/** @import { Move } from "../play/types.js" */
/** @import { Campaign } from "./campaign.js" */

/** @type {(campaign: Campaign, asks: Move[], whom: string | null) => unknown} `whom` is for the game master. */
export function askGroup(campaign, asks, whom) {
  const heading = campaign.owner ? `Ask ${whom}` : "Ask the game master";
  return (
    asks.length > 0 &&
    h(
      "div.asking",
      { role: "group", "aria-label": heading },
      h("h4.eyebrow", heading),
      h("div.row", campaign.buttons(asks)),
    )
  );
}
