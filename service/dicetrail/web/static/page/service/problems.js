// The service words its refusals for programmers. These are the page's words for those that a player can meet.

/** @import { Fault } from "../../client/types.js" */

const BY_CODE = new Map([
  ["unreachable", "The service cannot be reached. Check your connection."],
  ["outcome_unknown", "No answer came, so this may have been recorded. Trying again will not do it twice."],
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

/** @type {[RegExp, string][]} Advice about a request's fields, which the page has in another form or not at all. */
const ADVICE = [
  [
    /^There is no variable (.*)\. No variables were given\.$/,
    "This page does not know $1. Type its number in its place.",
  ],
  [/see `visibility`/, "choose under “Shown to”, which appears when you sit at a trail"],
  [/Ask the player first, and send the answer (in place of \S+) or as a @variable/, "Type the answer $1"],
  [/Send it to `inline`/, "Type just one of its rolls"],
  [/ (?:Send the table to|Take its total from|Compare the dice in the result's) `\w+`\./, ""],
  [/ Give a record's index\./, ""],
];

/** @param {Fault} fault */
function faultInWords({ code, detail }) {
  return BY_CODE.get(code) ?? ADVICE.reduce((text, [theirs, ours]) => text.replace(theirs, ours), detail);
}

/** @param {{code?: string, errors?: Fault[], message: string}} error */
export const inWords = ({ code = "", errors = [], message }) =>
  BY_CODE.get(code) ?? (errors.map(faultInWords).join(" ") || message);
