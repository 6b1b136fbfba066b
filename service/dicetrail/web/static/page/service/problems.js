// The page's own words for a few refusals. It leaves out a problem's `advice`, which is about fields.

/** @import { Fault } from "../../client/types.js" */

const BY_CODE = new Map([
  ["unreachable", "The service cannot be reached. Check your connection."],
  [
    "outcome_unknown",
    "No answer came, so this may have been recorded. Trying again sends it as it was, and will not do it twice.",
  ],
  ["invalid_token", "This link is not valid. It may have been revoked."],
  ["trail_not_found", "This link's trail no longer exists."],
  ["trail_closed", "This trail is closed, so nothing can be added to it."],
  ["key_revoked", "This trail can only be read now. Whoever runs the service can open it again."],
  ["cannot_hide", "This changes the game, so everyone must see it. Set “Shown to” to Everyone."],
  [
    "unknown_key",
    "A record is signed with a key that this tab does not know. Reload, and look at the trail before you go on.",
  ],
]);

const NO_VARIABLES = /^There is no variable (.*)\. No variables were given\.$/;

/** @param {Fault} fault */
function faultInWords({ code, detail }) {
  return BY_CODE.get(code) ?? detail.replace(NO_VARIABLES, "This page does not know $1. Type its number in its place.");
}

/** @param {{code?: string, errors?: Fault[], message: string}} error */
export const inWords = ({ code = "", errors = [], message }) =>
  BY_CODE.get(code) ?? (errors.map(faultInWords).join(" ") || message);
