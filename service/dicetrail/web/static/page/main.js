// Starts each view, and shows the one that the address names.

import { enterPlay, startPlay } from "./campaign/view.js";
import { checkRecord, checkTrail, startCheck } from "./check.js";
import { byId } from "./dom.js";
import { enterFight, startFight } from "./fight.js";
import { startRoll } from "./roll.js";
import { go, route } from "./router.js";
import { startSeatBar } from "./seat-bar.js";
import { keptInvitation, seat, TOKEN } from "./seat.js";
import { takeKeyFromLink } from "./service/connection.js";
import { startFeed } from "./service/feed.js";
import { ignoreDoubleTaps } from "./service/guarded.js";
import { join, startTrail } from "./trail.js";
import { focusExpression, startSlashShortcut } from "./typing.js";
import { titled } from "./words.js";

const VIEWS = ["roll", "fight", "play", "trail", "check"];

function show(view) {
  for (const name of VIEWS) {
    byId(`${name}-view`).hidden = name !== view;
    document.querySelector(`nav [href="/#${name}"]`).setAttribute("aria-current", name === view && "page");
  }
  document.title = `${titled(view)} · dicetrail`;
  if (view === "fight") enterFight();
  if (view === "play") enterPlay();
  // On a phone, focus would cover half the page with a keyboard.
  if (view === "roll" && matchMedia("(pointer: fine)").matches) focusExpression();
}

let joining = Promise.resolve();

function arrive() {
  takeKeyFromLink();
  if (location.hash.startsWith("#dt_")) {
    const token = TOKEN.exec(location.hash)?.[0] ?? "";
    // Out of the address bar at once, where it would be shared with the screen or the link.
    history.replaceState(null, "", token && location.hash.includes("/audit") ? "/#audit" : "/#trail");
    joining = join(token).then(() => seat?.token === token);
  }
  const recordId = /^\/r\/([^/]+)/.exec(location.pathname)?.[1];
  const audit = location.hash === "#audit";
  show(recordId || audit ? "check" : (VIEWS.find((name) => location.hash === `#${name}`) ?? "roll"));
  if (recordId) checkRecord(recordId);
  else if (audit) joining.then((seated) => (seated === false ? go("/#trail") : checkTrail()));
  joining = Promise.resolve();
}

startSlashShortcut();
ignoreDoubleTaps();
startFeed();
startSeatBar();
startRoll();
startFight();
startPlay();
startTrail();
startCheck();
if (keptInvitation() && !location.hash.startsWith("#dt_")) joining = join(keptInvitation());
route(arrive);
