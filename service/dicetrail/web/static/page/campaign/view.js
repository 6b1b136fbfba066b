// The Play view: starting a campaign, and sitting at one.

import { AskCards } from "../asks.js";
import { byId, fill, h, options } from "../dom.js";
import { playersPanel } from "../players.js";
import { redraw } from "../play/redraw.js";
import { client, onSeatChange, seat, trailName } from "../seat.js";
import { offTrail, playableGames } from "../service/calls.js";
import { feed, onFeedChange, onRecord } from "../service/feed.js";
import { guarded } from "../service/guarded.js";
import { feedStatus } from "../status.js";
import { sitAtNew } from "../trail.js";
import { Campaign } from "./campaign.js";
import { charactersPanel } from "./characters.js";
import { encounterPanel, turnInWords } from "./encounter.js";
import { Log, rerollPanel } from "./log.js";
import { tablesPanel } from "./tables.js";
import { toolsPanel } from "./tools.js";

/** @type {(name: string) => any} */
const part = (name) => byId(`play-${name}`);

/** @type {{token: string, closed: boolean, sitting: AbortController, log: Log} | null} */
let open = null;

/**
 * @param {HTMLElement} place
 * @param {Log} log
 * @param {AbortSignal} signal
 */
function openCampaign(place, log, signal) {
  const panels = ["section.card.encounter", "div.card.reroll", "div.sheets", "section.card.tools"];
  const [encounter, reroll, sheets, tools, tables] = [...panels, "section.card.tables"].map((selector) =>
    h(selector, { tabIndex: -1 }),
  );
  const turn = h("p.unseen", { "aria-live": "assertive" });
  const campaign = new Campaign(signal, () => {
    redraw(encounter, encounterPanel(campaign));
    redraw(reroll, rerollPanel(campaign));
    redraw(sheets, charactersPanel(campaign));
    redraw(tools, toolsPanel(campaign));
    redraw(tables, tablesPanel(campaign));
    asks.show();
    if (turn.textContent !== turnInWords(campaign)) fill(turn, turnInWords(campaign));
  });
  /** @type {AskCards} */
  const asks = new AskCards(
    campaign.notice,
    signal,
    ({ ask_hash }) => campaign.answers.find(({ request }) => request.ask_hash === ask_hash)?.fields,
  );
  const { status, stopped } = feedStatus(signal);
  let wasLive = false;
  onRecord(({ operation, writes = {}, proof }) => {
    // A roll that changes nothing may still be open to a reroll, and an ask may have a form.
    const offers = operation === "trail.ask" || operation?.startsWith(`${seat.game}.`);
    if (offers || proof.screened || Object.keys(writes).length > 0) campaign.refresh();
  }, signal);
  onFeedChange(() => {
    // A restore takes records away without a new one to say so.
    if (feed.state === "live" && !wasLive) for (const each of [campaign, asks]) each.refresh();
    wasLive = feed.state === "live";
    log.show();
  }, signal);
  fill(
    place,
    h("header", h("h1", trailName(seat)), status, turn),
    h(
      "div",
      stopped,
      encounter,
      asks.made,
      h("section.card.story", h("h2", "Log"), log.element),
      campaign.owner && tools,
    ),
    h("div", sheets, tables, !campaign.owner && tools, campaign.runs && playersPanel(signal)),
    h("footer.dock", asks.due, reroll, campaign.notice.element),
  );
  campaign.refresh();
}

async function listGames() {
  if (part("game").length) return;
  const games = await playableGames();
  if (!part("game").length) fill(part("game"), options(games.map(({ name, title }) => [name, title])));
}

/** Nothing is asked of the service until the view is first shown. */
export function enterPlay() {
  const playing = Boolean(client && seat.game);
  if (open && !(playing && open.token === seat.token && open.closed === seat.closed)) {
    open.sitting.abort();
    open = null;
    fill(part("table"));
  }
  part("lobby").hidden = playing;
  part("table").hidden = !playing;
  if (part("view").hidden) return;
  if (!playing) return void guarded(part("start").querySelector(".problem"), listGames)();
  if (!open) {
    open = { token: seat.token, closed: seat.closed, sitting: new AbortController(), log: new Log() };
    openCampaign(part("table"), open.log, open.sitting.signal);
  }
  open.log.show();
  open.log.element.scrollTop = open.log.element.scrollHeight;
}

export function startPlay() {
  part("start").onsubmit = guarded(part("start").querySelector(".problem"), async () => {
    await listGames();
    sitAtNew(
      await offTrail("post", "/v1/trails", { name: part("name").value.trim(), game: part("game").value }),
    );
    part("name").value = "";
  });
  onSeatChange(enterPlay);
}
