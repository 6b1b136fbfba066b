// The page's client, and the API key that it needs for calls off a trail.

import { Client, Problem } from "../../client.js";
import { byId, fill } from "../dom.js";
import { thisTab } from "../memory.js";

/** @import { Client as Declared, Settings } from "../../client/types.js" */

/** Sends `retry` whenever a request is about to be tried again, and `redraw` when a roll needs new dice. */
export const connection = new EventTarget();

/** @type {Settings} */
export const SETTINGS = {
  url: location.origin,
  timeout: 10,
  deadline: 20,
  onRetry: () => connection.dispatchEvent(new Event("retry")),
  onRedraw: (detail) => connection.dispatchEvent(new CustomEvent("redraw", { detail })),
};

/** @type {Declared} The client without a credential. */
export const anyone = new Client(SETTINGS);

/** Keep the API key of a link such as `dicetrail serve --share` prints, and take it out of the address bar. */
export function takeKeyFromLink() {
  if (!location.hash.startsWith("#dtk_")) return;
  thisTab.set("key", /\w+/.exec(location.hash)?.[0]);
  history.replaceState(null, "", "/#play");
}

/** @type {Promise<boolean> | null} */
let asking = null;

/**
 * Whether a key was given. Calls that are refused together share one question.
 * @param {boolean} refused
 */
function askForKey(refused) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("key-dialog"));
  const field = /** @type {HTMLInputElement} */ (byId("key-text"));
  asking ??= new Promise((resolve) => {
    const reason = refused
      ? "That key was not accepted."
      : "Ask whoever runs it. It is kept only in this tab.";
    fill(byId("key-reason"), reason);
    dialog.returnValue = field.value = "";
    dialog.onclose = () => {
      asking = null;
      if (dialog.returnValue) thisTab.set("key", field.value.trim());
      resolve(Boolean(dialog.returnValue));
    };
    dialog.showModal();
  });
  return asking;
}

/**
 * Use a client that is on no trail. If the service wants an API key, it is asked for.
 * @template T
 * @param {(client: Declared) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withKey(use) {
  for (;;) {
    const key = thisTab.get("key");
    try {
      return await use(key ? anyone.withToken(key) : anyone);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
      thisTab.set("key", null);
      if (!(await askForKey(Boolean(key))))
        throw new Error("This service needs an API key.", { cause: error });
    }
  }
}
