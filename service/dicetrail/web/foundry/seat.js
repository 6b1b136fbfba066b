// This user's place at the trail: the module's settings, and the client that they give.

import { Client } from "../static/client.js";

// A table will not wait long for its dice.
export const PATIENCE_SECONDS = 4;
const LINK = /^(https?:\/\/[^\s#]+)#\S*?(dt_[0-9a-f]{20}_[0-9a-f]{32})/i;

/** @type {Client | undefined} */
let client;

/** @returns {`link-${string}`} A browser may serve several worlds and users, each with a token of its own. */
const linkSetting = () => `link-${game.world.id}-${game.userId}`;

export function registerSettings() {
  const onChange = () => void (client = undefined);
  // Foundry sends the settings of the `world` and `user` scopes to every player. This scope stays in the browser.
  game.settings.register("dicetrail", linkSetting(), {
    name: "Your link to the trail",
    hint: "A player's link, or for the game master the owner's. It is kept only in this browser.",
    scope: "client",
    config: true,
    type: String,
    default: "",
    onChange,
  });
  game.settings.register("dicetrail", "keys", {
    name: "Public keys",
    hint: "The service's public keys, with spaces between. If blank, the service is asked for them.",
    scope: "world",
    config: true,
    type: String,
    default: "",
    onChange,
  });
}

export function trailClient() {
  if (client) return client;
  const [, url, token] = LINK.exec(game.settings.get("dicetrail", linkSetting()).trim()) ?? [];
  if (!token) throw new Error("Paste your link to the trail into the dicetrail module's settings.");
  const keys = game.settings.get("dicetrail", "keys").match(/[^\s,]+/g) ?? undefined;
  /** @param {import("../static/client/types.js").SignedRecord} record */
  const onRedraw = ({ operation, proof }) => {
    const what = operation === "trail.resume" ? "a resume" : "a roll that this browser did not send";
    ui.notifications?.warn(`dicetrail: record ${proof.index}, ${what}, used up your commitment.`);
  };
  return (client = new Client({
    url,
    token,
    keys,
    timeout: PATIENCE_SECONDS,
    deadline: PATIENCE_SECONDS,
    onRedraw,
  }));
}

/**
 * Tell this user what went wrong. Foundry shows a notification as HTML.
 * @param {string} outcome
 * @param {unknown} error
 */
export function complain(outcome, error) {
  const text = document.createElement("span");
  text.textContent = `dicetrail: ${outcome} ${error instanceof Error ? error.message : error}`;
  ui.notifications?.error(text.innerHTML);
}
