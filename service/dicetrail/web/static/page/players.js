// The owner's list of who has a link to the trail.

import { button, copyButton, fill, h, problemLine } from "./dom.js";
import { thisBrowser } from "./memory.js";
import { isGameMastersName, readAlike } from "./names.js";
import { showQrCode } from "./qr-code.js";
import { inviteLink, onSeatChange, seat } from "./seat.js";
import { change, read } from "./service/calls.js";
import { anyone } from "./service/connection.js";
import { guarded } from "./service/guarded.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const ONLY_HERE = "These links work only on this computer. For phones on your network, start the service with ";

const isLoopback = (origin) => LOOPBACK.test(new URL(origin).hostname);

/** Where other devices reach the service, if that is known; or else where this page does. */
const sharedOrigin = async () =>
  (isLoopback(location.origin) && (await anyone.get("/address")).url) || location.origin;

// The service shows a token only once, so the browser that made a link is the one that can copy it again.
const issued = (trail) => thisBrowser.get(`links.${trail}`, {});
export const keepLink = (trail, id, token) =>
  thisBrowser.set(`links.${trail}`, { ...issued(trail), [id]: token });

// The Play and Trail views each have a panel, and both show a change made in either.
const panels = new EventTarget();
const refresh = () => panels.dispatchEvent(new Event("change"));

async function hasRecords(actor) {
  for (let cursor = 0; cursor !== null; ) {
    const { records, next_cursor } = await read("records", { actor, cursor, limit: 1 });
    if (records.length) return true;
    cursor = next_cursor;
  }
  return false;
}

export function playersPanel(signal) {
  const { trail } = seat;
  const [list, listProblem, problem] = [h("ul.players"), problemLine(), problemLine()];
  const name = h("input", {
    "aria-label": "Player's name",
    placeholder: "Player's name",
    maxLength: 100,
    required: true,
  });

  const reach = h("p.quiet", { hidden: true }, ONLY_HERE, h("code", "dicetrail serve --share"), ".");
  let [actors, invited] = [[], null];

  function row({ id, actor, role }, origin) {
    const [token, who] = [issued(trail)[id], role === "read" ? "Spectators" : actor];
    const revoke = guarded(problem, async () => {
      if (!confirm(`Revoke the link for ${who}? It stops working at once.`)) return;
      await change("delete", `tokens/${id}`);
      keepLink(trail, id, undefined);
      refresh();
    });
    const link = token && inviteLink(token, origin);
    const showCode = guarded(problem, () => showQrCode(`Invitation for ${who}`, link));
    return h(
      "li",
      h(role === "read" ? "i" : "b", who),
      link && !isLoopback(origin) && button("QR code", showCode),
      link && copyButton("Copy link", link),
      button("Revoke", revoke),
      link && role === "read" && copyButton("Copy audit link", `${link}/audit`),
    );
  }

  async function invite(body) {
    const { id, token } = await change("post", "tokens", body);
    keepLink(trail, id, token);
    name.value = "";
    refresh();
  }

  async function invitePlayer(_, resuming) {
    if (resuming) return invite(invited);
    const typed = name.value.trim();
    if (!typed) throw new Error("Give the player a name.");
    if (isGameMastersName(typed)) throw new Error("That name is the game master's. Give the player another.");
    const known = actors.find((actor) => actor === typed) ?? actors.find((actor) => readAlike(actor, typed));
    const actor = known ?? typed;
    const doubt = known
      ? `${actor} has a link already.`
      : (await hasRecords(actor)) && `${actor} has played here before.`;
    const question = `${doubt} A new link reads all of ${actor}'s secret rolls. Make it for the same player? For someone else, cancel and give another name.`;
    if (!doubt || confirm(question)) await invite((invited = { actor }));
  }

  // Apart from the change that it follows, so that to try it again is not to make that change again.
  const show = () => guarded(listProblem, showTokens)();

  async function showTokens() {
    const [{ tokens }, origin] = await Promise.all([read("tokens"), sharedOrigin()]);
    reach.hidden = !isLoopback(origin);
    actors = tokens.filter(({ role }) => role === "player").map(({ actor }) => actor);
    const watched = tokens.some(({ role }) => role === "read");
    const spectators = button(
      "Make a link for spectators",
      guarded(problem, () => invite({ role: "read" })),
    );
    const rows = tokens.filter(({ role }) => role !== "owner").map((each) => row(each, origin));
    fill(list, rows, !watched && h("li", spectators));
  }

  show();
  panels.addEventListener("change", show, { signal });
  const form = h("form.one-line", { onsubmit: guarded(problem, invitePlayer) }, name, h("button", "Invite"));
  const showForm = () => (form.hidden = Boolean(seat?.closed));
  onSeatChange(showForm, signal);
  showForm();
  return h(
    "section.card",
    h("h2", "Players"),
    list,
    listProblem,
    form,
    problem,
    reach,
  );
}
