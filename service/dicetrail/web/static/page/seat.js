// The trail that this tab sits at.
//
// The browser keeps every token that it has been given, and each tab keeps which one it uses. So an owner who
// opens a player's link loses nothing.

import { backoff, pause } from "../client/connection.js";
import { thisBrowser, thisTab } from "./memory.js";
import { anyone } from "./service/connection.js";
import { inWords } from "./service/problems.js";

export const TOKEN = /dt_([0-9a-f]{20})_[0-9a-f]{32}/;

const events = new EventTarget();

export const knownSeats = () => thisBrowser.get("seats", []);
/** The seat that this browser used last, of those at which it can roll. */
export const lastSeat = () =>
  knownSeats().find(({ role, closed, ended }) => role !== "read" && !closed && !ended);

const isNewTab = thisTab.get("seat") === null;

function firstSeat() {
  if (!isNewTab) return thisTab.get("seat") || null;
  // A new tab sits where the browser was sitting, even if it cannot roll there, so that it says why.
  const [last] = knownSeats();
  return last && !last.left ? last : null;
}

/** `{token, trail, name, game, role, actor, closed, visibility}`, or null. `ended` says why its link is dead. */
export let seat = firstSeat();
/** @type {import("../client/types.js").Client | null} The seat's client, while its link works. */
export let client = seat && !seat.ended ? anyone.withToken(seat.token) : null;
/** The token of a link that has been opened, until the service has said whose it is. */
export let invitation = null;
thisTab.set("seat", seat ?? false);

export const onSeatChange = (listener, signal) => events.addEventListener("change", listener, { signal });
/** Only when the tab comes to hold another link, or none that works. */
export function onNewLink(listener, signal) {
  let held = client;
  onSeatChange(() => held !== (held = client) && listener(), signal);
}

export const mayRoll = () => Boolean(client) && seat.role !== "read" && !seat.closed;
export const seatName = ({ role, actor }) =>
  ({ owner: "the game master", read: "a spectator" })[role] ?? actor;
export const trailName = ({ name }) => name || "Unnamed trail";
export const inviteLink = (token, origin = location.origin) => `${origin}/#${token}`;

/** Whether a problem means that its token no longer works. */
export const endsSeat = (problem) => ["invalid_token", "trail_not_found"].includes(problem.code);

const LEAVE = "Press Leave to roll without it.";

export function whyNotRead() {
  if (invitation) return "You are still joining a trail. Wait for that, or cancel it.";
  return seat?.ended ? `${seat.ended} Ask for a new link, or press Leave to roll on no trail.` : null;
}

/** Nobody who sits at a trail rolls off it unawares. */
export function whyNotRoll() {
  if (whyNotRead() || !seat || mayRoll()) return whyNotRead();
  return seat.closed ? `This trail is closed. ${LEAVE}` : `A spectator cannot roll on this trail. ${LEAVE}`;
}

const othersThan = (token) => knownSeats().filter((known) => known.token !== token);
const announce = () => events.dispatchEvent(new Event("change"));

function take(next) {
  if (!next || next.ended) client = null;
  else if (!client || next.token !== seat.token) client = anyone.withToken(next.token);
  seat = next;
  thisTab.set("seat", seat ?? false);
  if (client) thisBrowser.set("seats", [seat, ...othersThan(seat.token)]);
  announce();
}

function mark(token, changes) {
  const marked = knownSeats().map((known) => (known.token === token ? { ...known, ...changes } : known));
  thisBrowser.set("seats", marked);
}

export function leave() {
  mark(seat.token, { left: true });
  take(null);
}

export const noteClosed = () => seat.closed || take({ ...seat, closed: true });
export const setVisibility = (visibility) => take({ ...seat, visibility });

/** The token is kept even so, since a restore may bring it back. */
export function noteEnded(token, problem) {
  mark(token, { ended: inWords(problem) });
  if (seat?.token === token) take({ ...seat, ended: inWords(problem) });
  else announce();
}

export function forget(token) {
  thisBrowser.set("seats", othersThan(token));
  take(seat?.token === token ? null : seat);
}

/** Sit at a trail that has just been made, with no further call in which its owner's token could be lost. */
export function sitAsOwner({ id, name, game, owner_token }) {
  take({
    token: owner_token,
    trail: id,
    name,
    game,
    role: "owner",
    actor: null,
    closed: false,
    visibility: "public",
  });
}

function keepInvitation(token) {
  invitation = token;
  for (const memory of [thisTab, thisBrowser]) memory.set("invitation", token);
}

function invite(token) {
  keepInvitation(token);
  announce();
}

export const keptInvitation = () => (isNewTab ? thisBrowser : thisTab).get("invitation");
export const cancelInvitation = () => invite(null);

/** Sit down with a link's token. It is kept, and tried again, until the service accepts or refuses it. */
export async function sit(token) {
  const asking = anyone.withToken(token);
  invite(token);
  for (let failures = 1; invitation === token; failures++) {
    try {
      const [{ name, game, closed }, { role, actor }] = await Promise.all([
        asking.get(),
        asking.get("access"),
      ]);
      if (invitation !== token) return;
      const { visibility = "public" } = [seat, ...knownSeats()].find((known) => known?.token === token) ?? {};
      keepInvitation(null);
      return take({ token, trail: asking.trail, name, game, role, actor, closed, visibility });
    } catch (problem) {
      if (invitation !== token) return;
      if (endsSeat(problem)) {
        cancelInvitation();
        noteEnded(token, problem);
        throw problem;
      }
      await pause(backoff(failures, problem));
    }
  }
}
